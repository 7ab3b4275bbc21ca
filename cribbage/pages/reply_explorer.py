"""What the opponent can peg after any cards of the first count."""

from contextlib import suppress
from typing import NamedTuple

from cribbage.analysis.ranks import parse_ranks
from cribbage.analysis.replies import pegs, replies, why_unanswerable
from cribbage.cards import BARE_RANKS, Card, Hand
from cribbage.errors import IllegalError
from cribbage.notation import Cards
from cribbage.pages.page import Page, Query, action


class Threat(NamedTuple):
    card: Card
    points: int
    chance: float
    """That they hold one."""


class Alternative(NamedTuple):
    card: Card
    gives: float


class Risk(NamedTuple):
    pegged: int
    can_score: float
    gives: float
    threats: list[Threat]
    alternatives: list[Alternative]
    """Each rank that could have been your last card."""


class ReplySnapshot(NamedTuple):
    pile: Hand
    total: int
    allowed: list[Card]
    risk: Risk | None


class ReplyExplorerPage(Page):
    script = "essays/replies.js"

    def __init__(self, play: Cards = "7 8") -> None:
        super().__init__()
        self._ask(play)

    def snapshot(self) -> ReplySnapshot:
        pile = self._pile
        allowed = [card for card in BARE_RANKS if not why_unanswerable((*pile, card))]
        total = sum(card.value for card in pile)
        return ReplySnapshot(pile, total, allowed, _risk(pile) if pile else None)

    def address(self) -> Query:
        return {"play": "-".join(map(str, self._pile))}

    def go_to(self, query: Query) -> None:
        self._ask(query.get("play", self._pile))

    @action
    def lay(self, rank: str) -> None:
        self._ask((*self._pile, Card(rank)))

    @action
    def erase(self) -> None:
        self._ask(self._pile[:-1])

    @action
    def clear(self) -> None:
        self._ask(())

    def _ask(self, play: Cards) -> None:
        if pile := parse_ranks(play):
            replies(pile)  # which refuses what it cannot answer
        self._pile: Hand = pile


def _risk(pile: Hand) -> Risk:
    found = replies(pile)
    threats = [
        Threat(card, pegs(*pile, card), chance)
        for card, chance in zip(BARE_RANKS, found.held.tolist(), strict=True)
        if chance and pegs(*pile, card)
    ]
    alternatives = []
    for card in BARE_RANKS:
        with suppress(IllegalError):
            alternatives.append(Alternative(card, replies((*pile[:-1], card)).points))
    return Risk(pegs(*pile), found.can_score, found.points, threats, alternatives)
