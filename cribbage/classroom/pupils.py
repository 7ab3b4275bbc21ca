"""The pupils of one class: their nicknames, their personal codes and where they are."""

import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cribbage.classroom.codes import PERSONAL_CODE_LENGTH, new_code, new_id, read_code
from cribbage.classroom.names import checked_name, folded, list_order
from cribbage.errors import IllegalError
from cribbage.storage import Database, Profile

MOST_PUPILS = 500
SEEN_EVERY_SECONDS = 10
_AWAY_AFTER_SECONDS = 25
_NEW_VISIT_SECONDS = 15 * 60

_SELECT = "SELECT id, nickname, code, seen, assignment, since, hand_up FROM pupils"


class Pupil(NamedTuple):
    id: str
    nickname: str
    code: str
    seen: float | None
    assignment: str | None
    """The one they have open, and `since` when."""
    since: float | None
    hand_up: bool

    @property
    def is_here(self) -> bool:
        return self.seen is not None and time.time() - self.seen < _AWAY_AFTER_SECONDS


class Pupils:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Pupil]:
        pupils = [Pupil(*row) for row in self._database.query(_SELECT)]
        return sorted(pupils, key=lambda pupil: list_order(pupil.nickname))

    def find(self, pupil_id: str) -> Pupil | None:
        return self._where("id", pupil_id)

    def with_code(self, typed: str) -> Pupil | None:
        return self._where("code", read_code(typed, PERSONAL_CODE_LENGTH))

    def profile(self, pupil_id: str) -> Profile:
        return Profile(self._database, pupil_id)

    def add(self, nickname: str) -> Pupil:
        name = checked_name(nickname, "nickname")

        def insert(_: object) -> Pupil:
            self._check_free(name)
            if self._database.query("SELECT count(*) FROM pupils")[0][0] >= MOST_PUPILS:
                raise IllegalError(f"A class holds at most {MOST_PUPILS} pupils.")
            pupil = Pupil(new_id(), name, self._unused_code(), None, None, None, False)
            self._database.execute(
                "INSERT INTO pupils (id, nickname, folded, code) VALUES (?, ?, ?, ?)",
                [pupil.id, name, folded(name), pupil.code],
            )
            return pupil

        return self._database.write(insert)

    def add_missing(self, nicknames: Iterable[str]) -> int:
        """Add those who are not in the class yet, all or none, and say how many they were."""
        names = [checked_name(nickname, "nickname") for nickname in nicknames]
        return self._database.write(
            lambda _: len([self.add(n) for n in names if not self._where("folded", folded(n))])
        )

    def add_listed(self, fingerprints: Mapping[str, str]) -> int:
        """As `add_missing`, and note for each nickname who it stood for on the class list."""

        def add_and_note(_: object) -> int:
            added = self.add_missing(fingerprints)
            for nickname, fingerprint in fingerprints.items():
                self._database.execute(
                    "UPDATE pupils SET listed = ? WHERE folded = ?", [fingerprint, folded(nickname)]
                )
            return added

        return self._database.write(add_and_note)

    def fingerprints(self) -> dict[str, str | None]:
        """By nickname, oldest first. None for a pupil who has not been on a class list."""
        rows = self._database.query("SELECT nickname, listed FROM pupils ORDER BY rowid")
        return {row["nickname"]: row["listed"] for row in rows}

    def rename(self, pupil_id: str, nickname: str) -> None:
        name = checked_name(nickname, "nickname")

        def update(_: object) -> None:
            self._check_free(name, but=pupil_id)
            self._set(pupil_id, nickname=name, folded=folded(name))

        self._database.write(update)

    def change_code(self, pupil_id: str) -> None:
        """Devices are signed in by the code, so this also signs every one of them out."""

        def update(_: object) -> None:
            self._set(pupil_id, code=self._unused_code())
            if (pupil := self.find(pupil_id)) and pupil.is_here:
                self.mark_gone(pupil_id)

        self._database.write(update)

    def remove(self, pupil_id: str) -> None:
        def erase(_: object) -> None:
            self.profile(pupil_id).erase()
            self._database.execute("DELETE FROM pupils WHERE id = ?", [pupil_id])

        self._database.write(erase)
        self._database.scrub()

    def mark_seen(self, pupil: Pupil) -> None:
        now = time.time()
        if now - (pupil.seen or now) > _NEW_VISIT_SECONDS:
            self._set(pupil.id, seen=now, since=now, hand_up=False)
        else:
            self._set(pupil.id, seen=now)

    def mark_gone(self, pupil_id: str) -> None:
        self._set(pupil_id, seen=time.time() - _AWAY_AFTER_SECONDS, hand_up=False)

    def set_assignment(self, pupil_id: str, assignment_id: str | None) -> None:
        self._set(pupil_id, assignment=assignment_id, since=time.time())

    def set_hand(self, pupil_id: str, up: bool) -> None:
        self._set(pupil_id, hand_up=up)

    def _where(self, column: str, value: str | None) -> Pupil | None:
        rows = self._database.query(f"{_SELECT} WHERE {column} = ?", [value])
        return Pupil(*rows[0]) if rows else None

    def _set(self, pupil_id: str, **values: object) -> None:
        columns = ", ".join(f"{column} = ?" for column in values)
        self._database.execute(
            f"UPDATE pupils SET {columns} WHERE id = ?", [*values.values(), pupil_id]
        )

    def _check_free(self, name: str, but: str | None = None) -> None:
        holder = self._where("folded", folded(name))
        if holder and holder.id != but:
            raise NameTakenError(f"Someone in this class is already called {holder.nickname}.")

    def _unused_code(self) -> str:
        return new_code(PERSONAL_CODE_LENGTH, lambda code: self.with_code(code) is not None)


class NameTakenError(IllegalError):
    """Two pupils in a class cannot share a nickname."""
