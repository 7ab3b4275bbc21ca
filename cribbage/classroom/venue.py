"""What a school and a host's tables have in common: a key for whoever runs it, and visitors."""

import secrets
from pathlib import Path
from typing import ClassVar

from cribbage.classroom.guesses import Guesses
from cribbage.storage import Database


class Venue:
    pages: ClassVar[str]
    """The folder of its notebooks."""
    owner: ClassVar[str]
    visitor: ClassVar[str]
    """What they are called, and also the names of their notebooks."""
    place: ClassVar[str]
    """What it is that may be full."""

    def __init__(self, path: Path) -> None:
        self._database = Database(path)
        self.guesses = Guesses(self._database, self.owner)

    def close(self) -> None:
        self._database.close()

    def owners_key(self, renew: bool = False) -> str:
        """The secret in the owner's link. It lasts, so that a restart locks nobody out."""
        self._database.execute(
            f"INSERT OR {'REPLACE' if renew else 'IGNORE'} INTO teacher_key VALUES (1, ?)",
            [secrets.token_hex(16)],
        )
        return str(self._database.query("SELECT secret FROM teacher_key")[0][0])

    def is_owner(self, key: str) -> bool:
        offered = key.encode(errors="replace")
        rows = self._database.query("SELECT secret FROM teacher_key")
        return any(secrets.compare_digest(offered, row["secret"].encode()) for row in rows)

    def devices(self) -> set[str]:
        """Those that belong here, and so never give way to a page that has only been opened."""
        raise NotImplementedError
