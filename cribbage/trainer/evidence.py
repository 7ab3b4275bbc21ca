"""What one count shows about a learner, as text that is stored for the diagnosis."""

import json
from collections.abc import Mapping

from cribbage.counting.hands import Hand
from cribbage.counting.show import number_meant


def total_evidence(hand: Hand, stated: int) -> str:
    """What each skill was worth in the hand, and how far short the stated total fell."""
    total = hand.count.total
    gap = total - number_meant(stated, total)
    return json.dumps({"stakes": hand.stakes(), "gap": gap})


def seen_evidence(credit: Mapping[str, float]) -> str:
    """What an answer shows when it is plain which skills held and which failed."""
    return json.dumps({"held": {skill: share == 1 for skill, share in credit.items()}})
