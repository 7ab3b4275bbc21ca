"""A hand that the user types in, to be counted for them or by them. Nothing is recorded."""

from itertools import product

from cribbage.cards import DECK
from cribbage.counting import reasons
from cribbage.counting.hands import Hand
from cribbage.counting.reasons import Verdict
from cribbage.notation import parse_hand, ten_readings
from cribbage.scoring import score_hand
from cribbage.trainer.questions import CountQuestion, Outcome
from cribbage.trainer.turn import Turn
from cribbage.wording import points, sentence


def own_turn(text: str, starter: str, crib: bool, tell: bool, tapping: bool) -> Turn:
    """The typed hand as a question. With `tell`, it is answered already."""
    count = score_hand(text, starter.strip() or None, crib)
    cards, turned = parse_hand(text, starter.strip() or None)
    read = next(ten_readings((*cards, turned) if turned else cards))
    hand = Hand(read[: len(cards)], read[-1] if turned else None, crib)
    notes = [count.note]
    if tapping and not tell and not all(card.suit for card in read):
        hand = _with_suits(hand)
        notes.append("I chose the missing suits, so that each card could be tapped.")
    turn = Turn(CountQuestion(hand))
    turn.asides += filter(None, notes)
    if tell:
        headline = f"That {hand.noun} has {points(count.total)}."
        if hand.false_flush:
            turn.asides.append(sentence(reasons.CRIB_FLUSH))
        verdict = Verdict(True, sentence(count.spoken))
        turn.outcome = Outcome(verdict, headline, hand.count)
    return turn


def _with_suits(hand: Hand) -> Hand:
    """The same hand in suits that add no flush and no nobs."""
    size = len(hand.cards)
    choices = [
        [card] if card.suit else [other for other in DECK if other.rank == card.rank]
        for card in hand.all_cards
    ]
    hands = (
        Hand(cards[:size], cards[size] if hand.starter else None, hand.crib)
        for cards in product(*choices)
        if len(set(cards)) == len(cards)
    )
    return min(hands, key=lambda each: (each.count.total, each.one_suit))
