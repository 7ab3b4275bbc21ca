"""A round of questions: what is dealt next, what is kept of each answer, and how it ends."""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cribbage.actions import Claim, Due, settle
from cribbage.rules import Rules
from cribbage.support.checks import Json
from cribbage.trainer import best_times, dealing
from cribbage.trainer.attempts import set_answers
from cribbage.trainer.best_times import PENALTY_SECONDS, RIGHT_TO_COUNT, clock_text
from cribbage.trainer.dealing import DrillSet, deal_hand, deal_question
from cribbage.trainer.diagnosis import SURE
from cribbage.trainer.learner import DrillSettings, Learner, Offer, practice, weakness_words
from cribbage.trainer.questions import CountQuestion, Outcome, Question
from cribbage.trainer.schedule import Revisit
from cribbage.trainer.skills import GROUPS, SKILLS
from cribbage.trainer.stored import DAMAGE, read_amount, read_question
from cribbage.trainer.turn import Turn
from cribbage.wording import points

ROUND_LENGTH = 10
TITLES = {
    "count": "Count a hand",
    "catch": "Catch Quincy",
    "timed": "Timed round",
    "peg": "Pegging points",
    "play": "The best card",
    "discard": "Discards",
    "review": "Second look",
}
_MENDED = 0.3


@dataclass
class ShownRound:
    drill: str
    skill: str | None
    title: str
    length: int
    marks: list[bool]
    pegged: list[int]
    seconds: float = 0
    difficulty: str = ""
    rules: str = ""
    bests: list[tuple[str, int, float, bool]] = field(default_factory=list)
    """The time, the right answers, the date, and whether it is this round's."""


class Summary(NamedTuple):
    figures: list[tuple[str, str]]
    words: list[str]
    practise: Offer | None


