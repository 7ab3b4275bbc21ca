"""The words for a race. To win one is to go out first, to skunk them, or to escape a skunk."""

from typing import NamedTuple

from cribbage.analysis.races import RaceName


class Goal(NamedTuple):
    race: RaceName = "win"
    line: int = 0
    """The skunk line that one side has to get past before the other goes out."""

    @property
    def behind(self) -> str | None:
        """Which side that is: "you" or "they"."""
        return None if self.race == "win" else "you" if self.race.endswith("escape") else "they"

    @property
    def skunk(self) -> str:
        return "a double skunk" if self.race.startswith("double") else "a skunk"

    @property
    def success(self) -> str:
        """To follow "you"."""
        if self.behind == "you":
            return f"escape {self.skunk}"
        return f"win by {self.skunk}" if self.behind else "win"

    def finish(self, side: str, how: str) -> str:
        """How a side gets there first: "peg out", "count past 90" or "go out for a skunk"."""
        if side == self.behind:
            return f"{'get' if how == 'go' else how} past {self.line}"
        return f"{how} out for {self.skunk}" if self.behind else f"{how} out"

    def target(self, side: str) -> str:
        """What a side needs its holes for."""
        return f"to reach {self.line + 1}" if side == self.behind else "to go out"


WIN = Goal()
