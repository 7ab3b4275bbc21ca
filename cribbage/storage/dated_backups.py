"""Automatic copies of the user's own database: one a day, and one at each clean stop."""

import secrets
import sqlite3
from contextlib import closing, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from cribbage.errors import StorageError
from cribbage.storage import inspection
from cribbage.storage.counted import COUNTS

DAYS_KEPT = 5

_HOLDINGS = f"""SELECT
    (SELECT count(*) FROM games WHERE profile = :id AND finished IS NOT NULL AND {COUNTS}),
    (SELECT count(*) FROM lesson_progress WHERE profile = :id AND finished IS NOT NULL),
    (SELECT count(*) FROM attempts WHERE profile = :id)"""
_ANYTHING = """SELECT 1 FROM games WHERE deals > 0 UNION ALL SELECT 1 FROM lesson_progress
    UNION ALL SELECT 1 FROM attempts UNION ALL SELECT 1 FROM added_games LIMIT 1"""


class Holdings(NamedTuple):
    games: int
    lessons: int
    answers: int

    @staticmethod
    def of(connection: sqlite3.Connection, profile_id: str) -> "Holdings":
        """Games and lessons count once they are finished."""
        return Holdings(*connection.execute(_HOLDINGS, {"id": profile_id}).fetchone())


class Backup(NamedTuple):
    made: datetime
    path: Path

    def holdings(self, profile_id: str) -> Holdings | None:
        """None if the copy cannot be read."""
        with (
            suppress(sqlite3.Error),
            closing(inspection.connect(self.path, inspection.ALONE)) as connection,
        ):
            return Holdings.of(connection, profile_id)
        return None


def backups_of(path: Path) -> list[Backup]:
    """Newest first. A date in the future came from a wrong clock, and counts as the oldest."""
    found, now = [], datetime.now()
    for copy in inspection.backups_folder(path).glob(f"{path.stem}-*{path.suffix}"):
        with suppress(ValueError):
            made = datetime.strptime(copy.stem, f"{path.stem}-{inspection.TIME_IN_NAME}")
            found.append(Backup(made, copy))
    return sorted(found, key=lambda backup: (backup.made <= now, backup.made), reverse=True)


def back_up(path: Path, unless_within: timedelta = timedelta(0)) -> None:
    """Copy a sound file that holds something. A fault is left for the pages to report."""
    now = datetime.now()
    with suppress(sqlite3.Error, OSError, StorageError):
        if any(now - unless_within < backup.made <= now for backup in backups_of(path)):
            return
        inspection.inspect(path)
        with closing(inspection.connect(path, inspection.WITH_LOG)) as source:
            if source.execute(_ANYTHING).fetchone():
                name = f"{path.stem}-{now:{inspection.TIME_IN_NAME}}{path.suffix}"
                _copy(source, inspection.backups_folder(path) / name)
                _thin_out(backups_of(path))


def _copy(source: sqlite3.Connection, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    part = target.with_suffix(f".{secrets.token_hex(4)}.part")
    try:
        with closing(sqlite3.connect(part)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that reading it makes no side files
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)


def _thin_out(backups: list[Backup]) -> None:
    """Keep the last two, and the last of each recent day of use."""
    last_of_day: dict[object, Backup] = {}
    for backup in backups:
        last_of_day.setdefault(backup.made.date(), backup)
    for backup in set(backups) - {*backups[:2], *list(last_of_day.values())[:DAYS_KEPT]}:
        backup.path.unlink(missing_ok=True)
