"""Checks the judge by playing each move out, with Master in every seat.

Two things keep the noise down. Every move gets the same hidden cards, and a six-card game stops at
the end of the deal, where the table of winning chances stands in for the rest.
"""

import secrets
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from cribbage.actions import Discard, Phase, Play
from cribbage.analysis.tables import Floats
from cribbage.analysis.winning import win_probability
from cribbage.analysis_board.answers import Answer, assumptions, skunk_cells, state_of_play
from cribbage.analysis_board.hidden import fitted_game
from cribbage.analysis_board.moves import choices_in
from cribbage.arena.intervals import Z, wilson
from cribbage.arena.seating import next_action, take_turn
from cribbage.arena.workers import MOST_WORKERS, check_executor, shared_out
from cribbage.cards import Hand, without_suits
from cribbage.coach import grade
from cribbage.coach.measures import Odds, expected_after, measure_of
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
    """How much less it won than the first move: in games or game points, where skunks count."""
    margin: float
    """The 95% margin of `behind`. The same cards for each move make it narrow."""
    judged: float | None
    """The judge's chance, to compare."""
    skunk: float | None = None
    skunked: float | None = None
    expected: float | None = None
    """Games or game points. These five are None unless skunks count."""
    expected_interval: tuple[float, float] | None = None
    expected_judged: float | None = None

    @property
    def measured(self) -> tuple[float, tuple[float, float], float | None]:
        """In what the game is played for: its figure, the interval, and the judge's figure."""
        if self.expected is None or self.expected_interval is None:
            return self.win, self.interval, self.judged
        return self.expected, self.expected_interval, self.expected_judged


@dataclass(frozen=True, repr=False)
class PlayedMoves(Answer[PlayedMove]):
    """Each move that was played out, with the one that did best first."""

    games: int
    seed: int

    @property
    def conclusion(self) -> str:
        best, *others = self
        opening = f"After {counted(self.games, 'game')}, {labels(best.cards)}"
        if not others and best.expected is not None:
            measure = measure_of(self.position.rules)
            return f"{opening} averages {measure.text(best.expected)} {measure.unit}."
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
        skunks = "skunk", "skunked", "expected", "expected_interval", "expected_judged"
        usual = "cards", "win", "interval", "behind", "margin", "judged"
        return (*usual, *skunks) if self.position.rules.skunk_lines else usual

    def _heading(self) -> str:
        return state_of_play(self.position)

    def _cells(self, move: PlayedMove) -> dict[str, str]:
        measure, (_, interval, judged) = measure_of(self.position.rules), move.measured
        behind = f"{100 * move.behind:.1f} ± {100 * move.margin:.1f}"
        ends = [f"{end:.1%}" for end in interval]
        if measure.unit:
            behind, ends = (
                f"{move.behind:.3f} ± {move.margin:.3f}",
                list(map(measure.text, interval)),
            )
        return {
            "Move": labels(move.cards),
            "Win": percent(move.win, 1),
            **skunk_cells(self, move),
            "95% interval": " to ".join(ends),
            "Behind": "" if move is self[0] else behind,
            **({} if judged is None else {"Judge": measure.text(judged, 1)}),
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
    results = shared_out(
        partial(odds_played_out, position, tried, seed), batches, workers, executor
    )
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


def stand_ins(position: Position, moves: Sequence[Hand]) -> list[Hand]:
    """For each move, the first that is just like it. In the play, suits change nothing."""
    if position.phase is Phase.DISCARD:
        return list(moves)
    first = {without_suits(cards): cards for cards in reversed(moves)}
    return [first[without_suits(cards)] for cards in moves]


def play_out(
    position: Position, moves: Sequence[Hand], seed: int, games: range
) -> list[list[float]]:
    """[game, move]: its worth where it stopped. Without skunks, that is the chance of winning."""
    return [[odds.worth for odds in row] for row in odds_played_out(position, moves, seed, games)]


def odds_played_out(
    position: Position, moves: Sequence[Hand], seed: int, games: range
) -> list[list[Odds]]:
    """[game, move]: how that game looked where it stopped."""
    master, played, rows = quincy("master"), stand_ins(position, moves), []
    for number in games:
        key = f"{seed}/{number}"
        dealt = fitted_game(position, key)
        for seat in filter(None, dealt.to_discard):
            dealt.apply(next_action(dealt, seat, master))
        results = {cards: _result(_after(dealt, cards), key) for cards in dict.fromkeys(played)}
        rows.append([results[cards] for cards in played])
    return rows


def _after(dealt: Game, cards: Hand) -> Game:
    game = dealt.replayed()
    held, chosen = list(game.view(0).hand), []
    for card in cards:
        chosen.append(find(card, held) or card)
        held.remove(chosen[-1])
    game.apply(Discard(0, tuple(chosen)) if game.phase is Phase.DISCARD else Play(0, *chosen))
    return game


def _result(game: Game, seed: str) -> Odds:
    players, has_table = [quincy("master")] * game.rules.seats, has_winning_chances(game.rules)
    while game.winner is None and not (has_table and game.phase is Phase.DEAL):
        take_turn(game, players, seed)

    def chance(scores: tuple[int, int]) -> float:
        if game.winner is not None:
            return float(game.winner == 0)
        return win_probability(*scores, game.dealer == 0, game.rules)

    return Odds.at((game.scores[0], game.scores[1]), game.rules, chance)


def summed_up(
    position: Position, moves: Sequence[Hand], rows: Sequence[Sequence[Odds]], seed: int
) -> PlayedMoves:
    rules, judged = position.rules, {choice.cards: choice for choice in choices_in(position)}
    figures = np.array(rows).T  # [part of the odds, move, game]
    wins, bonuses, skunks, skunked = figures
    # A plain win is two games, or two game points, better than a plain loss.
    worths = (wins + bonuses) * (2 if rules.skunk_lines else 1)
    order, played = (-worths.mean(axis=1)).argsort(kind="stable").tolist(), []
    for place in order:
        choice, gaps = judged[moves[place]], worths[order[0]] - worths[place]
        margin = Z * gaps.std(ddof=1) / len(gaps) ** 0.5 if len(gaps) > 1 else 1.0
        won = float(wins[place].mean()), _interval(wins[place])
        move = PlayedMove(choice.cards, *won, float(gaps.mean()), float(margin), choice.win)
        if rules.skunk_lines:
            values = np.array(
                [Odds(*odds).expected(rules) for odds in figures[:, place].T.tolist()]
            )
            move = replace(
                move,
                skunk=float(skunks[place].mean()),
                skunked=float(skunked[place].mean()),
                expected=float(values.mean()),
                expected_interval=_interval_between(values, *measure_of(rules)[2:]),
                expected_judged=expected_after(choice, rules),
            )
        played.append(move)
    return PlayedMoves(position, tuple(played), len(rows), seed)


def _interval_between(values: Floats, lowest: int, highest: int) -> tuple[float, float]:
    low, high = _interval(((values - lowest) / (highest - lowest)).clip(0, 1))
    return lowest + low * (highest - lowest), lowest + high * (highest - lowest)


def _interval(wins: Floats) -> tuple[float, float]:
    """Wilson's, for as many games won or lost outright as would give the same precision.

    One imaginary game of that kind keeps a short run from seeming surer than it is.
    """
    games, rate = len(wins), float(wins.mean())
    outright = rate * (1 - rate)
    spread = (float(((wins - rate) ** 2).sum()) + outright) / (games + 1)
    return wilson(rate, games * outright / spread if spread else games)
