"""Shares games out among processes, and brings what came of them back in order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from cribbage.arena.batches import Fixture, Tally, play_packed
from cribbage.errors import CribbageError, MalformedError, quoted
from cribbage.support.stopping import end_with
from cribbage.support.threads import ONE_THREAD_ENV

MOST_WORKERS = 1024
_Done = TypeVar("_Done")
_BATCHES = 200
_LARGEST_BATCH = 100
_BATCHES_AHEAD = 3
"""How many a worker is kept supplied with while this process is busy with one of its own."""
_FEW_WORKERS = 4
"""With more than this, handing out the games is work enough for this process."""


@contextmanager
def worker_pool(workers: int | None = None) -> Iterator[Executor]:
    """So many processes, or one a core. Any work that they have left at the end is dropped."""
    # Unlike the standard pool, loky's needs no `__main__` guard and never forks a notebook.
    import loky

    # A parent that is killed, as a page's kernel is, cannot end its workers.
    pool = loky.ProcessPoolExecutor(
        workers, env=ONE_THREAD_ENV, initializer=end_with, initargs=(os.getpid(),)
    )
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def tallies(
    fixture: Fixture, games: int, workers: int, executor: Executor | None
) -> Generator[Tally, None, None]:
    """The tally of each batch of the games, in order."""
    batches = list(_batches(games, workers))
    if executor is None and workers == 1:
        yield from map(fixture.play, batches)
    elif executor is None and fixture.only_quincy and workers <= _FEW_WORKERS:
        with _workers_that_may_stop():
            yield from _with_helpers(workers - 1, fixture, batches)
    else:
        yield from shared_out(partial(play_packed, fixture.packed()), batches, workers, executor)


def check_executor(executor: object) -> None:
    if executor is not None and not isinstance(executor, Executor):
        raise MalformedError(
            f"executor is a concurrent.futures.Executor, not {quoted(executor)}. "
            "From Dask, pass client.get_executor()."
        )


def shared_out(
    work: Callable[[range], _Done], batches: list[range], workers: int, executor: Executor | None
) -> Iterator[_Done]:
    """What came of each batch, in order: from the executor, or else from so many processes."""
    with _workers_that_may_stop():
        if executor is not None:
            yield from _from_executor(executor, work, batches)
        elif workers == 1:
            yield from map(work, batches)
        else:
            with worker_pool(min(workers, len(batches))) as pool:
                yield from _results(_submitted(pool, work, batches))


@contextmanager
def _workers_that_may_stop() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        raise CribbageError(
            "A worker stopped in the middle of the games. Use workers=1 to see why."
        ) from error


def _batches(games: int, workers: int) -> Iterator[range]:
    """They shrink towards the end, so that the workers finish together."""
    usual, start = min(games // _BATCHES + 1, _LARGEST_BATCH), 0
    while start < games:
        size = min(usual, (games - start) // (2 * _BATCHES_AHEAD * workers) + 1)
        yield range(start, start + size)
        start += size


def _with_helpers(helpers: int, fixture: Fixture, batches: list[range]) -> Iterator[Tally]:
    """This process is one of the workers: it is playing while the others are still starting."""
    packed = fixture.packed()
    futures: deque[Future[Tally]] = deque()
    with worker_pool(helpers) as pool:
        for batch in batches:
            if sum(not future.done() for future in futures) < _BATCHES_AHEAD * helpers:
                futures.append(pool.submit(play_packed, packed, batch))
            else:
                futures.append(Future())
                futures[-1].set_result(fixture.play(batch))
            while futures and futures[0].done():
                yield futures.popleft().result()
        yield from _results(futures)


def _from_executor(
    executor: Executor, work: Callable[[range], _Done], batches: list[range]
) -> Iterator[_Done]:
    futures = _submitted(executor, work, batches)
    try:
        yield from _results(futures)
    finally:
        for future in futures:  # the executor is the caller's, and must not be left busy
            future.cancel()


def _submitted(
    executor: Executor, work: Callable[[range], _Done], batches: list[range]
) -> deque[Future[_Done]]:
    try:
        return deque(executor.submit(work, batch) for batch in batches)
    except RuntimeError as error:
        raise MalformedError(f"The executor takes no work: {error}") from error


def _results(futures: deque[Future[_Done]]) -> Iterator[_Done]:
    while futures:
        yield futures.popleft().result()
