"""What is said about an answer, and the small words that it is said with."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from cribbage.cards import Card
from cribbage.scoring import Item
from cribbage.spoken import listed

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


def named(cards: Iterable[Card], among: Sequence[Card] = ()) -> str:
    """Cards in words, like "4, 5 and the king". One with a twin `among` shows its suit."""

    def name(card: Card) -> str:
        if card.suit and sum(other.rank == card.rank for other in among) > 1:
            return card.label
        return card.rank_name if card.rank_name.isdigit() else f"the {card.rank_name}"

    return listed(map(name, cards))


def sentence(words: str) -> str:
    return words[0].upper() + words[1:] + ("" if words[-1] in ".?!" else ".")


def points_text(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"
