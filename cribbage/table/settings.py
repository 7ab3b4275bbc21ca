"""What a player chooses for a table, and what a notebook or a lesson asks of it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from cribbage.errors import MalformedError, quoted
from cribbage.position import Position
from cribbage.rules import LONG_GAME, SCORINGS, STANDARD, Rules, check_rules
from cribbage.scene.viewer import pronoun
from cribbage.storage.games import MAIN_SLOT, GameStore
from cribbage.support import checks
from cribbage.support.checks import check_keys
from cribbage.view import Player

QUINCY = "Quincy"
COMPUTERS = (QUINCY, "Hazel", "Otto")
MAX_NAME = 12
"""As many letters as a seat can show on a phone."""

LEVELS = {
    "gentle": "Still learning too, and half the time plays any card at all.",
    "steady": "Keeps a good hand, and avoids counts that give easy points.",
    "sharp": "Weighs the crib, remembers the cards and looks ahead in the play.",
    "master": "Plays for the best chance of winning from the score on the board.",
}
COUNTING = ("game", "self", "club")
SPEEDS = ("wait", "slow", "normal", "fast", "instant")
MATCH_LENGTHS = (1, 3, 5, 7)
_IN_SETTINGS = ("level", "counting", "muggins", "skunks", "scoring", "coach", "speed")

_CHOICES: dict[str, Sequence[object]] = {
    "level": tuple(LEVELS),
    "counting": COUNTING,
    "speed": SPEEDS,
    "scoring": SCORINGS,
    "best_of": MATCH_LENGTHS,
    **dict.fromkeys(("muggins", "skunks", "coach"), (False, True)),
}


@dataclass(frozen=True)
class TableSettings:
    level: str = "steady"
    counting: str = "game"
    muggins: bool = False
    skunks: bool = False
    coach: bool = False
    speed: str = "normal"
    variant: str = "six-card"
    target: int = LONG_GAME
    best_of: int = 1
    seats: tuple[str | None, ...] = ("", None)
    """A person's name, which may be left empty, or None for a computer player."""
    scoring: str = "games"

    def __post_init__(self) -> None:
        for name, allowed in _CHOICES.items():
            value = getattr(self, name)
            if type(value) is not type(allowed[0]) or value not in allowed:
                choices = ", ".join(map(str, allowed))
                raise MalformedError(f"{name} is one of {choices}, not {quoted(value)}.")
        # Nothing can be missed while the game counts.
        object.__setattr__(self, "muggins", self.muggins and self.counting != "game")
        object.__setattr__(self, "seats", _checked_seats(self.seats, self.rules))

    @property
    def rules(self) -> Rules:
        return Rules(
            self.variant,
            target=self.target,
            skunks=self.skunks or self.best_of > 1,
            muggins=self.muggins,
            club=self.counting == "club",
            scoring="games" if self.best_of > 1 else self.scoring,  # a match is won in games
        )

    def changed(self, changes: Mapping[str, Any]) -> TableSettings:
        check_keys(changes, [field.name for field in fields(self)])
        if changes.get("muggins") is True and self.counting == "game":
            changes = {"counting": "self", **changes}
        return replace(self, **changes)

    def following(self, rules: Rules, level: str | None) -> TableSettings:
        """These settings, for going on with a game that has these options and this level."""
        counts = rules.muggins or self.counting != "game"
        return replace(
            self,
            level=level if level in LEVELS else self.level,
            counting="club" if rules.club else "self" if counts else "game",
            muggins=rules.muggins,
            skunks=rules.skunks,
            scoring=self.scoring if self.best_of > 1 else rules.scoring,
        )

    def playing(self, rules: Rules) -> TableSettings:
        """These settings, for one person at that game."""
        return replace(
            self,
            variant=rules.variant,
            target=rules.target,
            skunks=rules.skunks,
            scoring=rules.scoring,
            muggins=rules.muggins,
            counting="club" if rules.club else "self" if rules.muggins else "game",
            seats=("", *[None] * (rules.seats - 1)),
        )

    def seating(
        self, computers: Sequence[str] = COMPUTERS
    ) -> tuple[tuple[str, ...], tuple[int, ...]]:
        """Everyone's name, and the seats of the people. A person always has seat 0."""
        first = next(place for place, name in enumerate(self.seats) if name is not None)
        names = _named(self.seats, computers)
        order = [*range(first, len(names)), *range(first)]
        people = (seat for seat, place in enumerate(order) if self.seats[place] is not None)
        return tuple(names[place] for place in order), tuple(people)

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def from_json(text: str | None) -> TableSettings:
        """Settings that cannot be read are the usual ones: nothing of worth is lost."""
        try:
            return TableSettings(**json.loads(text or "{}"))
        except (ValueError, TypeError):
            return TableSettings()


