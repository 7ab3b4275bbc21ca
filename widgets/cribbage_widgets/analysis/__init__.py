"""The analysis board's widget."""

from cribbage.pages.analysis import AnalysisPage
from cribbage.position import Position
from cribbage.storage import Profile
from cribbage_widgets.kit import PageWidget


class Analysis(PageWidget[AnalysisPage]):
    """Every move from a position, what the opponent may hold, and lines to walk down.

    `position` is a `Position` or its text. In the app, the page's address overrides it.
    """

    def __init__(
        self, position: Position | str | None = None, *, profile: Profile | None = None
    ) -> None:
        super().__init__(AnalysisPage(position, profile))

    @property
    def position(self) -> Position:
        """What the page is showing now."""
        return self._page.position
