"""Points missed and mistakes made in real games, put on the schedule as questions."""

import json
from dataclasses import asdict

from cribbage.cards import cards_text
from cribbage.counting.hands import Hand
from cribbage.counting.show import judge_total
from cribbage.reviewing import missed_counts, recent_mistakes
from cribbage.storage import Profile
from cribbage.trainer.schedule import Revisit, Schedule
from cribbage.trainer.skills import SKILLS
from cribbage.view import View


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


def _view_text(view: View) -> str:
    return json.dumps(asdict(view), default=str)
