"""Models of the cards that other players lay away and keep. Quick, and unchecked.

The uniform opponent lays away any unseen cards with equal chance. The skilled opponent is dealt
every possible hand from the unseen cards, and lays away from each the ranks that net most against
another skilled player (`cribbage.rebuild.discards` finds them).
"""

from collections.abc import Sequence
from functools import cache
from math import comb

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.hands import parts
from cribbage.analysis.ranks import (
    DECK_SIZE,
    RANK_COUNT,
    SUIT_COUNT,
    multiset_counts,
    multiset_index,
    multisets,
    unseen_ranks,
    ways,
    with_starter,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Card
from cribbage.errors import MalformedError, quoted
from cribbage.rules import CRIB_SIZE, STANDARD, Rules

MODELS = ("skilled", "uniform")
_BLOCK = 128
_ONE_RANK = np.eye(RANK_COUNT)


def check_model(opponent: object) -> None:
    if not isinstance(opponent, str) or opponent not in MODELS:
        raise MalformedError(f'opponent is "skilled" or "uniform", not {quoted(opponent)}.')


def model_used(opponent: str, rules: Rules) -> str:
    """The skilled model is of one opponent. With more, the crib's other cards are uniform."""
    return opponent if rules.seats == 2 else "uniform"


def split_rows(choices: Ints, rules: Rules) -> tuple[Ints, Ints]:
    """The multisets kept and laid away from every deal, given the split chosen for each."""
    deals = multisets(rules.cards_dealt)
    kept, gone = parts(rules.cards_dealt, rules.cards_laid_away)
    return (
        multiset_index(rules.hand_size).take((kept.digits[choices] * deals).sum(axis=1)),
        multiset_index(rules.cards_laid_away).take((gone.digits[choices] * deals).sum(axis=1)),
    )


class Discarder:
    """A player whose split of every deal is known: `choices` has one for each multiset.

    The deals are sorted by discard and padded into equal blocks of one discard each, so that
    summing over all of them is one batched matrix product. Every sum is a whole number small
    enough for float32 to hold exactly.
    """

    def __init__(self, choices: Ints, rules: Rules) -> None:
        self._rules = rules
        dealt, laid = rules.cards_dealt, rules.cards_laid_away
        keeps, discards = split_rows(choices, rules)

        sizes = np.bincount(discards, minlength=len(multisets(laid)))
        blocks = sizes // _BLOCK + 1
        self._first_blocks = np.cumsum(blocks) - blocks
        order = np.argsort(discards, kind="stable")
        padding = self._first_blocks * _BLOCK - (np.cumsum(sizes) - sizes)
        slots = np.arange(len(choices)) + padding[discards[order]]

        length = blocks.sum() * _BLOCK
        self._ways = np.zeros(length, dtype=np.float32)
        self._ways[slots] = ways(dealt, unseen_ranks(()))[order]
        self._keeps = np.zeros(length, dtype=np.int16)
        self._keeps[slots] = keeps[order]
        self._not_held = np.zeros((RANK_COUNT, length), dtype=np.float32)
        self._not_held[:, slots] = SUIT_COUNT - multiset_counts(dealt)[order].T
        self._blocks = self._not_held.reshape(RANK_COUNT, -1, _BLOCK).transpose(1, 0, 2)

    def _deal_ways(self, seen: Sequence[Card]) -> Floats:
        """In how many ways each deal avoids the seen cards."""
        result = self._ways.copy()
        taken = [0] * RANK_COUNT
        divisor = 1
        for card in seen:
            # Of the rank's cards still in question, the share that this deal does not hold.
            rank = card.rank - 1
            result *= self._not_held[rank] - taken[rank] if taken[rank] else self._not_held[rank]
            divisor *= SUIT_COUNT - taken[rank]
            taken[rank] += 1
        result /= divisor
        return result

    def crib_odds(self, seen: Sequence[Card]) -> Floats:
        """[discard, starter's rank]: the starter comes from what this player was not dealt."""
        by_block = self._blocks @ self._deal_ways(seen).reshape(-1, _BLOCK, 1)
        not_held = np.add.reduceat(by_block[:, :, 0].astype(float), self._first_blocks)
        # Each deal leaves `rest` cards that it does not hold, and the seen ones cannot be cut.
        dealt, unseen = self._rules.cards_dealt, DECK_SIZE - len(seen)
        rest = DECK_SIZE - dealt
        odds: Floats = not_held.dot(rest * _ONE_RANK - (SUIT_COUNT - unseen_ranks(seen)))
        odds *= 1 / (rest * comb(unseen, dealt) * (unseen - dealt))
        return odds

    def keep_odds(self, seen: Sequence[Card]) -> Floats:
        count = len(multisets(self._rules.hand_size))
        totals = np.bincount(self._keeps, self._deal_ways(seen), minlength=count)
        odds: Floats = totals / totals.sum()
        return odds


def choices_key(own_crib: bool, rules: Rules) -> str:
    """Where the "discards" table keeps a skilled player's splits for this seat and game."""
    return f"{rules.cards_laid_away}_of_{rules.cards_dealt}_{'dealer' if own_crib else 'pone'}"


def skilled_choices(own_crib: bool, rules: Rules) -> Ints:
    """The split that a skilled player chooses from each multiset that can be dealt."""
    return tables.load("discards")[choices_key(own_crib, rules)]


@cache
def skilled_splits(own_crib: bool, rules: Rules) -> tuple[Ints, Ints]:
    """The multisets that they keep and lay away."""
    keeps, discards = split_rows(skilled_choices(own_crib, rules), rules)
    return keeps.astype(np.int16), discards.astype(np.int16)


@tables.derived
def _skilled(own_crib: bool, variant: str) -> Discarder:
    rules = Rules(variant)
    return Discarder(skilled_choices(own_crib, rules), rules)


@cache
def _starter_shares(size: int) -> Floats:
    """[multiset, rank]: the chance that, of all these cards, the one cut has this rank."""
    return (multiset_counts(size) + 1) / (size + 1)


def uniform_odds(seen: Sequence[Card], size: int) -> Floats:
    """[multiset, starter's rank]: the chance of `size` random unseen cards, then a starter."""
    cards = ways(size + 1, unseen_ranks(seen)) / comb(DECK_SIZE - len(seen), size + 1)
    return cards.take(with_starter(size)) * _starter_shares(size)


def crib_odds(seen: Sequence[Card], dealer: bool, rules: Rules, opponent: str) -> Floats:
    """[multiset, starter's rank]: the chance of each way to complete the crib."""
    if model_used(opponent, rules) == "uniform":
        return uniform_odds(seen, CRIB_SIZE - rules.cards_laid_away)
    return _skilled(not dealer, rules.variant).crib_odds(seen)


def keep_odds(seen: Sequence[Card], their_crib: bool, rules: Rules = STANDARD) -> Floats:
    """The chance that a skilled opponent, dealt none of the seen cards, keeps each multiset."""
    return _skilled(their_crib, rules.variant).keep_odds(seen)


def discard_odds(seen: Sequence[Card], their_crib: bool, rules: Rules = STANDARD) -> Floats:
    """The chance that a skilled opponent, dealt none of the seen cards, lays away each multiset."""
    odds: Floats = _skilled(their_crib, rules.variant).crib_odds(seen).sum(axis=1)
    return odds
