"""The skilled opponent: which cards to lay away from every deal, by rank, in either seat.

Each seat begins with its best answer to random discards. Then the seats take turns to answer each
other, until neither has a deal that it would split differently. No published figure is used.
"""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from cribbage.analysis.cribs import rank_means
from cribbage.analysis.hands import hand_means, parts
from cribbage.analysis.opponents import Discarder, choices_key, crib_odds, uniform_odds
from cribbage.analysis.ranks import DECK_SIZE, JACK_RANK, SUIT_COUNT, multisets
from cribbage.analysis.tables import Floats, Ints, Table
from cribbage.cards import BARE_RANKS, Card
from cribbage.rebuild.recipe import Progress, Recipe, quietly
from cribbage.rules import CRIB_SIZE, Rules

GAMES = (Rules("six-card"), Rules("five-card"), Rules("three-player"))
"""Four players are dealt and lay away as three are."""
SETTLED = 0.005
"""A split changes only to gain this many points. That damps the to and fro between near ties."""
_MOST_ROUNDS = 20

CribOdds = Callable[[Sequence[Card]], Floats]


def nets(
    deals: Ints, dealer: bool, rules: Rules, odds: CribOdds, progress: Progress = quietly
) -> Floats:
    """[deal, split]: the hand plus or minus the crib, for deals given by rank."""
    laid = rules.cards_laid_away
    kept, gone = parts(rules.cards_dealt, laid)
    cards = [[BARE_RANKS[rank] for rank in deal] for deal in deals.tolist()]
    hands = np.array([hand_means(deal, rules) for deal in cards])
    cribs = np.array([rank_means(deal, laid, odds(deal)) for deal in progress(cards)])
    # Whatever its suit, a jack matches a quarter of the starters that are not jacks.
    jacks = deals == JACK_RANK
    jack_starter = (SUIT_COUNT - jacks.sum(axis=1, keepdims=True)) / (DECK_SIZE - deals.shape[1])
    nobs = jacks * (1 - jack_starter) / SUIT_COUNT
    sign = 1 if dealer else -1
    result: Floats = hands + nobs @ kept.holds.T + sign * (cribs + nobs @ gone.holds.T)
    return result


def _best(values: Floats) -> Ints:
    # Rounded, so that exact ties fall the same way on every processor.
    best: Ints = values.round(9).argmax(axis=1).astype(np.uint8)
    return best


def _settle(rules: Rules, progress: Progress) -> dict[bool, Ints]:
    """Both seats' splits, keyed by whether the seat deals."""
    deals = multisets(rules.cards_dealt)
    at_random = partial(uniform_odds, size=CRIB_SIZE - rules.cards_laid_away)
    choices = {
        dealer: _best(nets(deals, dealer, rules, at_random, progress)) for dealer in (True, False)
    }
    if rules.seats > 2:
        return choices
    for _ in range(_MOST_ROUNDS):
        changed = False
        for dealer in (True, False):
            other_seat = Discarder(choices[not dealer], rules)
            values = nets(deals, dealer, rules, other_seat.crib_odds, progress)
            gains = values.max(axis=1) - values[np.arange(len(deals)), choices[dealer]]
            choices[dealer] = np.where(gains > SETTLED, _best(values), choices[dealer])
            changed |= bool(gains.max() > SETTLED)
        if not changed:
            return choices
    raise RuntimeError(f"The {rules.variant} discards did not settle.")


def _build(progress: Progress) -> Table:
    return {
        choices_key(dealer, rules): choices
        for rules in GAMES
        for dealer, choices in _settle(rules, progress).items()
    }


def nets_against_skilled(deals: Ints, dealer: bool, rules: Rules) -> Floats:
    odds = partial(crib_odds, dealer=dealer, rules=rules, opponent="skilled")
    return nets(deals, dealer, rules, odds)


def _probe() -> Floats:
    """Values of a spread of deals. Each depends on the whole of the other seat's table."""
    return np.concatenate(
        [
            nets_against_skilled(multisets(rules.cards_dealt)[::401], dealer, rules).ravel()
            for rules in GAMES
            for dealer in (True, False)
        ]
    )


DISCARDS = Recipe("discards", "what a skilled player lays away from every deal", _build, _probe)
