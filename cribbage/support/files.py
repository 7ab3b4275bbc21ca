"""Writing a file without ever leaving half of one."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from cribbage.errors import MalformedError, StorageError, quoted


def write_whole(path: str | os.PathLike[str], content: bytes) -> None:
    """Replace the file in one step, so that a full disk leaves the old one as it was."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise MalformedError(f"{quoted(path)} is not a file's path.")
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from error
