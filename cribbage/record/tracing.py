"""Who laid each card of a noted play, when any of the hands may be unknown.

`cribbage.deduction` does this for one seat that knows its own hand. Here nobody need be known, so
every reading that the rules allow is followed.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from cribbage.cards import Card, Hand
from cribbage.deal import DealState
from cribbage.errors import IllegalError
from cribbage.notation import GO, UNKNOWN, Call, check_deck
from cribbage.record.holdings import Holding, without
from cribbage.record.notes import Notes
from cribbage.rules import MAX_COUNT, Rules

_TEN = 10


class Move(NamedTuple):
    seat: int
    card: Card | None
    """None is a go."""
    ends_count: bool = False


def face_down(dealer: int, rules: Rules) -> DealState:
    """A deal that knows only how many cards each seat holds. They are aces, which always fit."""
    hands = ((Card("A"),) * rules.hand_size,) * rules.seats
    return DealState(dealer, hands, None, [()] * rules.seats, list(hands))


def turn_up(deal: DealState, seat: int, card: Card) -> None:
    """Lay one of a seat's face-down cards, which proves to be this one."""
    deal.held[seat] = (card, *deal.held[seat][1:])
    deal.lay(seat, card)


@dataclass(frozen=True)
class Reading:
    """One way in which the play so far could have gone."""

    rules: Rules
    players: Sequence[str]
    notes: Notes
    holdings: tuple[Holding, ...]
    deal: DealState
    turn: int | None
    stuck_at: tuple[int, ...]
    """The lowest count at which each seat could not play."""
    moves: tuple[Move, ...] = ()
    as_written: bool = True
    """Whether it needs no go but those that are written, or that the count makes plain."""

    @staticmethod
    def at_the_lead(notes: Notes, dealer: int, rules: Rules, players: Sequence[str]) -> Reading:
        holdings = []
        for name, *cards in zip(players, notes.dealt, notes.kept, notes.laid_away, strict=True):
            if (holding := Holding(*cards).adding(rules)) is None:
                raise IllegalError(
                    f"The cards laid away and kept by {name} must be the "
                    f"{rules.cards_dealt} that were dealt."
                )
            holdings.append(holding)
        deal, stuck_at = face_down(dealer, rules), (MAX_COUNT,) * rules.seats
        lead = rules.seat_after(dealer)
        return Reading(rules, players, notes, (), deal, lead, stuck_at)._holding(holdings)

    def laying(self, card: Card) -> Reading:
        seat, count = self.turn, self.deal.count
        if seat is None:
            raise IllegalError(f"{card} cannot be played: the play is already over.")
        name = self.players[seat]
        if count + card.value > MAX_COUNT:
            raise IllegalError(
                f"{card} would make {count + card.value}: the count never passes {MAX_COUNT}."
            )
        holding = self.holdings[seat].adding(self.rules, kept=(*self._played(seat), card))
        if holding is None:
            raise IllegalError(
                f"{card} cannot be played at a count of {count}: it is not held by {name}, "
                "whose turn it is."
            )
        if (stuck_at := self.stuck_at[seat]) + card.value <= MAX_COUNT:
            raise IllegalError(
                f"{card} cannot be played by {name}, who did not play it at {stuck_at}, "
                "where it would fit."
            )
        after = self._copy()
        turn_up(after.deal, seat, card)
        return after._with(seat, holding)._moved(Move(seat, card))

    def passing(self) -> Reading:
        seat, count = self.turn, self.deal.count
        assert seat is not None
        fits = self._fitting(seat, self.holdings[seat].dealt)
        holding = self.holdings[seat].adding(self.rules, laid_away=fits)
        if holding is None or count + _TEN <= MAX_COUNT:
            held = self._fitting(seat, self.holdings[seat].kept)
            raise IllegalError(
                f"{self.players[seat]} cannot say go at {count}: {held[0] if held else 'a card'} "
                "fits, and whoever can play must."
            )
        stuck_at = [min(at, count) if n == seat else at for n, at in enumerate(self.stuck_at)]
        after = replace(self._copy(), stuck_at=tuple(stuck_at))._with(seat, holding)
        if seat == self.deal.played[-1][0]:  # who is never asked to say go
            return after._next_count()
        after.deal.say_go(seat)
        return after._moved(Move(seat, None))

    def settled(self) -> Reading:
        """With any goes that must follow."""
        if self.turn is None:
            return self
        kept = self.holdings[self.turn].kept
        is_stuck = len(kept) == self.rules.hand_size and not self._fitting(self.turn, kept)
        return self.passing().settled() if is_stuck else self

    def _played(self, seat: int) -> Hand:
        return tuple(card for who, card in self.deal.played if who == seat)

    def _fitting(self, seat: int, cards: Hand) -> Hand:
        left = without(cards, self._played(seat))
        return tuple(card for card in left if self.deal.count + card.value <= MAX_COUNT)

    def _copy(self) -> Reading:
        deal = self.deal
        return replace(self, deal=replace(deal, held=[*deal.held], said_go={*deal.said_go}))

    def _with(self, seat: int, holding: Holding) -> Reading:
        return self._holding([holding if n == seat else it for n, it in enumerate(self.holdings)])

    def _holding(self, holdings: Sequence[Holding]) -> Reading:
        turned = filter(None, (self.notes.starter, self.notes.from_deck))
        check_deck([*(card for holding in holdings for card in holding.dealt), *turned])
        return replace(self, holdings=tuple(holdings))

    def _moved(self, move: Move) -> Reading:
        turn = self.deal.next_to_act(move.seat, self.rules)
        after = replace(self, turn=turn, moves=(*self.moves, move))
        return after._next_count() if turn is None else after

    def _next_count(self) -> Reading:
        moves = (*self.moves[:-1], self.moves[-1]._replace(ends_count=True))
        return replace(self, turn=self.deal.start_next_count(self.rules), moves=moves)


