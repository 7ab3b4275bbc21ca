"""A friend's cards: the same game to play, and then the two side by side."""

from typing import NamedTuple

from cribbage.errors import IllegalError, MalformedError
from cribbage.pages.page import PersonalPage, Query, action, question
from cribbage.pages.table import TablePage
from cribbage.same_cards import links
from cribbage.same_cards.comparison import TwoGames, compared
from cribbage.storage import Profile
from cribbage.storage.games import GameStore
from cribbage.table import rulebook
from cribbage.table.settings import Arguments
from cribbage.table.sitting import Sitting


class FriendsSnapshot(NamedTuple):
    about: str | None
    """The game that was sent. None until there is one."""
    own_game: str | None
    """The id of this person's game on those cards, once it is over."""
    reply: str | None
    """The word for a link that sends it back."""
    trouble: str | None


class FriendsCardsPage(PersonalPage):
    script = "friend/view.js"

    def __init__(self, profile: Profile | None = None, link: str | None = None) -> None:
        super().__init__(profile)
        self._word, self._trouble = "", ""
        self._sent: links.Sent | None = None
        if link is not None:
            self.open(link)

    def snapshot(self) -> FriendsSnapshot:
        if self._sent is None:
            return FriendsSnapshot(None, None, None, self._trouble or None)
        rules, own = self._sent.game.rules, self._own_game()
        about = " · ".join(
            [rulebook.title_of(rules), self._sent.level.capitalize(), *rules.options]
        )
        reply = links.packed(own) if own else None
        return FriendsSnapshot(about, own.id if own else None, reply, None)

    def address(self) -> Query:
        return {"cards": self._word} if self._word else {}

    def go_to(self, query: Query) -> None:
        try:
            if "cards" in query:
                self.open(query["cards"])
        except MalformedError as error:
            self._trouble = str(error)

    def start_again(self) -> None:
        self.inner = None

    @action
    def open(self, link: str) -> None:
        word = links.word_in(link)
        self._sent, self._word, self.inner = links.unpacked(word), word, None
        if self._is_begun() and not self._own_game():
            self.play()

    @action
    def play(self) -> None:
        arguments = self._arguments()
        if self._own_game():
            raise IllegalError("You have played these cards already.")
        self.inner = TablePage(self.profile, arguments)

    @action
    def compare(self) -> None:
        self.inner = None

    @question
    def comparison(self) -> TwoGames:
        if self._sent is None or (own := self._own_game()) is None:
            raise IllegalError("Your friend’s choices stay hidden until you have played.")
        return compared(own.game, self._sent.game)

    def _arguments(self) -> Arguments:
        if self._sent is None:
            raise IllegalError("Open a friend’s link first.")
        return Arguments(self._sent.level, self._sent.seed, self._sent.game.rules, duplicate=True)

    def _is_begun(self) -> bool:
        saved = GameStore(self.profile).latest(self._arguments().slot)
        return bool(saved and saved.deals)

    def _own_game(self) -> Sitting | None:
        """The first try stands. For a link that comes back, it is the game that was sent."""
        assert self._sent is not None
        shape = self._sent.game.rules.variant, self._sent.game.rules.target
        saved = GameStore(self.profile).finished_with(self._sent.seed)
        played = (Sitting.restored(each) for each in saved if (each.variant, each.target) == shape)
        return next(
            (it for it in played if it and links.can_send(it) and it.levels == [self._sent.level]),
            None,
        )
