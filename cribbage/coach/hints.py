"""Hints for the discard, the play and the show."""

from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from cribbage.cards import Hand
from cribbage.coach import reasons
from cribbage.coach.board import Needs
from cribbage.coach.choices import Choice, pegs_out, ranked, tied
from cribbage.coach.facts import said
from cribbage.coach.measures import Odds, measure_of, skunk_odds
from cribbage.coach.words import move
from cribbage.count import Count, Item
from cribbage.errors import IllegalError
from cribbage.players.consistency import check_view, fitting
from cribbage.players.watching import holes_to_go
from cribbage.rules import MAX_COUNT
from cribbage.view import View, is_discard
from cribbage.wording import labels, listed, number_word, percent, sentences, signed

_WITHIN_PEGGING = 5


@dataclass(frozen=True)
class Hint:
    cards: Hand
    """The cards to lay away, the card to play, or the cards that score."""
    text: str
    details: tuple[str, ...] = ()
    """The figures behind the hint, one short line each."""


def hint_discard(view: View) -> Hint:
    """Master's discard, with its averages."""
    check_view(view)
    if not is_discard(view):
        raise IllegalError("The starter has been cut, so there is nothing to lay away.")
    best = ranked(view)[0]
    whose = "your" if view.owns_crib else "their"
    averages = f"On average: hand {best.hand:.1f}, {whose} crib {best.crib:.1f}"
    return _hint(view, averages)


def hint_play(view: View) -> Hint:
    """Master's card, with the reason."""
    check_view(view)
    if is_discard(view):
        raise IllegalError("The play begins after the starter is cut.")
    if view.hand and not fitting(view):
        return Hint((), f"Every card you hold would take the count past {MAX_COUNT}, so say go.")
    best = ranked(view)[0]
    if best.win is not None and min(holes_to_go(view)) <= _WITHIN_PEGGING:
        return _hint(view, None)  # the play may well stop short, so its average means nothing
    return _hint(view, f"Rest of the play: about {signed(best.points)} for you")


def hint_count(count: Count) -> Hint:
    """Where the points lie. The adding up is left to the player."""
    if not count.items:
        looked_for = "fifteen, thirty-one, pair or run" if count.in_play else "fifteen, pair or run"
        return Hint((), f"I can find no {looked_for} here, and nothing else either.")
    groups = [list(alike) for _, alike in groupby(count.items, attrgetter("kind"))]
    pattern = count.pattern and f"The runs make a {count.pattern}."
    text = sentences(f"Look for {listed([_so_many(group) for group in groups])}.", pattern)
    cards = tuple(sorted({card for item in count.items for card in item.cards}))
    return Hint(cards, text)


def _so_many(items: list[Item]) -> str:
    """ "a pair", or "two runs of three"."""
    name, kind = items[0].name, items[0].kind
    if len(items) == 1:
        return "a fifteen" if kind == "fifteen" else name
    return f"{number_word(len(items))} {name.removeprefix('a ').replace(kind, kind + 's')}"


def _hint(view: View, figures: str | None) -> Hint:
    choices = ranked(view)
    best = choices[0]
    facts = reasons.praise(view, best)
    text = sentences(f"{move(view, best.cards)}.", said(facts))
    if pegs_out(view, best):
        return Hint(best.cards, text)
    near_a_line = any(isinstance(fact, Needs) and fact.goal.behind for fact in facts)
    details = (
        [figures] if figures and not near_a_line else []
    )  # averages are beside the point there
    if best.win is not None:
        details.append(f"Chance of winning: {percent(best.win)}")
        if view.rules.skunk_lines:
            details.append(_with_skunks(view, Odds.of(best)))
    elif len(choices) > 1:
        details.append("By points alone: the odds of winning are known only for six-card")
    if other := runner_up(view):
        details.append(f"About as good: {labels(other.cards)}")
    return Hint(best.cards, text, tuple(details))


def _with_skunks(view: View, odds: Odds) -> str:
    measure, skunks = measure_of(view.rules), ", ".join(skunk_odds(odds.skunk, odds.skunked))
    return f"{measure.name}: {measure.text(odds.expected(view.rules))}" + f" ({skunks})" * bool(
        skunks
    )


def runner_up(view: View) -> Choice | None:
    """The best choice of other ranks, if it would be graded as good as Master's."""
    best, *others = ranked(view)
    ranks = sorted(card.rank for card in best.cards)
    different = (other for other in others if sorted(c.rank for c in other.cards) != ranks)
    return next((other for other in different if tied(view, other)), None)