def _named(seats: Sequence[str | None], computers: Sequence[str] = COMPUTERS) -> list[str]:
    alone = sum(name is not None for name in seats) == 1
    unused = iter(computers)
    return [
        next(unused) if name is None else name or ("You" if alone else f"Player {place}")
        for place, name in enumerate(seats, 1)
    ]


def _checked_seats(given: object, rules: Rules) -> tuple[str | None, ...]:
    if not isinstance(given, list | tuple) or len(given) != rules.seats:
        raise MalformedError(f"A {rules.variant} game has {rules.seats} seats.")
    if not all(name is None or isinstance(name, str) for name in given):
        raise MalformedError("A seat has a person's name, or a computer player.")
    seats = tuple(name and " ".join(name.split()) for name in given)
    people = [name for name in seats if name is not None]
    if not people:
        raise MalformedError("At least one seat needs a person.")
    for name in people:
        if len(name) > MAX_NAME:
            raise MalformedError(
                f"{quoted(name)} is too long: a name has up to {MAX_NAME} letters."
            )
        if any("\ud800" <= letter <= "\udfff" for letter in name):
            raise MalformedError("That name has a broken character in it. Please type it again.")
        if name.capitalize() in COMPUTERS:
            raise MalformedError(f"{name.capitalize()} is a computer player. Choose another name.")
    if len({name.casefold() for name in _named(seats)}) < len(seats):
        raise MalformedError("Two players have the same name. Add an initial to one of them.")
    return seats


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
    position: Position | None = None
    opponent: Player | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "seed", checks.optional_seed(self.seed))
        for option in ("coach", "duplicate", "watch"):
            if getattr(self, option) is not None:
                checks.flag(option, getattr(self, option))
        if self.rules is not None:
            check_rules(self.rules)
        if self.position:
            if self.rules not in (None, self.position.rules):
                raise MalformedError("A position has its own rules: give them to Position.")
            object.__setattr__(self, "rules", self.position.rules)
        if self.opponent is not None:
            self._check_opponent()
        if self.named_slot is not None and not isinstance(self.named_slot, str):
            raise MalformedError(f"slot is text, not {quoted(self.named_slot)}.")
        if isinstance(self.level, str):
            object.__setattr__(self, "level", self.level.strip().lower())
        if self.watch and self.rules not in (None, STANDARD, replace(STANDARD, target=61)):
            raise MalformedError("Master can be watched at six-card cribbage, to 121 or 61.")
        self.asked_for()

    def _check_opponent(self) -> None:
        from cribbage.arena.seating import check_player

        check_player(self.opponent)
        if self.level is not None or self.watch:
            raise MalformedError(
                "opponent takes Quincy's place, so it goes without level and watch."
            )

    @property
    def computers(self) -> tuple[str, ...]:
        """The names for the seats that no person has."""
        if self.opponent is None:
            return COMPUTERS
        from cribbage.arena.seating import name_of

        name = name_of(self.opponent)[: 2 * MAX_NAME]
        name = "Your player" if pronoun(name) or name in COMPUTERS else name
        return name, f"{name} 2", f"{name} 3"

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
        if self.named_slot and not self.position:
            return self.named_slot
        if self == Arguments():
            return MAIN_SLOT
        asked = self.asked_for()
        options = asked.rules.options
        options += [name for name in ("coach", "duplicate") if getattr(self, name)]
        if self.opponent is not None:  # by name, so that a mended player carries on
            options.append(f"against {self.computers[0]}")
        if self.position:  # whatever the slot is called, it never holds an ordinary game
            options.append(f"from {self.position} as {self.named_slot}")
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
