"""Widgets for exploring strategy: every discard from a hand, and example hands for any score."""

from cribbage.analysis.discards import DiscardAnalysis, analyze_discard, example_deal
from cribbage.notation import Cards
from cribbage.pages.explorer import Explorer
from cribbage.pages.gallery import Gallery
from cribbage.rules import STANDARD, Rules
from cribbage_widgets.kit import Json, Page


class DiscardExplorer(Page):
    """Charts every discard from cards that are typed, picked or dealt.

    The arguments are those of `analyze_discard`. In the app, the page's address overrides them.
    """

    script = "explorer/view.js"

    def __init__(
        self,
        cards: Cards | None = None,
        dealer: bool = True,
        opponent: str = "skilled",
        scores: tuple[int, int] | None = None,
        rules: Rules = STANDARD,
    ) -> None:
        cards = example_deal(rules) if cards is None else cards
        self._explorer = Explorer(analyze_discard(cards, dealer, opponent, scores, rules))
        super().__init__()

    @property
    def analysis(self) -> DiscardAnalysis:
        """What the page is showing now."""
        return self._explorer.analysis

    def snapshot(self) -> Json:
        return self._explorer.snapshot()

    def act(self, action: Json) -> None:
        self._explorer.act(action)

    def answer(self, question: Json) -> str:
        return self._explorer.to_csv()

    def opened(self, query: dict[str, str]) -> None:
        self._explorer.ask(query)


class HandGallery(Page):
    """Example hands for any score, with how rare it is."""

    script = "explorer/gallery.js"

    def __init__(self, score: int = 12) -> None:
        self._gallery = Gallery(score)
        super().__init__()

    def snapshot(self) -> Json:
        return self._gallery.snapshot()

    def act(self, action: Json) -> None:
        self._gallery.show(action.get("score"))
