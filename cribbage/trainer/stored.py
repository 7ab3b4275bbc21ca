"""Questions as plain data, for the schedule and for a round that is left half done."""

import math
from dataclasses import asdict

from cribbage.cards import Card, cards_text
from cribbage.counting.hands import Hand
from cribbage.errors import MalformedError
from cribbage.notation import parse_cards, real_cards
from cribbage.rules import Rules
from cribbage.support.checks import Json
from cribbage.trainer.questions import CatchQuestion, CountQuestion, PegQuestion, Question
from cribbage.view import SaidGo, View

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError)
"""What reading raises when stored data is not as this version writes it."""


def question_data(question: Question) -> Json:
    """Cards in it are written with `json.dumps(..., default=str)`."""
    match question:
        case CountQuestion(hand, topic):
            return hand_data(hand) | {"topic": topic}
        case CatchQuestion(hand, slip):
            return hand_data(hand) | {"slip": hand.count.items.index(slip) if slip else None}
        case PegQuestion(pile, last):
            return {"pile": cards_text(pile), "last": last}
    return asdict(vars(question)["view"])


def read_question(data: Json) -> Question:
    try:
        if "crib" in data:
            return _read_count(data)
        if "last" in data:
            question = PegQuestion(real_cards(data["pile"]), bool(data["last"]))
            question.printed()  # judged now, so that damage shows here and not at the answer
            return question
        return _read_decision(data)
    except DAMAGE as error:
        raise MalformedError("A saved position cannot be read.") from error


def read_amount(value: float) -> float:
    """A stored number of seconds or points."""
    if not math.isfinite(value):
        raise MalformedError("A saved figure cannot be read.")
    return max(0.0, float(value))


def hand_data(hand: Hand) -> Json:
    return {"hand": cards_text(hand.cards), "starter": hand.starter, "crib": hand.crib}


def _read_count(data: Json) -> Question:
    starter = Card(data["starter"]) if data["starter"] else None
    hand = Hand(parse_cards(data["hand"]), starter, bool(data["crib"]))
    hand.stakes()  # counted now, so that damage shows here and not at the answer
    if "slip" in data:
        return CatchQuestion(hand, None if data["slip"] is None else hand.count.items[data["slip"]])
    return CountQuestion(hand, tuple(map(str, data.get("topic", ()))))


def _read_decision(data: Json) -> Question:
    # Imported here, so that the counting drills start without Master's tables.
    from cribbage.coach import ranked
    from cribbage.trainer.decisions import decision

    goes = [SaidGo(**go) for go in data["goes"]]
    read: Json = {"rules": Rules(**data["rules"]), "hand": real_cards(data["hand"]), "goes": goes}
    view = View(**data | read)
    ranked(view)  # judged now, so that damage shows here and not at the answer
    return decision(view)
