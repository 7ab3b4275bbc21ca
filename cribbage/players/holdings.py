"""Every holding of up to four ranks as one number, so that arrays of hands are quick to play."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np

from cribbage.analysis.ranks import RANK_COUNT, multiset_counts, multiset_index, multisets
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Card
from cribbage.players.piles import MOVES, PASS, VALUES
from cribbage.rules import MAX_COUNT

MOST_HELD = 4
NO_CARDS = 0
FIRST = (0, 1, 14, 105, 560, 2380)
"""The holdings of each size begin here, in the order of `multisets(size)`."""


@dataclass(frozen=True)
class Holdings:
    slots: Ints
    """[slot, holding]: the different ranks held, lowest first, padded with PASS."""
    lowest: Ints
    """[holding]: the value of the lowest card; more than 31 when there is none."""
    moves: Ints
    """[holding, room, slot]: the ranks that fit, or else one PASS, padded with -1."""
    without: Ints
    """[holding, move]: what is left after it."""
    adding: Ints
    """[holding, rank]: the holding with one more card."""
    before: dict[int, Ints]
    """[size][rank, multiset left]: which of `multisets(size)` the rank was laid from."""
    above: dict[int, Floats]
    """[size][value, multiset]: 1 if every card is worth more than the value."""


@cache
def holdings() -> Holdings:
    counts = np.concatenate([multiset_counts(size) for size in range(MOST_HELD + 1)])
    ranks = np.sort(np.where(counts, np.arange(RANK_COUNT), PASS))[:, :MOST_HELD]
    values = np.array([*VALUES, MAX_COUNT + 1])[ranks]
    fit = values[:, None, :] <= np.arange(MAX_COUNT + 1)[:, None]
    moves = np.where(fit, ranks[:, None, :].astype(np.int8), -1)
    moves[:, :, 0][~fit[:, :, 0]] = PASS

    adding = np.concatenate(
        [
            FIRST[size + 1] + np.atleast_2d(multiset_index(size + 1)[tuple(multisets(size).T)])
            for size in range(MOST_HELD)
        ]
    )
    without = np.repeat(np.arange(len(counts))[:, None], MOVES, axis=1)
    without[adding, np.arange(RANK_COUNT)] = np.arange(len(adding))[:, None]
    lowest = values[:, 0].astype(np.int8)
    sizes = range(1, MOST_HELD + 1)
    before = {size: adding[of_size(size - 1)].T.copy() - FIRST[size] for size in sizes}
    limits = np.arange(VALUES[-1])[:, None]
    above = {size: (lowest[of_size(size)] > limits).astype(np.float32) for size in sizes}
    return Holdings(ranks.T.copy(), lowest, moves, without, adding, before, above)


def holding_of(cards: Iterable[Card]) -> int:
    adding = holdings().adding
    holding = NO_CARDS
    for card in cards:
        holding = adding.item(holding, card.rank - 1)
    return holding


def largest(held: Ints) -> int:
    """How many cards the largest of these holdings has."""
    return bisect(FIRST, held.item(held.argmax())) - 1


def of_size(size: int) -> slice:
    """The holdings of so many cards."""
    return slice(FIRST[size], FIRST[size + 1])


def joined(cards: Iterable[Card], size: int) -> Ints:
    """For each of `multisets(size)`, the holding that it makes together with these cards."""
    result = np.arange(FIRST[size], FIRST[size + 1])
    for card in cards:
        result = holdings().adding[result, card.rank - 1]
    return result


def by_slot(figures: Floats, size: int, padding: float) -> Floats:
    """From [case, rank laid, multiset left] to [case, slot, the multiset that it was laid from]."""
    padded = np.empty((len(figures), RANK_COUNT + 1, figures.shape[2]), dtype=figures.dtype)
    padded[:, :RANK_COUNT], padded[:, PASS] = figures, padding
    return padded.reshape(-1, padded.shape[1] * padded.shape[2]).take(_slot_cells(size), axis=1)


@cache
def _slot_cells(size: int) -> Ints:
    ranks = holdings().slots[:size, of_size(size)]
    left = holdings().without[joined((), size), ranks] - FIRST[size - 1]
    cells: Ints = ranks * (FIRST[size] - FIRST[size - 1]) + left * (ranks != PASS)
    return cells
