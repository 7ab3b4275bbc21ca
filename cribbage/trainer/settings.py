"""How someone likes their drills."""

import time
from dataclasses import astuple, dataclass

from cribbage.storage import Profile
from cribbage.trainer.dealing import DIFFICULTIES, checked_difficulty


@dataclass(frozen=True)
class DrillSettings:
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
