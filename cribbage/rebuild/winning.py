"""The chance of winning from every score, by dynamic programming over Master's own deals.

Each deal is kept as its scores in the order they were pegged, so it can be laid over any pair of
scores, and whoever would have reached the game hole first is known.

Those deals are played for points. Near the end good players do otherwise: a dealer who needs three
keeps cards to peg with, and pone gives nothing away. So Master then plays deals from the last holes
by that first table, and the table is bent to agree with how they came out.
"""

from collections.abc import Iterable

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.tables import Floats, Ints, Table
from cribbage.analysis.winning import win_probability, winning_table
from cribbage.cards import Card
from cribbage.engine import Game
from cribbage.players import quincy
from cribbage.players.habits import fitted_habits
from cribbage.players.judge import book_leads, discards_for_points, ranked, searched
from cribbage.players.payoffs import for_points
from cribbage.players.simple import only_choice
from cribbage.protocol import View
from cribbage.rebuild.recipe import Progress, Recipe
from cribbage.rebuild.selfplay import ROUGHLY, one_deal
from cribbage.rules import LONG_GAME

_DEALS = 15_000
_ENDGAMES = 6000
_ENDGAME_HOLES = 22
_BLUR = 0.25
"""An endgame informs the scores whose holes to go are within about this fraction of its own."""
_CAUTION = 10.0
"""Keeps the first table wherever there were few endgames."""
_HOLES = LONG_GAME - np.arange(LONG_GAME)


class ForPoints:
    """Master with no eye on the board, which needs no table of chances."""

    def discard(self, view: View) -> tuple[Card, ...]:
        return discards_for_points(view)[0].cards

    def play(self, view: View) -> Card:
        if forced := only_choice(view):
            return forced
        values = book_leads(view) or searched(view, for_points(), fitted_habits(), ROUGHLY)
        return ranked(view, values)[0]


def _arrivals(game: Game) -> list[Ints]:
    """For the dealer and for pone, [holes - 1]: at which score of the deal it has gone so far."""
    holes = np.arange(1, LONG_GAME + 1)
    return [
        np.cumsum([event.worth * (event.seat == seat) for event in game.events]).searchsorted(holes)
        for seat in (0, 1)
    ]


def dealer_wins(deals: Iterable[Game]) -> Floats:
    """[dealer's score, pone's]: the dealer's chance at the start of a deal."""
    out_first = np.zeros((LONG_GAME, LONG_GAME))
    totals = np.zeros((LONG_GAME, LONG_GAME))
    for game in deals:
        dealer, pone = _arrivals(game)
        out_first += dealer[:, None] < pone
        totals[game.scores] += 1
    out_first = out_first[::-1, ::-1] / totals.sum()
    totals /= totals.sum()

    # The dealer always pegs, so a deal never ends on the scores it began with.
    wins = np.zeros((LONG_GAME, LONG_GAME))
    for scores in reversed(range(2 * LONG_GAME - 1)):
        for mine in range(max(0, scores - LONG_GAME + 1), min(scores, LONG_GAME - 1) + 1):
            theirs = scores - mine
            as_next_pone = 1 - wins[theirs:, mine:].T
            playing_on = totals[: LONG_GAME - mine, : LONG_GAME - theirs]
            wins[mine, theirs] = out_first[mine, theirs] + (playing_on * as_next_pone).sum()
    return wins


def endgame_starts(wins: Floats, count: int) -> Ints:
    """Pairs of scores, most of them where the game is in the balance and the end is nearest."""
    nearness = (_HOLES <= _ENDGAME_HOLES) / (_HOLES + 1)
    shares = (wins * (1 - wins) * np.outer(nearness, nearness)).cumsum()
    cells = shares.searchsorted((np.arange(count) + 0.5) / count * shares[-1])
    return np.column_stack(np.divmod(cells, LONG_GAME))


def endgame_result(number: int, start: Ints) -> float:
    """The dealer's chance after one deal of Master's from these scores."""
    game = one_deal(quincy("master"), f"winning/endgame/{number}", start.tolist())
    return win_probability(game.scores[0], game.scores[1], dealer=False)


def bent(wins: Floats, starts: Ints, results: Floats) -> Floats:
    """The table with its odds moved, smoothly, towards the results of deals from some scores."""
    distances = np.subtract.outer(np.log(_HOLES + 1), np.log(_HOLES + 1))
    by_dealer, by_pone = np.exp(-((distances / _BLUR) ** 2) / 2)[starts.T]
    expected = wins[tuple(starts.T)]
    surprise = (by_dealer.T * (results - expected)) @ by_pone
    evidence = (by_dealer.T * (expected * (1 - expected))) @ by_pone
    odds = wins * np.exp(surprise / (evidence + _CAUTION))
    moved = odds / (odds + 1 - wins)
    # Noise must never make a point look like a loss, or Master would refuse it.
    return -_rising(-_rising(moved).T).T


def _rising(table: Floats) -> Floats:
    """Each column with its dips and bumps levelled."""
    level: Floats = np.maximum.accumulate(table) + np.minimum.accumulate(table[::-1])[::-1]
    return level / 2


def _build(progress: Progress) -> Table:
    deals = (one_deal(ForPoints(), f"winning/{deal}") for deal in progress(range(_DEALS)))
    first = dealer_wins(deals).astype(np.float32)
    tables.save("winning", {"dealer_wins": first})  # for Master to play the endgames by
    wins = first.astype(float)
    starts = endgame_starts(wins, _ENDGAMES)
    results = [endgame_result(number, starts[number]) for number in progress(range(_ENDGAMES))]
    return {"dealer_wins": bent(wins, starts, np.array(results)).astype(np.float32)}


def _probe() -> Floats:
    wins = dealer_wins(one_deal(ForPoints(), f"winning/probe/{deal}") for deal in range(8))
    starts = endgame_starts(winning_table(), 4)
    results = [endgame_result(number, start) for number, start in enumerate(starts)]
    return bent(wins, starts, np.array(results))[::6, ::6]


WINNING = Recipe("winning", "the chance of winning from every score", _build, _probe)
