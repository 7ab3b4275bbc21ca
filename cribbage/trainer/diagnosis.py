"""The chance that each skill is weak in one person, from the answers that are stored."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from cribbage.counting.hands import Hand
from cribbage.counting.show import number_meant
from cribbage.storage import Profile
from cribbage.trainer.attempts import recent_evidence, recent_tries
from cribbage.trainer.skills import WEAK_AT_FIRST, skills_in

if TYPE_CHECKING:
    from cribbage.trainer.belief import CountingBelief

SURE = 0.97
"""A learner is told of a weakness once it is this likely."""

_COUNTS_WEIGHED = 100
_TRIES_WEIGHED = 20
_CHANGES = 0.005  # the chance that a skill mends, or weakens, between two tries


class Diagnosis:
    """Weighing counts needs NumPy, so the result is stored, and a page opens without it."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._belief: CountingBelief | None = None
        self._weighed: list[str] = []

    def doubts(self, group: str) -> dict[str, float]:
        if group == "count":
            return self._counting_doubts()
        tries = {key: recent_tries(self._profile, key, _TRIES_WEIGHED) for key in skills_in(group)}
        return {key: doubt_from_tries((credit for credit, _ in tries[key]), group) for key in tries}

    def store(self) -> None:
        """Weigh the latest count, and keep the result."""
        evidence = recent_evidence(self._profile, _COUNTS_WEIGHED)
        self._profile.database.execute(
            "INSERT OR REPLACE INTO diagnoses VALUES (?, ?, ?)",
            (self._profile.id, _digest(evidence), json.dumps(self._weigh(evidence))),
        )

    def _counting_doubts(self) -> dict[str, float]:
        evidence = recent_evidence(self._profile, _COUNTS_WEIGHED)
        if not evidence:
            return dict.fromkeys(skills_in("count"), WEAK_AT_FIRST)
        stored = self._profile.database.query(
            "SELECT doubts FROM diagnoses WHERE profile = ? AND digest = ?",
            (self._profile.id, _digest(evidence)),
        )
        with suppress(ValueError, TypeError, LookupError):  # none is stored for this evidence
            doubts = json.loads(stored[0]["doubts"])
            return {key: float(doubts[key]) for key in skills_in("count")}
        return self._weigh(evidence)

    def _weigh(self, evidence: list[str]) -> dict[str, float]:
        from cribbage.trainer.belief import CountingBelief

        one_more = [*self._weighed, *evidence[-1:]][-_COUNTS_WEIGHED:]
        if self._belief is None or evidence not in (self._weighed, one_more):
            self._belief = CountingBelief(evidence)
        elif evidence != self._weighed:
            self._belief.observe(evidence[-1])
        self._weighed = evidence
        return self._belief.doubts


def doubt_from_tries(credits: Iterable[float], group: str) -> float:
    """The chance that a skill is weak, where every answer shows whether it held."""
    fails_when_weak, fails_when_sound = 0.65, 0.12 if group == "peg" else 0.2
    doubt = 0.15
    for credit in credits:
        doubt = doubt * (1 - _CHANGES) + (1 - doubt) * _CHANGES
        weak, sound = (
            credit * (1 - fails) + (1 - credit) * fails
            for fails in (fails_when_weak, fails_when_sound)
        )
        doubt = doubt * weak / (doubt * weak + (1 - doubt) * sound)
    return doubt


def _digest(evidence: list[str]) -> str:
    return hashlib.sha256("\n".join(evidence).encode()).hexdigest()


def total_evidence(hand: Hand, stated: int) -> str:
    """What each skill was worth in the hand, and how far short the stated total fell."""
    total = hand.count.total
    gap = total - number_meant(stated, total)
    return json.dumps({"stakes": hand.stakes(), "gap": gap})


def seen_evidence(credit: Mapping[str, float]) -> str:
    """What an answer shows when it is plain which skills held and which failed."""
    return json.dumps({"held": {skill: share == 1 for skill, share in credit.items()}})
