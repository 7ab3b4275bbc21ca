"""Which cards to lay away: every choice, valued exactly."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from operator import add, attrgetter, sub
from typing import TYPE_CHECKING, Any, overload

from cribbage.analysis.cribs import crib_means
from cribbage.analysis.hands import hand_means, has_suits, splits
from cribbage.analysis.master import masters_discard
from cribbage.analysis.opponents import check_model, model_used
from cribbage.analysis.options import DiscardOption, Holding, cells, html_table, text_table
from cribbage.analysis.winning import discard_chances
from cribbage.cards import ANY_TEN, Card, Hand, cards_text, codes
from cribbage.errors import IllegalError, MalformedError
from cribbage.notation import Cards, parse_cards, parse_dealt, parse_scores
from cribbage.rules import STANDARD, Rules, check_rules, has_winning_chances
from cribbage.support import checks
from cribbage.wording import cards_html, labels, listed

if TYPE_CHECKING:
    import pandas as pd

_MODEL_NOTES = {
    "skilled": "The crib’s other cards are weighted by what a skilled opponent lays away.",
    "uniform": "The crib’s other cards are any unseen cards, all equally likely.",
}
_PEGGING = "simulated play against a skilled opponent"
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

    def option(self, discard: Cards) -> DiscardOption:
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
        return self.option(masters_discard(self.dealt, self.dealer, self.scores, self.rules))

    @property
    def notes(self) -> tuple[str, ...]:
        """What the figures assume, and what they leave out."""
        said = [_MODEL_NOTES[self.opponent]]
        if self.rules.seats > 2:
            said.append("This uniform model is the only one for three or four players.")
        if not has_suits(self.dealt):
            said.append("No suits were given, so flushes and nobs are left out.")
        if self[0].pegging is not None:
            said.append(
                f"Pegging (points pegged less points conceded) is an estimate from {_PEGGING},"
                " and is not part of Net."
            )
        if self.scores:
            said.append(
                "Win is Master’s estimate of the chance of winning, between two strong players."
            )
        return tuple(said)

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
        heading = f"{labels(self.dealt)}. {situation(self)}"
        table = text_table([cells(option, labels) for option in self])
        return "\n".join([heading, _masters_line(self, labels), "", table, "", *self.notes])

    def _repr_html_(self) -> str:
        table = html_table("Every discard", [cells(option, cards_html) for option in self])
        return (
            f"<p>{cards_html(self.dealt)} {situation(self)}</p>"
            f"<p>{_masters_line(self, cards_html)}</p>"
            f"{table}<p><small>{escape(' '.join(self.notes))}</small></p>"
        )


def situation(analysis: DiscardAnalysis) -> str:
    """Whose crib it is, and what the options are ranked by."""
    if analysis.scores:
        mine, theirs = analysis.scores
        ranking = f"Ranked by the chance of winning, with you on {mine} and them on {theirs}."
    else:
        ranking = f"Ranked by hand {'plus' if analysis.dealer else 'minus'} crib alone."
    return f"{'Your' if analysis.dealer else 'Their'} crib. {ranking}"


def masters_setting(analysis: DiscardAnalysis) -> str:
    """Where Master's choice applies, as far as the question left that open."""
    if analysis.rules.seats > 2:
        return "as the dealer" if analysis.dealer else "on the dealer’s left"
    if analysis.scores:
        return "at this score"
    return "at the start of a game" if has_winning_chances(analysis.rules) else "for points"


def _masters_line(analysis: DiscardAnalysis, show: Callable[[Hand], str]) -> str:
    master = analysis.masters_choice
    line = f"Master’s choice {masters_setting(analysis)} is to lay away {show(master.discard)}"
    if master.discard == analysis[0].discard:
        return f"{line}."
    row = list(analysis).index(master) + 1
    ways = [
        analysis.opponent != model_used("skilled", analysis.rules) and "expects a skilled opponent",
        not has_suits(analysis.dealt) and "allows for nobs",
        analysis.rules.sides > 2 and not analysis.dealer and "counts a rival’s crib as half",
        "settles equal chances by points with pegging" if analysis.scores else "counts pegging too",
        not analysis.scores and has_winning_chances(analysis.rules) and "plays to win",
    ]
    return f"{line} (row {row}). Master {listed([way for way in ways if way])}."


def _names(wanted: Sequence[Card], cards: Hand) -> bool:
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


def _dealt(cards: Cards, rules: Rules) -> Hand:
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
    cards: Cards,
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
