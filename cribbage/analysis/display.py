"""A discard analysis in words, as a plain table, and as HTML for a notebook."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import groupby

from cribbage.analysis.discards import DiscardAnalysis
from cribbage.analysis.hands import Cards, has_suits
from cribbage.analysis.opponents import model_used
from cribbage.analysis.options import DiscardOption
from cribbage.analysis.pegging_table import MODEL
from cribbage.analysis.winning import has_winning_chances
from cribbage.cards import Card
from cribbage.wording import cards_html, listed

_MODEL_NOTES = {
    "skilled": "The crib’s other cards are weighted by what a skilled opponent lays away.",
    "uniform": "The crib’s other cards are any unseen cards, all equally likely.",
}
_CARD_COLUMNS = 2


def notes(analysis: DiscardAnalysis) -> tuple[str, ...]:
    said = [_MODEL_NOTES[analysis.opponent]]
    if analysis.rules.seats > 2:
        said.append("This uniform model is the only one for three or four players.")
    if not has_suits(analysis.dealt):
        said.append("No suits were given, so flushes and nobs are left out.")
    if analysis[0].pegging is not None:
        said.append(
            f"Pegging (points pegged less points conceded) is an estimate from {MODEL},"
            " and is not part of Net."
        )
    if analysis.scores:
        said.append(
            "Win is Master’s estimate of the chance of winning, between two strong players."
        )
    return tuple(said)


def situation(analysis: DiscardAnalysis) -> str:
    """Whose crib it is, and what the options are ranked by."""
    if analysis.scores:
        mine, theirs = analysis.scores
        ranking = f"Ranked by the chance of winning, with you on {mine} and them on {theirs}."
    else:
        ranking = f"Ranked by hand {'plus' if analysis.dealer else 'minus'} crib alone."
    return f"{'Your' if analysis.dealer else 'Their'} crib. {ranking}"


def masters_setting(analysis: DiscardAnalysis) -> str:
    """Where Master's choice applies, as far as the question left that open."""
    if analysis.rules.seats > 2:
        return "as the dealer" if analysis.dealer else "on the dealer’s left"
    if analysis.scores:
        return "at this score"
    return "at the start of a game" if has_winning_chances(analysis.rules) else "for points"


def _masters_line(analysis: DiscardAnalysis, show: Callable[[Cards], str]) -> str:
    master = analysis.masters_choice
    line = f"Master’s choice {masters_setting(analysis)} is to lay away {show(master.discard)}"
    if master.discard == analysis[0].discard:
        return f"{line}."
    row = list(analysis).index(master) + 1
    ways = [
        analysis.opponent != model_used("skilled", analysis.rules) and "expects a skilled opponent",
        not has_suits(analysis.dealt) and "allows for nobs",
        analysis.rules.sides > 2 and not analysis.dealer and "counts a rival’s crib as half",
        "settles equal chances by points with pegging" if analysis.scores else "counts pegging too",
        not analysis.scores and has_winning_chances(analysis.rules) and "plays to win",
    ]
    return f"{line} (row {row}). Master {listed([way for way in ways if way])}."


def _span(bounds: tuple[int, int]) -> str:
    return "{}-{}".format(*bounds)


def _cells(option: DiscardOption, show: Callable[[Cards], str]) -> dict[str, str]:
    cells = {
        "Keep": show(option.keep),
        "Discard": show(option.discard),
        "Hand": f"{option.hand:.2f}",
        "Crib": f"{option.crib:.2f}",
        "Net": f"{option.net:.2f}",
    }
    if option.win is not None:
        cells["Win"] = f"{option.win:.1%}"
    cells["Hand range"] = _span(option.hand_range)
    cells["Crib range"] = _span(option.crib_range)
    if (pegging := option.pegging) is not None:
        cells["Pegging"] = f"{pegging:+.1f}"
    return cells


def _labels(cards: Sequence[Card]) -> str:
    return " ".join(card.label for card in cards)


def analysis_text(analysis: DiscardAnalysis) -> str:
    options = [_cells(option, _labels) for option in analysis]
    rows = [list(options[0]), *(list(cells.values()) for cells in options)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            cell.ljust(width) if place < _CARD_COLUMNS else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]
    heading = f"{_labels(analysis.dealt)}. {situation(analysis)}"
    return "\n".join([heading, _masters_line(analysis, _labels), "", *lines, "", *notes(analysis)])


def _table(caption: str, rows: Sequence[dict[str, str]], left: int = _CARD_COLUMNS) -> str:
    """The cells are HTML already. The first `left` columns are not numbers."""

    def line(tag: str, cells: Sequence[str]) -> str:
        return "".join(
            f'<{tag} style="white-space:nowrap;text-align:{"left" if place < left else "right"}">'
            f"{cell}</{tag}>"
            for place, cell in enumerate(cells)
        )

    body = "".join(f"<tr>{line('td', list(row.values()))}</tr>" for row in rows)
    return (
        f'<div role="group" tabindex="0" aria-label="{escape(caption)}" style="overflow-x:auto">'
        f"<table><thead><tr>{line('th', list(rows[0]))}</tr></thead><tbody>{body}</tbody></table>"
        "</div>"
    )


def analysis_html(analysis: DiscardAnalysis) -> str:
    rows = [_cells(option, cards_html) for option in analysis]
    return (
        f"<p>{cards_html(analysis.dealt)} {situation(analysis)}</p>"
        f"<p>{_masters_line(analysis, cards_html)}</p>"
        f"{_table('Every discard', rows)}<p><small>{escape(' '.join(notes(analysis)))}</small></p>"
    )


def option_html(option: DiscardOption) -> str:
    helpful = "".join(
        f"<p>{points} points with {cards_html(starter.card for starter in starters)}</p>"
        for points, starters in groupby(option.helpful_starters, lambda starter: starter.hand)
    )
    summary = _table("This discard", [_cells(option, cards_html)])
    return f"{summary}{helpful}<p>{option.held} points with no help from the starter.</p>"
