"""Example hands for any score, as plain data for their page."""

from typing import Any

from cribbage.analysis.distribution import example_hands, score_counts
from cribbage.cards import codes
from cribbage.scoring import BEST_HAND
from cribbage.support import checks


class Gallery:
    def __init__(self, score: int) -> None:
        self._seed = 0
        self.show(score)

    def show(self, score: object) -> None:
        """Turns to a score. Asked for the same one again, it deals other examples."""
        self._score = checks.whole_number("score", score, 0, BEST_HAND)
        self._seed += 1

    def snapshot(self) -> dict[str, Any]:
        examples = [
            {"hand": codes(hand), "starter": str(starter), "spoken": count.spoken}
            for hand, starter, count in example_hands(self._score, count=2, seed=self._seed)
        ]
        return {"score": self._score, "counts": score_counts().tolist(), "examples": examples}
