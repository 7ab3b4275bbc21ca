"""A hand or crib to be counted, and what each counting skill is worth in it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from cribbage.cards import Card
from cribbage.count import Count, Item
from cribbage.scoring import count_hand

KINDS = ("fifteen", "pair", "run", "flush", "nobs")

Stakes = dict[str, tuple[int, ...]]
"""For each skill, the points of every combination that would be lost without it. The flush
that a crib does not score is there as a negative loss."""


@dataclass(frozen=True)
class Hand:
    cards: tuple[Card, ...]
    starter: Card | None = None
    crib: bool = False

    @property
    def all_cards(self) -> tuple[Card, ...]:
        return (*self.cards, self.starter) if self.starter else self.cards

    @property
    def noun(self) -> str:
        return "crib" if self.crib else "hand"

    @cached_property
    def count(self) -> Count:
        return count_hand(self.cards, self.starter, self.crib)

    @property
    def skills(self) -> tuple[str, ...]:
        """The skills that counting it exercises."""
        return tuple(self.stakes())

    @property
    def one_suit(self) -> bool:
        return bool(self.cards[0].suit) and len({card.suit for card in self.cards}) == 1

    @property
    def false_flush(self) -> bool:
        """Whether it is a crib that would have a flush if it were a hand."""
        return self.crib and self.one_suit and not self.items(["flush"])

    def items(self, kinds: Collection[str] = KINDS) -> tuple[Item, ...]:
        return tuple(item for item in self.count.items if item.kind in kinds)

    def items_of(self, skill: str) -> tuple[Item, ...]:
        """The combinations that someone without this skill would miss."""
        if skill == "multiple-runs":
            return self.items(["run"])[1:]
        return tuple(item for item in self.count.items if skill_of(item) == skill)

    def stakes(self, kinds: Collection[str] = KINDS) -> Stakes:
        skills = [skill_of(item) for item in self.items(kinds)]
        if skills.count("runs") > 1:
            skills.append("multiple-runs")
        stakes = {skill: tuple(item.points for item in self.items_of(skill)) for skill in skills}
        if "flush" in kinds and self.false_flush:
            stakes["crib-flush"] = (-len(self.cards),)
        return stakes


def skill_of(item: Item) -> str:
    """The skill of seeing one combination in the show."""
    if item.kind == "fifteen":
        return f"fifteen-{min(len(item.cards), 4)}"
    return {"pair": "pairs", "run": "runs"}.get(item.kind, item.kind)
