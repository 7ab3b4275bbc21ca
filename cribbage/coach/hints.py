"""Hints for the discard, the play and the show."""

from collections import Counter
from dataclasses import dataclass

from cribbage.cards import Card
from cribbage.coach import discards, plays
from cribbage.coach.choices import Choice, greedier, is_discard, ranked
from cribbage.coach.grading import board_comparison, move
from cribbage.coach.words import labels, listed, percent, sentences, signed, the_cards
from cribbage.errors import IllegalError
from cribbage.players.judge import too_close
from cribbage.protocol import View
from cribbage.rules import MAX_COUNT
from cribbage.scoring import Count
from cribbage.spoken import number_word

_NAMES = {"flush": "a flush", "nobs": "his nobs", "go": "the go", "thirty-one": "thirty-one"}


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
    outlook = f"Rest of the play: about {signed(best.points)} for you"
    return _hint(view, plays.praise(view, best, choices), outlook)


def hint_count(count: Count) -> Hint:
    """Where the points lie. The adding up is left to the player."""
    if not count.items:
        looked_for = "fifteen, thirty-one, pair or run" if count.in_play else "fifteen, pair or run"
        return Hint((), f"I can find no {looked_for} here, and nothing else either.")
    kinds = Counter(item.kind for item in count.items)
    found = listed([_so_many(count, kind, number) for kind, number in kinds.items()])
    cards = tuple(sorted({card for item in count.items for card in item.cards}))
    places = [
        f"{_NAMES.get(kind, kind).capitalize()}: "
        + ", ".join(labels(item.cards) for item in count.items if item.kind == kind)
        for kind in kinds
    ]
    text = sentences(f"Look for {found}.", count.pattern and f"The runs make a {count.pattern}.")
    return Hint(cards, text, tuple(places))


def _so_many(count: Count, kind: str, number: int) -> str:
    if kind in _NAMES:
        return _NAMES[kind]
    size = next(len(item.cards) for item in count.items if item.kind == kind)
    if kind == "pair" and size > 2:
        return f"{number_word(size)} of a kind"
    name = f"a {kind}" if number == 1 else f"{number_word(number)} {kind}s"
    return f"{name} of {number_word(size)}" if kind == "run" else name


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
            f"The board changes the answer: {the_cards(richer.cards, view.hand)} would make "
            f"{richer.points - best.points:.1f} more on average.",
            board_comparison(view, best, richer),
        )
    elif runner_up := _runner_up(choices):
        details.append(f"About as good: {labels(runner_up.cards)}")
    return Hint(best.cards, sentences(f"{move(view, best)}.", praise), tuple(details))


def _runner_up(choices: tuple[Choice, ...]) -> Choice | None:
    """A choice of other ranks that is too close to call."""
    best, *others = choices
    ranks = sorted(card.rank for card in best.cards)
    different = (other for other in others if sorted(c.rank for c in other.cards) != ranks)
    return next((other for other in different if too_close(best, other)), None)
