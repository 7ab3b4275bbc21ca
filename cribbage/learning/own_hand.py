"""A hand that the user types in, to be counted for them or by them. Nothing is recorded."""

from cribbage.counts import reasons
from cribbage.counts.hands import Hand
from cribbage.counts.reasons import sentence
from cribbage.errors import MalformedError
from cribbage.learning.questions import CountQuestion, Json, Outcome, count_shown
from cribbage.learning.turn import Turn
from cribbage.learning.verdict import Verdict, points_text
from cribbage.notation import parse_hand, ten_readings
from cribbage.scoring import score_hand


def own_turn(action: Json) -> Turn:
    """The typed hand as a question. With `tell`, it is answered already."""
    text, starter, crib = action.get("cards"), action.get("starter", ""), bool(action.get("crib"))
    if not isinstance(text, str) or not isinstance(starter, str):
        raise MalformedError("Type the cards as text, like 5H 5C JD 4S.")
    count = score_hand(text, starter.strip() or None, crib)
    cards, turned = parse_hand(text, starter.strip() or None)
    read = next(ten_readings((*cards, turned) if turned else cards))
    hand = Hand(read[: len(cards)], read[-1] if turned else None, crib)
    turn = Turn(CountQuestion(hand))
    turn.asides += filter(None, [count.note])
    if action.get("tell"):
        headline = f"That {hand.noun} has {points_text(count.total)}."
        if hand.false_flush:
            turn.asides.append(sentence(reasons.CRIB_FLUSH))
        verdict = Verdict(True, sentence(count.spoken))
        turn.outcome = Outcome(verdict, headline, {"count": count_shown(hand.count)})
    return turn
