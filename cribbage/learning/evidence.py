"""What one count shows about a learner, as text that is stored for the diagnosis."""

import json
from collections.abc import Mapping

from cribbage.learning.hands import Hand
from cribbage.scoring import NINETEEN


def total_evidence(hand: Hand, stated: int) -> str:
    """What each skill was worth in the hand, and how far short the stated total fell."""
    total = hand.count.total
    # Nineteen means nothing, unless the hand is big enough for it to be a miscount.
    gap = total - (0 if stated == NINETEEN and total < NINETEEN / 2 else stated)
    return json.dumps({"stakes": hand.stakes(), "gap": gap})


def seen_evidence(credit: Mapping[str, float]) -> str:
    """What an answer shows when it is plain which skills held and which failed."""
    return json.dumps({"held": {skill: share == 1 for skill, share in credit.items()}})
