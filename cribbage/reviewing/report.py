"""A review: as data, as text for a terminal, and as HTML for a notebook."""

import textwrap
from dataclasses import asdict
from html import escape
from typing import TYPE_CHECKING, Any, overload

from cribbage.cards import Card, cards_text
from cribbage.coach.choices import VERDICTS
from cribbage.coach.measures import Loss
from cribbage.engine import Game
from cribbage.errors import MalformedError, quoted
from cribbage.record import PartialGame, parse_whole_record, record_text
from cribbage.reviewing import summary
from cribbage.reviewing.decisions import Decision, decisions
from cribbage.reviewing.gaps import doubts, unjudged
from cribbage.reviewing.graded import Choices, GradedGame
from cribbage.reviewing.summary import headline
from cribbage.support import checks
from cribbage.wording import cards_html, labels

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = (
    *("deal", "kind", "chosen", "best", "points_lost", "win_lost"),
    *("verdict", "forced", "mistake", "reason"),
)
_WIDTH = 88
_LEFT = ' style="text-align:left"'


class _Tabulated(Choices):
    def to_frame(self) -> "pd.DataFrame":
        """A row for each discard and each card played. `win_lost` is NaN where there is none."""
        import pandas as pd

        rows = [_row(decision) for decision in self.decisions]
        frame = pd.DataFrame(rows, columns=list(rows[0] if rows else _COLUMNS))
        return frame.astype({"deal": int, "points_lost": float, "win_lost": float, "forced": bool})

    def _as_dict(self, game: Game | PartialGame) -> dict[str, Any]:
        return {
            "players": list(game.players),
            "variant": game.rules.variant,
            "seat": self.seat,
            "scores": list(game.scores),
            "winner": game.winner,
            **dict.fromkeys(("points", "luck", "win", "chances")),
            **(_stakes(game) if game.rules.stakes != "win" else {}),
            "decisions": [_row(decision) for decision in self.decisions],
            "miscounts": [],
            "unjudged": [each._asdict() for each in self.unjudged],
            "doubts": [each._asdict() for each in self.doubts],
        }


class Report(GradedGame, _Tabulated):
    """One seat's review of a game. It prints as text and draws itself in a notebook."""

    def to_dict(self) -> dict[str, Any]:
        """The review as plain data, ready for JSON."""
        return self._as_dict(self.game) | {
            **(self._with_skunks() if self.expected else {}),
            "points": asdict(self.points),
            "luck": asdict(self.luck),
            "win": self.win and asdict(self.win),
            "chances": self.chances and list(self.chances),
            "miscounts": [
                {
                    "deal": miscount.deal,
                    "for": miscount.due.source,
                    "stated": miscount.stated,
                    "worth": miscount.due.count.total,
                    "points_lost": miscount.points_lost,
                    "win_lost": self.win_lost_by(miscount),
                }
                for miscount in self.miscounts
            ],
        }

    def _with_skunks(self) -> dict[str, Any]:
        assert self.expected and self.expectations
        return {"expected": asdict(self.expected), "expectations": list(self.expectations)}

    def __repr__(self) -> str:
        return _as_text(self)

    def _repr_html_(self) -> str:
        return _as_html(self)


class PartialReport(_Tabulated):
    """The review of a game that is known in part. Luck cannot be told from skill in it."""

    points = luck = win = chances = expected = expectations = None

    def __init__(self, game: PartialGame, seat: int) -> None:
        self.game, self.seat = game, seat
        self.decisions = tuple(decisions(game, seat))
        self.unjudged = tuple(unjudged(game, seat))
        self.doubts = tuple(doubts(game))

    def to_dict(self) -> dict[str, Any]:
        """The review as plain data, ready for JSON."""
        return self._as_dict(self.game)

    def __repr__(self) -> str:
        lines = [f"{summary.outcome(self.game, self.seat)}. {summary.accuracy(self)}"]
        lines += [summary.KNOWN_IN_PART, *_mistakes_as_text(self)]
        for heading, remarks in self._remarks():
            lines += ["", heading, *map(_indented, remarks)]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        remarks = (
            f"<p><strong>{heading}</strong><br>{'<br>'.join(map(escape, remarks))}</p>"
            for heading, remarks in self._remarks()
        )
        return (
            f"<p><strong>{escape(summary.outcome(self.game, self.seat))}.</strong> "
            f"{summary.accuracy(self)} {summary.KNOWN_IN_PART}</p>"
            f"{_mistakes_table(_mistake_rows(self))}{''.join(remarks)}"
        )

    def _remarks(self) -> list[tuple[str, list[str]]]:
        kinds = ("Does not add up", self.doubts), ("Not judged", self.unjudged)
        return [(heading, list(map(str, remarks))) for heading, remarks in kinds if remarks]


