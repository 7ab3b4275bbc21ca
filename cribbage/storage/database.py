"""One SQLite file, shared safely by many processes, and what happens when it fails."""

import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from cribbage.errors import StorageError
from cribbage.paths import IN_BROWSER
from cribbage.storage import inspection, migrations
from cribbage.storage.inspection import PATIENCE_SECONDS, describe_fault, is_damage

T = TypeVar("T")
Parameters = Sequence[Any] | Mapping[str, Any]


class Database:
    """A database file, created and migrated on opening. With no path it lives in memory.

    A fault of the file raises `StorageError`. With `carry_on`, the work goes on instead in a
    copy in memory, the file is left alone, and `problem` says why.
    """

    def __init__(self, path: str | os.PathLike[str] | None, carry_on: bool = False) -> None:
        self.path = None if path is None else Path(path)
        self._carry_on = carry_on
        self._lock = threading.RLock()
        self._open()

    def query(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        return self.read(lambda connection: connection.execute(sql, parameters).fetchall())

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._guarded(lambda: work(self._connection))

    def execute(self, sql: str, parameters: Parameters = ()) -> int:
        """Make one change, and say how many rows it touched."""
        return self.write(lambda connection: connection.execute(sql, parameters).rowcount)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` as one transaction. Writes made inside it join that transaction."""
        return self._guarded(lambda: _transact(self._connection, work))

    def scrub(self) -> None:
        """Leave no trace of deleted rows in the file or its log. It cannot join a transaction."""

        def vacuum(connection: sqlite3.Connection) -> None:
            if not connection.in_transaction:
                connection.execute("VACUUM")
                _fold_log(connection, PATIENCE_SECONDS)

        self.read(vacuum)

    def replace_damaged_file(self) -> None:
        """Set a damaged file aside and start a new one, unless a sound one has been put back."""
        with self._lock:
            self._close()
            self._open()
            if self.is_damaged and self.path:
                try:
                    inspection.set_aside(self.path, "-wal", "-shm", "")
                except OSError as error:
                    cause = f"{self.path} cannot be moved: {error.strerror}."
                    raise StorageError(f"{cause} Close the app's other pages.") from error
                self._close()
                self._open()

    def close(self) -> None:
        self._close()

    def _open(self) -> None:
        self.problem: str | None = None
        self.is_damaged = False
        try:
            self._use(_open_file(self.path) if self.path else _in_memory())
        except (sqlite3.Error, OSError, StorageError) as error:
            self._leave_file(error)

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
        self.is_damaged = is_damage(error)
        close()
        self._use(_in_memory(self.path))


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
    _fold_log(connection)
    return result


def _in_memory(copy_of: Path | None = None) -> sqlite3.Connection:
    """What can still be read of a file, or else an empty database."""
    connection = (copy_of and inspection.copy_in_memory(copy_of)) or inspection.connect(":memory:")
    _transact(connection, migrations.migrate)
    return connection


def _open_file(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    inspection.inspect(path)
    connection = inspection.connect(path)
    try:
        # In a browser each tab has a copy of the file, which is rewritten when another tab saves.
        # SQLite notices that only if it keeps no log.
        if not IN_BROWSER:
            _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")
        # Taking the write lock also finds a read-only file now, not at the first move.
        _transact(connection, migrations.migrate)
    except BaseException:
        connection.close()
        raise
    return connection


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock, and two pages may meet here on a new file.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _fold_log(connection: sqlite3.Connection, patience: float = 0) -> None:
    """Empty the log into the file, so that the file alone is whole however the program ends.

    If another page is reading just now, the next write does it.
    """
    connection.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
    with suppress(sqlite3.OperationalError):  # what is in the log is saved all the same
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    connection.execute(f"PRAGMA busy_timeout = {PATIENCE_SECONDS * 1000}")
