"""Careful play, for one pile or for thousands of deals at once."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import cycle

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Ints
from cribbage.players.holdings import holdings, largest
from cribbage.players.piles import MOVES, PASS, ending, piles
from cribbage.rules import Rules

_REPLIES = 2.5
"""About how many cards the next player has to choose a reply from."""
_STEPS_A_POINT = 10
_RANK_BITS = 4
_RANK_MASK = 2**_RANK_BITS - 1


@tables.derived
def preferences() -> Ints:
    """[state, rank]: how well a careful player likes a card: what it pegs, less the easy points
    that it offers. The rank is in the low bits, so ties go to the higher card and the greatest
    preference names its own rank. A card that does not fit is liked as much as passing."""
    table = piles()
    offered = np.round(table.danger * (_REPLIES * _STEPS_A_POINT)).astype(np.int16)
    liking: Ints = (offered.max() + 1 - offered)[table.after]
    liking += table.points * np.int16(_STEPS_A_POINT)
    liking <<= _RANK_BITS
    liking += np.arange(MOVES, dtype=np.int16)
    liking[:, :RANK_COUNT][table.fits() == 0] = PASS
    liking[:, PASS:] = PASS
    return liking


def play_out(
    states: Ints, hands: Sequence[Ints], last: int, rules: Rules
) -> Iterator[tuple[int, Ints]]:
    """Finishes many plays carefully, yielding a seat and what it pegs in each, turn by turn.

    `hands` has an array of holdings for each seat. The seat `last` has just had its turn.
    """
    table, liking = piles(), preferences()
    slots, without = holdings().slots, holdings().without
    hands = list(hands)
    most_held = [largest(hand) for hand in hands]
    cells = states.astype(np.intp) * MOVES
    last_to_lay = np.full(len(cells), last, dtype=np.int8)
    end = ending(rules)
    for seat in cycle(rules.seats_after(last)):
        if not any(most_held):
            break
        # When the turn comes all the way round to whoever laid the last card, the count ends.
        if most_held[seat]:
            choices = slots[: most_held[seat]].take(hands[seat], axis=1)
            choices += cells
            moves = (reduce(np.maximum, liking.take(choices)) & _RANK_MASK).astype(np.intp)
            laid = moves != PASS
            hands[seat] = without.take(hands[seat] * MOVES + moves)
            most_held[seat] = largest(hands[seat])
            np.putmask(moves, (last_to_lay == seat) > laid, end)
            np.putmask(last_to_lay, laid, seat)
        else:
            moves = np.where(last_to_lay == seat, end, PASS)
        cells += moves
        yield seat, table.points.take(cells)
        cells = table.after.take(cells).astype(np.intp)
        cells *= MOVES
    go = table.points.take(cells + end)
    for seat in range(rules.seats):
        yield seat, go * (last_to_lay == seat)


def stakes(seat: int, rules: Rules) -> list[float]:
    """What a point to each seat is worth to this one. Rivals share the cost between them."""
    mine = rules.side_of(seat)
    rival = -1 / (rules.sides - 1)
    return [1.0 if rules.side_of(other) == mine else rival for other in range(rules.seats)]
