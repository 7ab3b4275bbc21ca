"""What lies on the felt during a step. It holds only what the learner may see."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from cribbage.cards import Card
from cribbage.count import Count
from cribbage.rules import Rules

NAMES = ("You", "Hazel", "Otto", "Quincy")
"""Who sits where. Quincy teaches, so he takes a seat only when there are four."""
YOU = 0
YOUR_HAND = "Your hand"


@dataclass(frozen=True)
class Row:
    label: str
    cards: tuple[Card | None, ...]
    """None lies face down."""
    starter: Card | None = None
    captions: tuple[str, ...] = ()
    """A word under each card, the starter's last."""


@dataclass(frozen=True)
class Seat:
    """An opponent, or a partner, whose cards are hidden."""

    name: str
    held: int
    note: str = ""


@dataclass(frozen=True)
class Scene:
    rows: tuple[Row, ...] = ()
    """The last row is the one that a question is answered with."""
    seats: tuple[Seat, ...] = ()
    starter: Card | None = None
    """The starter, when it lies on the deck and not beside a hand."""
    pile: Row | None = None
    count: int | None = None
    earlier: tuple[Card, ...] = ()
    """The cards of this deal's finished counts."""
    lifted: tuple[Card, ...] = ()
    tags: tuple[str, ...] = ()
    counted: Count | None = None
    """The lines of a count that have been said so far."""
    board: dict[str, Any] | None = None


def side_names(rules: Rules, names: Sequence[str] = NAMES) -> list[str]:
    return [" and ".join(names[side : rules.seats : rules.sides]) for side in range(rules.sides)]


def board(
    rules: Rules, pegs: Sequence[tuple[int, int]], names: Sequence[str] = NAMES
) -> dict[str, Any]:
    lanes = [
        {"name": name, "back": back, "front": front}
        for name, (back, front) in zip(side_names(rules, names), pegs, strict=True)
    ]
    return {"lanes": lanes, "target": rules.target, "skunkLines": rules.skunk_lines}


def as_json(value: Any) -> Any:
    """A scene, or any part of one, as plain data."""
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Count):
        return value.to_dict()["items"]
    if is_dataclass(value):
        return {part.name: as_json(getattr(value, part.name)) for part in fields(value)}
    if isinstance(value, dict):
        return {key: as_json(part) for key, part in value.items()}
    return [as_json(part) for part in value] if isinstance(value, tuple | list) else value
