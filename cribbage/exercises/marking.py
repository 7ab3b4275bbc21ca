"""Marking an answer: a number, a choice, or a function tried on many cases."""

import math
import random
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from html import escape
from numbers import Real
from typing import Any

from cribbage.cards import DECK, Card, Hand, cards_text
from cribbage.errors import quoted

Marker = Callable[[Any], str | None]
"""Says what is wrong with an answer, or None if it is right."""


@dataclass(frozen=True)
class Exercise:
    marker: Marker
    hints: tuple[str, ...]
    remark: str
    """What a right answer shows."""


@dataclass(frozen=True, repr=False)
class Feedback:
    """A line that a notebook shows in a box. True when it is about a right answer."""

    heading: str
    text: str
    right: bool = False

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return f"{self.heading} {self.text}"

    def _repr_html_(self) -> str:
        colour = "#2a8a62" if self.right else "#c08a1e"
        style = f"padding:.6em .9em;border-left:4px solid {colour};background:{colour}1f"
        return f'<div style="{style}"><b>{escape(self.heading)}</b> {escape(self.text)}</div>'


def number(
    right: Callable[[], float], slips: Mapping[float, str] | None = None, within: float = 0
) -> Marker:
    """Marks a number. `slips` explains wrong answers that are often given."""

    def mark(answer: object) -> str | None:
        if not isinstance(answer, Real) or math.isnan(answer):
            return f"The answer is a number, but yours is {quoted(answer)}."
        value, wanted = float(answer), right()
        if abs(value - wanted) <= within:
            return None
        for slip, reason in (slips or {}).items():
            if abs(value - slip) <= within:
                return reason
        return f"{value:,.10g} is too {'high' if value > wanted else 'low'}."

    return mark


def function(
    cases: Callable[[], Iterable[tuple[Any, ...]]], fault: Callable[..., str | None]
) -> Marker:
    """Marks a function. `fault(result, *arguments)` says what is wrong with one result."""

    def mark(answer: object) -> str | None:
        if not callable(answer):
            return "Give the function itself, without brackets after its name."
        for arguments in cases():
            given = f"Given {' and '.join(map(_shown, arguments))}, your function"
            try:
                result = answer(*arguments)
            except Exception as error:  # a pupil's code may raise anything
                return f"{given} raised {type(error).__name__}: {error}"
            if result is None or result is ...:
                return "Your function returns no answer yet."
            if problem := fault(result, *arguments):
                return f"{given} returned {_shown(result)}. {problem}"
        return None

    return mark


def equals(right: Callable[..., float], within: float = 1e-6) -> Callable[..., str | None]:
    """A `fault` for functions that return a number."""

    def fault(result: object, *arguments: object) -> str | None:
        wanted = right(*arguments)
        if isinstance(result, Real) and abs(float(result) - wanted) <= within:
            return None
        return f"It should be {wanted:.6g}."

    return fault


def _shown(value: object) -> str:
    if isinstance(value, tuple | list) and value and all(isinstance(v, Card) for v in value):
        return cards_text(value)
    if hand := getattr(value, "hand", None):
        pile = getattr(value, "pile", ())
        return f"the hand {_shown(hand)}" + (f" and the pile {_shown(pile)}" if pile else "")
    return str(value) if isinstance(value, Card) else quoted(value)


def trial_hands(size: int, hands: int = 40) -> list[Hand]:
    """The same cards every time, for trying pupils' functions on."""
    rng = random.Random(size)
    return [tuple(sorted(rng.sample(DECK, size))) for _ in range(hands)]
