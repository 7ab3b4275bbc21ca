"""Checks the judge by playing each move out, with Master in every seat.

Two things keep the noise down. Every move gets the same hidden cards, and a six-card game stops at
the end of the deal, where the table of winning chances stands in for the rest.
"""

import secrets
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

import numpy as np

from cribbage.actions import Discard, Phase, Play
from cribbage.analysis.tables import Floats
from cribbage.analysis.winning import win_probability
from cribbage.analysis_board.answers import Answer, assumptions, state_of_play
from cribbage.analysis_board.hidden import fitted_game
from cribbage.analysis_board.moves import choices_in
from cribbage.arena.intervals import Z, wilson
from cribbage.arena.seating import next_action, take_turn
from cribbage.arena.workers import MOST_WORKERS, check_executor, shared_out
from cribbage.cards import Hand, without_suits
from cribbage.coach import grade
from cribbage.deduction import find
from cribbage.engine import Game
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.notation import Cards
from cribbage.players import quincy
from cribbage.position import Position, as_position
from cribbage.rules import has_winning_chances
from cribbage.support import checks
from cribbage.wording import counted, labels, listed, percent

MOST_GAMES = 1_000_000
_BATCH = 25
_NAMED = 3
_FEW = 30
"""With fewer games than this, their spread is too unsure to tell moves apart."""


@dataclass(frozen=True)
class PlayedMove:
    cards: Hand
    win: float
    interval: tuple[float, float]
    """The 95% interval of `win`."""
    behind: float
    """How much less it won than the first move."""
    margin: float
    """The 95% margin of `behind`. The same cards for each move make it narrow."""
    judged: float | None
    """The judge's chance, to compare."""


@dataclass(frozen=True, repr=False)
class PlayedMoves(Answer[PlayedMove]):
    """Each move that was played out, with the one that won most first."""

    games: int
    seed: int

    @property
    def conclusion(self) -> str:
        best, *others = self
        opening = f"After {counted(self.games, 'game')}, {labels(best.cards)}"
        if not others:
            return f"{opening} wins {percent(best.win, 1)} of the time."
        close = [move for move in others if move.behind <= move.margin or self.games < _FEW]
        if not close:
            return f"{opening} is clearly ahead."
        rivals = listed([labels(move.cards) for move in close], "or")
        if len(close) > _NAMED:
            rivals = f"{len(close)} other moves"
        return f"{opening} cannot be told apart from {rivals}."

    def _columns(self) -> tuple[str, ...]:
        return "cards", "win", "interval", "behind", "margin", "judged"

    def _heading(self) -> str:
        return state_of_play(self.position)

    def _cells(self, move: PlayedMove) -> dict[str, str]:
        behind = f"{100 * move.behind:.1f} ± {100 * move.margin:.1f}"
        return {
            "Move": labels(move.cards),
            "Win": percent(move.win, 1),
            "95% interval": " to ".join(f"{end:.1%}" for end in move.interval),
            "Behind": "" if move is self[0] else behind,
            **({} if move.judged is None else {"Judge": percent(move.judged, 1)}),
        }

    def _remarks(self) -> list[str]:
        notes = assumptions(self.position) if has_winning_chances(self.position.rules) else []
        return [self.conclusion, *notes]


def rollout(
    position: Position | str,
    games: int = 1000,
    seed: int | None = None,
    workers: int | None = None,
    *,
    moves: Iterable[Cards] | None = None,
    executor: Executor | None = None,
) -> PlayedMoves:
    """Plays every move, or only these `moves`, `games` times each.

    `workers` is how many processes to use, and `executor` takes the games instead. One seed gives
    one result, however the games are shared out.
    """
    position = as_position(position)
    games = checks.whole_number("games", games, 1, MOST_GAMES)
    seed = checks.optional_seed(seed)
    seed = secrets.randbelow(10**9) if seed is None else seed
    workers = checks.whole_number("workers", 1 if workers is None else workers, 1, MOST_WORKERS)
    check_executor(executor)
    tried = moves_to_try(position, moves)
    batches = [range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH)]
    results = shared_out(partial(play_out, position, tried, seed), batches, workers, executor)
    return summed_up(position, tried, [row for batch in results for row in batch], seed)


def moves_to_try(position: Position, wanted: Iterable[Cards] | None = None) -> list[Hand]:
    if not (choices := choices_in(position)):
        raise IllegalError(f"There is no move of yours to play out. {state_of_play(position)}")
    if wanted is None:
        return [choice.cards for choice in choices]
    if isinstance(wanted, str) or not isinstance(wanted, Iterable):
        raise MalformedError(f'moves is a list, like ["4", "6"], not {quoted(wanted)}.')
    chosen = [grade(position.next_view(), cards).chosen.cards for cards in wanted]
    if not chosen:
        raise IllegalError("moves is empty. Leave it out to play every move.")
    return list(dict.fromkeys(chosen))


def play_out(
    position: Position, moves: Sequence[Hand], seed: int, games: range
) -> list[list[float]]:
    """[game, move]: the chance of winning where that game stopped."""
    master, rows = quincy("master"), []
    for number in games:
        key = f"{seed}/{number}"
        dealt = fitted_game(position, key)
        for seat in filter(None, dealt.to_discard):
            dealt.apply(next_action(dealt, seat, master))
        results: dict[Hand, float] = {}
        # In the play, suits change nothing.
        keys = moves if dealt.phase is Phase.DISCARD else list(map(without_suits, moves))
        for cards in dict.fromkeys(keys):
            results[cards] = _result(_after(dealt, cards), key)
        rows.append([results[cards] for cards in keys])
    return rows


def _after(dealt: Game, cards: Hand) -> Game:
    game = dealt.replayed()
    held, chosen = list(game.view(0).hand), []
    for card in cards:
        chosen.append(find(card, held) or card)
        held.remove(chosen[-1])
    game.apply(Discard(0, tuple(chosen)) if game.phase is Phase.DISCARD else Play(0, *chosen))
    return game


def _result(game: Game, seed: str) -> float:
    players, has_table = [quincy("master")] * game.rules.seats, has_winning_chances(game.rules)
    while game.winner is None:
        if has_table and game.phase is Phase.DEAL:
            return win_probability(game.scores[0], game.scores[1], game.dealer == 0, game.rules)
        take_turn(game, players, seed)
    return float(game.winner == 0)


def summed_up(
    position: Position, moves: Sequence[Hand], rows: Sequence[Sequence[float]], seed: int
) -> PlayedMoves:
    judged = {choice.cards: choice.win for choice in choices_in(position)}
    by_move = sorted(zip(moves, np.array(rows).T, strict=True), key=lambda it: -it[1].mean())
    played = []
    for cards, wins in by_move:
        gaps = by_move[0][1] - wins
        margin = Z * gaps.std(ddof=1) / len(gaps) ** 0.5 if len(gaps) > 1 else 1.0
        figures = float(wins.mean()), _interval(wins), float(gaps.mean()), float(margin)
        played.append(PlayedMove(cards, *figures, judged[cards]))
    return PlayedMoves(position, tuple(played), len(rows), seed)


def _interval(wins: Floats) -> tuple[float, float]:
    """Wilson's, for as many games won or lost outright as would give the same precision.

    One imaginary game of that kind keeps a short run from seeming surer than it is.
    """
    games, rate = len(wins), float(wins.mean())
    outright = rate * (1 - rate)
    spread = (float(((wins - rate) ** 2).sum()) + outright) / (games + 1)
    return wilson(rate, games * outright / spread if spread else games)
