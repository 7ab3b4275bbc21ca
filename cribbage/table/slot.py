"""A place at which one game after another is played: which to resume, and which others wait.

A slot has several games under way only when an import has brought some from another machine.
"""

from collections.abc import Callable
from typing import NamedTuple

from cribbage.errors import CribbageError
from cribbage.storage import Profile
from cribbage.storage.games import GameStore, SavedGame
from cribbage.table.sitting import Sitting


class MovedOnError(CribbageError):
    """Another page, or an import, changed the slot first."""


class Current(NamedTuple):
    saved: SavedGame | None
    has_arrived: bool = False
    """Whether it came from elsewhere, and has not been played here yet."""


class Slot:
    def __init__(self, profile: Profile, name: str) -> None:
        self._database, self._store, self._name = profile.database, GameStore(profile), name

    def current(self) -> Current:
        """The game last played here. If that has no play to lose, one that has arrived since."""
        here = self._store.latest(self._name)
        if here is None or _is_under_way(here):
            return Current(here)
        arrived = filter(_is_under_way, self._store.arrivals(self._name))
        best = max(arrived, key=lambda each: (each.finished is None, each.updated), default=None)
        return Current(best, True) if best else Current(here)

    def waiting(self, besides: str) -> list[SavedGame]:
        """The other games that can be taken up."""
        others = (each for each in self._store.unfinished(self._name) if each.id != besides)
        return [each for each in others if (sitting := restored(each)) and sitting.is_under_way]

    def has_news(self, besides: str) -> bool:
        """Whether one of those has arrived since the last move here."""
        arrived = self._store.arrivals(self._name)
        return any(each in arrived for each in self.waiting(besides))

    def change(self, seen: SavedGame | None, save: Callable[[], SavedGame]) -> SavedGame:
        """Run `save`, provided that the slot's game is still as the caller last saw it."""

        def write(_connection: object) -> SavedGame:
            if self.current().saved != seen:
                raise MovedOnError("This game has moved on in another tab. Here it is now.")
            here = self._store.latest(self._name)
            saved = save()
            if here and here.id != saved.id and not here.deals and _is_blank(here):
                self._store.drop(here.id)
            return saved

        return self._database.write(write)


def restored(saved: SavedGame) -> Sitting | None:
    """None if it cannot be read."""
    try:
        return Sitting.restored(saved)
    except (ValueError, TypeError):
        return None


def _is_under_way(saved: SavedGame) -> bool:
    if saved.finished is None and saved.deals:
        return True  # the usual case, which every move asks about, needs no replay
    sitting = restored(saved)
    return sitting is not None and sitting.is_under_way


def _is_blank(saved: SavedGame) -> bool:
    sitting = restored(saved)
    return sitting is not None and not sitting.is_under_way
