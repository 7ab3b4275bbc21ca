"""The options that are agreed before anyone sits down."""

from dataclasses import dataclass, fields
from functools import cached_property

from cribbage.errors import MalformedError, quoted
from cribbage.rules import LONG_GAME, Rules
from cribbage.support.checks import Json, check_keys
from cribbage.table import rulebook
from cribbage.table.settings import TableSettings

HELP = {"none": "No hints", "hints": "Hints allowed", "coach": "Hints and the coach"}
_COUNTING = {"game": "The game counts", "self": "You count your own hands", "club": "Club counting"}


@dataclass(frozen=True)
class Terms:
    variant: str = "six-card"
    target: int = LONG_GAME
    counting: str = "game"
    muggins: bool = False
    stakes: str = "win"
    best_of: int = 1
    help: str = "hints"
    level: str = "steady"
    """Of the computer players, and of Quincy when he stands in."""
    speed: str = "normal"

    def __post_init__(self) -> None:
        if not isinstance(self.help, str) or self.help not in HELP:
            raise MalformedError(f"help is one of {', '.join(HELP)}, not {quoted(self.help)}.")
        if self.settings.speed == "wait":
            raise MalformedError("A table for several people cannot wait for one of them.")

    @staticmethod
    def read(given: Json) -> "Terms":
        check_keys(given, [field.name for field in fields(Terms)])
        return Terms(**given)

    @cached_property
    def settings(self) -> TableSettings:
        rules = Rules(self.variant, target=self.target).played_for(self.stakes)
        chosen = ("counting", "muggins", "best_of", "level", "speed")
        changes = {name: getattr(self, name) for name in chosen} | {"coach": self.help == "coach"}
        return TableSettings().playing(rules).changed(changes)

    @property
    def rules(self) -> Rules:
        return self.settings.rules

    @property
    def title(self) -> str:
        return rulebook.title_of(self.rules)

    def in_words(self) -> list[str]:
        rules = self.rules
        said = [
            f"First to {rules.target}",
            f"Best of {self.best_of}" * (self.best_of > 1),
            _COUNTING[self.settings.counting],
            "Muggins" * rules.has_muggins,
            "Tournament rules"
            if rules.stakes == "tournament"
            else "Skunks" * bool(rules.skunk_lines),
            HELP[self.help],
        ]
        return list(filter(None, said))
