"""The discard explorer's question and answer, as plain data for its page."""

import csv
import io
import math
import random
from operator import attrgetter
from typing import NamedTuple

from cribbage.analysis.discards import (
    DiscardAnalysis,
    analyze_discard,
    example_deal,
    masters_setting,
    situation,
)
from cribbage.analysis.hands import has_suits
from cribbage.analysis.master import as_dealt, with_suits
from cribbage.analysis.opponents import model_used
from cribbage.analysis.options import DiscardOption, Starter
from cribbage.cards import DECK, Card, Hand, cards_text
from cribbage.coach import Choice, grade, hint_discard, ranked
from cribbage.errors import MalformedError, quoted
from cribbage.pages.page import Page, Query, action, question
from cribbage.position import Position
from cribbage.position_line import typed_scores
from cribbage.rules import STANDARD, VARIANTS, Rules, has_winning_chances
from cribbage.view import View
from cribbage.wording import labels

_SEATS = {"dealer": True, "pone": False}


class Discard(NamedTuple):
    keep: Hand
    discard: Hand
    hand: float
    crib: float
    net: float
    win: float | None
    pegging: float | None
    held: int
    hand_range: tuple[int, int]
    crib_range: tuple[int, int]
    hand_chances: list[float]
    crib_chances: list[float]
    starters: dict[str, Starter]


class Weighed(NamedTuple):
    discard: Hand
    net: float
    pegging: float
    win: float | None


class MastersChoice(NamedTuple):
    row: int
    setting: str
    why_not: str | None
    reason: str
    choices: list[Weighed]
    notes: list[str]


class ExplorerSnapshot(NamedTuple):
    question: Query
    dealt: Hand
    has_skilled: bool
    has_winning: bool
    situation: str
    notes: tuple[str, ...]
    advice: MastersChoice
    options: list[Discard]
    position: str
    """For the analysis board."""
    games: tuple[str, ...] = VARIANTS


def _option(option: DiscardOption) -> Discard:
    figures = attrgetter(*Discard._fields[:-3])(option)
    hands, cribs = option.hand_distribution.round(5), option.crib_distribution.round(5)
    cuts = {str(cut.card): cut for cut in option.starters}
    return Discard._make([*figures, hands.tolist(), cribs.tolist(), cuts])


def _view(analysis: DiscardAnalysis) -> View:
    """The question as a seat at the table: the dealer's, or else the one that leads."""
    rules = analysis.rules
    scores = analysis.scores or (0,) * rules.sides
    dealer = 0 if analysis.dealer else rules.seats - 1
    return View(0, dealer, scores, rules, with_suits(analysis.dealt))


def _alike(one: Choice, other: Choice) -> bool:
    """Whether two discards differ only in suits that change nothing."""
    same_ranks = [card.rank for card in one.cards] == [card.rank for card in other.cards]
    return same_ranks and math.isclose(one.points, other.points, abs_tol=1e-6)


def _advice(analysis: DiscardAnalysis) -> MastersChoice:
    """Master's choice with the coach's reason, beside the discard that a reader would ask about."""
    view, dealt = _view(analysis), analysis.dealt
    best, *others = choices = ranked(view)

    def row(choice: Choice) -> int:
        return list(analysis).index(analysis.option(as_dealt(choice.cards, dealt)))

    def shown(choice: Choice) -> Weighed:
        net = choice.points - choice.pegging
        return Weighed(as_dealt(choice.cards, dealt), net, choice.pegging, choice.win)

    top = min(choices, key=row)
    overruled = row(top) < row(best) and not _alike(top, best)
    rivals = [each for each in others if row(each) != row(best) and not _alike(each, best)]
    richest = max(rivals, key=attrgetter("points"))
    tempting = top if overruled else richest if richest.points > best.points else None
    why_not = ("heads the list" if overruled else "makes more points") if tempting else None
    reason = grade(view, tempting.cards).reason if tempting else hint_discard(view).text
    pair, notes = [shown(best), shown(tempting or rivals[0])], _advice_notes(analysis, view)
    return MastersChoice(row(best), masters_setting(analysis), why_not, reason, pair, notes)


