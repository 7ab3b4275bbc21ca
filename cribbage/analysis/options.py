"""One way to split a deal. Its averages come ready; the detail is worked out when asked for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from cribbage.analysis.cribs import crib_distributions
from cribbage.analysis.hands import expected_pegging, hand_scores, has_suits, starter_odds
from cribbage.analysis.ranks import SCORE_COUNT, SUIT_COUNT, tally
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import BARE_RANKS, DECK, Card, Hand, cards_text
from cribbage.rules import Rules
from cribbage.scoring import count_hand
from cribbage.wording import cards_html, scrolling

if TYPE_CHECKING:
    import pandas as pd

Row = dict[str, str]
"""Cells by their headings."""
_CARD_COLUMNS = 2
"""These come first. The rest are numbers, and stand to the right."""


@dataclass
class Holding:
    """The dealt cards and the seat, with the detail that all their options share."""

    dealt: Hand
    dealer: bool
    opponent: str
    rules: Rules

    @cached_property
    def starter_odds(self) -> Floats:
        return starter_odds(self.dealt)

    @cached_property
    def hand_scores(self) -> Ints:
        return hand_scores(self.dealt, self.rules)

    @cached_property
    def crib_distributions(self) -> Floats:
        return crib_distributions(self.dealt, self.dealer, self.rules, self.opponent)


class Starter(NamedTuple):
    """What an option is worth once this card is cut. Without suits, a rank stands for its cards."""

    card: Card
    chance: float
    hand: int
    crib: float
    net: float


def _range(distribution: Floats) -> tuple[int, int]:
    possible = np.flatnonzero(distribution)
    return int(possible[0]), int(possible[-1])


@dataclass(slots=True, repr=False)
class DiscardOption:
    """One choice of cards to lay away, and what it is worth in points."""

    keep: Hand
    discard: Hand
    hand: float
    """The hand's average over every starter."""
    crib: float
    """The crib's average, positive whoever owns it."""
    net: float
    """`hand + crib` for the dealer, `hand - crib` otherwise."""
    win: float | None
    """The chance of winning the game, when scores were given. It comes from a model."""
    _holding: Holding = field(compare=False)
    _split: int = field(compare=False)

    @property
    def hand_distribution(self) -> Floats:
        """The chance of each score from 0 to 29."""
        return tally(self._holding.hand_scores[self._split], self._holding.starter_odds)

    @property
    def crib_distribution(self) -> Floats:
        """The chance of each score from 0 to 29."""
        chances: Floats = self._holding.starter_odds @ self._holding.crib_distributions[self._split]
        return chances

    @property
    def hand_range(self) -> tuple[int, int]:
        return _range(self.hand_distribution)

    @property
    def crib_range(self) -> tuple[int, int]:
        return _range(self.crib_distribution)

    @property
    def starters(self) -> tuple[Starter, ...]:
        """Every card that can be cut, in the order of the deck."""
        holding = self._holding
        odds, cards, step = holding.starter_odds, DECK, 1
        if not has_suits(holding.dealt):
            cards, step = BARE_RANKS, SUIT_COUNT
        hands = holding.hand_scores[self._split, ::step].tolist()
        cribs = (holding.crib_distributions[self._split, ::step] @ np.arange(SCORE_COUNT)).tolist()
        sign = 1 if holding.dealer else -1
        return tuple(
            Starter(card, chance * step, hand, crib, hand + sign * crib)
            for card, chance, hand, crib in zip(
                cards, odds[::step].tolist(), hands, cribs, strict=True
            )
            if chance
        )

    @property
    def held(self) -> int:
        """What the kept cards score with no help from the starter."""
        return count_hand(self.keep, None).total

    @property
    def helpful_starters(self) -> tuple[Starter, ...]:
        """The starters that add to the hand, the most helpful first."""
        held = self.held
        helpful = [starter for starter in self.starters if starter.hand > held]
        return tuple(sorted(helpful, key=lambda starter: -starter.hand))

    @property
    def pegging(self) -> float | None:
        """An estimate, from simulated play, of what the keep pegs less what it concedes.

        It is no part of `net`. With three or four players it depends on the seat, so it is None.
        """
        if self._holding.rules.seats > 2:
            return None
        pegged, conceded = expected_pegging(self.keep, self._holding.dealer, self._holding.rules)
        return float(pegged - conceded)

    def to_frame(self) -> "pd.DataFrame":
        """A row for each starter: its chance, and the hand, crib and net that it gives."""
        import pandas as pd

        rows = [(str(starter.card), *starter[1:]) for starter in self.starters]
        return pd.DataFrame(rows, columns=["starter", *Starter._fields[1:]])

    def __repr__(self) -> str:
        win = "" if self.win is None else f", win {self.win:.1%}"
        return (
            f"<keep {cards_text(self.keep)}, discard {cards_text(self.discard)}:"
            f" hand {self.hand:.2f}, crib {self.crib:.2f}, net {self.net:.2f}{win}>"
        )

    def _repr_html_(self) -> str:
        helpful = "".join(
            f"<p>{points} points with {cards_html(starter.card for starter in starters)}</p>"
            for points, starters in groupby(self.helpful_starters, lambda starter: starter.hand)
        )
        summary = html_table("This discard", [cells(self, cards_html)])
        return f"{summary}{helpful}<p>{self.held} points with no help from the starter.</p>"


def cells(option: DiscardOption, show: Callable[[Hand], str]) -> Row:
    """The option's row in a table. `show` writes cards as text or as HTML."""
    row = {
        "Keep": show(option.keep),
        "Discard": show(option.discard),
        "Hand": f"{option.hand:.2f}",
        "Crib": f"{option.crib:.2f}",
        "Net": f"{option.net:.2f}",
    }
    if option.win is not None:
        row["Win"] = f"{option.win:.1%}"
    row["Hand range"] = "{}-{}".format(*option.hand_range)
    row["Crib range"] = "{}-{}".format(*option.crib_range)
    if (pegging := option.pegging) is not None:
        row["Pegging"] = f"{pegging:+.1f}"
    return row


def text_table(rows: Sequence[Row]) -> str:
    """Rows of discards, laid out as plain text."""
    lines = [list(rows[0]), *(list(row.values()) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if place < _CARD_COLUMNS else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(line, widths, strict=True))
        )
        for line in lines
    )


def html_table(caption: str, rows: Sequence[Row]) -> str:
    """The cells are HTML already."""
    head, body = _line("th", rows[0]), "".join(_line("td", row.values()) for row in rows)
    return scrolling(caption, f"<table><thead>{head}</thead><tbody>{body}</tbody></table>")


def _line(tag: str, cells: Iterable[str]) -> str:
    line = ""
    for place, cell in enumerate(cells):
        side = "left" if place < _CARD_COLUMNS else "right"
        line += f'<{tag} style="white-space:nowrap;text-align:{side}">{cell}</{tag}>'
    return f"<tr>{line}</tr>"
