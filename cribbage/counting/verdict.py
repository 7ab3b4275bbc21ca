"""What is said about an answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cribbage.cards import Card
from cribbage.count import Item

SEEMS_HELD = 0.8
"""The most credit that a wrong total gives: however well it is explained, that is a guess."""
MAY_HAVE_FAILED = 0.5


@dataclass(frozen=True)
class Verdict:
    right: bool
    reason: str
    cards: tuple[Card, ...] = ()
    """The cards that the reason speaks of."""
    items: tuple[Item, ...] = ()
    """What a right tap scored, or what a wrong answer missed."""
    mistake: str | None = None
    """A key for `mistake_label`."""
    credit: Mapping[str, float] = field(default_factory=dict)
    """For each skill that was exercised: 1 if it held, 0 if it failed, between if in doubt."""
