"""Scores whole arrays of hands. A card is its `Card.index`, from 0 (AC) to 51 (KS)."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cribbage.analysis.ranks import DECK_SIZE, JACK_RANK, RANK_COUNT, SUIT_COUNT, rank_scores
from cribbage.analysis.tables import Ints
from cribbage.cards import DECK, cards_text
from cribbage.errors import IllegalError, MalformedError
from cribbage.notation import real_cards
from cribbage.rules import CRIB_SIZE
from cribbage.support import checks

_CHUNK = 1 << 16
"""Hands scored at a time: the working arrays stay in the processor's cache."""
_MOST_DEALT = 10**8
"""Dealing so many at once takes over a gigabyte of memory."""


def _indexes(cards: object, name: str) -> Ints:
    """An array of card indexes from one, or from rows of text or cards."""
    try:
        array = np.asarray(cards)
    except ValueError as error:
        raise MalformedError(f"Every row of {name} must have the same number of cards.") from error
    if array.dtype.kind in "iu":
        return array
    if array.dtype.kind not in "UO" or array.ndim == 0:
        raise MalformedError(
            f"{name} is an array of whole numbers from 0 to 51, or a list of cards as text."
        )
    rows = [[card.index for card in real_cards(row)] for row in array.tolist()]
    return _indexes(rows, name)


def _check(columns: NDArray[Any], first_row: int) -> None:
    if columns.min() < 0 or columns.max() >= DECK_SIZE:
        row, place = np.argwhere((columns.T < 0) | (columns.T >= DECK_SIZE))[0]
        raise MalformedError(
            f"Row {first_row + row} has {columns[place, row]}: a card is a number from 0 to 51."
        )
    repeats = np.zeros(columns.shape[1], dtype=bool)
    for place in range(1, len(columns)):
        repeats |= (columns[:place] == columns[place]).any(axis=0)
    if repeats.any():
        row = repeats.argmax()
        cards = cards_text(DECK[index] for index in columns[:, row])
        raise IllegalError(f"Row {first_row + row} has a card twice: {cards}.")


def _score(columns: NDArray[np.uint8], crib: bool) -> NDArray[np.uint8]:
    """Scores hands given as a row for each place, the starter's last."""
    ranks = columns // SUIT_COUNT
    suits = columns - ranks * SUIT_COUNT
    key = ranks[0].astype(np.int32)
    for rank in ranks[1:]:
        key *= RANK_COUNT
        key += rank
    points: NDArray[np.uint8] = rank_scores(len(columns)).take(key).astype(np.uint8, copy=False)
    points += (columns[:-1] == JACK_RANK * SUIT_COUNT + suits[-1]).any(axis=0)
    flush = (suits[1:-1] == suits[0]).all(axis=0)
    with_starter = flush & (suits[-1] == suits[0])
    points += (with_starter if crib else flush) * np.uint8(len(columns) - 1) + with_starter
    return points


def score_hands(hands: object, starters: object = None, crib: bool = False) -> NDArray[np.int16]:
    """The totals of many hands at once.

    `hands` has a row of five cards for each hand, the starter last; or a row of four (three in
    five-card cribbage), with the starters given apart.
    """
    crib = checks.flag("crib", crib)
    held = _indexes(hands, "hands")
    cut = None if starters is None else _indexes(starters, "starters").reshape(-1)
    widths = (CRIB_SIZE + 1,) if cut is None else (CRIB_SIZE,) if crib else (CRIB_SIZE, 3)
    if held.ndim != 2 or held.shape[1] not in widths:
        raise MalformedError(
            "Give rows of five cards with the starter last, or rows of four and their starters;"
            f" these hands have the shape {held.shape}."
        )
    if cut is not None and len(cut) != len(held):
        raise MalformedError(f"There are {len(held):,} hands but {len(cut):,} starters.")
    totals = np.empty(len(held), dtype=np.int16)
    for start in range(0, len(held), _CHUNK):
        rows = slice(start, start + _CHUNK)
        chunk = held[rows].T if cut is None else np.vstack([held[rows].T, cut[rows]])
        columns = np.ascontiguousarray(chunk)
        _check(columns, start)
        totals[rows] = _score(columns.astype(np.uint8, copy=False), crib)
    return totals


def random_hands(count: int, seed: int | None = None) -> NDArray[np.uint8]:
    """`count` rows of five different cards, each dealt from a fresh deck, for `score_hands`."""
    count = checks.whole_number("count", count, 0, _MOST_DEALT)
    seed = None if seed is None else checks.whole_number("seed", seed, 0, 2**63 - 1)
    generator = np.random.default_rng(seed)
    places = CRIB_SIZE + 1
    columns = np.empty((places, count), dtype=np.uint8)
    # Each card is drawn as a place among those left, then stepped over the ones drawn before it.
    for place in reversed(range(places)):
        columns[place] = generator.integers(DECK_SIZE - place, size=count, dtype=np.uint8)
        columns[place + 1 :] += columns[place + 1 :] >= columns[place]
    return np.ascontiguousarray(columns.T)