def _advice_notes(analysis: DiscardAnalysis, view: View) -> list[str]:
    """Where Master's figures rest on something else than the list's do."""
    notes = []
    if analysis.opponent != model_used("skilled", view.rules):
        notes.append("Master expects a skilled opponent, so its cribs differ from those below.")
    if not has_suits(analysis.dealt):
        suited = labels(view.hand)
        notes.append(f"Master needs suits, so it was given {suited}, with no flush to keep.")
    if view.rules.sides > 2 and not view.owns_crib:
        notes.append("The crib helps only one of your two rivals, so Master counts half of it.")
    return notes


class ExplorerPage(Page):
    """Holds one analysis. A change that is refused leaves it as it was."""

    script = "explorer/view.js"

    def __init__(self, analysis: DiscardAnalysis | None = None) -> None:
        super().__init__()
        self.analysis = analysis or analyze_discard(example_deal(STANDARD), dealer=True)

    def address(self) -> Query:
        return {name: value for name, value in self._question().items() if value}

    def go_to(self, query: Query) -> None:
        self.change(query)

    def _question(self) -> Query:
        analysis = self.analysis
        mine, theirs = analysis.scores or ("", "")
        return {
            "hand": "-".join(map(str, analysis.dealt)),
            "seat": "dealer" if analysis.dealer else "pone",
            "opponent": analysis.opponent,
            "game": analysis.rules.variant,
            "mine": str(mine),
            "theirs": str(theirs),
        }

    @action
    def change(self, changes: Query) -> None:
        """Changes any parts of the question. Other keys are ignored."""
        current = self._question()
        asked = {key: changes.get(key, value) for key, value in current.items()}
        if asked["seat"] not in _SEATS:
            raise MalformedError(f"The seat is dealer or pone, not {quoted(asked['seat'])}.")
        rules = self.analysis.rules
        if asked["game"] != current["game"]:
            rules = Rules(asked["game"])
            asked |= {key: value for key, value in self._for(rules).items() if key not in changes}
        typed = typed_scores([asked["mine"], asked["theirs"]])
        scores = (typed[0], typed[1]) if typed else None
        dealer = _SEATS[asked["seat"]]
        self.analysis = analyze_discard(asked["hand"], dealer, asked["opponent"], scores, rules)

    def _for(self, rules: Rules) -> dict[str, str]:
        """What a change of game brings with it: as many cards as it deals, and no scores."""
        dealt = self.analysis.dealt
        cards = list(dealt[: rules.cards_dealt])
        while len(cards) < rules.cards_dealt:
            ranks = {card.rank for card in cards}
            spare = random.choice([card for card in DECK if card.rank not in ranks])
            cards.append(spare if dealt[0].suit else Card.of(spare.rank))
        reset = {"hand": cards_text(cards), "mine": "", "theirs": ""}
        return reset | {"opponent": "skilled"} if self.analysis.rules.seats > 2 else reset

    @action
    def deal(self) -> None:
        self.change({"hand": cards_text(random.sample(DECK, self.analysis.rules.cards_dealt))})

    def snapshot(self) -> ExplorerSnapshot:
        analysis, rules = self.analysis, self.analysis.rules
        asked = self._question(), analysis.dealt, rules.seats == 2, has_winning_chances(rules)
        advice, options = _advice(analysis), list(map(_option, analysis))
        position = Position(analysis.dealt, analysis.dealer, scores=analysis.scores, rules=rules)
        words = situation(analysis), analysis.notes
        return ExplorerSnapshot(*asked, *words, advice, options, str(position))

    @question
    def csv(self) -> str:
        master = _advice(self.analysis).row
        rows = [
            row | {"masters_choice": place == master}
            for place, row in enumerate(self.analysis.to_rows())
        ]
        text = io.StringIO()
        writer = csv.DictWriter(text, rows[0])
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()
