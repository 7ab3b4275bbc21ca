"""Which cards to lay away: every choice, valued exactly."""

from collections.abc import Iterator, Sequence
from operator import add, attrgetter, sub
from typing import TYPE_CHECKING, Any, overload

from cribbage.analysis.cribs import crib_means
from cribbage.analysis.hands import Cards, hand_means, splits
from cribbage.analysis.opponents import check_model, model_used
from cribbage.analysis.options import DiscardOption, Holding
from cribbage.cards import ANY_TEN, Card, cards_text, codes
from cribbage.errors import IllegalError, MalformedError
from cribbage.notation import Cards as Written
from cribbage.notation import parse_cards, parse_dealt, parse_scores
from cribbage.rules import STANDARD, Rules, check_rules
from cribbage.support import checks

if TYPE_CHECKING:
    import pandas as pd

_EXAMPLE = ("5H", "5C", "6D", "7S", "JC", "KD")
_DECK_ORDER = attrgetter("rank", "suit")


class DiscardAnalysis(Sequence[DiscardOption]):
    """Every way to split a deal, best first."""

    def __init__(self, holding: Holding, scores: tuple[int, int] | None) -> None:
        self.dealt, self.dealer, self.rules = holding.dealt, holding.dealer, holding.rules
        self.opponent = holding.opponent
        """The model that was used: always "uniform" with three or four players."""
        self._options = _ranked(holding, scores)
        self.scores = None if scores is None else (int(scores[0]), int(scores[1]))

    @overload
    def __getitem__(self, index: int) -> DiscardOption: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[DiscardOption]: ...
    def __getitem__(self, index: int | slice) -> DiscardOption | Sequence[DiscardOption]:
        return self._options[index]

    def __iter__(self) -> Iterator[DiscardOption]:
        return iter(self._options)

    def __len__(self) -> int:
        return len(self._options)

    def option(self, discard: Written) -> DiscardOption:
        """The option that lays away these cards. Given by rank alone, the best that does."""
        wanted = sorted(parse_cards(discard))
        for option in self:
            if len(wanted) == len(option.discard) and _names(wanted, option.discard):
                return option
        raise IllegalError(
            f"{cards_text(wanted) or 'Nothing'} is not a discard from {cards_text(self.dealt)}:"
            f" name {self.rules.cards_laid_away} of those cards."
        )

    @property
    def masters_choice(self) -> DiscardOption:
        """What Master lays away, and so what a hint says. It need not be the first option.

        Master counts pegging too, and plays to win: from `scores`, or else from a game's start.
        """
        from cribbage.analysis.master import masters_discard

        return self.option(masters_discard(self.dealt, self.dealer, self.scores, self.rules))

    @property
    def notes(self) -> tuple[str, ...]:
        """What the figures assume, and what they leave out."""
        from cribbage.analysis.display import notes

        return notes(self)

    def to_rows(self) -> list[dict[str, Any]]:
        """The table as plain values, a dictionary for each option."""
        return [_row(option) for option in self]

    def to_dict(self) -> dict[str, Any]:
        """The question and its answer as plain data, ready for JSON."""
        options = [
            row | {"keep": row["keep"].split(), "discard": row["discard"].split()}
            for row in self.to_rows()
        ]
        master = self.masters_choice
        return {
            "dealt": codes(self.dealt),
            "dealer": self.dealer,
            "variant": self.rules.variant,
            "opponent": self.opponent,
            "scores": self.scores,
            "options": options,
            "notes": self.notes,
            "masters_choice": {"keep": codes(master.keep), "discard": codes(master.discard)},
        }

    def to_frame(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.to_rows())

    def __repr__(self) -> str:
        from cribbage.analysis.display import analysis_text

        return analysis_text(self)

    def _repr_html_(self) -> str:
        from cribbage.analysis.display import analysis_html

        return analysis_html(self)


def _names(wanted: Sequence[Card], cards: Cards) -> bool:
    ranks_agree = [card.rank for card in wanted] == [card.rank for card in cards]
    return ranks_agree and all(card in cards for card in wanted if card.suit)


def _row(option: DiscardOption) -> dict[str, Any]:
    row = {
        "keep": cards_text(option.keep),
        "discard": cards_text(option.discard),
        "hand": option.hand,
        "crib": option.crib,
        "net": option.net,
        "win": option.win,
        **dict(zip(("hand_min", "hand_max"), option.hand_range, strict=True)),
        **dict(zip(("crib_min", "crib_max"), option.crib_range, strict=True)),
        "pegging_estimate": option.pegging,
    }
    return {name: value for name, value in row.items() if value is not None}


def _ranked(holding: Holding, scores: tuple[int, int] | None) -> tuple[DiscardOption, ...]:
    dealt, dealer, rules = holding.dealt, holding.dealer, holding.rules
    choices = splits(dealt, rules)
    hands = hand_means(dealt, rules).tolist()
    cribs = crib_means(dealt, dealer, rules, holding.opponent).tolist()
    nets = map(add if dealer else sub, hands, cribs)
    options = [
        DiscardOption(keep, discard, hands[split], cribs[split], net, None, holding, split)
        for split, ((keep, discard), net) in enumerate(zip(choices, nets, strict=True))
    ]
    options.sort(key=attrgetter("net"), reverse=True)
    if scores is not None:
        from cribbage.analysis.winning import discard_chances

        discards = [option.discard for option in options]
        chances = discard_chances(dealt, discards, dealer, scores, rules, holding.opponent)
        for option, chance in zip(options, chances.tolist(), strict=True):
            option.win = chance
        # Rounded, so that points decide between discards that win equally often.
        options.sort(key=lambda option: round(option.win or 0, 6), reverse=True)
    return tuple(options)


def example_deal(rules: Rules) -> str:
    check_rules(rules)
    return " ".join(_EXAMPLE[: rules.cards_dealt])


def _dealt(cards: Written, rules: Rules) -> Cards:
    dealt = parse_dealt(cards)
    if len(dealt) != rules.cards_dealt:
        read = f" ({cards_text(dealt)})" if dealt else ""
        raise MalformedError(
            f"The {rules.variant} game deals {rules.cards_dealt} cards, not {len(dealt)}{read}."
            f" For example: {example_deal(rules)}."
        )
    if ANY_TEN in dealt:
        raise MalformedError(
            "In a discard x always changes the answer, since 10, J, Q and K make different runs"
            " in the crib. Name each ten-card, like 5 5 6 7 J K."
        )
    return tuple(sorted(dealt, key=_DECK_ORDER))


def analyze_discard(
    cards: Written,
    dealer: bool = True,
    opponent: str = "skilled",
    scores: tuple[int, int] | str | None = None,
    rules: Rules = STANDARD,
) -> DiscardAnalysis:
    """Values every discard from the dealt cards, over every starter and every crib.

    `dealer` says that the crib is yours (or your partner's). `opponent` weights the crib's other
    cards: "skilled" by what a good player lays away, "uniform" equally. Given
    `scores=(mine, theirs)` or "114-117", the options are ranked by the chance of winning, not by
    points. Cards without suits are valued without flushes and nobs.
    """
    check_rules(rules)
    check_model(opponent)
    holding = Holding(
        _dealt(cards, rules), checks.flag("dealer", dealer), model_used(opponent, rules), rules
    )
    standing = parse_scores(scores) if isinstance(scores, str) else checks.plain(scores)
    return DiscardAnalysis(holding, standing)
