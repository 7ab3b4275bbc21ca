"""A lesson as its page draws it. Kept apart from the steps, which the map does without."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cribbage.cards import Hand
from cribbage.scene import Scene


class Entry(NamedTuple):
    """How the page takes an answer."""

    type: Literal["number", "options", "card", "cards"]
    label: str = ""
    """For the number pad, or the button that sends the cards."""
    options: tuple[str, ...] = ()
    size: int | None = None
    dimmed: Hand = ()
    none: str = ""
    """The button that answers with no cards."""


class Feedback(NamedTuple):
    tone: str
    opening: str
    text: str
    number: int


@dataclass
class LessonState:
    id: str
    title: str
    step: int
    steps: int
    done: int
    frame: int
    stage: Literal["example", "question", "solved", "table", "end"] = "end"
    text: str = ""
    scene: Scene | None = None
    feedback: Feedback | None = None
    after: str = ""
    position: str | None = None
    """For the analysis board, once a choice has been made."""
    entry: Entry | None = None
    hint: str = ""
    may_hint: bool = False
    may_reveal: bool = False
    recap: tuple[str, ...] = ()
    drill: str | None = None
