"""A limit on wrong codes. It is kept in the venue's database, so every kernel shares it.

Only the guesser is made to wait: first their browser, then (since a browser can forget who it
is) their network address. Pupils who are already signed in are never asked for a code.
"""

import math
import time
from collections.abc import Callable
from typing import TypeVar

from cribbage.classroom.visitor import Visitor
from cribbage.errors import IllegalError
from cribbage.storage import Database

T = TypeVar("T")

WINDOW_SECONDS = 300
PER_DEVICE = 8
PER_ADDRESS = 60
"""Higher, because on some networks a whole class shares one address."""


class Guesses:
    def __init__(self, database: Database, owner: str) -> None:
        self._database, self._owner = database, owner

    def attempt(self, visitor: Visitor, look_up: Callable[[], T | None]) -> T | None:
        """What a code opens. Finding nothing counts against the visitor."""
        self._refuse_if_over(visitor)
        found = look_up()

        def settle(_: object) -> None:
            # Again under the write lock, or many pages could each take the last guess.
            self._refuse_if_over(visitor)
            if found is None:
                now = time.time()
                self._database.execute(
                    "DELETE FROM wrong_guesses WHERE made < ?", [now - WINDOW_SECONDS]
                )
                self._database.execute(
                    "INSERT INTO wrong_guesses VALUES (?, ?, ?)",
                    [visitor.device, visitor.address, now],
                )

        self._database.write(settle)
        return found

    def anyone_waiting(self) -> bool:
        recent = self._database.query("SELECT DISTINCT device, address FROM wrong_guesses")
        return any(self._seconds_to_wait(Visitor(*row)) for row in recent)

    def forgive(self) -> None:
        self._database.execute("DELETE FROM wrong_guesses")

    def _refuse_if_over(self, visitor: Visitor) -> None:
        if minutes := math.ceil(self._seconds_to_wait(visitor) / 60):
            wait = "a minute" if minutes == 1 else f"{minutes} minutes"
            raise IllegalError(f"Too many wrong codes. Wait {wait}, or ask your {self._owner}.")

    def _seconds_to_wait(self, visitor: Visitor) -> float:
        waits = [0.0]
        for column, allowed in (("device", PER_DEVICE), ("address", PER_ADDRESS)):
            last_allowed = self._database.query(
                f"SELECT made FROM wrong_guesses WHERE {column} = ?"
                " ORDER BY made DESC LIMIT 1 OFFSET ?",
                [getattr(visitor, column), allowed - 1],
            )
            waits += [row["made"] + WINDOW_SECONDS - time.time() for row in last_allowed]
        return max(waits)
