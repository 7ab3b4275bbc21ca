"""What is known of one seat's cards, put together from the deal, the discard and the play."""

from collections.abc import Iterable
from typing import NamedTuple

from cribbage.cards import Card, Hand, without_suits
from cribbage.rules import Rules


class Holding(NamedTuple):
    """Only the known cards, each with its suit where that is certain."""

    dealt: Hand
    kept: Hand
    laid_away: Hand

    def adding(self, rules: Rules, kept: Hand = (), laid_away: Hand = ()) -> "Holding | None":
        """With these cards too, and all that follows. None if no hand could have them all."""
        kept, laid_away = _merged(self.kept, kept), _merged(self.laid_away, laid_away)
        dealt = _merged(self.dealt, kept + laid_away)
        for _ in range(2):  # each part, once it is whole, tells what the other holds
            if len(laid_away) == rules.cards_laid_away:
                kept = _merged(without(dealt, laid_away), kept)
            if len(kept) == rules.hand_size:
                laid_away = _merged(laid_away, without(dealt, kept))
        possible = (
            len(dealt) <= rules.cards_dealt
            and len(kept) <= rules.hand_size
            and len(laid_away) <= rules.cards_laid_away
            and not any(card.suit and card in laid_away for card in kept)
        )
        return Holding(dealt, kept, laid_away) if possible else None

    def uniform(self) -> "Holding":
        """With suits on every card or on none, as the judge takes a hand."""
        if all(card.suit for cards in self for card in cards):
            return self
        return Holding(*map(without_suits, self))


def without(whole: Hand, part: Iterable[Card]) -> Hand:
    """The rest. Taking a 6 from two sixes leaves a six whose suit is not known."""
    rest = list(whole)
    for card in _suited_first(part):
        bare = Card.of(card.rank)
        if not card.suit:
            rest = [bare if each.rank == card.rank else each for each in rest]
        if card in rest or bare in rest:
            rest.remove(card if card in rest else bare)
    return tuple(rest)


def _merged(known: Hand, more: Hand) -> Hand:
    """The fewest cards that both lists could be part of."""
    cards, unmatched = list(known), list(known)
    for card in _suited_first(more):
        bare = Card.of(card.rank)
        alike = [card, bare] if card.suit else [each for each in known if each.rank == card.rank]
        match = next((each for each in alike if each in unmatched), None)
        if match is None:
            cards.append(card)
            continue
        unmatched.remove(match)
        if card.suit:
            cards[cards.index(match)] = card
    return tuple(cards)


def _suited_first(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: not card.suit)
