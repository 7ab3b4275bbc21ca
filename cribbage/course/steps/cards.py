"""Questions for someone who is meeting the cards: naming them, and adding them up."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cribbage.cards import JACK, RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS, Card, Hand
from cribbage.course.layout import HAND_KEYS, Layout, Table, read_choice
from cribbage.course.staging import total_value
from cribbage.course.state import Entry
from cribbage.course.steps.base import CardQuestion, NumberQuestion, Reply
from cribbage.errors import IllegalError, MalformedError
from cribbage.rules import MAX_COUNT
from cribbage.wording import listed, number_word


class _Sort(NamedTuple):
    """A sort of card to pick out."""

    test: Callable[[Card, Layout], bool]
    about: Callable[[Card, Layout], str]
    """The fact about any card that settles whether it is of this sort."""
    advice: str


def _named(card: Card, layout: Layout) -> str:
    return f"{card.label} is the {card.name}"


def _worth(card: Card, layout: Layout) -> str:
    return f"{card.label} is worth {card.value}"


def _makes(card: Card, layout: Layout) -> str:
    return f"{card.label} would make the count {total_value(layout.pile) + card.value}"


def _suit(suit: str) -> _Sort:
    advice = f"Look under each corner number or letter for {SUIT_SYMBOLS[suit]}."
    return _Sort(lambda card, _: card.suit == suit, _named, advice)


def _rank(rank: int) -> _Sort:
    advice = f"Look in the corners for {Card.of(rank).label}."
    return _Sort(lambda card, _: card.rank == rank, _named, advice)


_SORTS = {
    **{name: _suit(suit) for suit, name in SUIT_NAMES.items()},
    **{f"{name}s": _rank(rank) for rank, name in enumerate(RANK_NAMES, 1)},
    "court cards": _Sort(lambda card, _: card.rank >= JACK, _named, "They have faces."),
    "ten-cards": _Sort(lambda card, _: card.value == 10, _worth, "Look for 10, J, Q and K."),
    "playable": _Sort(
        lambda card, layout: total_value(layout.pile) + card.value <= MAX_COUNT,
        _makes,
        f"Add each card to the count. Exactly {MAX_COUNT} is allowed.",
    ),
}


class Pick(CardQuestion):
    keys = (*HAND_KEYS, "pile", "want")

    def _set_up(self, table: Table) -> None:
        self._sort = _SORTS[read_choice(table, "want", _SORTS)]
        self.advice = self._sort.advice
        if not self.solution():
            raise IllegalError("None of the cards is of the sort that want asks for.")

    def entry(self) -> Entry:
        return Entry("cards", "Check")

    def solution(self) -> frozenset[Card]:
        return frozenset(card for card in self._choices() if self._sort.test(card, self.layout))

    def judge(self, answer: frozenset[Card]) -> Reply:
        wanted = self.solution()
        if stray := answer - wanted:
            facts = self._facts(stray)
            return Reply(False, f"{facts}, so leave {'them' if len(stray) > 1 else 'it'} out.")
        if more := len(wanted - answer):
            left = "is one more" if more == 1 else f"are {number_word(more)} more"
            reason = f"What you picked is right, but there {left} to find. {self.advice}"
            return Reply(False, reason)
        return Reply(True, f"{self._facts(wanted)}.", replace(self.scene, lifted=tuple(wanted)))

    def _facts(self, cards: frozenset[Card]) -> str:
        return listed([self._sort.about(card, self.layout) for card in sorted(cards)])


class Add(NumberQuestion):
    """The values of some cards, or of the pile, added up."""

    keys = (*HAND_KEYS, "pile")
    label = "Total"
    advice = "An ace is 1. A jack, a queen and a king are 10 each. The rest show their value."

    def _set_up(self, table: Table) -> None:
        self._cards: Hand = self.layout.pile or self.layout.with_starter
        if not self._cards:
            raise MalformedError("cards is missing: give the cards to add up, or a pile.")
        self.answer = total_value(self._cards)
        pile = self.scene.pile and replace(self.scene.pile, count=None)
        self._solved, self.scene = self.scene, replace(self.scene, pile=pile)

    def judge(self, answer: int) -> Reply:
        values = " + ".join(str(card.value) for card in self._cards)
        if answer == self.answer:
            return Reply(True, f"{values} = {self.answer}.", self._solved)
        return Reply(False, self._slip(answer - self.answer) or f"Try adding them as {values}.")

    def _slip(self, excess: int) -> str | None:
        """The misreading that would give this much too many."""
        courts = [card for card in self._cards if card.rank >= JACK]
        if courts and excess == sum(card.rank - card.value for card in courts):
            names = listed([f"the {card.rank_name}" for card in courts])
            return f"You counted on past 10 for {names}. Every card with a face is worth just 10."
        for card in self._cards:
            if card.rank == 1 and excess in (10, 13):
                return f"In some games an ace is high, but here {card.label} is always worth 1."
            if excess == -card.value:
                return f"That leaves out {card.label}, which is worth {card.value}."
        return None
