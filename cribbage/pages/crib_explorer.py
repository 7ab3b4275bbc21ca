"""What any two ranks make of a crib."""

from typing import NamedTuple

import numpy as np

from cribbage.analysis.averages import crib_chances, discard_averages
from cribbage.analysis.opponents import check_model
from cribbage.analysis.ranks import SCORE_COUNT, parse_ranks, row_of
from cribbage.cards import Card, Hand
from cribbage.errors import MalformedError, quoted
from cribbage.notation import Cards
from cribbage.pages.page import Page, Query, action
from cribbage.support import checks

_CRIBS = {"yours": True, "theirs": False}
_DISCARD = 2


class CribWorth(NamedTuple):
    average: float
    place: int
    """1 for the richest of all the discards."""
    discards: int
    chances: list[float]
    """Of each score."""
    by_starter: list[float]
    """The average once each rank is cut."""


class CribSnapshot(NamedTuple):
    cards: Hand
    crib: str
    opponent: str
    worth: CribWorth | None


class CribExplorerPage(Page):
    script = "essays/crib.js"
    _cards: Hand

    def __init__(
        self, cards: Cards = "7 8", dealer: bool = True, opponent: str = "skilled"
    ) -> None:
        super().__init__()
        self._ask(cards, "yours" if checks.flag("dealer", dealer) else "theirs", opponent)

    def snapshot(self) -> CribSnapshot:
        worth = self._worth() if len(self._cards) == _DISCARD else None
        return CribSnapshot(self._cards, self._crib, self._opponent, worth)

    def address(self) -> Query:
        cards = "-".join(map(str, self._cards))
        return {"cards": cards, "crib": self._crib, "opponent": self._opponent}

    def go_to(self, query: Query) -> None:
        self.change(query)

    @action
    def change(self, changes: Query) -> None:
        asked = self.address() | changes
        self._ask(asked["cards"], asked["crib"], asked["opponent"])

    @action
    def pick(self, rank: str) -> None:
        """A third card begins another discard."""
        earlier = self._cards if len(self._cards) < _DISCARD else ()
        self._ask((*earlier, Card(rank)), self._crib, self._opponent)

    @action
    def erase(self) -> None:
        self._cards = self._cards[:-1]

    def _ask(self, cards: Cards, crib: str, opponent: str) -> None:
        if len(ranks := parse_ranks(cards)) > _DISCARD:
            raise MalformedError(f"A discard is two cards, like 7 8, not {len(ranks)}.")
        if crib not in _CRIBS:
            raise MalformedError(f"The crib is yours or theirs, not {quoted(crib)}.")
        check_model(opponent)
        self._cards, self._crib, self._opponent = ranks, crib, opponent

    def _worth(self) -> CribWorth:
        averages = discard_averages(_CRIBS[self._crib], self._opponent)
        chances = crib_chances(self._cards, _CRIBS[self._crib], self._opponent)
        average = float(averages[row_of(self._cards)])
        place = 1 + int((averages > average + 1e-9).sum())
        by_starter = chances @ np.arange(SCORE_COUNT) / chances.sum(axis=1)
        scores = chances.sum(axis=0).tolist()
        return CribWorth(average, place, len(averages), scores, by_starter.tolist())
