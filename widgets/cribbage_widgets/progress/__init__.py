"""The widget for a learner's progress."""

from cribbage.pages.progress import ProgressPage
from cribbage.storage import Profile
from cribbage_widgets.kit import PageWidget


class Progress(PageWidget[ProgressPage]):
    """Accuracy and speed in each skill, and the next thing to do."""

    def __init__(self, profile: Profile | None = None) -> None:
        super().__init__(ProgressPage(profile))
