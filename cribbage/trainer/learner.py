"""One person's standing in every skill, kept up to date as they answer, and their settings."""

import random
import time
from collections import Counter
from dataclasses import astuple, dataclass
from typing import NamedTuple

from fsrs import Rating

from cribbage.storage import Profile
from cribbage.storage.library import Library, OwnGame
from cribbage.trainer.attempts import log_attempt
from cribbage.trainer.dealing import DIFFICULTIES, checked_difficulty, counting_focus
from cribbage.trainer.diagnosis import SURE, Diagnosis
from cribbage.trainer.questions import Outcome
from cribbage.trainer.schedule import Revisit, Schedule
from cribbage.trainer.skills import SKILLS

GAMES_REVISITED = 5


class Offer(NamedTuple):
    skill: str
    label: str


class Learner:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.schedule = Schedule(profile)
        self._diagnosis = Diagnosis(profile)
        self._gathered: set[OwnGame] = set()

    def doubts(self, group: str) -> dict[str, float]:
        """The chance that each skill of a group is weak."""
        return self._diagnosis.doubts(group)

    def weaknesses(self, *groups: str) -> list[str]:
        """The skills that are surely weak: by group, and within one the surest first."""
        ranked = (Counter(self.doubts(group)).most_common() for group in groups)
        return [key for doubts in ranked for key, doubt in doubts if doubt >= SURE]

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
        verdict = outcome.verdict

        def write(_connection: object) -> None:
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
                if outcome.evidence:
                    self._diagnosis.store()

        self.profile.database.write(write)

    def gather_from_games(self) -> bool:
        """Look through one more recent game, which can take a second. False when none is left."""
        latest = Library(self.profile).own_games(GAMES_REVISITED)
        waiting = [game for game in latest if game not in self._gathered]
        if waiting:
            from cribbage.trainer import from_games  # loads Master, so only when needed

            if waiting[0] in (latest[0], waiting[-1]):
                self.schedule.add(from_games.missed_counts(self.profile))
            self.schedule.add(from_games.costly_choices(self.profile, latest.index(waiting[0]) + 1))
            self._gathered.add(waiting[0])
        return len(waiting) > 1


def weakness_words(skill: str) -> str:
    return f"One thing keeps costing you points: {SKILLS[skill].topic}. {SKILLS[skill].tip}"


def practice(skill: str | None) -> Offer | None:
    """The offer of a drill for a weak skill, if there is one."""
    return Offer(skill, f"Practise {SKILLS[skill].topic}") if skill else None


def _rating(outcome: Outcome, revisit: Revisit) -> Rating:
    if outcome.verdict.right or outcome.verdict.credit.get(revisit.id) == 1:
        return Rating.Good
    return Rating.Hard if outcome.near_miss else Rating.Again


@dataclass(frozen=True)
class DrillSettings:
    """How someone likes their drills."""

    difficulty: str = "medium"
    tapping: bool = False
    """Count by tapping each combination, instead of stating the total."""
    muggins: bool = False

    def __post_init__(self) -> None:
        checked_difficulty(self.difficulty)

    @staticmethod
    def of(profile: Profile) -> "DrillSettings":
        for difficulty, tapping, muggins in profile.database.query(
            "SELECT difficulty, tapping, muggins FROM trainer_settings WHERE profile = ?",
            (profile.id,),
        ):
            if difficulty in DIFFICULTIES:
                return DrillSettings(difficulty, bool(tapping), bool(muggins))
        return DrillSettings()

    def save(self, profile: Profile) -> None:
        profile.database.execute(
            "INSERT OR REPLACE INTO trainer_settings VALUES (?, ?, ?, ?, ?)",
            (profile.id, *astuple(self), time.time()),
        )
