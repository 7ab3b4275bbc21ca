"""The widget for a person's saved data."""

from cribbage.pages.your_data import YourDataPage
from cribbage.storage import Profile
from cribbage_widgets.kit import PageWidget


class YourData(PageWidget[YourDataPage]):
    """Export, import, restore or erase everything that is saved."""

    def __init__(self, profile: Profile | None = None) -> None:
        super().__init__(YourDataPage(profile))
