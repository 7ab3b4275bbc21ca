"""Who is signed in on which device.

A pupil who asks to be remembered is signed in for the whole browser. Otherwise the sign-in
belongs to one tab: it outlasts a reload or a sleep, but does not pass to the next pupil at a
shared computer.
"""

import time

from cribbage.storage import Database

REMEMBERED_SECONDS = 365 * 24 * 3600
TAB_SECONDS = 12 * 3600

_IN_DATE = f"used > :now - iif(tab IS NULL, {REMEMBERED_SECONDS}, {TAB_SECONDS})"


class SignIns:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, device: str, tab: str | None, class_code: str, personal_code: str) -> None:
        self._database.execute(
            "INSERT OR REPLACE INTO sign_ins VALUES (?, ?, ?, ?, ?)",
            [device, tab, class_code, personal_code, time.time()],
        )

    def codes(self, device: str, tab: str) -> tuple[str, str] | None:
        """The class code and personal code that this tab is signed in with."""
        rows = self._database.query(
            "SELECT class_code, personal_code FROM sign_ins"
            f" WHERE device = :device AND ifnull(tab, :tab) = :tab AND {_IN_DATE}",
            {"device": device, "tab": tab, "now": time.time()},
        )
        return (rows[0][0], rows[0][1]) if rows else None

    def devices(self) -> set[str]:
        in_date = f"SELECT device FROM sign_ins WHERE {_IN_DATE}"
        return {row[0] for row in self._database.query(in_date, {"now": time.time()})}

    def mark_used(self, device: str) -> None:
        self._database.execute(
            "UPDATE sign_ins SET used = ? WHERE device = ?", [time.time(), device]
        )

    def remove(self, device: str) -> None:
        self._database.execute("DELETE FROM sign_ins WHERE device = ?", [device])

    def remove_class(self, class_code: str) -> None:
        self._database.execute("DELETE FROM sign_ins WHERE class_code = ?", [class_code])

    def remove_lapsed(self) -> None:
        self._database.execute(f"DELETE FROM sign_ins WHERE NOT {_IN_DATE}", {"now": time.time()})
