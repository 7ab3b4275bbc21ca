"""Finding a database file's faults without changing it, and moving aside what does not belong."""

import errno
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from urllib.parse import quote

from cribbage.errors import StorageError
from cribbage.storage import migrations

_DAMAGED = "{path} is damaged. Stop the app, then put back a copy, or move it away to start afresh."
_FULL = "The disk that holds {path} is full. Free some space, then reload."
_READ_ONLY = "{path} cannot be written: it or its folder is read-only, or cannot be opened."

_SQLITE_FAULTS = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "{path} cannot be written. The disk may be full or failing.",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_BUSY: "Another program has locked {path}. Close it, then reload.",
}


class DamagedError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(_DAMAGED.format(path=path))


def is_damage(error: Exception) -> bool:
    return isinstance(error, DamagedError) or _sqlite_fault(error) == _DAMAGED


def describe_fault(error: Exception, path: Path) -> str | None:
    """None when the error is the program's own, such as a broken constraint."""
    if isinstance(error, StorageError):
        return str(error)
    if isinstance(error, OSError):
        message: str | None = _FULL if error.errno == errno.ENOSPC else _READ_ONLY
    else:
        message = _sqlite_fault(error)
    return message and message.format(path=path)


def _sqlite_fault(error: Exception) -> str | None:
    # The low byte of an extended result code is its family.
    return _SQLITE_FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


PATIENCE_SECONDS = 20
TIME_IN_NAME = "%Y-%m-%d-%H%M%S"

# An ordinary connection folds the log into the file as it closes, even if it has only read.
WITH_LOG = "mode=ro"
ALONE = "immutable=1"


def connect(target: str | Path, reading: str | None = None) -> sqlite3.Connection:
    """With `reading`, which is WITH_LOG or ALONE, the connection cannot write."""
    # Not `as_uri`, which from Python 3.14 loads the whole of its HTTP client.
    name = f"file:{quote(bytes(Path(target).absolute()))}?{reading}" if reading else target
    connection = sqlite3.connect(
        name,
        timeout=PATIENCE_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        uri=bool(reading),
    )
    connection.row_factory = sqlite3.Row
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def check(connection: sqlite3.Connection, path: Path, thorough: bool = False) -> None:
    """Refuse a file that writing could harm."""
    if not migrations.is_ours(connection):
        raise StorageError(f"{path} is another program's database. Move it away to start afresh.")
    if migrations.version_of(connection) > migrations.latest_version():
        raise StorageError(f"{path} is from a newer version of Cribbage Tutor. Update to open it.")
    test = "integrity_check" if thorough else "quick_check"
    if connection.execute(f"PRAGMA {test}(1)").fetchone()[0] != "ok":
        raise DamagedError(path)


def inspect(path: Path) -> None:
    """Raise unless the file may be opened for writing. It is never changed."""
    if _log_is_another_files(path):
        set_aside(path, "-wal", "-shm")
    if path.exists():
        try:
            with closing(connect(path, WITH_LOG)) as connection:
                check(connection, path)
        except sqlite3.OperationalError as error:
            # Killed as the file was being made. Opening it to write rolls that back.
            if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise


def copy_in_memory(path: Path) -> sqlite3.Connection | None:
    """What the file holds, if it can be read."""
    # Alone, it can be read where not even SQLite's side files can be made.
    for reading in (WITH_LOG, ALONE):
        with suppress(sqlite3.Error, StorageError), closing(connect(path, reading)) as source:
            check(source, path)
            copy = connect(":memory:")
            source.backup(copy)
            return copy
    return None


def backups_folder(path: Path) -> Path:
    return path.parent / "backups"


def set_aside(path: Path, *suffixes: str) -> None:
    """Move these parts of a database to its backups folder, where an expert can still get them."""
    folder = backups_folder(path)
    folder.mkdir(exist_ok=True)
    name = f"{path.stem}-{datetime.now():{TIME_IN_NAME}}.set-aside"
    for suffix in suffixes:
        with suppress(FileNotFoundError):
            _part(path, suffix).replace(folder / (name + suffix))


def remove_backups(path: Path) -> None:
    """Delete every copy that was made of this database, and whatever was set aside."""
    for kept in backups_folder(path).glob(f"{path.stem}-*"):
        kept.unlink(missing_ok=True)


def _part(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _log_state(path: Path) -> tuple[int, int] | None:
    """None when there is nothing in the log, which is so after nearly every write."""
    with suppress(FileNotFoundError):
        if (found := _part(path, "-wal").stat()).st_size:
            return found.st_size, found.st_mtime_ns
    return None


def _log_is_another_files(path: Path) -> bool:
    """Whether a copy was put back beside the log of a killed program.

    A log does not say whose it is, and SQLite would lay it over any file. It is another's if it
    would damage a sound file, or cut it short.
    """
    log = _log_state(path)
    if log is None:
        return False
    if not path.exists():
        return True
    try:
        pages, schema = _measure(path, ALONE)
    except (sqlite3.Error, StorageError):
        return False
    try:
        pages_then, schema_then = _measure(path, WITH_LOG)
        # Only VACUUM shortens a file, and it counts as one change to the schema.
        harmful = pages_then < pages and schema_then != schema + 1
    except (sqlite3.Error, StorageError) as error:
        harmful = is_damage(error)
    return harmful and _log_state(path) == log  # else another page has dealt with it


def _measure(path: Path, reading: str) -> tuple[int, int]:
    """The size in pages and the count of changes to the schema, of a file that is sound."""
    with closing(connect(path, reading)) as connection:
        check(connection, path, thorough=True)
        sql = "SELECT * FROM pragma_page_count, pragma_schema_version"
        pages, schema = connection.execute(sql).fetchone()
        return pages, schema
