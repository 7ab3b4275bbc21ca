"""Plays a puzzle out, to see whether its answer really beats the other moves."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from cribbage.analysis_board.rollouts import play_out
from cribbage.cards import Hand
from cribbage.position import Position

_FIRST_GAMES = 16
_GROWTH = 1.5


class Lead(NamedTuple):
    """How much more often the answer won than one rival, with the same hidden cards."""

    mean: float
    error: float
    games: int

    @staticmethod
    def of(gaps: list[float]) -> "Lead":
        """One imaginary game, as far below the mean as any was from it, keeps a short run of
        like results from seeming sure."""
        games, mean = len(gaps), float(np.mean(gaps))
        squares = float(np.var(gaps)) * games + max(map(abs, gaps)) ** 2
        return Lead(mean, squares**0.5 / games, games)

    def is_clear(self, errors: float) -> bool:
        return self.mean > errors * self.error


def leads(
    position: Position,
    answer: Hand,
    rivals: Iterable[Hand],
    seed: int,
    *,
    errors: float,
    most_games: int,
    give_up: bool = False,
) -> dict[Hand, Lead]:
    """Each rival is played until it is so many standard `errors` behind, or `most_games` are up.

    With `give_up`, all stops once a rival is unlikely to be that far behind by the end.
    """
    gaps: dict[Hand, list[float]] = {rival: [] for rival in rivals}
    left, games = list(gaps), range(_FIRST_GAMES)
    while left and games:
        for best, *others in play_out(position, [answer, *left], seed, games):
            for rival, won in zip(left, others, strict=True):
                gaps[rival].append(best - won)
        unclear = {it: lead for it in left if not (lead := Lead.of(gaps[it])).is_clear(errors)}
        reach = errors * (games.stop / most_games) ** 0.5 - 1
        if give_up and any(lead.mean < reach * lead.error for lead in unclear.values()):
            break
        left, games = list(unclear), range(games.stop, min(int(games.stop * _GROWTH), most_games))
    return {rival: Lead.of(each) for rival, each in gaps.items()}
