"""The table: a game against Quincy, or among people who share a device."""

from collections.abc import Callable

import cribbage_widgets
from cribbage.errors import MalformedError, quoted
from cribbage.rules import Rules
from cribbage.storage import Profile
from cribbage.storage.games import SavedGame
from cribbage.support import checks
from cribbage.table import TableController
from cribbage.table.arguments import Arguments
from cribbage_widgets.kit import Json, Page


class Table(Page):
    """A cribbage table. With no arguments it shows the user's own game, where they left it.

    With a `level`, `seed` or `rules` it keeps a game of its own, and leaves that one alone.
    A `seed` fixes the cut for deal and every deal's cards.

    `coach` starts with the coach on. `duplicate` plays one game, with no hints and no changes.
    `watch` has Master play, giving its reasons, and saves nothing. `slot` names the place where
    the game is saved, in `profile`. `on_finish` is given each game that ends here.
    """

    script = "table/view.js"
    _review: Page | None = None

    def __init__(
        self,
        level: str | None = None,
        seed: int | None = None,
        rules: Rules | None = None,
        *,
        coach: bool | None = None,
        duplicate: bool = False,
        watch: bool = False,
        profile: Profile | None = None,
        slot: str | None = None,
        on_finish: Callable[[SavedGame], object] | None = None,
    ) -> None:
        setup = Arguments(level, seed, rules, slot, coach, duplicate, watch)
        if on_finish is not None and not callable(on_finish):
            raise MalformedError(f"on_finish is a function, not {quoted(on_finish)}.")
        profile = checks.optional("profile", profile, Profile)
        self._profile = Profile.temporary() if watch else profile or Profile.local()
        self._table = TableController(self._profile, setup, on_finish)
        super().__init__(self._profile)

    @property
    def finished(self) -> bool:
        """Whether the game on the table has been won."""
        return self._table.finished

    def snapshot(self) -> Json:
        return self._table.snapshot() | {"review": self._review and self._review.reference}

    def act(self, action: Json) -> None:
        game = self._table.snapshot()["game"] if action.get("type") == "review" else None
        if game:
            self._close_review()
            self._review = cribbage_widgets.Review(game, profile=self._profile)
        elif action.get("type") == "close-review":
            self._close_review()
        else:
            self._table.act(action)

    def answer(self, question: Json) -> Json:
        if question.get("type") == "catch-up":
            self.heartbeat()
            return {}
        return self._table.answer(question)

    def heartbeat(self) -> None:
        if self._table.catch_up():
            self.refresh()

    def start_again(self) -> None:
        self._close_review()
        self._table.start_again()

    def close(self) -> None:
        self._close_review()
        super().close()

    def _close_review(self) -> None:
        if self._review:
            self._review.close()
        self._review = None
