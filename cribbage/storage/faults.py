"""Faults of the disk or the file, in words for the user."""

import errno
import sqlite3
from pathlib import Path

from cribbage.errors import StorageError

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
