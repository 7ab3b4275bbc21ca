"""The table's widget."""

from collections.abc import Callable

from cribbage.pages.table import TablePage
from cribbage.position import Position, as_position
from cribbage.rules import Rules
from cribbage.storage import Profile
from cribbage.storage.games import SavedGame
from cribbage.table.settings import Arguments
from cribbage.view import Player
from cribbage_widgets.kit import PageWidget


class Table(PageWidget[TablePage]):
    """A cribbage table. With no arguments it shows the user's own game, where they left it.

    With a `level`, `seed` or `rules` it keeps a game of its own, and leaves that one alone.
    A `seed` fixes the cut for deal and every deal's cards.

    `position` seats you there, with the hidden cards dealt to fit. `opponent` is a player of
    your own, in Quincy's place.

    `coach` starts with the coach on. `duplicate` plays one game, with no hints and no changes.
    `watch` has Master play, giving its reasons, and saves nothing. `slot` names the place where
    the game is saved, in `profile`. `on_finish` is given each game that ends here.
    """

    def __init__(
        self,
        level: str | None = None,
        seed: int | None = None,
        rules: Rules | None = None,
        *,
        position: Position | str | None = None,
        opponent: Player | None = None,
        coach: bool | None = None,
        duplicate: bool = False,
        watch: bool = False,
        profile: Profile | None = None,
        slot: str | None = None,
        on_finish: Callable[[SavedGame], object] | None = None,
    ) -> None:
        position = None if position is None else as_position(position)
        arguments = Arguments(level, seed, rules, slot, coach, duplicate, watch, position, opponent)
        super().__init__(TablePage(profile, arguments, on_finish))

    @property
    def finished(self) -> bool:
        """Whether the game on the table has been won."""
        return self._page.finished
