"""Where the cards of one deal are, and whose turn it is in the play."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cribbage.actions import Claim, Due
from cribbage.cards import Card, Hand
from cribbage.rules import MAX_COUNT, Rules
from cribbage.view import SaidGo, View


class MadeClaim(NamedTuple):
    """A total that a player stated."""

    due: Due
    claim: Claim
    card: Card | None
    """For a call in the play, the card last laid."""


@dataclass(slots=True)
class DealState:
    """One deal, hidden cards included."""

    dealer: int
    dealt: tuple[Hand, ...]
    from_deck: Card | None
    laid_away: list[Hand]
    held: list[Hand]
    """For each seat, the cards neither laid away nor played."""
    _kept: list[Hand] = field(init=False, repr=False)
    starter: Card | None = None
    played: tuple[tuple[int, Card], ...] = ()
    goes: tuple[SaidGo, ...] = ()
    pile: Hand = ()
    count: int = 0
    finished_piles: tuple[Hand, ...] = ()
    said_go: set[int] = field(default_factory=set)
    """The seats that have said go in the current count."""
    claims: list[MadeClaim] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._kept = [*self.dealt]

    @property
    def crib(self) -> Hand:
        cards = tuple(card for laid_away in self.laid_away for card in laid_away)
        return (*cards, self.from_deck) if self.from_deck else cards

    def kept(self, seat: int) -> Hand:
        """The seat's hand for the show."""
        return self._kept[seat]

    def view(self, seat: int, scores: tuple[int, ...], rules: Rules, legal: Hand) -> View:
        own = self.held[seat], self.laid_away[seat], self.starter
        return View(
            seat, self.dealer, scores, rules, *own, self.pile, self.played, legal, self.goes
        )

    def shown(self, rules: Rules) -> list[Hand]:
        """Each hand and then the crib, in the order of the show."""
        hands = [*map(self.kept, rules.seats_after(self.dealer)), self.crib]
        return [tuple(sorted(hand)) for hand in hands]

    def counted(self, due: Due) -> Hand:
        """The hand or crib that a count is for."""
        return tuple(sorted(self.crib if due.source == "crib" else self.kept(due.seat)))

    def was_dealt(self, card: Card) -> bool:
        return card is self.from_deck or card in sum(self.dealt, ())

    def playable(self, seat: int) -> Hand:
        room = MAX_COUNT - self.count
        if room >= 10:  # every card fits
            return self.held[seat]
        return tuple([card for card in self.held[seat] if card.value <= room])

    def lay_away(self, seat: int, cards: Hand) -> None:
        self.laid_away[seat] = cards
        kept = tuple([card for card in self.dealt[seat] if card not in cards])
        self.held[seat] = self._kept[seat] = kept

    def lay(self, seat: int, card: Card) -> None:
        held = self.held[seat]
        place = held.index(card)
        self.held[seat] = held[:place] + held[place + 1 :]
        self.played += ((seat, card),)
        self.pile += (card,)
        self.count += card.value

    def say_go(self, seat: int) -> None:
        self.said_go.add(seat)
        self.goes += (SaidGo(seat, self.count, len(self.played)),)

    def next_to_act(self, after: int, rules: Rules) -> int | None:
        """Who must now play or say go. None when this count has ended."""
        if self.count == MAX_COUNT:
            return None
        last_to_lay = self.played[-1][0]
        seat = rules.seat_after(after)
        while seat != last_to_lay:
            if self.held[seat] and seat not in self.said_go:
                return seat
            seat = rules.seat_after(seat)
        # Everyone else has passed. Whoever laid the last card is never asked to say go.
        return seat if self.playable(seat) else None

    def start_next_count(self, rules: Rules) -> int | None:
        """Turn the pile over, and say who leads. None when the play has ended."""
        self.finished_piles += (self.pile,)
        self.pile, self.count = (), 0
        self.said_go.clear()
        if rules.single_count:
            return None
        last_to_lay = self.played[-1][0]
        return next((seat for seat in rules.seats_after(last_to_lay) if self.held[seat]), None)
