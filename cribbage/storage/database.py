"""One SQLite file, shared safely by many processes, and what happens when it fails."""

import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from cribbage.errors import StorageError
from cribbage.storage import migrations
from cribbage.storage.faults import DAMAGED, describe_fault

T = TypeVar("T")
Parameters = Sequence[Any] | Mapping[str, Any]

_PATIENCE_SECONDS = 20


class Database:
    """A database file, created and migrated on opening. With no path it lives in memory.

    A fault of the file raises `StorageError`. With `carry_on`, the work goes on instead in a
    copy in memory, the file is left alone, and `problem` says why.
    """

    def __init__(self, path: str | os.PathLike[str] | None, carry_on: bool = False) -> None:
        self.path = None if path is None else Path(path)
        self.problem: str | None = None
        self._carry_on = carry_on
        self._lock = threading.RLock()
        try:
            self._use(_open_file(self.path) if self.path else _in_memory())
        except (sqlite3.Error, OSError, StorageError) as error:
            self._leave_file(error)

    def query(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        return self._guarded(lambda: self._connection.execute(sql, parameters).fetchall())

    def execute(self, sql: str, parameters: Parameters = ()) -> int:
        """Make one change, and say how many rows it touched."""
        return self.write(lambda connection: connection.execute(sql, parameters).rowcount)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` as one transaction. Writes made inside it join that transaction."""
        return self._guarded(lambda: _transact(self._connection, work))

    def close(self) -> None:
        self._close()

    def _use(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._close = weakref.finalize(self, connection.close)

    def _guarded(self, work: Callable[[], T]) -> T:
        with self._lock:
            if self._connection.in_transaction:
                return work()  # the outermost call deals with faults
            try:
                return work()
            except sqlite3.Error as error:
                self._leave_file(error, self._close)
                return work()

    def _leave_file(self, error: Exception, close: Callable[[], object] = lambda: None) -> None:
        fault = describe_fault(error, self.path) if self.path and not self.problem else None
        if fault is None or self.path is None:
            raise error
        if not self._carry_on:
            raise StorageError(f"{fault} Nothing was overwritten.") from error
        self.problem = f"{fault} Nothing was overwritten. You can go on, but nothing is saved."
        close()
        self._use(_copy_in_memory(self.path) or _in_memory())


def _connect(target: str | Path, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(
        target, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False, uri=uri
    )
    connection.row_factory = sqlite3.Row
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _transact(connection: sqlite3.Connection, work: Callable[[sqlite3.Connection], T]) -> T:
    if connection.in_transaction:
        return work(connection)
    # IMMEDIATE waits for the lock up front. A plain BEGIN fails when two writers meet.
    connection.execute("BEGIN IMMEDIATE")
    try:
        result = work(connection)
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")
    return result


def _in_memory() -> sqlite3.Connection:
    connection = _connect(":memory:")
    _transact(connection, migrations.migrate)
    return connection


def _open_file(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = _connect(path)
    try:
        _inspect(connection, path)
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = FULL")
        # Taking the write lock also finds a read-only file now, not at the first move.
        _transact(connection, migrations.migrate)
    except BaseException:
        connection.close()
        raise
    return connection


def _inspect(connection: sqlite3.Connection, path: Path) -> None:
    """Refuse, before writing anything, a file that writing could harm."""
    if not migrations.is_ours(connection):
        raise StorageError(f"{path} is another program's database. Move it away to start afresh.")
    if migrations.version_of(connection) > migrations.latest_version():
        raise StorageError(f"{path} is from a newer version of Cribbage Tutor. Update to open it.")
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise StorageError(DAMAGED.format(path=path))


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock, and two pages may meet here on a new file.
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _copy_in_memory(path: Path) -> sqlite3.Connection | None:
    """What was saved, if it can still be read."""
    # `immutable` reads where not even SQLite's side files can be made, but misses the log.
    for mode in ("mode=ro", "immutable=1"):
        with (
            suppress(sqlite3.Error, StorageError),
            closing(_connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as source,
        ):
            _inspect(source, path)
            copy = _connect(":memory:")
            source.backup(copy)
            _transact(copy, migrations.migrate)
            return copy
    return None
