"""Careful play, for one pile or for thousands of deals at once."""

from collections.abc import Sequence
from functools import cache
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
A_POINT = _STEPS_A_POINT * MOVES
"""What a point adds to a preference."""
# As arrays, which NumPy takes in half the time of Python's numbers.
_MOVES = np.array(MOVES)
_LOW_BITS = np.array(MOVES - 1, dtype=np.int16)


@tables.derived
def preferences() -> Ints:
    """[state, rank]: how well a careful player likes a card: what it pegs, less the easy points
    that it offers. The rank is in the low bits, so ties go to the higher card and the greatest
    preference names its own rank. A card that does not fit is liked as much as passing."""
    table = piles()
    offered = np.round(table.danger * (_REPLIES * _STEPS_A_POINT)).astype(np.int16)
    liking: Ints = (offered.max() + 1 - offered)[table.after]
    liking += table.points * np.int16(_STEPS_A_POINT)
    liking *= MOVES
    liking += np.arange(MOVES, dtype=np.int16)
    liking[:, :RANK_COUNT][table.fits() == 0] = PASS
    liking[:, PASS:] = PASS
    return liking


@cache
def _turns(seats: int, end: int) -> list[tuple[Ints, Ints]]:
    """For each seat, by `MOVES * the last seat to lay + the card it would choose, or PASS`: the
    move that it makes, and `MOVES * the last seat to lay` afterwards.

    When the turn comes all the way round to whoever laid the last card, the count ends.
    """
    last, choice = np.divmod(np.arange(seats * MOVES), MOVES)
    laid = choice < PASS
    return [
        (np.where(~laid & (last == seat), end, choice), MOVES * np.where(laid, seat, last))
        for seat in range(seats)
    ]


def play_out(
    states: Ints, hands: Sequence[Ints], last: int, rules: Rules
) -> tuple[list[int], Ints]:
    """Finishes many plays carefully: the seat at each turn, and [turn, play] what it pegs.

    `hands` has an array of holdings for each seat. The seat `last` has just had its turn.
    """
    table, liking = piles(), preferences()
    slots, without = holdings().slots, holdings().without
    lowest_rank = slots[0]
    turns = _turns(rules.seats, ending(rules))
    hands = list(hands)
    most_held = [largest(hand) for hand in hands]
    cells = states * _MOVES
    last_to_lay = np.full(len(cells), last * MOVES)
    seats, made = [], []
    order = cycle(rules.seats_after(last))
    while any(most_held):
        seat = next(order)
        if most_held[seat] > 1:
            choices = slots[: most_held[seat]].take(hands[seat], axis=1)
            choices += cells
            best = np.maximum.reduce(liking.take(choices))
        else:
            best = liking.take(lowest_rank.take(hands[seat]) + cells)
        cases = last_to_lay + (best & _LOW_BITS)
        moves, last_to_lay = turns[seat][0].take(cases), turns[seat][1].take(cases)
        hands[seat] = without.take(hands[seat] * _MOVES + moves)
        most_held[seat] = largest(hands[seat])
        cells += moves
        seats.append(seat)
        made.append(cells)
        cells = table.after.take(cells) * _MOVES
    last_to_lay += PASS
    for seat in range(rules.seats):  # one of them takes the last card's point
        seats.append(seat)
        made.append(cells + turns[seat][0].take(last_to_lay))
    return seats, table.points.take(np.concatenate(made)).reshape(len(seats), -1)


@cache
def stakes(seat: int, rules: Rules) -> tuple[float, ...]:
    """What a point to each seat is worth to this one. Rivals share the cost between them."""
    mine = rules.side_of(seat)
    rival = -1 / (rules.sides - 1)
    return tuple(1.0 if rules.side_of(other) == mine else rival for other in range(rules.seats))
