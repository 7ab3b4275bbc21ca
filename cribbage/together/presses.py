"""What each press does to a shared table. Each is refused unless it is that seat's to make."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cribbage.actions import Go
from cribbage.cards import Card, codes
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.notation import real_cards
from cribbage.record import record_text
from cribbage.table.moves import Moves
from cribbage.together.table import HOST, Said, SharedTable, Unfiled

PHRASES = (
    "Hello!",
    "Good luck!",
    "Well played!",
    "Nice hand!",
    "Oops!",
    "One moment",
    "Your turn",
    "Thanks for the game",
)
_SECONDS_BETWEEN_PHRASES = 2
_NOT_NOW = "The table is not waiting for that from you just now."
_HINTED = ("discard", "play", "go", "claim", "challenge")


class Presses:
    def __init__(self, table: SharedTable, seat: int) -> None:
        self._table, self._seat = table, seat

    def choose(self, step: str, cards: Sequence[Card]) -> None:
        """Lays cards away or plays one, unless the coach has something to say first."""
        if str(self._seat) in self._table.offers:
            raise IllegalError("Answer the coach first.")
        with self._move(step) as moves:
            if moves.coach_objects(self._seat, cards):
                self._table.offers[str(self._seat)] = codes(cards)
            else:
                moves.choose(self._seat, cards)

    def answer_coach(self, take_back: bool) -> None:
        if (offered := self._table.offers.pop(str(self._seat), None)) is None:
            raise IllegalError(_NOT_NOW)
        if not take_back:
            self.choose(self._table.step, real_cards(offered))

    def undo(self) -> None:
        table = self._table
        if table.is_over or self._seat in table.stand_ins:
            raise IllegalError(_NOT_NOW)
        if table.seen_from(self._seat).can_undo() is None:
            raise IllegalError("Cards can come back from the crib only until the starter is cut.")
        with moving(table) as moves:
            moves.undo(self._seat)

    def cut(self) -> None:
        with self._move("cut") as moves:
            moves.draw()

    def go(self) -> None:
        with self._move("go") as moves:
            moves.apply(Go(self._seat))

    def claim(self, points: int) -> None:
        sitting = self._table.playing
        with self._move("claim") as moves:
            if sitting.game.rules.has_muggins and sitting.rivals():
                moves.say_count(points)
            else:
                moves.claim(self._seat, points)

    def call_muggins(self, points: int) -> None:
        with self._move("challenge") as moves:
            moves.call_muggins(self._seat, points)

    def next(self) -> None:
        """Is ready to go on, which the table does once everyone is."""
        table = self._table
        if table.step in ("computer", "pile"):
            self.step()
            return
        if table.step == "over":
            self._check_another_game()
        with self._move("deal", "counted", "challenge", "over"):
            table.ready.append(self._seat)

    def step(self) -> None:
        """A page's timer has run out."""
        table = self._table
        thinking = table.playing.computers_to_discard and table.step == "discard"
        if not thinking and table.step not in ("computer", "pile"):
            raise IllegalError(_NOT_NOW)
        with moving(table) as moves:
            if thinking:
                moves.computers_discard()
            else:
                moves.move_on()

    def take_hint(self) -> None:
        if not self.can_take_hint():
            raise IllegalError("There are no hints for you just now.")
        if self._table.step != "counted":
            self._table.playing.note_help(self._seat)

    def can_take_hint(self) -> bool:
        table = self._table
        is_asked = table.step in _HINTED and self._seat in table.waiting_for()
        return table.terms.help != "none" and (is_asked or table.step == "counted")

    def say(self, phrase: str) -> None:
        if phrase not in PHRASES:
            raise MalformedError(f"{quoted(phrase)} is not one of the phrases.")
        last, now = self._table.said, time.time()
        if last and last.seat == self._seat and 0 <= now - last.at < _SECONDS_BETWEEN_PHRASES:
            raise IllegalError("Give them a moment to read the last one.")
        self._table.said = Said(self._seat, phrase, now)

    def resign(self) -> None:
        """With more than two at the table, the others play on with Quincy."""
        table = self._table
        if table.is_over:
            raise IllegalError("The game is over.")
        if len(table.chairs) > 2:
            stand_in(table, self._seat)
            return
        with moving(table):
            table.resigned, table.ready, table.offers = self._seat, [], {}

    def come_back(self) -> None:
        if self._seat in self._table.stand_ins:
            with moving(self._table):
                self._table.playing.people = sorted([*self._table.playing.people, self._seat])

    def _check_another_game(self) -> None:
        if not self._table.has_rematches:
            raise IllegalError("This table plays one game.")
        self.come_back()

    @contextmanager
    def _move(self, *steps: str) -> Iterator[Moves]:
        if self._table.step not in steps or self._seat not in self._table.waiting_for():
            raise IllegalError(_NOT_NOW)
        with moving(self._table) as moves:
            yield moves


def stand_in(table: SharedTable, seat: int) -> None:
    """Quincy plays for this seat, until its person takes it back."""
    if seat not in table.playing.people:
        return
    if table.playing.people == [seat]:
        raise IllegalError("Nobody else is left at the table, so there is nobody to play on for.")
    with moving(table):
        table.playing.people.remove(seat)
        table.offers.pop(str(seat), None)


@contextmanager
def moving(table: SharedTable) -> Iterator[Moves]:
    """Round a change to the game. Afterwards the table goes on, if nobody is holding it up."""
    sitting, was_over = table.playing, table.is_over
    moves, before = Moves(sitting, table.terms.settings, stand_ins=table.stand_ins), sitting.moves
    yield moves
    if (
        table.step in ("deal", "counted", "challenge")
        and sitting.moves == before
        and not table.waiting_for()
    ):
        moves.move_on()
    if sitting.moves != before:
        table.ready = []
    table.moved = time.time()
    if table.is_over and not was_over and table.seat_of(HOST) is not None and sitting.game.deals:
        table.unfiled.append(Unfiled(sitting.id, record_text(sitting.game)))
    if table.step == "over" and table.ready and not table.waiting_for():
        table.begin()
