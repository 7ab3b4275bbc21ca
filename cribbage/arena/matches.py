"""A match: many games between two players, shared out among workers."""

import os
import secrets
import sys
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import closing
from pathlib import Path

from cribbage.arena.batches import Fixture, Tally
from cribbage.arena.deal_rows import warn_of_repeats
from cribbage.arena.seating import check_player
from cribbage.arena.summary import MatchResult, result_of
from cribbage.arena.workers import MOST_WORKERS, check_executor, tallies
from cribbage.engine import Game
from cribbage.errors import MalformedError, StorageError, quoted
from cribbage.players import quincy
from cribbage.rules import STANDARD, Rules
from cribbage.support import checks
from cribbage.support.files import write_whole
from cribbage.view import Player

MOST_GAMES = 10_000_000
_GAMES_WORTH_A_WORKER = 100


def match(
    first: Player | str,
    second: Player | str,
    games: int = 1000,
    seed: int | None = None,
    workers: int | None = None,
    *,
    rules: Rules = STANDARD,
    start: Sequence[int] | None = None,
    records: str | os.PathLike[str] | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> MatchResult:
    """Plays each set of deals twice, with the seats swapped, so that most of the luck cancels.

    A player is any object with `discard` and `play`, or the name of one of Quincy's levels. With
    partners, each fills both seats of a side. With three, the first plays two of the second, and
    takes each seat in turn. `start` is the scores that each game begins from: the first dealer's,
    and then round to the left.

    `workers` is how many processes to use. Left out, Quincy's levels use every core, and a player
    of yours stays in this process, where it can print and keep notes. `executor` takes the games
    instead. `records` is a folder for one record a game. `progress` shows a bar; left out, it
    appears in a terminal or a notebook once a match has run for two seconds.
    """
    players = _player(first), _player(second)
    games = checks.whole_number("games", games, 1, MOST_GAMES)
    seed = checks.optional_seed(seed)
    progress = None if progress is None else checks.flag("progress", progress)
    start = Game(rules, start=start).start  # a game checks both
    check_executor(executor)
    seed = secrets.randbelow(10**9) if seed is None else seed
    fixture = Fixture(players, seed, rules, keep_records=records is not None, start=start)
    if workers is None:
        workers = _usual_workers(fixture, games)
    workers = checks.whole_number("workers", workers, 1, MOST_WORKERS)
    folder = None if records is None else _Records(records, games)

    from tqdm.auto import tqdm  # slow to import, and only a match needs it

    total = Tally()
    watched = sys.stderr.isatty() or "ipykernel" in sys.modules
    shown, delay = (watched, 2) if progress is None else (progress, 0)
    with (
        tqdm(total=games, unit=" games", disable=not shown, delay=delay, leave=False) as bar,
        closing(tallies(fixture, games, workers, executor)) as batches,
    ):
        for tally in batches:
            total.add(tally)
            if folder:
                folder.write(tally.records)
            bar.update(len(tally.first_won))
    result = result_of(total, fixture)
    if folder and result.self_play:
        warn_of_repeats(games, result.distinct_games, "The records hold the repeats too.")
    return result


def _player(player: Player | str) -> Player:
    if isinstance(player, str):
        return quincy(player)
    check_player(player)
    return player


def _usual_workers(fixture: Fixture, games: int) -> int:
    if games < 2 * _GAMES_WORTH_A_WORKER or not fixture.only_quincy:
        return 1
    import loky

    return int(min(loky.cpu_count(), games // _GAMES_WORTH_A_WORKER))


class _Records:
    """A folder that gets a file for each game."""

    def __init__(self, folder: str | os.PathLike[str], games: int) -> None:
        if not isinstance(folder, str | os.PathLike) or "\0" in str(folder):
            raise MalformedError(f"records is a folder's path, not {quoted(folder)}.")
        place, digits = Path(folder), max(4, len(str(games)))
        try:
            place.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"Cannot make the folder {folder}: {error.strerror}.") from error
        self._paths = (place / f"game-{number:0{digits}}.toml" for number in range(1, games + 1))
        self._last_text = self._last_name = ""

    def write(self, records: list[str]) -> None:
        for text in records:
            path = next(self._paths)
            if text == self._last_text:
                text = f"# This repeats {self._last_name}. Count the game once.\n{text}"
            else:
                self._last_text, self._last_name = text, path.name
            write_whole(path, text.encode("utf-8", "replace"))
