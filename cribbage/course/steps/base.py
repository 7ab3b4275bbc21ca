"""What every kind of step has in common."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple

from cribbage.cards import Card, Hand, cards_text
from cribbage.course.claims import render
from cribbage.course.layout import RULE_KEYS, Table, read_layout
from cribbage.course.staging import StagedDeal
from cribbage.course.state import Entry
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.notation import real_cards
from cribbage.scene import Scene
from cribbage.support.checks import check_keys, located, optional
from cribbage.wording import labels

Answer = int | str | frozenset[Card]
"""A number, an option, or some cards. No cards at all is "Go", or "That's all"."""


class Step:
    keys: ClassVar[tuple[str, ...]] = ()
    """The keys that this kind takes, besides those that every step does."""
    _common: ClassVar[tuple[str, ...]] = ("kind", "text", *RULE_KEYS)
    topic: tuple[str, ...] = ()
    """The kinds of combination that its lesson teaches."""

    def __init__(self, table: Table) -> None:
        check_keys(table, (*self._common, *self.keys))
        self.layout = read_layout(table)
        self.scene = self.layout.scene()
        self.text = self._prose(table, "text")
        if not self.text:
            raise MalformedError("text is missing: every step says something.")

    @property
    def position(self) -> str | None:
        """What the analysis board would be asked, for a step with a choice in it."""
        return None

    def _prose(self, table: Table, key: str) -> str:
        text = optional(table, key, str) or ""
        with located(key):
            return render(text, self.layout)

    def _deal(self) -> StagedDeal:
        if self.layout.deal is None:
            raise MalformedError("hands is missing: give the cards that each player kept.")
        return self.layout.deal

    def _scores(self) -> tuple[int, ...]:
        if self.layout.scores is None:
            raise MalformedError("scores is missing. Write yours first, like scores = [40, 52].")
        return self.layout.scores


class Frame(NamedTuple):
    """One moment of an example."""

    text: str
    scene: Scene


class Example(Step):
    """Something to read or watch."""

    _common = (*Step._common, "after")

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.after = self._prose(table, "after")

    def frames(self) -> Iterator[Frame]:
        frame = Frame(self.text, self.scene)
        yield frame
        for frame in self._worked():
            yield frame
        if self.after:
            yield Frame(self.after, frame.scene)

    def _worked(self) -> Iterator[Frame]:
        return iter(())


@dataclass(frozen=True)
class Reply:
    right: bool
    reason: str
    scene: Scene | None = None
    """What the felt shows now, if the answer changes it."""
    finished: bool = True
    """False for a right answer with more still to find."""
    credit: Mapping[str, float] = field(default_factory=dict)
    """For the trainer: each skill that the answer showed to have held or failed."""
    mistake: str | None = None


class Question(Step):
    """Something to answer. Each visit works on a copy, so `judge` may keep notes."""

    _common = (*Step._common, "hint", "after", "wrong", "expect")
    advice = ""
    """The hint that is given on request."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._set_up(table)
        self.hint = self._prose(table, "hint")
        self.after = self._prose(table, "after")
        wrong = optional(table, "wrong", dict) or {}
        with located("wrong"):
            self.own_reasons = {self.read(key): self._prose(wrong, key) for key in wrong}
        with located("expect"):
            self.expected = self.read(table["expect"]) if "expect" in table else None

    def _set_up(self, table: Table) -> None:
        """Read this kind's own keys, and work out the answer."""

    def entry(self) -> Entry:
        raise NotImplementedError

    def read(self, answer: object) -> Answer:
        """An answer from the page or from the lesson's file, checked."""
        raise NotImplementedError

    def judge(self, answer: Any) -> Reply:
        raise NotImplementedError

    def solution(self) -> Answer:
        """A right answer."""
        raise NotImplementedError

    def accepts(self, answer: Answer) -> bool:
        return answer == self.solution()

    def reveal(self) -> Reply:
        """The answer, for a learner who has tried and asks to be shown."""
        reply = self.judge(self.solution())
        return replace(reply, reason=f"The answer is {_written(self.solution())}. {reply.reason}")

    def verify(self) -> None:
        """Refuse a step whose writer had another answer in mind than the engine has."""
        if self.expected is not None and not self.accepts(self.expected):
            raise IllegalError(
                f"expect is {_written(self.expected)}, but the answer is "
                f"{_written(self.solution())}."
            )
        for answer in self.own_reasons:
            if self._is_surely_right(answer):
                raise IllegalError(f"{_written(answer)} is listed under wrong, but it is right.")

    def _is_surely_right(self, answer: Answer) -> bool:
        return self.accepts(answer)


class NumberQuestion(Question):
    label = "Points"
    answer: int

    def entry(self) -> Entry:
        return Entry("number", label=self.label)

    def read(self, answer: object) -> int:
        if isinstance(answer, str) and answer.isascii() and answer.isdigit() and len(answer) < 4:
            return int(answer)
        if type(answer) is not int or not 0 <= answer < 1000:
            raise MalformedError(f"The answer here is a whole number, not {quoted(answer)}.")
        return answer

    def solution(self) -> int:
        return self.answer


class OptionQuestion(Question):
    options: tuple[str, ...]
    answer: str

    def entry(self) -> Entry:
        return Entry("options", options=self.options)

    def read(self, answer: object) -> str:
        for option in self.options:
            if isinstance(answer, str) and answer.strip().lower() == option.lower():
                return option
        raise MalformedError(f"Choose from {', '.join(self.options)}, not {quoted(answer)}.")

    def solution(self) -> str:
        return self.answer


class CardQuestion(Question):
    def _choices(self) -> Hand:
        return self.layout.with_starter

    def read(self, answer: Any) -> frozenset[Card]:
        cards = () if isinstance(answer, str) and answer.lower() == "go" else real_cards(answer)
        for card in cards:
            if card not in self._choices():
                raise IllegalError(f"{card} is not one of {cards_text(self._choices())}.")
        return frozenset(cards)


def _written(answer: Answer) -> str:
    if isinstance(answer, frozenset):
        return labels(sorted(answer)) or "go"
    return str(answer)