class Round:
    """Questions of one drill, dealt for one skill or for whatever the learner needs most."""

    def __init__(
        self, learner: Learner, drill: str, rng: random.Random, skill: str | None = None
    ) -> None:
        self.learner, self.drill, self.skill = learner, drill, skill
        self.title = SKILLS[skill].label if skill else TITLES.get(drill, "Drill set")
        self.length = ROUND_LENGTH
        self.marks: list[bool] = []
        self._rng = rng
        self._cost = 0.0
        self._mistakes: list[str] = []
        self._pegged = [0, 0]
        self._group = "count" if drill in ("catch", "timed") else drill
        self._weak = set(learner.weaknesses(*self._groups()))

    @property
    def is_behind(self) -> bool:
        """Whether answers have been given to it that it does not know of."""
        return False

    def deal(self, settings: DrillSettings) -> Turn | None:
        """The next question, or None when the round is over."""
        if len(self.marks) >= self.length:
            return None
        skill = self.skill or self.learner.focus(self._group, self._rng)
        if self.drill == "catch":
            return Turn(dealing.deal_catch(skill, settings.difficulty, self._rng))
        if skill is None:
            return Turn(CountQuestion(deal_hand(None, settings.difficulty, self._rng)))
        question = deal_question(skill, settings.difficulty, self._rng.getrandbits(64))
        return Turn(_about(question, self.skill))

    def answer(
        self, turn: Turn, action: Json, settings: DrillSettings, keep: Callable[[], None]
    ) -> None:
        """`keep` saves the round, in the same transaction as the answer."""
        seconds, before = turn.seconds, self.data()
        outcome = turn.judge(action, self.learner.doubts("count"))

        def undo() -> None:
            self.resume(before)
            turn.outcome, turn.asides = None, []

        def write(_connection: object) -> None:
            undo()  # a write that fails may be run again
            self._record(turn, outcome, seconds)
            turn.outcome = outcome
            self.marks.append(outcome.verdict.right)
            self._cost += outcome.cost
            self._mistakes += [key for key in SKILLS if key == outcome.verdict.mistake]
            if settings.muggins and self.drill == "count":
                self._call_muggins(turn, outcome)
            self._notice(turn, outcome)
            keep()

        try:
            self.learner.profile.database.write(write)
        except Exception:
            undo()
            raise

    def data(self) -> Json:
        """How the round stands, for `resume`."""
        return {
            "marks": list(self.marks),
            "cost": self._cost,
            "mistakes": list(self._mistakes),
            "pegged": list(self._pegged),
            "weak": sorted(self._weak),
        }

    def resume(self, data: Json) -> None:
        self.marks = list(map(bool, data["marks"]))
        self._cost = read_amount(data["cost"])
        self._mistakes = [key for key in data["mistakes"] if key in SKILLS]
        self._pegged = [int(data["pegged"][seat]) for seat in (0, 1)]
        self._weak = SKILLS.keys() & data["weak"]

    def shown(self) -> ShownRound:
        return ShownRound(self.drill, self.skill, self.title, self.length, self.marks, self._pegged)

    def summary(self) -> Summary:
        right, asked = sum(self.marks), len(self.marks)
        figures = [(f"{right} of {asked}", "right")]
        if self.drill in ("discard", "play"):
            figures.append((f"{self._cost:.1f}", "points given up"))
        elif self.drill in ("count", "catch", "peg"):
            missed = round(self._cost)
            figures.append((str(missed), "point missed" if missed == 1 else "points missed"))
        weak = self.learner.weakest(*self._groups())
        words = [_praise(right, asked), weakness_words(weak) if weak else self._commonest()]
        return Summary(figures, list(filter(None, words)), practice(weak))

    def _groups(self) -> list[str]:
        return [self._group] if self._group in GROUPS else list(GROUPS)

    def _record(self, turn: Turn, outcome: Outcome, seconds: float) -> None:
        self.learner.record(turn.question.drill, outcome, seconds, turn.revisit)

    def _call_muggins(self, turn: Turn, outcome: Outcome) -> None:
        assert isinstance(turn.question, CountQuestion)
        due, claim = Due(0, "hand", turn.question.hand.count), Claim(0, outcome.stated, caller=1)
        for seat, source, holes in settle(due, claim, Rules(muggins=True)):
            self._pegged[seat] += holes
            if source == "muggins":
                turn.asides.append(f"Muggins! I take the {points(holes)} that you missed.")

    def _notice(self, turn: Turn, outcome: Outcome) -> None:
        """Speak of a weakness once when it shows, and once when it has mended."""
        weak, drill = self._weak, turn.question.drill
        group = "count" if drill == "catch" else drill
        for skill, doubt in self.learner.doubts(group).items():
            if doubt >= SURE and skill not in weak and not outcome.verdict.right:
                weak.add(skill)
                turn.asides.append(weakness_words(skill))
            elif doubt < _MENDED and skill in weak:
                weak.remove(skill)
                turn.asides.append(f"You are getting the hang of {SKILLS[skill].topic}.")

    def _commonest(self) -> str:
        key = max(self._mistakes, key=self._mistakes.count, default=None)
        return f"A tip for {SKILLS[key].topic}. {SKILLS[key].tip}" if key else ""


class TimedRound(Round):
    """Ten hands as the deck gives them. The clock runs only while a hand awaits its total."""

    def __init__(self, learner: Learner, rng: random.Random, difficulty: str) -> None:
        super().__init__(learner, "timed", rng)
        self._difficulty = difficulty
        self._seconds = 0.0
        self._saved: str | None = None

    def deal(self, settings: DrillSettings) -> Turn | None:
        if len(self.marks) >= self.length:
            return None
        return Turn(CountQuestion(deal_hand(None, self._difficulty, self._rng)))

    def data(self) -> Json:
        clock = {"seconds": self._seconds, "difficulty": self._difficulty, "saved": self._saved}
        return super().data() | clock

    def resume(self, data: Json) -> None:
        super().resume(data)
        self._seconds = read_amount(data["seconds"])
        self._difficulty = dealing.checked_difficulty(data["difficulty"])
        self._saved = data["saved"]

    def shown(self) -> ShownRound:
        bests = best_times.quickest(self.learner.profile, self._difficulty)
        times = [
            (clock_text(it.seconds), it.correct, it.updated, it.id == self._saved) for it in bests
        ]
        rules = (
            f"Count {self.length} hands as quickly as you can. A wrong total adds "
            f"{PENALTY_SECONDS} seconds. A time counts with {RIGHT_TO_COUNT} right."
        )
        shown = replace(super().shown(), seconds=self._seconds, difficulty=self._difficulty)
        return replace(shown, rules=rules, bests=times)

    def summary(self) -> Summary:
        summary, right = super().summary(), sum(self.marks)
        bests = best_times.quickest(self.learner.profile, self._difficulty, 2)
        if right < RIGHT_TO_COUNT:
            verdict = f"A time counts with {RIGHT_TO_COUNT} right. Be sure first, then quick."
        elif bests and bests[0].id != self._saved:
            verdict = f"That is {self._seconds - bests[0].seconds:.1f} seconds behind your best."
        elif len(bests) > 1:
            verdict = f"A personal best, by {bests[1].seconds - self._seconds:.1f} seconds!"
        else:
            verdict = "That is your first time on the list. Now there is something to beat."
        summary.figures.insert(0, (clock_text(self._seconds), "with penalties"))
        summary.words[0] = verdict
        return summary

    def _record(self, turn: Turn, outcome: Outcome, seconds: float) -> None:
        right = outcome.verdict.right
        self._seconds += seconds + (0 if right else PENALTY_SECONDS)
        if len(self.marks) + 1 == self.length:
            profile, correct = self.learner.profile, sum(self.marks) + right
            self._saved = best_times.save_time(profile, self._difficulty, self._seconds, correct)
        self.learner.record("count", outcome, seconds)
        if not right:
            turn.asides.append(f"That adds {PENALTY_SECONDS} seconds.")


