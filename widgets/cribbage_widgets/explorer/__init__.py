"""Widgets for exploring strategy: every discard from a hand, and example hands for any score."""

from cribbage.analysis.discards import DiscardAnalysis, analyze_discard, example_deal
from cribbage.notation import Cards
from cribbage.pages.explorer import ExplorerPage
from cribbage.pages.gallery import GalleryPage
from cribbage.rules import STANDARD, Rules
from cribbage_widgets.kit import PageWidget


class DiscardExplorer(PageWidget[ExplorerPage]):
    """Charts every discard from cards that are typed, picked or dealt.

    The arguments are those of `analyze_discard`. In the app, the page's address overrides them.
    """

    def __init__(
        self,
        cards: Cards | None = None,
        dealer: bool = True,
        opponent: str = "skilled",
        scores: tuple[int, int] | None = None,
        rules: Rules = STANDARD,
    ) -> None:
        cards = example_deal(rules) if cards is None else cards
        super().__init__(ExplorerPage(analyze_discard(cards, dealer, opponent, scores, rules)))

    @property
    def analysis(self) -> DiscardAnalysis:
        """What the page is showing now."""
        return self._page.analysis


class HandGallery(PageWidget[GalleryPage]):
    """Example hands for any score, with how rare it is."""

    def __init__(self, score: int = 12) -> None:
        super().__init__(GalleryPage(score))
