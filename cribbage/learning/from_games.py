"""Points missed and mistakes made in real games, put on the schedule as questions."""

import json
from dataclasses import asdict

from cribbage.cards import Card, cards_text
from cribbage.coach import ranked
from cribbage.counts.hands import Hand
from cribbage.errors import MalformedError
from cribbage.learning.counting import judge_total
from cribbage.learning.decisions import decision
from cribbage.learning.questions import CountQuestion, Question
from cribbage.learning.schedule import Revisit, Schedule
from cribbage.learning.skills import SKILLS
from cribbage.notation import real_cards
from cribbage.protocol import SaidGo, View
from cribbage.reviewing import missed_counts, recent_mistakes
from cribbage.rules import Rules
from cribbage.storage import Profile

_CARD_FIELDS = ("hand", "laid_away", "pile", "legal")


def gather_counts(profile: Profile) -> None:
    """Schedule the hands and cribs that were miscounted in recent games."""
    revisits = []
    for missed in missed_counts(profile):
        hand = Hand(tuple(sorted(missed.hand)), missed.starter, missed.crib)
        blamed = judge_total(hand, missed.claim).mistake
        skill = blamed if blamed in SKILLS else (*hand.skills, "fifteen-2")[0]
        stored = {"hand": cards_text(hand.cards), "starter": str(hand.starter), "crib": hand.crib}
        revisits.append(Revisit(missed.id, skill, json.dumps(stored)))
    Schedule(profile).add(revisits)


def gather_choices(profile: Profile, games: int) -> None:
    """Schedule the costly discards and plays of this many of the latest games."""
    costly = recent_mistakes(profile, games)
    Schedule(profile).add([Revisit(each.id, each.kind, _view_text(each.view)) for each in costly])


def stored_question(text: str) -> Question:
    try:
        stored = json.loads(text)
        if "crib" in stored:
            hand = Hand(real_cards(stored["hand"]), Card(stored["starter"]), bool(stored["crib"]))
            hand.stakes()  # counted now, so that damage shows here and not at the answer
            return CountQuestion(hand)
        view = View(
            seat=stored["seat"],
            dealer=stored["dealer"],
            scores=tuple(stored["scores"]),
            rules=Rules(**stored["rules"]),
            starter=stored["starter"] and Card(stored["starter"]),
            played=tuple((seat, Card(card)) for seat, card in stored["played"]),
            goes=tuple(SaidGo(**go) for go in stored["goes"]),
            **{name: real_cards(stored[name]) for name in _CARD_FIELDS},
        )
        ranked(view)
        return decision(view)
    except (ValueError, TypeError, LookupError) as error:
        raise MalformedError("A saved position cannot be read.") from error


def _view_text(view: View) -> str:
    return json.dumps(asdict(view), default=str)
