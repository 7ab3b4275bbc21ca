"""The generated tables in data/tables. `cribbage rebuild` writes them."""

import io
import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cribbage.errors import StorageError
from cribbage.paths import DATA
from cribbage.support.caches import Caches, Function, workings
from cribbage.support.files import write_whole

FOLDER = DATA / "tables"

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Table = dict[str, NDArray[Any]]

_derived = Caches()
_drafts: dict[str, Table] = {}


def derived(function: Function) -> Function:
    """Caches something worked out from a table, until a table is rebuilt."""
    return _derived.keep(None)(function)


def forget() -> None:
    """Drops every loaded table, and all that was derived from one."""
    _derived.clear()
    workings.clear()


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.npz"


@derived
def load(name: str) -> Table:
    """A table's arrays by name. They are shared, so they are read-only."""
    return read(name)


def read(name: str, *wanted: str) -> Table:
    """The same, or only those wanted, for a caller that keeps them in another form."""
    if name in _drafts:
        return _drafts[name]
    try:
        with path_of(name).open("rb") as file, np.load(file) as archive:
            table = {key: archive[key] for key in wanted or archive}
    except (OSError, ValueError, EOFError, zipfile.BadZipFile) as error:
        raise StorageError(
            f"The table {path_of(name)} is missing or damaged: run `cribbage rebuild {name}`."
        ) from error
    for array in table.values():
        array.flags.writeable = False
    return table


@contextmanager
def trying(**drafts: Table) -> Iterator[None]:
    """Stands these in for the tables of the same names, so that a builder can play by them."""
    _drafts.update(drafts)
    forget()
    try:
        yield
    finally:
        _drafts.clear()
        forget()


def check_writable() -> None:
    """For a long build to find out before it starts."""
    if not os.access(FOLDER, os.W_OK):
        raise StorageError(f"Cannot write to {FOLDER}. Rebuild the tables in a checkout of yours.")


def save(name: str, table: dict[str, Any]) -> None:
    """Replaces a table in one step, so that an interrupted rebuild leaves the old one."""
    content = io.BytesIO()
    np.savez_compressed(content, **table)
    write_whole(path_of(name), content.getvalue())
    forget()
