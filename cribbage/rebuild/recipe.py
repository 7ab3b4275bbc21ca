"""How a generated table is made, and how to tell that the shipped one is out of date."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from cribbage.actions import Phase
from cribbage.analysis import tables
from cribbage.analysis.tables import Table
from cribbage.arena.seating import take_turn
from cribbage.engine import Game
from cribbage.errors import StorageError
from cribbage.rules import STANDARD
from cribbage.view import Player

_Step = TypeVar("_Step")
_PROBE = "probe"
ROUGHLY = 1e-3
"""Self-play estimates lines less likely than this, to get through its thousands of deals."""


class Progress(Protocol):
    """Wraps a builder's loop in a progress bar."""

    def __call__(
        self, steps: Iterable[_Step], /, *, total: int | None = None
    ) -> Iterable[_Step]: ...


def quietly(steps: Iterable[_Step], /, *, total: int | None = None) -> Iterable[_Step]:
    return steps


@dataclass(frozen=True)
class Recipe:
    name: str
    about: str
    build: Callable[[Progress], Table]
    probe: Callable[[], NDArray[Any]] | None = None
    """For a table too slow to rebuild in a test: a quick, seeded run of the code that builds it.
    Its result is stored with the table, which is stale once a new run gives another."""

    @property
    def path(self) -> Path:
        return tables.path_of(self.name)

    def rebuild(self, progress: Progress = quietly) -> None:
        table = self.build(progress)
        tables.save(self.name, table)
        if self.probe:  # it may read the table, so it runs on the new one
            tables.save(self.name, {**table, _PROBE: self.probe()})

    def is_stale(self) -> bool:
        try:
            shipped = tables.load(self.name)
            fresh = {_PROBE: self.probe()} if self.probe else self.build(quietly)
        except StorageError:
            return True
        return not all(key in shipped and _same(shipped[key], fresh[key]) for key in fresh)


def _same(shipped: NDArray[Any], fresh: NDArray[Any]) -> bool:
    # The last digits of a float differ from one processor to another.
    return shipped.shape == fresh.shape and np.allclose(shipped, fresh, rtol=1e-6, atol=1e-6)


def one_deal(player: Player, seed: str, start: Sequence[int] | None = None) -> Game:
    """For self-play: a six-card game after its first deal, which seat 0 dealt."""
    game = Game(STANDARD, start=start, first_dealer=0)
    while game.winner is None and not (game.deals and game.phase is Phase.DEAL):
        take_turn(game, (player, player), seed)
    return game
