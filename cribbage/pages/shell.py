"""Moving between the app's pages without starting anything anew."""

from importlib import import_module
from pkgutil import resolve_name
from typing import NamedTuple

from cribbage.pages.conversation import Address, Conversation
from cribbage.pages.page import PersonalPage, Query
from cribbage.storage import Profile


class Route(NamedTuple):
    title: str
    page: str
    """Its class, which is imported when it is first wanted."""


ROUTES = {
    "play": Route("Play", "cribbage.pages.table:TablePage"),
    "learn": Route("Learn", "cribbage.pages.lesson:LessonPage"),
    "train": Route("Train", "cribbage.pages.trainer:TrainerPage"),
    "puzzles": Route("Puzzles", "cribbage.pages.puzzles:PuzzlesPage"),
    "progress": Route("Progress", "cribbage.pages.progress:ProgressPage"),
    "review": Route("Review", "cribbage.pages.review:ReviewPage"),
    "analysis": Route("Analysis", "cribbage.pages.analysis:AnalysisPage"),
    "friend": Route("A friend’s cards", "cribbage.pages.friends_cards:FriendsCardsPage"),
    "your-data": Route("Your data", "cribbage.pages.your_data:YourDataPage"),
}
ROUTE_VARIABLE = "CRIBBAGE_ROUTE"
"""Set by the app's server alone, so that no other visitor can reach the owner's data."""


def page_class(name: str) -> type[PersonalPage]:
    found: type[PersonalPage] = resolve_name(ROUTES[name].page)
    return found


def open_route(name: str, profile: Profile) -> PersonalPage:
    return page_class(name)(profile=profile)


class Shell(Conversation):
    """Each visit makes a new page from its address and what is stored, just as a reload does."""

    def __init__(self, name: str, page: PersonalPage) -> None:
        super().__init__(page)
        self._name, self._profile = name, page.profile
        self._to_load = [route.page.partition(":")[0] for route in ROUTES.values()]

    def open(self, name: object, query: Query) -> None:
        if isinstance(name, str) and name in ROUTES:
            self.page, self._name = open_route(name, self._profile), name
        super().open(name, query)

    def address(self) -> Address:
        titles = {name: route.title for name, route in ROUTES.items()}
        return Address(self.page.address(), self._name, titles)

    def heartbeat(self) -> None:
        """The other pages load one to a beat, so that no click waits for long."""
        super().heartbeat()
        if self._to_load:
            import_module(self._to_load.pop(0))
