"""The 52 cards, and cards of which only the rank is known."""

from __future__ import annotations

from collections.abc import Iterable
from functools import total_ordering
from typing import Any, NoReturn

from cribbage.errors import MalformedError, quoted
from cribbage.support import checks

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JACK = 11
RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def rank_value(rank: int) -> int:
    """What a card of this rank (1 to 13) adds to a count."""
    return min(rank, 10)


@total_ordering
class Card:
    """A card, such as `Card("TH")`. `parse_cards` reads every other spelling.

    `Card("5")` is a five of no stated suit, and `Card("X")` is any ten-card. They can be
    counted and analysed, but not dealt. Each card exists once, so comparing is cheap.
    """

    __slots__ = ("_text", "index", "rank", "suit", "value")

    _text: str
    rank: int
    """1 for the ace to 13 for the king."""
    suit: str
    """One of "CDHS", or "" when it was not given."""
    value: int
    index: int
    """The place in `DECK`: `4 * (rank - 1) + SUITS.index(suit)`. -1 without a suit."""

    def __new__(cls, text: str | Card) -> Card:
        card = _BY_TEXT.get(str(text).upper()) if isinstance(text, str | Card) else None
        if card is None:
            raise MalformedError(
                f"{quoted(text)} is not a card: write rank then suit, like 5H or TC. "
                "parse_cards reads other spellings."
            )
        return card

    @staticmethod
    def of(rank: int, suit: str = "") -> Card:
        return Card(f"{RANKS[checks.whole_number('A rank', rank, 1, len(RANKS)) - 1]}{suit}")

    @property
    def rank_name(self) -> str:
        return "ten-card" if self is ANY_TEN else RANK_NAMES[self.rank - 1]

    @property
    def name(self) -> str:
        """As it is said: "5 of hearts", "jack of clubs"."""
        return f"{self.rank_name} of {SUIT_NAMES[self.suit]}" if self.suit else self.rank_name

    @property
    def label(self) -> str:
        """As it is printed on the card: "10♥"."""
        return self._text[0].replace("T", "10") + SUIT_SYMBOLS.get(self.suit, "")

    def __str__(self) -> str:
        return self._text

    def __format__(self, layout: str) -> str:
        return format(self._text, layout)

    def __repr__(self) -> str:
        return f"Card({self._text!r})"

    def __lt__(self, other: Card) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return (self.rank, self.suit) < (other.rank, other.suit)

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self._text,)

    def __setattr__(self, name: str, value: Any) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A card cannot be changed.")


Hand = tuple[Card, ...]

_BY_TEXT: dict[str, Card] = {}


def _make(text: str, rank: int, suit: str) -> Card:
    card = _BY_TEXT[text] = object.__new__(Card)
    index = 4 * (rank - 1) + SUITS.index(suit) if suit else -1
    fields = {"_text": text, "rank": rank, "suit": suit, "value": rank_value(rank), "index": index}
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


DECK = tuple(
    _make(letter + suit, rank, suit) for rank, letter in enumerate(RANKS, 1) for suit in SUITS
)
BARE_RANKS = tuple(_make(letter, rank, "") for rank, letter in enumerate(RANKS, 1))
ANY_TEN = _make("X", 10, "")


def cards_text(cards: Iterable[Card]) -> str:
    """Cards as records write them: "5H TC JD"."""
    return " ".join(map(str, cards))


def without_suits(cards: Iterable[Card]) -> Hand:
    return tuple(BARE_RANKS[card.rank - 1] for card in cards)


def codes(cards: Iterable[Card]) -> list[str]:
    """Cards as JSON carries them: ["5H", "TC"]."""
    return [str(card) for card in cards]
