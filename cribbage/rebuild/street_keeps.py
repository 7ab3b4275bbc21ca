"""What to keep at each score in the last street, going by the networks as they stand."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.bulk import score_hands
from cribbage.analysis.endgame import (
    I_PEG_OUT,
    MINE,
    NO_DISCARD,
    NO_LEAD,
    THEIRS,
    Outset,
    result_chances,
    result_inputs,
)
from cribbage.analysis.hands import parts, pegging_by_place
from cribbage.analysis.network import Network, shares
from cribbage.analysis.outlook import REACH, adding, after_the_show, usual_cribs
from cribbage.analysis.ranks import (
    DECK_SIZE,
    JACK_RANK,
    SCORE_COUNT,
    SUIT_COUNT,
    multiset_counts,
    multiset_index,
    multisets,
    rank_scores,
    unseen_ranks,
    ways,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.rebuild.self_play import DEALER, PONE, SEATS, Deals
from cribbage.rules import HEELS, LAST_STREET, STANDARD

_DEALT, _KEPT = STANDARD.cards_dealt, STANDARD.hand_size
_KEEPS = len(multisets(_KEPT))
_A_POINT = 0.0005
"""In winning chance, so that points decide when nothing else does."""
_DOUBT = 0.003
"""Discards this close in an even game are both made, as the networks cannot tell them apart."""
_ODD = 0.15
"""The share of keeps that are made at random."""


class Worth(NamedTuple):
    """[keep]: the chance of winning with a usual crib, and what each of these adds to it."""

    plain: Floats
    flush: Floats
    crib_point: Floats


def stake(chance: Floats | float) -> Floats:
    """Roughly how much a choice can matter at this chance of winning, from 1 down."""
    weight: Floats = 2 * np.sqrt(np.clip(chance * (1 - chance), 0, None)) + 0.05
    return weight


class _Cuts(NamedTuple):
    """Every keep with every starter, ordered by whether that is a jack and then by the show."""

    keep: Ints
    starter: Ints
    show: Ints
    chance: Floats
    nobs: Floats
    groups: list[slice]


@tables.derived
def _cuts() -> _Cuts:
    shows, counts = rank_scores(_KEPT + 1)[tuple(multisets(_KEPT).T)], multiset_counts(_KEPT)
    keep, starter = (counts < SUIT_COUNT).nonzero()
    group = shows[keep, starter] + SCORE_COUNT * (starter == JACK_RANK)
    order = group.argsort(kind="stable")
    keep, starter = keep[order], starter[order]
    _, firsts, sizes = np.unique(group[order], return_index=True, return_counts=True)
    return _Cuts(
        keep,
        starter,
        shows[keep, starter].astype(np.intp),
        (SUIT_COUNT - counts[keep, starter]) / (DECK_SIZE - _KEPT),
        counts[keep, JACK_RANK] * (starter != JACK_RANK) / SUIT_COUNT,
        [slice(first, first + size) for first, size in zip(firsts, sizes, strict=True)],
    )


@tables.derived
def _cribs(seat: int) -> tuple[Floats, Floats]:
    """The chance of each score in a usual crib, and [discard]: how much more than that it makes."""
    by_discard = usual_cribs(seat == DEALER).mean(axis=1)
    means = by_discard @ np.arange(SCORE_COUNT)
    usual = np.argsort(abs(means - 4.5))[:40]
    nobs = 0.2
    return np.convolve(by_discard[usual].mean(axis=0), [1 - nobs, nobs]), means - means[
        usual
    ].mean()


@tables.derived
def _points(seat: int) -> Floats:
    cuts = _cuts()
    hands = np.bincount(cuts.keep, cuts.chance * (cuts.show + cuts.nobs))
    points: Floats = hands + pegging_by_place(seat, STANDARD) @ (1, -1)
    return points


def results_at(seat: int, holes: Sequence[int], network: Network | None) -> Floats | None:
    """[cut, result] with (pone's, the dealer's) holes to go."""
    if network is None:
        return None
    cuts = _cuts()
    by_seat = np.broadcast_to(holes, (len(cuts.keep), 2)).copy()
    by_seat[cuts.starter == JACK_RANK, DEALER] = max(1, holes[DEALER] - HEELS)
    unknown = np.full_like(cuts.keep, NO_DISCARD), np.full_like(cuts.keep, NO_LEAD)
    mine, theirs = by_seat[:, seat], by_seat[:, 1 - seat]
    cases = Outset(cuts.keep, unknown[0], cuts.starter, cuts.show, mine, theirs, unknown[1])
    dealer, found = seat == DEALER, []
    for first in range(0, len(cuts.keep), 1000):  # a part stays in the processor's cache
        part = Outset(*(column[first : first + 1000] for column in cases))
        found.append(result_chances(dealer, part, network(result_inputs(dealer, part))))
    return np.concatenate(found)


def after_the_crib(seat: int, wins: Floats) -> Floats:
    """[its place in the street, the other's]: its chance with a usual crib still to count."""
    ends = after_the_show(wins[::-1, ::-1], seat == DEALER)
    with_crib = adding(_cribs(seat)[0], REACH, len(ends))
    return with_crib @ ends if seat == DEALER else ends @ with_crib.T


def worth_at(seat: int, holes: Sequence[int], results: Floats | None, wins: Floats) -> Worth:
    """`wins` is the dealer's chance by [its holes - 1, pone's - 1]. No `results` leaves points."""
    if results is None:
        return Worth(*np.zeros((3, _KEEPS)))
    cuts, dealer = _cuts(), seat == DEALER
    ends = after_the_crib(seat, wins)[LAST_STREET - holes[seat] :, LAST_STREET - holes[1 - seat] :]
    crib_point, heels = (
        np.array([1, 0] if dealer else [0, 1]),
        HEELS * np.array([dealer, not dealer]),
    )
    values = np.empty((len(results), 4), dtype=np.float32)
    for group in cuts.groups:
        is_jack = cuts.starter[group.start] == JACK_RANK
        start = (cuts.show[group.start], 0) + is_jack * heels
        corners = [start, start + (1, 0), start + (_KEPT, 0), start + crib_point]  # noqa: RUF005
        after = [
            ends[row : row + MINE, column : column + THEIRS].ravel() for row, column in corners
        ]
        values[group] = results[group, :I_PEG_OUT] @ np.transpose(after)
        values[group] += results[group, I_PEG_OUT, None]
        if is_jack and holes[DEALER] <= HEELS:
            values[group] = dealer
    plain, (with_nobs, *others) = values[:, 0], values[:, 1:].T - values[:, 0]
    by_cut = plain + cuts.nobs * with_nobs, *others
    return Worth(
        *(np.bincount(cuts.keep, cuts.chance * part, _KEEPS).astype(float) for part in by_cut)
    )


def _split_rows(ranks: Ints) -> tuple[Ints, Ints]:
    """[deal, split]: the keep and the discard."""
    kept, gone = parts(_DEALT, STANDARD.cards_laid_away)
    return (
        multiset_index(_KEPT).take(ranks @ kept.digits.T),
        multiset_index(STANDARD.cards_laid_away).take(ranks @ gone.digits.T),
    )


def _chosen(
    seat: int, worth: Worth, keeps: Ints, discards: Ints, flushes: Ints | int
) -> tuple[Floats, Floats]:
    """[deal, split]: the chance that it is made, and its chance of winning."""
    cribs = _cribs(seat)[1].take(discards)
    wins = worth.plain.take(keeps) + worth.crib_point.take(keeps) * cribs
    wins += flushes * worth.flush.take(keeps)
    points = _points(seat).take(keeps) + _KEPT * flushes + (cribs if seat == DEALER else -cribs)
    doubt = _DOUBT * stake(wins.max(axis=1).mean())
    return shares((wins + _A_POINT * points) / doubt), wins


@cache
def _every_deal() -> tuple[Ints, Ints, Floats]:
    deals = ways(_DEALT, unseen_ranks(()))
    return *_split_rows(multisets(_DEALT)), deals / deals.sum()


def over_every_deal(seat: int, worth: Worth) -> tuple[float, Floats]:
    """The seat's chance of winning, and how often it makes each keep. Flushes are left out."""
    keeps, discards, deals = _every_deal()
    made, wins = _chosen(seat, worth, keeps, discards, 0)
    made *= deals[:, None]
    return float((made * wins).sum()), np.bincount(keeps.ravel(), made.ravel(), _KEEPS).astype(
        float
    )


def dealt(
    count: int, holes: Sequence[int], worths: Sequence[Worth], chance: np.random.Generator
) -> Deals:
    """Fresh deals at this score, less any that his heels would end."""
    cards = chance.random((count, DECK_SIZE), dtype=np.float32).argsort(axis=1)
    starter, each = cards[:, -1], np.arange(count)[:, None]
    kept, gone = (np.array(part.places) for part in parts(_DEALT, STANDARD.cards_laid_away))
    odd, seats, crib = chance.random((2, count)) < _ODD, [], []
    for seat in SEATS:
        hand = cards[:, seat * _DEALT :][:, :_DEALT]
        keeps, discards = _split_rows(hand // SUIT_COUNT)
        flushes = np.ptp((hand % SUIT_COUNT)[:, kept], axis=2) == 0
        made, _ = _chosen(seat, worths[seat], keeps, discards, flushes)
        split = (made.cumsum(axis=1)[:, :-1] < chance.random((count, 1))).sum(axis=1)
        split = np.where(odd[seat], chance.integers(len(kept), size=count), split)
        show = score_hands(hand[each, kept[split]], starter)
        seats.append((keeps[each[:, 0], split], discards[each[:, 0], split], show, odd[seat]))
        crib.append(hand[each, gone[split]])
    left = np.tile(holes, (count, 1))
    left[starter // SUIT_COUNT == JACK_RANK, DEALER] -= HEELS
    cribs = score_hands(np.hstack(crib), starter, crib=True)
    columns = left, *np.transpose(seats, (1, 2, 0)), starter // SUIT_COUNT, cribs
    return Deals(*(column[left[:, DEALER] > 0].astype(np.int16) for column in columns))


def scores_in_blocks(rough: bool) -> Iterator[tuple[tuple[int, int], list[tuple[int, int]]]]:
    """Every (pone's holes, the dealer's), nearest home first. Far from home one look at the
    networks serves a block of them: each comes as its middle and then its scores."""
    far = [12, 14, 16, 19, 23, 27] if rough else [*range(12, 19), 19, 22, 25, 28]
    starts = [*range(1, 12), *far]
    spans = [range(*ends) for ends in zip(starts, [*starts[1:], LAST_STREET + 1], strict=True)]
    for pone, dealer in sorted(product(spans, spans), key=lambda it: it[PONE][0] + it[DEALER][0]):
        yield (pone[len(pone) // 2], dealer[len(dealer) // 2]), list(product(pone, dealer))
