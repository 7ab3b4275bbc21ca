"""A reason is a list of facts. Each holds its cards and figures, and can put them into words."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import itemgetter
from typing import dataclass_transform

from cribbage.coach.differences import Part
from cribbage.wording import listed, sentences, tenths

_WHERE = {
    "hand": "in the hand",
    "crib": "in the crib",
    "pegging": "in the play",
    "now": "at once",
    "reply": "on the next card",
    "later": "later in the play",
}


@dataclass_transform(frozen_default=True)
class Fact:
    """Each kind of fact is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    def said(self) -> str | None:
        """For when the better move has been named."""
        raise NotImplementedError

    def warned(self) -> str | None:
        """For when it must not be given away."""
        return None


def said(facts: Iterable[Fact]) -> str:
    return sentences(*(fact.said() for fact in facts))


def warned(facts: Iterable[Fact]) -> str:
    return sentences(*(fact.warned() for fact in facts))


def strongest(weighed: Iterable[tuple[float, Fact]], at_least: float) -> list[Fact]:
    """The fact that accounts for most, if it accounts for enough."""
    enough = [each for each in weighed if each[0] >= at_least]
    return [max(enough, key=itemgetter(0))[1]] if enough else []


class Ledger(Fact):
    """The points that the better choice gains, part by part."""

    way: str
    """ "with the 4", or "that way"."""
    parts: tuple[Part, ...]
    """The part that is blamed comes first."""
    halved: bool
    """Whether there are two rivals, so that a point to either counts half."""

    def said(self) -> str:
        gains = tenths([part.gain for part in self.parts])
        where = [(gain, _WHERE[part.name]) for gain, part in zip(gains, self.parts, strict=True)]
        won = [f"{gain:.1f} {place}" for gain, place in where if gain > 0]
        lost = [f"{-gain:.1f} {place}" for gain, place in where if gain < 0]
        text = f"{self.way} you gain {listed(won)}"
        if lost:
            text += f"{',' * (len(won) > 1)} and give up {listed(lost)}"
        if len(won + lost) > 1:
            text += f": {sum(gains):.1f} points in all"
        elif self.parts[0].name != "now":
            text += ", on average"
        return text + (" (each rival's points count half)." if self.halved else ".")


class Close(Fact):
    """Master's choice, when the one made is as good."""

    move: str
    points: float
    """What Master's makes beyond it."""
    skunks_count: bool = False

    def said(self) -> str:
        if self.points < 1:
            return f"Master would {self.move}, but it is too close to call."
        little = "comes to much the same" if self.skunks_count else "barely changes who wins"
        return (
            f"Master would {self.move} for {self.points:.1f} more points, "
            f"but at this score it {little}."
        )


class AllTied(Fact):
    def said(self) -> str:
        return "There is next to nothing between your choices here."


class ByPointsAlone(Fact):
    """The end is near, and the judge has no winning chances for this game."""

    yours: int
    theirs: int

    def said(self) -> str:
        needs = f"you need {self.yours} and they need {self.theirs}"
        return f"This goes by points alone, so check the board too: {needs}."
