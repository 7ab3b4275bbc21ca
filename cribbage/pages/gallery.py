"""Example hands for any score, with how rare it is."""

from typing import NamedTuple

from cribbage.analysis.distribution import example_hands, score_counts
from cribbage.cards import Card, Hand
from cribbage.count import Count
from cribbage.pages.page import Page, Query, action
from cribbage.scoring import BEST_HAND
from cribbage.support import checks


class GallerySnapshot(NamedTuple):
    score: int
    counts: list[int]
    examples: list[tuple[Hand, Card, Count]]


class GalleryPage(Page):
    script = "explorer/gallery.js"

    def __init__(self, score: int = 12) -> None:
        super().__init__()
        self._seed = 0
        self.show(score)

    def snapshot(self) -> GallerySnapshot:
        examples = example_hands(self._score, count=2, seed=self._seed)
        return GallerySnapshot(self._score, score_counts().tolist(), examples)

    def address(self) -> Query:
        return {"score": str(self._score)}

    def go_to(self, query: Query) -> None:
        if query.get("score", "") in map(str, range(BEST_HAND + 1)):
            self._score = int(query["score"])

    @action
    def show(self, score: int) -> None:
        """Turns to a score. Asked for the same one again, it deals other examples."""
        self._score = checks.whole_number("score", score, 0, BEST_HAND)
        self._seed += 1
