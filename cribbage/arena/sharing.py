"""Batches of work for this process, for workers or for the caller's executor."""

from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor
from typing import TypeVar

from cribbage.arena.matches import MOST_WORKERS
from cribbage.arena.workers import worker_pool
from cribbage.errors import CribbageError, MalformedError
from cribbage.support import checks

Done = TypeVar("Done")


def shared_out(
    work: Callable[[range], Done],
    batches: Sequence[range],
    workers: int | None,
    executor: Executor | None,
) -> list[Done]:
    """What came of each batch, in order."""
    workers = checks.whole_number("workers", 1 if workers is None else workers, 1, MOST_WORKERS)
    try:
        if checks.optional_object("executor", executor, Executor) and executor:
            return _from(executor, work, batches)
        if (workers := min(workers, len(batches))) == 1:
            return list(map(work, batches))
        with worker_pool(workers) as pool:
            return _from(pool, work, batches)
    except BrokenExecutor as error:
        raise CribbageError("A worker stopped part-way. Use workers=1 to see why.") from error


def _from(
    executor: Executor, work: Callable[[range], Done], batches: Sequence[range]
) -> list[Done]:
    try:
        results = executor.map(work, batches)
    except RuntimeError as error:
        raise MalformedError(f"The executor takes no work: {error}") from error
    return list(results)
