"""Work in progress, kept so that a reload comes back to it."""

import json
import time
from contextlib import suppress
from typing import Any

from cribbage.storage.profile import Profile


class Draft:
    """What one person has half done at one `place`, such as the trainer or a lesson."""

    def __init__(self, profile: Profile, place: str) -> None:
        self._database, self._key = profile.database, (profile.id, place)

    def read(self) -> dict[str, Any] | None:
        """It may have come from an import or another version, so check it before trusting it."""
        sql = "SELECT state FROM drafts WHERE profile = ? AND place = ?"
        for (text,) in self._database.query(sql, self._key):
            with suppress(ValueError, RecursionError):
                if isinstance(state := json.loads(text), dict):
                    return state
        return None

    def save(self, state: dict[str, Any] | None) -> None:
        """None says that nothing is in progress here any more."""
        self._database.execute(
            "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)",
            (*self._key, time.time(), json.dumps(state)),
        )
