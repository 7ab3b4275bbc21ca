"""The widget for cards that a friend has sent."""

from cribbage.pages.friends_cards import FriendsCardsPage
from cribbage.storage import Profile
from cribbage_widgets.kit import PageWidget


class FriendsCards(PageWidget[FriendsCardsPage]):
    """Play the deals in a friend's `link`, and compare the two games. Left out, it asks for one."""

    def __init__(self, link: str | None = None, profile: Profile | None = None) -> None:
        super().__init__(FriendsCardsPage(profile, link))
