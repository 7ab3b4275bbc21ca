"""A match: many games between two players, shared out among workers."""

import os
import secrets
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from cribbage import checks
from cribbage.arena.batches import Fixture, Tally, play_packed
from cribbage.arena.seating import check_player, name_of
from cribbage.arena.summary import MatchResult, result_of
from cribbage.errors import CribbageError, MalformedError, StorageError, quoted
from cribbage.files import write_whole
from cribbage.players import Quincy, quincy
from cribbage.protocol import Player
from cribbage.rules import STANDARD, Rules, check_rules

if TYPE_CHECKING:
    from collections.abc import Generator

MOST_GAMES = 10_000_000
MOST_WORKERS = 1024
_GAMES_WORTH_A_WORKER = 100
_BATCHES = 200
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def match(
    first: Player | str,
    second: Player | str,
    games: int = 1000,
    seed: int | None = None,
    workers: int | None = None,
    *,
    rules: Rules = STANDARD,
    records: str | os.PathLike[str] | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> MatchResult:
    """Plays each set of deals twice, with the seats swapped, so that most of the luck cancels.

    A player is any object with `discard` and `play`, or the name of one of Quincy's levels. With
    partners, each fills both seats of a side. With three, the first plays two of the second, and
    takes each seat in turn.

    `workers` is how many processes to use. Left out, Quincy's levels use every core, and a player
    of yours stays in this process, where it can print and keep notes. `executor` takes the games
    instead. `records` is a folder for one record a game. `progress` shows a bar; left out, it
    appears in a terminal or a notebook once a match has run for two seconds.
    """
    players = _player(first), _player(second)
    games = checks.whole_number("games", games, 1, MOST_GAMES)
    seed = checks.optional_seed(seed)
    progress = None if progress is None else checks.flag("progress", progress)
    check_rules(rules)
    if executor is not None and not isinstance(executor, Executor):
        raise MalformedError(
            f"executor is a concurrent.futures.Executor, not {quoted(executor)}. "
            "From Dask, pass client.get_executor()."
        )
    if workers is None:
        workers = _usual_workers(players, games)
    workers = checks.whole_number("workers", workers, 1, MOST_WORKERS)
    paths = _record_paths(records, games) if records is not None else iter(())

    seed = secrets.randbelow(10**9) if seed is None else seed
    fixture = Fixture(players, seed, rules, keep_records=records is not None)
    size = min(games // _BATCHES + 1, 100)
    batches = [range(start, min(start + size, games)) for start in range(0, games, size)]

    from tqdm.auto import tqdm  # slow to import, and only a match needs it

    total = Tally()
    watched = sys.stderr.isatty() or "ipykernel" in sys.modules
    shown, delay = (watched, 2) if progress is None else (progress, 0)
    with (
        tqdm(total=games, unit=" games", disable=not shown, delay=delay, leave=False) as bar,
        closing(_tallies(fixture, batches, workers, executor)) as tallies,
    ):
        for tally in tallies:
            total.add(tally)
            for text in tally.records:
                write_whole(next(paths), text.encode("utf-8", "replace"))
            bar.update(len(tally.first_won))
    return result_of(total, (name_of(players[0]), name_of(players[1])), rules, seed)


def _player(player: Player | str) -> Player:
    if isinstance(player, str):
        return quincy(player)
    check_player(player)
    return player


def _usual_workers(players: Sequence[Player], games: int) -> int:
    if games < 2 * _GAMES_WORTH_A_WORKER or not all(isinstance(p, Quincy) for p in players):
        return 1
    import loky

    return int(min(loky.cpu_count(), games // _GAMES_WORTH_A_WORKER))


def _record_paths(folder: str | os.PathLike[str], games: int) -> Iterator[Path]:
    if not isinstance(folder, str | os.PathLike) or "\0" in str(folder):
        raise MalformedError(f"records is a folder's path, not {quoted(folder)}.")
    place, digits = Path(folder), max(4, len(str(games)))
    try:
        place.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot make the folder {folder}: {error.strerror}.") from error
    return (place / f"game-{number:0{digits}}.toml" for number in range(1, games + 1))


def _tallies(
    fixture: Fixture, batches: list[range], workers: int, executor: Executor | None
) -> "Generator[Tally]":
    """Each batch's tally, in order."""
    if executor is not None:
        yield from _from_executor(executor, _packed(fixture), batches)
    elif workers == 1:
        yield from map(fixture.play, batches)
    else:
        # Unlike the standard pool, loky's needs no `__main__` guard and never forks a notebook.
        import loky

        packed = _packed(fixture)
        pool = loky.ProcessPoolExecutor(min(workers, len(batches)), env=_ONE_THREAD)
        try:
            yield from _from_executor(pool, packed, batches)
        finally:
            pool.shutdown(kill_workers=True)


def _from_executor(executor: Executor, packed: bytes, batches: list[range]) -> Iterator[Tally]:
    try:
        futures = [executor.submit(play_packed, packed, batch) for batch in batches][::-1]
    except RuntimeError as error:
        raise MalformedError(f"The executor takes no work: {error}") from error
    try:
        while futures:
            yield futures.pop().result()
    except BrokenExecutor as error:
        raise CribbageError(
            "A worker stopped in the middle of the match. Use workers=1 to see why."
        ) from error
    finally:
        for future in futures:
            future.cancel()


def _packed(fixture: Fixture) -> bytes:
    """Pickled so that a class defined in a notebook goes too, whatever the executor."""
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(fixture))
    except Exception as error:
        raise MalformedError(
            f"A player cannot be copied to other processes ({error}). Use workers=1."
        ) from error
