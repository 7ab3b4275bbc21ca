"""The widget for reviewing games."""

from cribbage.engine import Game
from cribbage.pages.review import ReviewPage
from cribbage.record import PartialGame
from cribbage.storage import Profile
from cribbage_widgets.kit import PageWidget


class Review(PageWidget[ReviewPage]):
    """Past games to step through, the leaks that show across them, and the odds of their cards.

    `game` opens one at once: a `Game`, any record that was read, or the id of a saved one.
    """

    def __init__(
        self,
        game: Game | PartialGame | str | None = None,
        seat: int | None = None,
        profile: Profile | None = None,
    ) -> None:
        super().__init__(ReviewPage(game, seat, profile))