@overload
def review(game: Game, seat: int = 0) -> Report: ...
@overload
def review(game: PartialGame, seat: int = 0) -> PartialReport: ...
def review(game: Game | PartialGame, seat: int = 0) -> Report | PartialReport:
    """Grade a seat's discards and plays against Master's, and split the result into luck and skill.

    Each choice is judged on what the seat could know then. The game need not be finished. If it
    is known only in part, each choice for which enough is known is graded.
    """
    if not isinstance(game, Game | PartialGame):
        raise MalformedError(
            f'review takes a Game, like read_record("game.toml"), not {quoted(game)}.'
        )
    seat = checks.plain(seat)
    game.rules.check_seat(seat)
    if isinstance(game, PartialGame):
        return PartialReport(game, seat)
    # A copy, by way of its record, which leaves out any discard that was taken back.
    return Report(parse_whole_record(record_text(game)), seat)


def _stakes(game: Game | PartialGame) -> dict[str, Any]:
    result = {"games_won": game.games_won, "game_points": list(game.game_points)}
    return {"scoring": game.rules.scoring, **result, "expected": None, "expectations": None}


def _row(decision: Decision) -> dict[str, Any]:
    grade = decision.grade
    chosen, best = (cards_text(choice.cards) for choice in (grade.chosen, grade.best))
    values = (
        *(decision.deal, grade.phase, chosen, best, grade.points_lost, grade.win_lost),
        *(grade.verdict, grade.forced, grade.kind, grade.reason),
    )
    row: dict[str, Any] = dict(zip(_COLUMNS, values, strict=True))
    if (rules := decision.view.rules).skunk_lines and (loss := Loss.of(grade.best, grade.chosen)):
        row["expected_lost"] = loss.amount(rules)
    return row


def _as_text(report: Report) -> str:
    lines = [f"{summary.outcome(report.game, report.seat)}. {headline(report)}", ""]
    rows = _ledger_rows(report)
    width = max(len(label) for label, _, _ in rows)
    lines += [f"{label:{width}}  {points:>7}  {win:>14}".rstrip() for label, points, win in rows]
    lines += ["", *_notes(report), *_mistakes_as_text(report)]
    for miscount in report.miscounts:
        cost = f"Lost: {summary.count_cost(report, miscount)}"
        reason = summary.miscounted(report.game, miscount)
        lines += _entry(miscount.deal, "miscounted", cost, reason)
    return "\n".join(lines)


def _as_html(report: Report) -> str:
    headings, *rows = _ledger_rows(report)
    ledger = _table(
        headings, [[escape(cell).replace("  ", "&emsp;") for cell in row] for row in rows]
    )
    mistakes = _mistake_rows(report)
    mistakes += [
        [
            *map(str, (each.deal, each.said, each.due.count.total)),
            summary.count_cost(report, each),
            escape(summary.miscounted(report.game, each)),
        ]
        for each in report.miscounts
    ]
    return (
        f"<p><strong>{escape(summary.outcome(report.game, report.seat))}.</strong> "
        f"{escape(headline(report))}</p>{ledger}<p>{'<br>'.join(_notes(report))}</p>"
        + _mistakes_table(mistakes)
    )


def _mistakes_as_text(report: Choices) -> list[str]:
    lines = []
    for decision in report.mistakes:
        grade = decision.grade
        did = "laid away" if grade.phase == "discard" else "played"
        move = f"{did} {labels(sorted(grade.chosen.cards))} {_setting(decision)}"
        cost = f"{VERDICTS[grade.verdict]}: {summary.choice_cost(decision)}"
        lines += _entry(decision.deal, move, cost, grade.reason)
    return lines


def _mistake_rows(report: Choices) -> list[list[str]]:
    return [
        [
            str(decision.deal),
            _in_a_row(decision.grade.chosen.cards),
            _in_a_row(decision.grade.best.cards),
            summary.choice_cost(decision),
            decision.grade.reason,
        ]
        for decision in report.mistakes
    ]


def _mistakes_table(rows: list[list[str]]) -> str:
    return _table(("Deal", "Chosen", "Better", "Cost", "Why"), rows) if rows else ""


def _in_a_row(cards: tuple[Card, ...]) -> str:
    return f'<span style="white-space:nowrap">{cards_html(cards)}</span>'


def _table(headings: tuple[str, ...], rows: list[list[str]]) -> str:
    head = "".join(f"<th{_LEFT}>{text}</th>" if text else "<td></td>" for text in headings)
    body = "".join(f"<tr>{''.join(f'<td{_LEFT}>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f"<table><tr>{head}</tr>{body}</table>"


def _ledger_rows(report: Report) -> list[tuple[str, str, str]]:
    """(label, points, chance of winning or the like), under a row of headings."""
    points = summary.points_lines(report)
    chance = [line.text for line in summary.chance_lines(report)]
    rows = [("", "Points", summary.ledger_name(report.game.rules) if chance else "")]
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
    held = f"from {labels(sorted(view.hand))}"
    if decision.grade.phase == "discard":
        return f"{held}, to {'own' if view.owns_crib else 'their'} crib"
    return f"{held}, after {labels(view.pile)}" if view.pile else f"{held}, as the lead"


def _entry(deal: int, move: str, cost: str, reason: str) -> list[str]:
    return ["", f"Deal {deal}: {move}", f"  {cost}", _indented(reason)]


def _indented(text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent="  ", subsequent_indent="  ")
