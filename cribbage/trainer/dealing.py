"""Dealing questions that exercise a skill. The same seed always gives the same question."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from cribbage.cards import DECK, JACK, SUITS, Card
from cribbage.counting.hands import Hand
from cribbage.counting.play import lookalike, peg_skill, pegged
from cribbage.errors import MalformedError, quoted
from cribbage.rules import MAX_COUNT
from cribbage.trainer.questions import CatchQuestion, CountQuestion, PaperQuestion, PegQuestion
from cribbage.trainer.skills import SKILLS, skill_named

T = TypeVar("T")

DIFFICULTIES = ("easy", "medium", "hard")
LONGEST_SET = 200

_CRIB_SHARE = 0.25
_SLIP_SHARE = 0.6
_DECOY_SHARE = 0.2
"""How often the cards only look as if they score, so that the answer cannot be guessed."""
_MOST_TARGETED = 0.85
_BUILT_ON = {
    "fifteen-4": ("fifteen-2", "fifteen-3"),
    "multiple-runs": ("runs", "pairs"),
    "crib-flush": ("flush",),
}
"""Skills that are seldom or never met without these others, which are taught first."""


@dataclass(frozen=True)
class DrillSet:
    """The same questions for everyone who is given it. The skills take turns.

    `taught` lists the other skills that a hand or a pile may call for. None allows any.
    """

    id: str
    skills: Sequence[str]
    difficulty: str = "medium"
    length: int = 10
    seed: int | str = 0
    taught: Sequence[str] | None = None

    def __post_init__(self) -> None:
        if isinstance(self.skills, str) or not self.skills:
            raise MalformedError('A drill set needs a list of skills, like ["pairs", "runs"].')
        object.__setattr__(self, "skills", tuple(skill_named(key).key for key in self.skills))
        if isinstance(self.taught, str):
            raise MalformedError('What was taught is a list of skills, like ["pairs", "runs"].')
        if self.taught is not None:
            object.__setattr__(self, "taught", tuple(skill_named(key).key for key in self.taught))
        checked_difficulty(self.difficulty)
        if type(self.length) is not int or not 1 <= self.length <= LONGEST_SET:
            raise MalformedError(
                f"A drill set has 1 to {LONGEST_SET} questions, not {quoted(self.length)}."
            )

    @property
    def known(self) -> Collection[str]:
        """Every skill that a question may call for."""
        if self.taught is None:
            return SKILLS
        named = {*self.skills, *self.taught}
        return named.union(*(_BUILT_ON.get(key, ()) for key in named))

    def question(self, number: int) -> PaperQuestion:
        """Counted from 0."""
        skill = self.skills[number % len(self.skills)]
        return deal_question(skill, self.difficulty, f"{self.seed}/{number}", self.known)


def checked_difficulty(difficulty: object) -> str:
    if not isinstance(difficulty, str) or difficulty not in DIFFICULTIES:
        raise MalformedError(f"Difficulty is easy, medium or hard, not {quoted(difficulty)}.")
    return difficulty


def deal_question(
    skill: str, difficulty: str, seed: int | str, known: Collection[str] = SKILLS
) -> PaperQuestion:
    group = skill_named(skill).group
    checked_difficulty(difficulty)
    rng = random.Random(f"{skill}/{difficulty}/{seed}")
    if group == "count":
        return CountQuestion(deal_hand(skill, difficulty, rng, known))
    if group == "peg":
        return _graded(lambda: _pile(skill, rng, known), _pile_effort, difficulty, 4)
    # Imported here, so that the counting drills start without Master's tables.
    from cribbage.trainer.decisions import closeness, decision, position_for

    return decision(_graded(lambda: position_for(skill, rng), closeness, difficulty, 2))


def deal_hand(
    skill: str | None, difficulty: str, rng: random.Random, known: Collection[str] = SKILLS
) -> Hand:
    """A hand or crib that exercises the skill, and none that is not `known`. With no skill, any."""
    return _graded(lambda: _hand(skill, rng, known), _hand_effort, difficulty, 6 if skill else 3)


def deal_catch(skill: str | None, difficulty: str, rng: random.Random) -> CatchQuestion:
    hand = deal_hand(skill, difficulty, rng)
    while len(hand.count.items) < 2:
        hand = deal_hand(skill, "medium", rng)
    slips = (hand.items_of(skill) if skill else ()) or hand.count.items
    return CatchQuestion(hand, rng.choice(slips) if rng.random() < _SLIP_SHARE else None)


def counting_focus(doubts: Mapping[str, float], rng: random.Random) -> str | None:
    """The skill to deal for next: the more in doubt, the oftener. None once all seem sound.

    This both tests a suspicion and gives practice at a known weakness.
    """
    if rng.random() > min(_MOST_TARGETED, 5 * sum(doubts.values())):
        return None
    return rng.choices(list(doubts), list(doubts.values()))[0]


def _graded(draw: Callable[[], T], effort: Callable[[T], float], difficulty: str, among: int) -> T:
    """Medium is the luck of the draw. Easy and hard are the extremes `among` several draws."""
    if difficulty == "medium":
        return draw()
    return (min if difficulty == "easy" else max)([draw() for _ in range(among)], key=effort)


def _hand_effort(hand: Hand) -> float:
    return sum(len(item.cards) for item in hand.count.items) or 5  # nothing is hard to be sure of


def _pile_effort(question: PegQuestion) -> float:
    return len(question.pile) + 2 * len(pegged(question.pile, question.last).items)


def _hand(skill: str | None, rng: random.Random, known: Collection[str]) -> Hand:
    while True:
        if skill in ("flush", "crib-flush"):
            suit = rng.choice(SUITS)
            cards = rng.sample([card for card in DECK if card.suit == suit], 4)
        else:
            cards = rng.sample(DECK, 4)
        starter = rng.choice([card for card in DECK if card not in cards])
        crib = skill == "crib-flush" or (skill != "flush" and rng.random() < _CRIB_SHARE)
        # Only its flush makes a crib count differently, so cribs wait until that is known.
        hand = Hand(tuple(sorted(cards)), starter, crib and "crib-flush" in known)
        if any(needed not in known for needed in hand.skills):
            continue
        # A crib's flush of five, or the wrong jack, is as much a test as the usual case.
        if skill is None or skill == "crib-flush" or skill in hand.skills:
            return hand
        has_jack = any(card.rank == JACK for card in hand.all_cards)
        if skill == "nobs" and has_jack and rng.random() < _DECOY_SHARE / 4:
            return hand


def _pile(skill: str, rng: random.Random, known: Collection[str]) -> PegQuestion:
    decoy = rng.random() < _DECOY_SHARE
    while True:
        # Pairs and runs come from a few neighbouring ranks.
        low, span = (1, 13) if skill == "peg-totals" else (rng.randint(1, 10), rng.randint(3, 6))
        pool = [card for card in DECK if low <= card.rank < low + span]
        pile: tuple[Card, ...] = tuple(rng.sample(pool, rng.randint(2, 6)))
        running = sum(card.value for card in pile)
        if running > MAX_COUNT:
            continue
        # Most high counts end in a go, so only a few are let through, or gos would be all there is.
        last = running > MAX_COUNT - 10 and rng.random() < (0.5 if running == MAX_COUNT else 0.15)
        skills, trap = [*map(peg_skill, pegged(pile, last).items)], lookalike(pile)
        if any(needed not in known for needed in skills):
            continue
        if not decoy:
            fits = skill in skills
        elif skill == "peg-totals":
            fits = running in (14, 16, 30) and not trap
        else:
            fits = trap is not None and trap[0] == skill
        if fits:
            return PegQuestion(pile, last)
