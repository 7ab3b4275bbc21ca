"""Master's plan for a whole play, from one search, and plans played out against each other.

A path is the cards laid so far as one number, with a digit for each card's rank and seat. A plan is
the set of paths that end in a card which Master would choose.
"""

from collections.abc import Sequence

import numpy as np

from cribbage.analysis.network import trained
from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.players.beliefs import inferred
from cribbage.players.habits import fitted_habits
from cribbage.players.holdings import MOST_HELD
from cribbage.players.judge import root_of
from cribbage.players.lines import places_of_best
from cribbage.players.payoffs import for_winning
from cribbage.players.search import Search
from cribbage.players.tallies import MINE
from cribbage.rebuild import self_play
from cribbage.rebuild.self_play import DEALER, SEATS, Deals, Played
from cribbage.view import View

_PATH = -1
"""A further row, which rides along with a search's nodes."""
_BASE = 32
_PATHS = _BASE ** (2 * MOST_HELD)


def extended(paths: Ints | int, ranks: Ints | int, seats: Ints | int) -> Ints:
    longer: Ints = np.add(np.multiply(paths, _BASE, dtype=np.int64), 2 * ranks + seats + 1)
    return longer


class _Planning(Search):
    def __init__(self, view: View) -> None:
        habits = fitted_habits()
        belief = inferred(view, 1 - view.seat, habits)
        super().__init__(root_of(view), belief, for_winning(view), habits)
        self._tactics[MOST_HELD].opponent.face_up.room = 10
        self._seat, self._root = int(view.owns_crib), np.vstack([self._root, [0]])
        self._offered: dict[int, Ints] = {}
        self.chosen: list[Ints] = [np.zeros(0, dtype=np.int64)]

    def _move(self, nodes: Ints, moves: Ints | int, side: int) -> None:
        super()._move(nodes, moves, side)
        longer = extended(nodes[_PATH], moves, self._seat if side == MINE else 1 - self._seat)
        np.copyto(nodes[_PATH], longer, where=np.less(moves, RANK_COUNT))

    def _lay(self, nodes: Ints) -> tuple[Ints, Ints]:
        moves, firsts = super()._lay(nodes)
        self._offered[id(firsts)] = moves[_PATH].copy()
        return moves, firsts

    def _best(self, values: Floats, firsts: Ints) -> Floats:  # type: ignore[override]
        places = places_of_best(values, firsts)
        had_choice = np.diff(firsts, append=len(values)) > 1
        self.chosen.append(self._offered.pop(id(firsts)).take(places[had_choice]))
        return values.take(places)


def plan(view: View) -> Ints:
    """From a view before the first card. Pone's plan goes on from each of its leads."""
    search = _Planning(view)
    if view.owns_crib:
        search.before_their_lead()
    else:
        search.by_card()
    return np.concatenate(search.chosen)


def played_by(
    plans: Sequence[Ints], whose: Ints, deals: Deals, leads: Ints, ends: Floats
) -> Played:
    """Each deal from its lead, with its seats following the plans numbered `whose[deal, seat]`.

    A search leaves out unlikely lines, where the tactics choose. It also makes no choices once the
    other hand is empty, and then nothing is hidden from `face_up`, which needs the `ends`.
    """
    chosen = np.sort(np.concatenate([number * _PATHS + it for number, it in enumerate(plans)]))
    lines = self_play.after_laying(self_play.unplayed(deals), leads, deals)
    paths = extended(0, leads, self_play.PONE)
    for _ in range(2 * MOST_HELD - 1):
        for seat, turns in [(it, self_play.in_turn(lines, it).nonzero()[0]) for it in SEATS]:
            moves = self_play.moves_in(lines[turns])
            keys = extended(paths[turns, None], moves, seat) + _PATHS * whose[turns, seat, None]
            planned = (chosen.take(chosen.searchsorted(keys), mode="clip") == keys) & (moves >= 0)
            ranks = moves[np.arange(len(turns)), planned.argmax(axis=1)]
            if (unplanned := (moves[:, 1] >= 0) & ~planned.any(axis=1)).any():
                ranks[unplanned] = _improvised(lines[turns[unplanned]], deals, seat, ends)
            lines[turns] = self_play.after_laying(lines[turns], ranks, deals)
            paths[turns] = extended(paths[turns], ranks, seat)
    return self_play.as_played(lines)


def _improvised(lines: Ints, deals: Deals, seat: int, ends: Floats) -> Ints:
    odds = self_play.choices_in(lines, deals, seat, trained("tactics", seat == DEALER)).chances
    if (alone := self_play.holds_nothing(lines, 1 - seat)).any():
        dealers = self_play.face_up(lines[alone], deals, ends)
        odds[alone] = (odds[alone] > 0) * (1 + dealers if seat == DEALER else 2 - dealers)
    ranks: Ints = odds.argmax(axis=1)
    return ranks
