"""What the other seats may still hold, as odds for each multiset of ranks."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from cribbage.analysis.opponents import keep_odds, skilled_splits
from cribbage.analysis.ranks import row_of, unseen_ranks, ways
from cribbage.analysis.tables import Floats
from cribbage.cards import Card, Hand
from cribbage.players.habits import WHIM, Habits
from cribbage.players.holdings import FIRST, holdings, joined, of_size
from cribbage.players.piles import EMPTY, piles
from cribbage.rules import MAX_COUNT, Rules
from cribbage.view import View

ODD_KEEPS = 0.1
"""The share of hands taken to be kept with no skill at all, so that any keep is possible."""


class Belief(NamedTuple):
    size: int
    """How many cards the seat holds."""
    odds: Floats
    """The chance of each of `multisets(size)`."""


_NO_CARDS = Belief(0, np.ones(1))


class _Watched(NamedTuple):
    """What one seat has been seen to do in this play."""

    cards: list[Card]
    states: list[int]
    """The pile that each card was laid on."""
    above: int
    """Each card that it still holds is worth more than this, or it would have been laid."""


def _watch(view: View, seat: int) -> _Watched:
    table = piles()
    cards, states = [], []
    above = max((MAX_COUNT - go.count for go in view.goes if go.seat == seat), default=0)
    state = EMPTY
    for player, card in view.played:
        if card.value > (room := table.room.item(state)):  # so a count had just ended
            above, state = max(above, room), EMPTY
        if player == seat:
            cards.append(card)
            states.append(state)
        state = table.after.item(state, card.rank - 1)
    if view.played and not view.pile:
        above = max(above, table.room.item(state))
    return _Watched(cards, states, above)


def _allowing_for_goes(size: int, odds: Floats, above: int) -> Belief:
    # A View put together by hand may tell of a go that could not have been.
    if above and (possible := odds * (holdings().lowest[of_size(size)] > above)).any():
        odds = possible
    return Belief(size, odds / odds.sum())


def remembered(view: View, seat: int) -> Belief:
    """Any cards that have not been seen, and that fit with the goes."""
    watched = _watch(view, seat)
    size = view.rules.hand_size - len(watched.cards)
    if not size:
        return _NO_CARDS
    seen = (*_seen_at_the_cut(view), *(card for who, card in view.played if who != view.seat))
    return _allowing_for_goes(size, ways(size, unseen_ranks(seen)), watched.above)


def inferred(
    view: View, seat: int, habits: Habits, odd_keeps: float = ODD_KEEPS, whim: float = WHIM
) -> Belief:
    """The same hands, weighted by how often they are kept and would have been played this way."""
    rules, watched = view.rules, _watch(view, seat)
    size = rules.hand_size - len(watched.cards)
    if not size:
        return _NO_CARDS
    others = (card for who, card in view.played if who not in (seat, view.seat))
    their_crib = rules.side_of(seat) == rules.side_of(view.dealer)
    keeps = likely_keeps(
        tuple(sorted((*_seen_at_the_cut(view), *others))), their_crib, rules, odd_keeps
    )

    held = joined((), size)
    likelihood = np.ones(len(held))
    # Take the cards back one by one, to see each choice as the player saw it.
    for taken in range(1, len(watched.cards) + 1):
        rank = watched.cards[-taken].rank - 1
        held = holdings().adding[held, rank]
        likelihood *= habits.chances(watched.states[-taken], size + taken, held, rank, whim)
    odds = likelihood * keeps.take(held - FIRST[rules.hand_size])
    return _allowing_for_goes(size, odds, watched.above)


@lru_cache(maxsize=8)
def likely_keeps(seen: Hand, their_crib: bool, rules: Rules, odd: float = ODD_KEEPS) -> Floats:
    """The chance of each keep before the play begins."""
    anyhow = ways(rules.hand_size, unseen_ranks(seen))
    skilled = keep_odds(seen, their_crib, rules)
    odds: Floats = (1 - odd) * skilled + odd / anyhow.sum() * anyhow
    return odds


def likely_discards(keep: Hand, seen: Iterable[Card], own_crib: bool, rules: Rules) -> Floats:
    """The chance of each multiset laid away from this keep. `seen` includes the keep."""
    keeps, discards = skilled_splits(own_crib, rules)
    deals = ways(rules.cards_laid_away, unseen_ranks(seen))
    odds = deals * (ODD_KEEPS / comb(rules.cards_dealt, rules.cards_laid_away))
    skilled = discards[keeps == row_of(keep)]
    odds[skilled] += (1 - ODD_KEEPS) * deals[skilled]
    chances: Floats = odds / odds.sum()
    return chances


def _seen_at_the_cut(view: View) -> Hand:
    return (*view.kept, *view.laid_away, *([view.starter] if view.starter else []))
