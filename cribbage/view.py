"""What a seat may know, and what it takes to sit in one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Any, Protocol

from cribbage.cards import DECK, Card, Hand
from cribbage.errors import MalformedError, quoted
from cribbage.notation import one_card, parse_cards
from cribbage.rules import Rules


@dataclass(frozen=True, slots=True)
class SaidGo:
    seat: int
    count: int
    """The running count at which the seat could not play."""
    after: int
    """How many cards had been played in the deal."""


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know. In one made by hand, cards may be text and tuples lists."""

    seat: int
    dealer: int
    scores: tuple[int, ...]
    """One for each side."""
    rules: Rules
    hand: Hand
    """The cards still held."""
    laid_away: Hand = ()
    starter: Card | None = None
    pile: Hand = ()
    """The cards of the current count."""
    played: tuple[tuple[int, Card], ...] = ()
    """This deal's (seat, card) pairs, in order."""
    legal: Hand = ()
    """The cards that can be laid now."""
    goes: tuple[SaidGo, ...] = ()

    def __post_init__(self) -> None:
        # A match makes millions of Views, so one that looks like the engine's is left as it is.
        hand = self.hand
        if not (
            tuple is type(hand) is type(self.laid_away) is type(self.pile) is type(self.legal)
            and type(self.scores) is tuple
            and type(self.played) is tuple
            and type(self.goes) is tuple
            and (not hand or type(hand[0]) is Card)
            and not isinstance(self.starter, str)
            and (not self.played or type(self.played[0]) is tuple)
        ):
            for name, read in _READERS.items():
                given = getattr(self, name)
                try:
                    object.__setattr__(self, name, read(given))
                except TypeError:
                    raise MalformedError(f"A View's {name} cannot be {quoted(given)}.") from None

    @property
    def count(self) -> int:
        """The running count."""
        return sum(card.value for card in self.pile)

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def owns_crib(self) -> bool:
        """Whether the crib counts for this seat's side."""
        return self.rules.side_of(self.dealer) == self.side

    @property
    def kept(self) -> Hand:
        """The seat's cards for the show, played or not."""
        return (*(card for seat, card in self.played if seat == self.seat), *self.hand)

    @property
    def unseen(self) -> Hand:
        """Every card that this seat has not seen in this deal."""
        seen = {*self.hand, *self.laid_away, self.starter, *(card for _, card in self.played)}
        return tuple(card for card in DECK if card not in seen)


class PartialView(View):
    """A moment of the play whose starter or discard is not known. The judge averages over them."""

    __slots__ = ()


def in_play(view: View) -> View:
    """A view of the play, marked as partial if its starter or its discard is not known."""
    if view.starter and view.laid_away:
        return view
    return PartialView(*(getattr(view, part.name) for part in fields(view)))


def is_discard(view: View) -> bool:
    return view.starter is None and not isinstance(view, PartialView)


def _seats_and_cards(played: Any) -> tuple[tuple[int, Card], ...]:
    if not all(isinstance(each, tuple | list) and len(each) == 2 for each in played):
        raise MalformedError(
            f'played is (seat, card) pairs, like [(1, "5H"), (0, "TC")], not {quoted(played)}.'
        )
    return tuple((seat, one_card(card)) for seat, card in played)


_READERS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("hand", "laid_away", "pile", "legal"), parse_cards),
    **dict.fromkeys(("scores", "goes"), tuple),
    "starter": lambda given: None if given is None else one_card(given),
    "played": _seats_and_cards,
}


class Player(Protocol):
    """Anything that can take a seat."""

    def discard(self, view: View) -> Sequence[Card]:
        """The cards to lay away."""

    def play(self, view: View) -> Card:
        """One of `view.legal`. Asked only when a card can be laid."""
