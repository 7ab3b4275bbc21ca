"""The essays' controls, with which a reader asks their own version of each question."""

from cribbage.notation import Cards
from cribbage.pages.crib_explorer import CribExplorerPage
from cribbage.pages.level_match import LevelMatchPage
from cribbage.pages.reply_explorer import ReplyExplorerPage
from cribbage_widgets.kit import PageWidget


class CribExplorer(PageWidget[CribExplorerPage]):
    """What two ranks make of your crib as dealer, or else of your opponent's."""

    def __init__(
        self, cards: Cards = "7 8", dealer: bool = True, opponent: str = "skilled"
    ) -> None:
        super().__init__(CribExplorerPage(cards, dealer, opponent))


class ReplyExplorer(PageWidget[ReplyExplorerPage]):
    """What the opponent can peg next. `play` is the first count so far, ending with your card."""

    def __init__(self, play: Cards = "7 8") -> None:
        super().__init__(ReplyExplorerPage(play))


class LevelMatch(PageWidget[LevelMatchPage]):
    """A match to watch between two of Quincy's levels, of 10, 100, 300 or 1000 games."""

    def __init__(self, first: str = "sharp", second: str = "steady", games: int = 100) -> None:
        super().__init__(LevelMatchPage(first, second, games))
