"""The puzzles' widget."""

from cribbage.pages.puzzles import PuzzlesPage
from cribbage.storage import Profile
from cribbage_widgets.kit import PageWidget


class Puzzles(PageWidget[PuzzlesPage]):
    """The hand of the day and the themes or, given a `theme`, the next puzzle of that theme.

    `theme` is "discard", "card", "ending", "missed", or a skill such as "risky-lead".
    """

    def __init__(self, theme: str | None = None, *, profile: Profile | None = None) -> None:
        super().__init__(PuzzlesPage(profile, theme))