class ReviewRound(Round):
    """Whatever the schedule says is due."""

    def __init__(self, learner: Learner, rng: random.Random) -> None:
        super().__init__(learner, "review", rng)
        self._queue: list[Revisit] = []

    def begin(self) -> None:
        """For a round that is new, and not resumed."""
        learner = self.learner
        while learner.gather_from_games() and not learner.schedule.count_due().from_games:
            pass
        self._queue = learner.schedule.due(ROUND_LENGTH)
        self.length = len(self._queue)

    def data(self) -> Json:
        return super().data() | {"queue": list(self._queue), "length": self.length}

    def resume(self, data: Json) -> None:
        super().resume(data)
        self._queue = [Revisit(*row) for row in data["queue"] if row[1] in SKILLS]
        self.length = min(int(data["length"]), ROUND_LENGTH)

    def deal(self, settings: DrillSettings) -> Turn | None:
        while self._queue:
            revisit = self._queue.pop(0)
            if revisit.question is None:
                seed = self._rng.getrandbits(64)
                question = deal_question(revisit.skill, settings.difficulty, seed)
                return Turn(_about(question, revisit.skill), revisit)
            try:
                return Turn(read_question(json.loads(revisit.question)), revisit)
            except DAMAGE:
                self.learner.schedule.drop(revisit.id)
                self.length -= 1
        return None

    def summary(self) -> Summary:
        if self.marks:
            return super().summary()
        words = "Nothing is due just now. What you practise, and what goes wrong in your games, "
        words += "comes back here at about the time that you would forget it."
        return Summary([], [words], None)


class SetRound(Round):
    """A teacher's drill set. It goes on from the answers that are stored."""

    def __init__(self, learner: Learner, drill_set: DrillSet) -> None:
        super().__init__(learner, "set", random.Random())
        self._set, self.length = drill_set, drill_set.length

    @property
    def is_behind(self) -> bool:
        return len(self.marks) != len(set_answers(self.learner.profile, self._set.id))

    def deal(self, settings: DrillSettings) -> Turn | None:
        rows = set_answers(self.learner.profile, self._set.id)
        self.marks = [right for right, _ in rows]
        self._mistakes = [key for _, key in rows if key in SKILLS]
        if len(rows) >= self.length:
            return None
        skill = self._set.skills[len(rows) % len(self._set.skills)]
        return Turn(_about(self._set.question(len(rows)), skill))

    def summary(self) -> Summary:
        return super().summary()._replace(practise=None)

    def _record(self, turn: Turn, outcome: Outcome, seconds: float) -> None:
        # Keyed by its number, so that only the first answer to a question counts.
        key = f"{self._set.id}/{len(self.marks)}"
        self.learner.record(turn.question.drill, outcome, seconds, None, self._set.id, key)


def _about(question: Question, skill: str | None) -> Question:
    """A wrong total is put down first to the skill that is being practised."""
    if skill and isinstance(question, CountQuestion):
        return replace(question, topic=(skill,))
    return question


def _praise(right: int, asked: int) -> str:
    if right == asked:
        return "Every one right. Well done!"
    if right >= 0.7 * asked:
        return "A good round."
    return "Those were not easy, and each one makes the next easier."
