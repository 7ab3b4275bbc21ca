"""Faults of the disk or the file, in words for the user."""

import errno
import sqlite3
from pathlib import Path

from cribbage.errors import StorageError

DAMAGED = "{path} is damaged. Move it away to start afresh, or put back a copy."
_FULL = "The disk that holds {path} is full. Free some space, then reload."
_READ_ONLY = "{path} cannot be written: it or its folder is read-only, or cannot be opened."

_SQLITE_FAULTS = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "{path} cannot be written. The disk may be full or failing.",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_BUSY: "Another program has locked {path}. Close it, then reload.",
}


def describe_fault(error: Exception, path: Path) -> str | None:
    """None when the error is the program's own, such as a broken constraint."""
    if isinstance(error, StorageError):
        return str(error)
    if isinstance(error, OSError):
        message: str | None = _FULL if error.errno == errno.ENOSPC else _READ_ONLY
    else:
        # The low byte of an extended result code is its family.
        message = _SQLITE_FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return message and message.format(path=path)