def readings(start: Reading) -> list[Reading]:
    """Every way to read the play, as far as its first unknown card. There is at least one."""
    check_deck([card for card in start.notes.laid if isinstance(card, Card)])
    found = [start]
    for noted in takewhile(lambda each: each != UNKNOWN, start.notes.play):
        if isinstance(noted, Call):
            continue
        faults: list[IllegalError] = []
        following: dict[tuple[Move, ...], Reading] = {}
        for reading in found:
            after = _go(reading, faults) if noted == GO else _card(reading, Card(noted), faults)
            for each in after:
                if each.as_written or each.moves not in following:
                    following[each.moves] = each
        if not following:
            raise faults[0]
        found = sorted(following.values(), key=lambda reading: not reading.as_written)
    return [reading.settled() for reading in found]


def agreed(start: Reading, found: Sequence[Reading]) -> Reading:
    """The reading that is as written or, without one, as much as all of them share."""
    if found[0].as_written or len({reading.moves for reading in found}) == 1:
        return found[0]
    shared = start
    for moves in zip(*(reading.moves for reading in found), strict=False):
        if len({(move.seat, move.card) for move in moves}) > 1:
            break
        card = moves[0].card
        shared = shared.laying(card) if card else shared.passing()
        if len(set(moves)) > 1:
            break
        if moves[0].ends_count and shared.deal.pile:
            shared = shared.passing()
    return shared


def _card(reading: Reading, card: Card, faults: list[IllegalError]) -> Iterator[Reading]:
    """The next seat laid it, or else passed without a go being written."""
    with _noting(faults):
        yield reading.laying(card)
    if reading.turn is not None:
        is_plain = reading.deal.count + card.value > MAX_COUNT
        with _noting(faults):
            passed = replace(reading.passing(), as_written=reading.as_written and is_plain)
            if is_plain:
                faults.pop()  # that it does not fit is then no fault
            yield from _card(passed, card, faults)


def _go(reading: Reading, faults: list[IllegalError]) -> Iterator[Reading]:
    """People write go for a pass, for its point, and for a seat that has passed already."""
    deal = reading.deal
    if reading.turn is None or (deal.played and not deal.pile):
        yield reading
        return
    with _noting(faults):
        yield reading.passing()
    if deal.said_go or not all(deal.held):
        yield replace(reading, as_written=False)


@contextmanager
def _noting(faults: list[IllegalError]) -> Iterator[None]:
    try:
        yield
    except IllegalError as fault:
        faults.append(fault)
