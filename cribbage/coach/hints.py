"""Hints for the discard, the play and the show."""

from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from cribbage.cards import Card
from cribbage.coach import discards, plays
from cribbage.coach.choices import Choice, greedier, is_discard, ranked
from cribbage.coach.grading import board_comparison, move
from cribbage.coach.words import labels, percent, scored, sentences, signed
from cribbage.errors import IllegalError
from cribbage.players.judge import POINTS_MARGIN, too_close
from cribbage.players.simple import wins_at_once
from cribbage.protocol import View
from cribbage.rules import MAX_COUNT
from cribbage.scoring import Count
from cribbage.spoken import Item, listed, number_word


@dataclass(frozen=True)
class Hint:
    cards: tuple[Card, ...]
    """The cards to lay away, the card to play, or the cards that score."""
    text: str
    details: tuple[str, ...] = ()
    """The figures behind the hint, one short line each."""


def hint_discard(view: View) -> Hint:
    """Master's discard, with its averages."""
    if not is_discard(view):
        raise IllegalError("The starter has been cut, so there is nothing to lay away.")
    choices = ranked(view)
    best = choices[0]
    whose = "your" if view.owns_crib else "their"
    averages = f"On average: hand {best.hand:.1f}, {whose} crib {best.crib:.1f}"
    return _hint(view, discards.praise(view, best, choices), averages)


def hint_play(view: View) -> Hint:
    """Master's card, with the reason."""
    if is_discard(view):
        raise IllegalError("The play begins after the starter is cut.")
    if view.hand and all(view.count + card.value > MAX_COUNT for card in view.hand):
        return Hint((), f"Every card you hold would take the count past {MAX_COUNT}, so say go.")
    choices = ranked(view)
    best = choices[0]
    if wins_at_once(view, best.cards[0]):
        return Hint(
            best.cards, sentences(f"{move(view, best)}.", plays.praise(view, best, choices))
        )
    outlook = f"Rest of the play: about {signed(best.points)} for you"
    return _hint(view, plays.praise(view, best, choices), outlook)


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
    name, kind = scored(items[0]), items[0].kind
    if len(items) == 1:
        return "a fifteen" if kind == "fifteen" else name
    return f"{number_word(len(items))} {name.removeprefix('a ').replace(kind, kind + 's')}"


def _hint(view: View, praise: str, figures: str) -> Hint:
    choices = ranked(view)
    best = choices[0]
    details = [figures]
    if best.win is not None:
        details.append(f"Chance of winning: {percent(best.win)}")
    elif len(choices) > 1:
        details.append("By points alone: only the six-card game has winning chances")
    richer = greedier(choices)
    if richer and not too_close(best, richer):
        praise = sentences(
            f"The board changes the answer: for points alone, you would {move(view, richer)}.",
            board_comparison(view, best, richer),
        )
    elif runner_up := _runner_up(choices):
        details.append(f"About as good: {labels(runner_up.cards)}")
    return Hint(best.cards, sentences(f"{move(view, best)}.", praise), tuple(details))


def _runner_up(choices: tuple[Choice, ...]) -> Choice | None:
    """A choice of other ranks that is as good, both for points and for winning."""
    best, *others = choices
    ranks = sorted(card.rank for card in best.cards)
    different = (other for other in others if sorted(c.rank for c in other.cards) != ranks)
    close = (other for other in different if abs(best.points - other.points) < POINTS_MARGIN)
    return next((other for other in close if too_close(best, other)), None)
