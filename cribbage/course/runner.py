"""Takes one person through one lesson, saving their place as they go."""

from copy import copy
from dataclasses import replace

from cribbage.cards import codes
from cribbage.course.progress import read_progress, save_progress
from cribbage.course.reader import LessonPlan
from cribbage.course.state import Feedback, LessonState
from cribbage.course.steps.base import Example, Question, Reply, Step
from cribbage.course.steps.examples import AtTheTable
from cribbage.errors import IllegalError
from cribbage.storage import Profile
from cribbage.storage.profile import Draft
from cribbage.trainer.attempts import log_attempt

_PRAISE = ("That’s right.", "Yes.", "Exactly.", "Well done.", "Just so.")


class LessonRun:
    """Progress is saved under `slot`, which is the lesson's id unless another is given."""

    def __init__(
        self, plan: LessonPlan, lesson_id: str, profile: Profile, slot: str | None = None
    ) -> None:
        self.plan, self.lesson_id, self._profile = plan, lesson_id, profile
        self.slot = slot or lesson_id
        self._draft = Draft(profile, f"lesson {self.slot}")
        saved = read_progress(profile.database, profile.id, self.slot)
        # A teacher may have shortened the lesson since, so every number is held within it.
        last = len(plan.steps)
        self.done = _within(saved[0].done, last) if saved else 0
        self._enter(_within(saved[0].step, self.done) if saved else 0)
        if saved:
            self._frame = _within(saved[0].frame, len(self._frames) - 1)
            self._resume_question()
            self._tries = _within(saved[0].tries_here, 1000)

    def reopened(self) -> "LessonRun":
        return LessonRun(self.plan, self.lesson_id, self._profile, self.slot)

    @property
    def ended(self) -> bool:
        return self.step is None

    def snapshot(self) -> LessonState:
        plan, step = self.plan, self.step
        place = self.index, len(plan.steps), self.done, self._frame
        state = LessonState(self.lesson_id, plan.title, *place)
        if step is None:
            return replace(state, recap=plan.recap, drill=plan.practise)
        if isinstance(step, AtTheTable):
            return replace(state, stage="table", text=step.text)
        if not isinstance(step, Question):
            return replace(state, stage="example", **self._frames[self._frame]._asdict())
        state.text, state.scene = step.text, step.scene
        if reply := self._reply:
            praise = _PRAISE[self.index % len(_PRAISE)] if self._solved else ""
            opening = {"right": praise, "wrong": "Not quite."}.get(self._tone, "")
            state.feedback = Feedback(self._tone, opening, reply.reason, self._replies)
            state.scene = reply.scene or step.scene
        if self._solved:
            return replace(state, stage="solved", after=step.after, position=step.position)
        state.may_hint = step.advice not in ("", self._hint) and not step.hint
        state.may_reveal = self._tries > 0
        return replace(state, stage="question", entry=step.entry(), hint=self._hint)

    def restart(self) -> None:
        self._enter(0)
        self._save()

    def hint(self) -> None:
        self._hint = self._asking().advice
        self._save()

    def reveal(self) -> None:
        if not self._tries:
            raise IllegalError("Have a try first. A wrong answer costs nothing.")
        self._reveal()
        self._save()

    def complete_step(self) -> None:
        """For a game at the table, which ends outside the lesson."""
        self.done = max(self.done, self.index + 1)
        self._save()

    def _enter(self, index: int) -> None:
        steps = self.plan.steps
        self.index = index
        self.step: Step | None = copy(steps[index]) if index < len(steps) else None
        self._frames = list(self.step.frames()) if isinstance(self.step, Example) else []
        self._frame = self._tries = self._replies = 0
        self._reply: Reply | None = None
        self._tone, self._solved = "", False
        self._answers: list[object] = []
        """Enough of them to bring the question back to where it is. None is "Show me"."""
        self._hint = self.step.hint if isinstance(self.step, Question) else ""

    def next(self) -> None:
        if self._frame < len(self._frames) - 1:
            self._frame += 1
        elif isinstance(self.step, Question) and self.index >= self.done:
            raise IllegalError("Answer this one first.")
        elif self.step is not None:
            self.done = max(self.done, self.index + 1)
            self._enter(self.index + 1)
        self._save()

    def back(self) -> None:
        if self._frame:
            self._frame -= 1
        elif self.index:
            self._enter(self.index - 1)
            self._frame = max(len(self._frames) - 1, 0)
        self._save()

    def _asking(self) -> Question:
        if not isinstance(self.step, Question) or self._solved:
            raise IllegalError("There is no question to answer just now.")
        return self.step

    def _resume_question(self) -> None:
        draft = self._draft.read()
        if not (isinstance(self.step, Question) and draft and draft.get("at") == self._place()):
            return
        try:
            if draft["hinted"]:
                self._hint = self.step.advice
            for given in draft["answers"]:
                if given is None:
                    self._reveal()
                else:
                    self._judge(given)
        except (ValueError, TypeError, LookupError):
            self._enter(self.index)

    def _place(self) -> list[object]:
        """With the question's words and cards, since a teacher may have changed the lesson."""
        step = self.plan.steps[self.index]
        return [self.index, step.text, repr(step.scene)]

    def _reveal(self) -> None:
        self._settle(self._asking().reveal(), "shown", None)

    def _judge(self, given: object) -> Reply:
        question = self._asking()
        answer = question.read(given)
        reply = question.judge(answer)
        if answer in question.own_reasons and not reply.right:
            reply = replace(reply, reason=question.own_reasons[answer])
        written = codes(sorted(answer)) if isinstance(answer, frozenset) else answer
        self._settle(reply, "right" if reply.right else "wrong", written)
        return reply

    def answer(self, given: object) -> None:
        reply = self._judge(given)
        self._tries += not reply.right
        self._save(wrong=not reply.right)
        if reply.finished or not reply.right:
            # The id keeps only the first answer: later ones have been helped by its reason.
            first = f"lesson {self.slot} {self.index}"
            log_attempt(
                self._profile, "lesson", reply.right, reply.credit, reply.mistake, attempt_id=first
            )

    def _settle(self, reply: Reply, tone: str, answer: object) -> None:
        if self._tone == "wrong":
            self._answers.pop()  # it changed nothing but the reply, which this one replaces
        self._answers.append(answer)
        self._reply, self._tone = reply, tone
        self._replies += 1
        if reply.right and reply.finished:
            self._solved, self._tries = True, 0
            self.done = max(self.done, self.index + 1)

    def _save(self, wrong: bool = False) -> None:
        draft = None
        if isinstance(self.step, Question):
            hinted = self._hint != self.step.hint
            draft = {"at": self._place(), "answers": self._answers, "hinted": hinted}

        def write(_connection: object) -> None:
            self._draft.save(draft)
            save_progress(
                self._profile,
                self.slot,
                step=self.index,
                frame=self._frame,
                done=self.done,
                steps=len(self.plan.steps),
                tries_here=self._tries,
                wrong=wrong,
            )

        self._profile.database.write(write)


def _within(number: object, most: int) -> int:
    return max(0, min(number, most)) if isinstance(number, int) else 0
