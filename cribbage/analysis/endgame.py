"""How a deal turns out when both sides begin it in the last street.

There a keep is not worth its average: pone with enough in hand gives nothing away, and a dealer who
needs three keeps cards to peg them with. So a network, taught by self-play (`rebuild.endgame`),
gives the chance of each result of the play and of their hand. My own hand and the crib are counted.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.network import shares, steps, trained
from cribbage.analysis.ranks import RANK_COUNT, multiset_counts, multisets
from cribbage.analysis.tables import Floats, Ints
from cribbage.rules import LAST_STREET, STANDARD

HOLES = steps([*range(2, 17), 18, 20, 23, 26], LAST_STREET)
"""[holes to go]: as a network's inputs."""
MINE, THEIRS = 12, 24
"""A result is my pegging and their pegging and hand, each less than this, or else pegging out."""
I_PEG_OUT, THEY_PEG_OUT, RESULTS = range(MINE * THEIRS, MINE * THEIRS + 3)
NO_LEAD = RANK_COUNT
NO_DISCARD = len(multisets(STANDARD.cards_laid_away))
NEVER = -1e4
"""As log odds."""

_SHORT = steps(list(range(1, 14)), LAST_STREET)
_ONE_RANK = np.eye(RANK_COUNT + 1, RANK_COUNT, dtype=np.float32)
_LIKELY_PEGGING = 6


class Outset(NamedTuple):
    """What a seat knows as the play begins, for many cases. Cards are rows of `multisets`."""

    keep: Ints
    discard: Ints
    starter: Ints
    show: Ints
    """What the keep scores with the starter."""
    my_holes: Ints
    their_holes: Ints
    """To go, after any heels."""
    lead: Ints


def in_last_street(holes: Sequence[int]) -> bool:
    return max(holes) <= LAST_STREET


@tables.derived
def _about_keeps(dealer: bool) -> Floats:
    """[keep]: its ranks, and how often it pegs and concedes so many when the score is ignored."""
    counts = multiset_counts(STANDARD.hand_size)
    spread = tables.load("pegging")["spread"][int(dealer)].astype(np.float32)
    spread /= spread.sum(axis=(1, 2), keepdims=True)
    usual = np.hstack([spread.sum(axis).cumsum(1)[:, :_LIKELY_PEGGING] for axis in (2, 1)])
    held = [counts >= times for times in (1, 2, 3)]
    return np.hstack([*held, 8 * (usual - usual.mean(axis=0))], dtype=np.float32)


@tables.derived
def _about_leads() -> Floats:
    """[keep, lead]: the points that it gives up beside the best, when the score is ignored."""
    values = tables.load("pegging")["leads"]
    held = multiset_counts(STANDARD.hand_size) > 0
    by_rank = np.take_along_axis(values, (held.cumsum(axis=1) - 1).clip(0), axis=1)
    best = np.where(held, by_rank, -np.inf).max(axis=1, keepdims=True)
    return np.pad(best - by_rank, ((0, 0), (0, 1))).astype(np.float32)


@tables.derived
def _about_discards() -> Floats:
    return np.pad(multiset_counts(STANDARD.cards_laid_away), ((0, 1), (0, 0))).astype(np.float32)


def result_inputs(dealer: bool, cases: Outset) -> Floats:
    columns = [
        _about_keeps(dealer).take(cases.keep, axis=0),
        _about_discards().take(cases.discard, axis=0),
        _ONE_RANK.take(cases.starter, axis=0),
        HOLES.take(cases.my_holes, axis=0),
        HOLES.take(cases.their_holes, axis=0),
        _SHORT.take((cases.my_holes - cases.show).clip(0), axis=0),
    ]
    if not dealer:
        columns += [
            _ONE_RANK.take(cases.lead, axis=0),
            _about_leads()[cases.keep, cases.lead, None],
        ]
    return np.hstack(columns)


@tables.derived
def _ruled_out(dealer: bool) -> Floats:
    """[my holes, result]: nobody plays on past the game hole, and the dealer always pegs."""
    pegged = np.arange(MINE).repeat(THEIRS)
    never = (pegged >= np.arange(LAST_STREET + 1)[:, None]) | (pegged < dealer)
    return np.pad(never * NEVER, ((0, 0), (0, 2))).astype(np.float32)


def result_chances(dealer: bool, cases: Outset, outputs: Floats | None = None) -> Floats:
    """[case, result], from the `outputs` of a network that is being taught, or else the table's."""
    if outputs is None:
        outputs = trained("results", dealer)(result_inputs(dealer, cases))
    outputs += _ruled_out(dealer).take(cases.my_holes, axis=0)
    return shares(outputs)


def keeps_for_the_board(dealer: bool, holes: Sequence[int]) -> Floats:
    """[keep]: how much more often than by chance it is kept, with (its own, the other's) to go."""
    mixes, patterns = _keep_factors()
    mix = mixes[int(dealer), holes[0] - 1, holes[1] - 1].astype(np.float32)
    odds: Floats = (mix @ patterns).clip(0) ** 2
    return odds


@tables.derived
def _keep_factors() -> tuple[Floats, Floats]:
    table = tables.read("endgame", "keep_mixes", "keep_patterns")
    return table["keep_mixes"], table["keep_patterns"].astype(np.float32)
