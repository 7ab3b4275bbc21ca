"""One person's standing in every skill, kept up to date as they answer."""

import random
from functools import cached_property

from fsrs import Rating

from cribbage.learning.attempts import log_attempt, recent_tries
from cribbage.learning.dealing import counting_focus
from cribbage.learning.diagnosis import SURE, CountingBelief, doubt_from_tries
from cribbage.learning.questions import Outcome
from cribbage.learning.schedule import Revisit, Schedule
from cribbage.learning.skills import SKILLS, skills_in
from cribbage.storage import Profile
from cribbage.storage.games import GameStore

GAMES_REVISITED = 5
_COUNTS_WEIGHED = 100
_TRIES_WEIGHED = 20


class Learner:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.schedule = Schedule(profile)
        self._games_gathered = 0

    def doubts(self, group: str) -> dict[str, float]:
        """The chance that each skill of a group is weak."""
        if group == "count":
            return self._counting.doubts
        tries = {key: recent_tries(self.profile, key, _TRIES_WEIGHED) for key in skills_in(group)}
        return {key: doubt_from_tries((credit for credit, _ in tries[key]), group) for key in tries}

    def weaknesses(self, *groups: str) -> list[str]:
        """The skills that are surely weak: by group, and within one the surest first."""
        weak = []
        for doubts in map(self.doubts, groups):
            weak += [
                key for key in sorted(doubts, key=lambda key: -doubts[key]) if doubts[key] >= SURE
            ]
        return weak

    def weakest(self, *groups: str) -> str | None:
        return next(iter(self.weaknesses(*groups)), None)

    def focus(self, group: str, rng: random.Random) -> str | None:
        """The skill that the next question should exercise. None is an ordinary hand."""
        doubts = self.doubts(group)
        if group == "count":
            return counting_focus(doubts, rng)
        return rng.choices(list(doubts), [0.1 + doubt for doubt in doubts.values()])[0]

    def record(
        self,
        drill: str,
        outcome: Outcome,
        seconds: float,
        revisit: Revisit | None = None,
        drill_set: str | None = None,
        attempt_id: str | None = None,
    ) -> None:
        """Log an answer and reschedule what it bears on, all or nothing."""
        verdict, belief = outcome.verdict, self._counting

        def write(_connection: object) -> bool:
            is_new = log_attempt(
                self.profile,
                drill,
                verdict.right,
                verdict.credit,
                verdict.mistake,
                seconds,
                drill_set,
                cost=outcome.cost,
                evidence=outcome.evidence,
                attempt_id=attempt_id,
            )
            if is_new:
                reviewed = revisit and revisit.id
                self.schedule.practised({k: v for k, v in verdict.credit.items() if k != reviewed})
                if revisit:
                    self.schedule.rate(revisit, _rating(outcome, revisit))
            return is_new

        if self.profile.database.write(write) and outcome.evidence:
            belief.observe(outcome.evidence)

    def gather_from_games(self) -> bool:
        """Look through one more recent game, which can take a second. False when none is left."""
        played = len(GameStore(self.profile).finished(GAMES_REVISITED))
        if self._games_gathered < played:
            from cribbage.learning.from_games import gather  # loads Master, so only when needed

            self._games_gathered += 1
            gather(self.profile, self._games_gathered)
        return self._games_gathered < played

    def look_again(self) -> None:
        """Forget what was worked out, because other pages may have added games and answers."""
        self.__dict__.pop("_counting", None)
        self._games_gathered = 0

    @cached_property
    def _counting(self) -> CountingBelief:
        rows = self.profile.database.query(
            "SELECT evidence FROM attempts WHERE profile = ? AND evidence IS NOT NULL"
            " ORDER BY updated DESC LIMIT ?",
            (self.profile.id, _COUNTS_WEIGHED),
        )
        return CountingBelief(row["evidence"] for row in reversed(rows))


def weakness_words(skill: str) -> str:
    return f"One thing keeps costing you points: {SKILLS[skill].topic}. {SKILLS[skill].tip}"


def practice(skill: str | None) -> dict[str, str] | None:
    """The offer of a drill for a weak skill, if there is one."""
    return {"skill": skill, "label": f"Practise {SKILLS[skill].topic}"} if skill else None


def _rating(outcome: Outcome, revisit: Revisit) -> Rating:
    if outcome.verdict.right or outcome.verdict.credit.get(revisit.id) == 1:
        return Rating.Good
    return Rating.Hard if outcome.near_miss else Rating.Again
