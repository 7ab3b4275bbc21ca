"""What the other seats may still hold, as odds for each multiset of ranks."""

from collections.abc import Iterable
from math import comb
from typing import NamedTuple

import numpy as np

from cribbage.analysis.endgame import keeps_for_the_board
from cribbage.analysis.opponents import keep_odds, skilled_splits
from cribbage.analysis.ranks import row_of, unseen_ranks, ways
from cribbage.analysis.tables import Floats
from cribbage.cards import Card, Hand
from cribbage.players.habits import WHIM, Habits
from cribbage.players.holdings import FIRST, MOST_HELD, holdings, joined, of_size
from cribbage.players.tactics import tactics_at
from cribbage.players.watching import lowest_ruled_out, street_holes, watch
from cribbage.rules import Rules
from cribbage.support.caches import workings
from cribbage.view import View

ODD_KEEPS = 0.1
"""The share of hands taken to be kept with no skill at all, so that any keep is possible."""


class Doubt(NamedTuple):
    """What is allowed for an opponent who is not like Master. `benchmarks.doubt` tries others."""

    odd_keeps: float
    whim: float
    blind: float = 0
    """The share of last-street deals that are kept and played as if the end were far off."""


USUAL_DOUBT = Doubt(ODD_KEEPS, WHIM)
STREET_DOUBT = Doubt(odd_keeps=0.03, whim=WHIM, blind=0.15)
"""More would suit unlike players a little better, and leave the chances against Master too high."""


class Belief(NamedTuple):
    size: int
    """How many cards the seat holds."""
    odds: Floats
    """The chance of each of `multisets(size)`."""


_NO_CARDS = Belief(0, np.ones(1))


def _allowing_for_goes(size: int, odds: Floats, above: int) -> Belief:
    # A View put together by hand may tell of a go that could not have been.
    if above and (possible := odds * (holdings().lowest[of_size(size)] > above)).any():
        odds = possible
    return Belief(size, odds / odds.sum())


def remembered(view: View, seat: int) -> Belief:
    """Any cards that have not been seen, and that fit with the goes."""
    size = view.rules.hand_size - sum(who == seat for who, _ in view.played)
    if not size:
        return _NO_CARDS
    seen = (*_seen_at_the_cut(view), *(card for who, card in view.played if who != view.seat))
    return _allowing_for_goes(size, ways(size, unseen_ranks(seen)), lowest_ruled_out(view, seat))


def inferred(view: View, seat: int, habits: Habits, doubt: Doubt | None = None) -> Belief:
    """The same hands, weighted by how often they are kept and would have been played this way."""
    rules, cards = view.rules, [laid for laid in watch(view).cards if laid.seat == seat]
    size = rules.hand_size - len(cards)
    if not size:
        return _NO_CARDS
    # Take the cards back one by one, to see each choice as the player saw it.
    hands = [joined((), size)]
    for laid in reversed(cards):
        hands.insert(0, holdings().adding[hands[0], laid.card.rank - 1])
    choices = [
        habits.chances(laid.state, rules.hand_size - place, hands[place], laid.card.rank - 1)
        for place, laid in enumerate(cards)
    ]
    others = (card for who, card in view.played if who not in (seat, view.seat))
    seen, rows = (
        tuple(sorted((*_seen_at_the_cut(view), *others))),
        hands[0] - FIRST[rules.hand_size],
    )
    their_crib = rules.side_of(seat) == rules.side_of(view.dealer)

    holes = street_holes(view)
    doubt = doubt or (STREET_DOUBT if holes else USUAL_DOUBT)
    odds = likely_keeps(seen, their_crib, rules, doubt.odd_keeps).take(rows)
    for by_habit, at_random in choices:
        odds *= mixed(by_habit, at_random, doubt.whim)
    if holes and doubt.blind < 1 and (tactics := tactics_at(view)):
        watchful = _board_keeps(seen, their_crib, holes[::-1], doubt.odd_keeps).take(rows)
        for place, (chances, left) in enumerate(zip(tactics.past, hands[1:], strict=True)):
            by_tactics = chances.take(left - FIRST[rules.hand_size - place - 1])
            watchful *= mixed(by_tactics, choices[place][1], doubt.whim)
        odds = mixed(watchful, odds, doubt.blind)
    return _allowing_for_goes(size, odds, lowest_ruled_out(view, seat))


def mixed(usual: Floats, other: Floats, share: float) -> Floats:
    return (1 - share) * usual + share * other


@workings.keep(8)
def _board_keeps(seen: Hand, their_crib: bool, holes: tuple[int, int], odd: float) -> Floats:
    anyhow = ways(MOST_HELD, unseen_ranks(seen))
    skilled = anyhow * keeps_for_the_board(their_crib, holes)
    return mixed(skilled / skilled.sum(), anyhow / anyhow.sum(), odd)


@workings.keep(8)
def likely_keeps(seen: Hand, their_crib: bool, rules: Rules, odd: float = ODD_KEEPS) -> Floats:
    """The chance of each keep before the play begins."""
    anyhow = ways(rules.hand_size, unseen_ranks(seen))
    return mixed(keep_odds(seen, their_crib, rules), anyhow / anyhow.sum(), odd)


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
