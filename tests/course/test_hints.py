"""Whoever does what a hint or a nudge says gives an answer that the coach accepts."""

from functools import cache
from itertools import combinations

import pytest

from cribbage import DECK, score_hand, score_play
from cribbage.coach import grade
from cribbage.course import catalog
from cribbage.course.reader import read_lesson
from cribbage.course.steps.base import Question
from cribbage.course.steps.choices import BestCard, LayAway
from cribbage.course.steps.counts import CountHand, Find
from tests.course.answers import possible_answers


@cache
def steps():
    return {
        (listing.id, number): step
        for listing in catalog.course_lessons()
        for number, step in enumerate(read_lesson(listing.path, verify=False).steps, 1)
        if isinstance(step, Question)
    }


class Move:
    def __init__(self, view, cards):
        self.view, self.cards = view, sorted(cards)
        self.kept = sorted(set(view.hand) - cards)
        self.count = view.count + sum(card.value for card in cards)
        self.gap = self.cards[-1].rank - self.cards[0].rank

    def held(self, kind=None):
        return sum(i.points for i in score_hand(self.kept).items if kind in (None, i.kind))

    def with_starters(self):
        return [score_hand(self.kept, cut).total for cut in DECK if cut not in self.view.hand]

    def keeps(self, *ranks):
        return set(ranks) <= {card.rank for card in self.kept}

    @property
    def gives_points(self):
        return self.count == 15 or self.gap == 0

    @property
    def lowness(self):
        return -sum(card.rank for card in self.kept)

    @property
    def pegs(self):
        return score_play([*self.view.pile, *self.cards]).total

    @property
    def twins(self):
        return sum(card.rank == self.cards[0].rank for card in self.kept)

    @property
    def keeps_neighbouring_tens(self):
        tens = [card.rank for card in self.kept if card.value == 10]
        return any(high - low == 1 for low, high in combinations(tens, 2))


# Some words of each hint or nudge, and how a learner who obeys them ranks the moves.
READINGS = {
    "make a double run": lambda m: m.held("run") == 6,
    "score most together": lambda m: m.held(),
    "leaves no pair in the crib": lambda m: m.held("run") and m.held("fifteen") and m.gap > 0,
    "keep a run of four": lambda m: m.held("run") == 4,
    "two that are far apart": lambda m: m.keeps(2, 3) and m.keeps_neighbouring_tens and m.gap > 2,
    "too low for any card to reach fifteen": lambda m: m.count + 10 < 15,
    "the count that each card would leave": lambda m: m.count not in (5, 21),
    "Both peg the same": lambda m: m.pegs and m.cards[0].rank != m.view.pile[-1].rank,
    "have a third one ready": lambda m: m.twins,
    "The higher a card, the less use": lambda m: m.lowness,
    "Keep your lowest cards": lambda m: (not m.gives_points, m.lowness),
    "could become the biggest hand": lambda m: max(m.with_starters()),
    "Which four score most": lambda m: m.held(),
    "the most starters turn into a big hand": lambda m: sum(n >= 8 for n in m.with_starters()),
    "Keep the lowest cards": lambda m: m.lowness,
    "One fifteen would give her the game": lambda m: m.count + 10 < 15,
    "your best two cards": lambda m: m.gives_points,
    "you need 11. Can you make sure": lambda m: min(m.with_starters()) >= 11,
    "Four of these belong together": lambda m: m.held(),
    "you can be generous": lambda m: m.cards[0].rank == 5,
}
CHOICES = [
    (place, words)
    for place, step in steps().items()
    if isinstance(step, LayAway | BestCard)
    for words in filter(None, (step.hint, step._nudge))
]


@pytest.mark.parametrize(("place", "words"), CHOICES, ids=lambda value: str(value)[:24])
def test_every_move_that_a_hint_describes_is_accepted(place, words):
    step = steps()[place]
    readings = [reading for phrase, reading in READINGS.items() if phrase in words]
    assert len(readings) == 1, "say in READINGS which moves these words describe"
    merits = {answer: readings[0](Move(step.view, answer)) for answer in possible_answers(step)}
    described = [answer for answer, merit in merits.items() if merit == max(merits.values())]
    assert len(described) < len(merits)
    for answer in described:
        assert step.judge(answer).right and grade(step.view, sorted(answer)).too_close, answer


def test_the_hint_on_request_is_the_nudge_where_the_position_needs_one():
    step = steps()["endgame", 4]
    assert "lowest cards" in step.advice


@pytest.mark.parametrize(
    "place", [place for place, step in steps().items() if isinstance(step, CountHand | Find)]
)
def test_a_hint_for_a_count_names_only_what_is_there(place):
    step = steps()[place]
    present = {item.kind for item in step._hand.count.items}
    if step.hint.endswith("Four of those five are here."):
        assert len(present) == 4
        return
    for kind in ("fifteen", "pair", "run", "flush"):
        for words in (step.hint.lower(), step.advice.lower() if present else ""):
            if kind in words and "check for" not in words:
                assert (kind in present) != (f"no {kind}" in words), words


@pytest.mark.parametrize(
    ("place", "answer", "words"),
    [
        (("flushes", 7), 4, "That is too many: a crib scores a flush only when"),
        (("flushes", 7), 6, "That is too many: a crib scores a flush only when"),
        (("flushes", 3), 4, "That is too many: a flush needs all four cards"),
        (("flushes", 3), 5, "That is too many: a flush needs all four cards"),
        (("flushes", 2), 4, "The starter is of that suit too"),
        (("double-runs", 3), 8, "Each run is longer than that"),
    ],
)
def test_the_mistake_that_a_lesson_is_about_is_suspected_first(place, answer, words):
    assert steps()[place].judge(answer).reason.startswith(words)


def test_nineteen_is_quoted_and_explained_in_every_count():
    counts = [step for step in steps().values() if isinstance(step, CountHand)]
    assert {step.judge(19).right for step in counts} == {True, False}
    for step in counts:
        assert step.judge(19).reason.startswith("You answered 19. No hand can score 19, so")


def test_the_recap_says_which_double_run_is_8():
    recap = read_lesson(catalog.FOLDER / "double-runs.toml", verify=False).recap
    assert "a double run of three is 8, a double run of four 10" in " ".join(recap)
