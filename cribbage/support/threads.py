"""Keeps NumPy's matrix products to one thread.

Ours are too small to gain from more. Further threads cost memory, spin while they wait, and make a
product several times slower when another program has the core that they want.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from cribbage.paths import IN_BROWSER

ONE_THREAD_ENV = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
"""For a process that we start."""


@contextmanager
def one_thread() -> Iterator[None]:
    """For our work in the user's process, whose own setting is then put back.

    Unlike threadpoolctl's own limit, this is quick enough to wrap every decision, and threads that
    overlap cannot leave it in force.
    """
    wide = [(library, threads) for library in _libraries() if (threads := library.num_threads) > 1]
    for library, _ in wide:
        library.set_num_threads(1)
    try:
        yield
    finally:
        for library, threads in wide:
            library.set_num_threads(threads)


@cache
def _libraries() -> list[Any]:
    if IN_BROWSER:
        return []
    import numpy  # noqa: F401  (only a library that is loaded can be found)
    from threadpoolctl import ThreadpoolController

    found = ThreadpoolController().select(user_api="blas").lib_controllers
    return [library for library in found if library.num_threads]
