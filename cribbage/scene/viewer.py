"""Who is looking at a game, and what they call each player."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cribbage.engine import Game
from cribbage.record import PartialGame
from cribbage.rules import STANDARD, Rules

EXAMPLE_NAMES = ("You", "Hazel", "Otto", "Quincy")
"""For lessons and drills. Quincy teaches, so he takes a seat only when there are four."""


class Who(NamedTuple):
    """A player or a side, in each place that a sentence may want them."""

    subject: str
    object: str
    whose: str
    verb_ending: str = ""

    def does(self, verb: str) -> str:
        """ "You peg", "Quincy pegs"."""
        return f"{self.subject} {verb}{self.verb_ending}"


YOU = Who("You", "you", "Your")
_ME = Who("I", "me", "My")
_PRONOUNS = {"you": YOU, "yourself": YOU, "i": _ME, "me": _ME, "myself": _ME}


def pronoun(name: str) -> Who | None:
    """People give their name as "Me" or "You", and those words take their own grammar."""
    return _PRONOUNS.get(name.strip().casefold())


@dataclass(frozen=True)
class Viewer:
    players: Sequence[str] = EXAMPLE_NAMES
    rules: Rules = STANDARD
    seat: int = 0
    """The seat that they look from."""
    sees: Collection[int] = (0,)
    """The seats whose cards they may see."""
    you: int | None = None
    """The seat to call "you". Left out, it is whoever is named so."""

    @staticmethod
    def of(game: Game | PartialGame, seat: int = 0, sees: Collection[int] = ()) -> "Viewer":
        return Viewer(game.players, game.rules, seat, sees)

    def who(self, seat: int) -> Who:
        pronouns, name = [pronoun(name) for name in self.players], self.players[seat]
        is_only_pronoun = pronouns[seat] is not None and pronouns.count(None) == len(pronouns) - 1
        if seat == self.you or (self.you is None and is_only_pronoun):
            return YOU
        return (self.you is None and pronouns[seat]) or Who(name, name, f"{name}’s", "s")

    def side(self, side: int) -> Who:
        first, *partners = map(self.who, range(side, self.rules.seats, self.rules.sides))
        if not partners:
            return first
        rest = "you" if partners[0] is YOU else partners[0].subject
        subject = f"{first.subject} & {rest}"
        return Who(subject, f"{first.object} & {partners[0].object}", f"{subject}’s")

    def side_name(self, side: int) -> str:
        """For a label: the names as they were typed."""
        return " & ".join(self.players[side : self.rules.seats : self.rules.sides])
