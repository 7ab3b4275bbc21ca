"""The review page."""

from cribbage.engine import Game
from cribbage.errors import MalformedError, quoted
from cribbage.pages.review import Desk
from cribbage.storage import Profile
from cribbage.support import checks
from cribbage_widgets.kit import Json, Page
from cribbage_widgets.review.scenes import scenes


class Review(Page):
    """Past games to step through, the leaks that show across them, and the odds of their cards.

    `game` opens one at once: a `Game`, or the id of a saved one.
    """

    script = "review/view.js"

    def __init__(
        self,
        game: Game | str | None = None,
        seat: int | None = None,
        profile: Profile | None = None,
    ) -> None:
        if not isinstance(game, Game | str | None):
            raise MalformedError(f"Review takes a Game or a saved game's id, not {quoted(game)}.")
        profile = checks.optional("profile", profile, Profile) or Profile.local()
        self._desk = Desk(profile, scenes)
        if game is not None:
            self._desk.open(game, checks.plain(seat))
        super().__init__(profile)

    def opened(self, query: dict[str, str]) -> None:
        if "game" in query:
            self._desk.open(query["game"])
        elif "tab" in query:
            self._desk.act({"type": "tab", "tab": query["tab"]})

    def snapshot(self) -> Json:
        return self._desk.snapshot()

    def act(self, action: Json) -> None:
        self._desk.act(action)

    def start_again(self) -> None:
        self._desk.start_again()

    def answer(self, question: Json) -> Json:
        return self._desk.export()
