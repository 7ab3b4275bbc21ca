"""What a skilled player's keep can peg on the card that you have just laid.

It is the model of `advice`, for any cards of the first count: exact, looking one card ahead, and
knowing nothing of your other cards. Those that they have laid came at random from their keep.
"""

from typing import NamedTuple

import numpy as np

from cribbage.analysis.opponents import keep_odds
from cribbage.analysis.ranks import multiset_counts
from cribbage.analysis.tables import Floats
from cribbage.cards import BARE_RANKS, SUITS, Card, Hand
from cribbage.errors import IllegalError
from cribbage.rules import MAX_COUNT, STANDARD
from cribbage.scoring import count_play
from cribbage.wording import labels

_SIZE = STANDARD.hand_size


class Replies(NamedTuple):
    held: Floats
    """[rank]: the chance that they still hold one."""
    can_score: float
    points: float
    """What they peg on average, if they take the most that is there."""


def why_unanswerable(pile: Hand) -> str | None:
    """Why nobody could be asked to lay a card on this pile, if that is so."""
    if (count := sum(card.value for card in pile)) >= MAX_COUNT:
        return f"Those cards make {count}, and only a count below {MAX_COUNT} can be answered."
    if len(pile) >= 2 * _SIZE:
        return f"After {2 * _SIZE} cards, nobody has one left."
    if any(sum(other.rank == card.rank for other in pile) > len(SUITS) for card in pile):
        return "There are only four cards of each rank."
    return None


def replies(pile: Hand) -> Replies:
    """`pile` begins with the lead, is laid turn about, and ends with your card."""
    if reason := why_unanswerable(pile):
        raise IllegalError(reason)
    mine, theirs, you_led = pile[::-2], pile[-2::-2], len(pile) % 2 == 1
    odds, left = keep_odds(mine, their_crib=you_led), multiset_counts(_SIZE).copy()
    for card in theirs:
        odds = odds * left[:, card.rank - 1]
        left[:, card.rank - 1] -= 1
    if not odds.any():
        raise IllegalError(f"A skilled player never keeps {labels(theirs)} in that position.")
    odds, holds = odds / odds.sum(), left > 0
    best = (holds * np.array([pegs(*pile, reply) for reply in BARE_RANKS])).max(axis=1)
    return Replies(odds @ holds, float(odds @ (best > 0)), float(odds @ best))


def pegs(*pile: Card) -> int:
    """What the last card pegs, which is nothing if it does not fit."""
    return count_play(pile).total if sum(card.value for card in pile) <= MAX_COUNT else 0
