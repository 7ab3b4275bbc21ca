"""A review as text for a terminal, and as HTML for a notebook."""

import textwrap
from html import escape

from cribbage.cards import Card
from cribbage.reviewing import summary
from cribbage.reviewing.decisions import Decision, Miscount
from cribbage.reviewing.graded import Report
from cribbage.reviewing.headline import headline
from cribbage.wording import cards_html, labels

_WIDTH = 88
_LEFT = ' style="text-align:left"'


def report_text(report: Report) -> str:
    lines = [f"{summary.outcome(report.game, report.seat)}. {headline(report)}", ""]
    rows = _ledger_rows(report)
    width = max(len(label) for label, _, _ in rows)
    lines += [f"{label:{width}}  {points:>7}  {win:>14}".rstrip() for label, points, win in rows]
    lines += ["", *_notes(report)]
    for decision in report.mistakes:
        grade = decision.grade
        did = "laid away" if grade.phase == "discard" else "played"
        lines += [
            "",
            f"Deal {decision.deal}: {did} {labels(sorted(grade.chosen.cards))} {_setting(decision)}",
            f"  {summary.VERDICTS[grade.verdict]}: {_cost(decision)}",
            _indented(grade.reason),
        ]
    for miscount in report.miscounts:
        reason = summary.miscounted(report.game, miscount)
        lines += [
            "",
            f"Deal {miscount.deal}: miscounted",
            f"  Lost: {_count_cost(report, miscount)}",
            _indented(reason),
        ]
    return "\n".join(lines)


def report_html(report: Report) -> str:
    headings, *rows = _ledger_rows(report)
    ledger = _table(
        headings, [[escape(cell).replace("  ", "&emsp;") for cell in row] for row in rows]
    )
    mistakes = [
        [
            str(decision.deal),
            _in_a_row(decision.grade.chosen.cards),
            _in_a_row(decision.grade.best.cards),
            _cost(decision),
            decision.grade.reason,
        ]
        for decision in report.mistakes
    ]
    mistakes += [
        [
            *map(str, (each.deal, each.said, each.due.count.total)),
            _count_cost(report, each),
            escape(summary.miscounted(report.game, each)),
        ]
        for each in report.miscounts
    ]
    return (
        f"<p><strong>{escape(summary.outcome(report.game, report.seat))}.</strong> "
        f"{escape(headline(report))}</p>{ledger}<p>{'<br>'.join(_notes(report))}</p>"
        + (_table(("Deal", "Chosen", "Better", "Cost", "Why"), mistakes) if mistakes else "")
    )


def _in_a_row(cards: tuple[Card, ...]) -> str:
    return f'<span style="white-space:nowrap">{cards_html(cards)}</span>'


def _table(headings: tuple[str, ...], rows: list[list[str]]) -> str:
    head = "".join(f"<th{_LEFT}>{text}</th>" if text else "<td></td>" for text in headings)
    body = "".join(f"<tr>{''.join(f'<td{_LEFT}>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f"<table><tr>{head}</tr>{body}</table>"


def _ledger_rows(report: Report) -> list[tuple[str, str, str]]:
    """(label, points, chance of winning), under a row of headings."""
    points = summary.points_lines(report)
    chance = [line.text for line in summary.chance_lines(report)]
    rows = [("", "Points", "Winning chance" if chance else "")]
    if len(chance) > len(points):
        rows.append(("At the start", "", chance.pop(0)))
    for line, win in zip(points, chance or [""] * len(points), strict=True):
        rows.append(("Result" if line is points[-1] else line.label, line.text, win))
        if line.label == "Luck":
            rows += [(f"  {part.label}", part.text, "") for part in summary.luck_lines(report)]
    return rows


def _notes(report: Report) -> list[str]:
    return [summary.accuracy(report), *([] if report.win else [summary.POINTS_ONLY])]


def _setting(decision: Decision) -> str:
    view = decision.view
    if decision.grade.phase == "discard":
        return f"from {labels(sorted(view.hand))}, to {'own' if view.owns_crib else 'their'} crib"
    pile = " ".join(card.label for card in view.pile)
    return f"from {labels(sorted(view.hand))}, " + (f"after {pile}" if pile else "as the lead")


def _cost(decision: Decision) -> str:
    return summary.cost(decision.grade.points_lost, decision.grade.win_lost)


def _count_cost(report: Report, miscount: Miscount) -> str:
    return summary.cost(miscount.points_lost, report.win_lost_by(miscount))


def _indented(text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent="  ", subsequent_indent="  ")
