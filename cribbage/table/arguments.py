"""What a table is for: the user's own games, or a game that a notebook or a lesson asks for."""

from dataclasses import dataclass, replace

from cribbage.errors import MalformedError, quoted
from cribbage.rules import STANDARD, Rules, check_rules
from cribbage.storage.games import MAIN_SLOT, GameStore
from cribbage.support import checks
from cribbage.table.settings import TableSettings

_IN_SETTINGS = ("level", "counting", "muggins", "skunks", "coach", "speed")


@dataclass(frozen=True)
class Arguments:
    """The arguments of `Table`, which explains them."""

    level: str | None = None
    seed: int | None = None
    rules: Rules | None = None
    named_slot: str | None = None
    coach: bool | None = None
    duplicate: bool = False
    watch: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "seed", checks.optional_seed(self.seed))
        for option in ("coach", "duplicate", "watch"):
            if getattr(self, option) is not None:
                checks.flag(option, getattr(self, option))
        if self.rules is not None:
            check_rules(self.rules)
        if self.named_slot is not None and not isinstance(self.named_slot, str):
            raise MalformedError(f"slot is text, not {quoted(self.named_slot)}.")
        if isinstance(self.level, str):
            object.__setattr__(self, "level", self.level.strip().lower())
        if self.watch and self.rules not in (None, STANDARD, replace(STANDARD, target=61)):
            raise MalformedError("Master can be watched at six-card cribbage, to 121 or 61.")
        self.asked_for()

    @property
    def is_fixed(self) -> bool:
        """Whether this is one set game, with no help and no others to follow."""
        return self.duplicate or self.watch

    @property
    def changeable(self) -> tuple[str, ...]:
        return ("speed",) if self.is_fixed else _IN_SETTINGS

    @property
    def starts_afresh(self) -> bool:
        """Whether opening the table after its game has ended starts the one asked for again."""
        return self != Arguments() and self.named_slot is None and not self.duplicate

    @property
    def slot(self) -> str:
        """Tables that were asked for alike share a game, and leave the user's own alone."""
        if self.named_slot:
            return self.named_slot
        if self == Arguments():
            return MAIN_SLOT
        asked = self.asked_for()
        options = [name for name in ("skunks", "muggins", "club") if getattr(asked.rules, name)]
        options += [name for name in ("coach", "duplicate") if getattr(self, name)]
        return " ".join(map(str, [asked.level, self.seed, asked.variant, asked.target, *options]))

    def settings(self, store: GameStore) -> TableSettings:
        """Those last used at this table or else those asked for, at the user's usual speed."""
        saved = store.settings(self.slot)
        if saved and not self.is_fixed:
            return TableSettings.from_json(saved)
        return self.asked_for(TableSettings.from_json(saved or store.settings(MAIN_SLOT)).speed)

    def asked_for(self, speed: str = TableSettings.speed) -> TableSettings:
        settings = TableSettings(coach=bool(self.coach) and not self.is_fixed, speed=speed)
        if self.level is not None:
            settings = replace(settings, level=self.level)
        return settings.playing(self.rules or STANDARD)
