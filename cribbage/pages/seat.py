"""One person's seat at a shared table. The page round it says whose, never a message."""

import time
from collections.abc import Callable

from cribbage.errors import IllegalError
from cribbage.notation import real_cards
from cribbage.pages.page import Download, Page, action, question
from cribbage.record import record_text
from cribbage.storage import Profile
from cribbage.table import menu
from cribbage.table.settings import Arguments
from cribbage.table.snapshot import Advice, advice_for
from cribbage.together.presses import Presses, stand_in
from cribbage.together.seat_view import SeatSnapshot, seat_snapshot
from cribbage.together.store import SEEN_EVERY_SECONDS, SharedTables
from cribbage.together.table import SharedTable


class SeatPage(Page):
    script = "together/seat.js"

    def __init__(self, tables: SharedTables, table: SharedTable, who: str) -> None:
        super().__init__()
        self._tables, self.table, self._who = tables, table, who
        seat = table.seat_of(who)
        assert seat is not None
        self._seat, self._moment, self._marked = seat, table.moment(seat), 0.0
        self._advice: Advice | None = None
        self._shown: tuple[object, SeatSnapshot] | None = None
        self.heartbeat()

    @staticmethod
    def at(
        tables: SharedTables, table: SharedTable | None, who: str, shown: Page | None
    ) -> "SeatPage | None":
        """The page for whoever this is, once the game has begun: the one `shown`, if it is that."""
        if not (table and table.sitting and table.seat_of(who) is not None):
            return None
        if isinstance(shown, SeatPage) and (shown.table.id, shown._who) == (table.id, who):
            return shown
        return SeatPage(tables, table, who)

    def has_news(self) -> bool:
        return self._tables.version(self.table.id) not in (None, self.table.version)

    def notice_changes(self) -> None:
        """A press is dropped only if what it answers has passed."""
        table = self._tables.find(self.table.id)
        if table and table.seat_of(self._who) == self._seat:
            if table.playing.id != self.table.playing.id:
                self.inner = None
            self.table = table
        if (moment := self.table.moment(self._seat)) != self._moment:
            self._moment, self._advice = moment, None
            self.revision += 1

    def heartbeat(self) -> None:
        if time.time() - self._marked >= SEEN_EVERY_SECONDS:
            self._marked = time.time()
            self._tables.mark_seen(self.table.id, self._who)

    def snapshot(self) -> SeatSnapshot:
        away = [seat for seat in self._tables.away(self.table) if seat != self._seat]
        facts = away, self._advice, self._is_sealed()
        is_saying = self._shown and self._shown[1].company.said
        if is_saying or not self._shown or self._shown[0] != (self.table.version, facts):
            shown = seat_snapshot(self.table, self._seat, *facts)
            self._shown = (self.table.version, facts), shown
        return self._shown[1]

    @action
    def deal(self) -> None:
        self._press(Presses.next)

    @action
    def next(self) -> None:
        self._press(Presses.next)

    @action
    def again(self) -> None:
        self._press(Presses.next)

    @action
    def step(self) -> None:
        self._press(Presses.step)

    @action
    def discard(self, cards: list[str]) -> None:
        self._press(lambda seat: seat.choose("discard", real_cards(cards)))

    @action
    def play(self, cards: list[str]) -> None:
        self._press(lambda seat: seat.choose("play", real_cards(cards)))

    @action
    def undo(self) -> None:
        self._press(Presses.undo)

    @action
    def cut(self) -> None:
        self._press(Presses.cut)

    @action
    def go(self) -> None:
        self._press(Presses.go)

    @action
    def claim(self, points: int) -> None:
        self._press(lambda seat: seat.claim(points))

    @action
    def muggins(self, points: int) -> None:
        self._press(lambda seat: seat.call_muggins(points))

    @action
    def take_back(self) -> None:
        self._press(lambda seat: seat.answer_coach(take_back=True))

    @action
    def keep(self) -> None:
        self._press(lambda seat: seat.answer_coach(take_back=False))

    @action
    def hint(self) -> None:
        if self._press(Presses.take_hint):
            self._advice = advice_for(self.table.playing, self._seat)

    @action
    def say(self, phrase: str) -> None:
        self._change(lambda table: Presses(table, self._seat).say(phrase))

    @action
    def resign(self) -> None:
        self._change(lambda table: Presses(table, self._seat).resign())

    @action
    def come_back(self) -> None:
        self._change(lambda table: Presses(table, self._seat).come_back())

    @action
    def stand_in(self, seat: int) -> None:
        def change(table: SharedTable) -> None:
            if seat == self._seat or seat not in self._tables.away(table):
                raise IllegalError("Quincy plays only for somebody who is away.")
            stand_in(table, seat)

        self._change(change)

    @action
    def review(self) -> None:
        from cribbage.pages.review import ReviewPage

        self._check_nothing_is_hidden()
        self.inner = ReviewPage(
            self.table.playing.game, self._seat, Profile.temporary(), alone=True
        )

    @action
    def close_review(self) -> None:
        self.inner = None

    @question
    def record(self) -> Download:
        self._check_nothing_is_hidden()
        sitting = self.table.playing
        return Download(f"cribbage-{sitting.id[-8:]}.toml", record_text(sitting.game))

    @question
    def choices(self) -> menu.Choices:
        return menu.choices(self.table.playing, self.table.terms.settings, Arguments())

    def _is_sealed(self) -> bool:
        return self.table.is_over and bool(self._tables.still_going(self.table.same_deals))

    def _check_nothing_is_hidden(self) -> None:
        if not self.table.is_over:
            raise IllegalError("That shows everybody’s cards, so it waits until the game is over.")
        if self._is_sealed():
            raise IllegalError(
                "Other tables are still playing these cards. Wait until they finish."
            )

    def _press(self, press: Callable[[Presses], None]) -> bool:
        """False if somebody else's press came first, and left this one nothing to answer."""
        moment, made = self._moment, [False]

        def change(table: SharedTable) -> None:
            made[0] = table.moment(self._seat) == moment
            if made[0]:
                press(Presses(table, self._seat))

        self._change(change)
        return made[0] and self._moment == moment

    def _change(self, work: Callable[[SharedTable], None]) -> None:
        def checked(table: SharedTable) -> None:
            if table.seat_of(self._who) != self._seat:
                raise IllegalError("That seat is no longer yours.")
            work(table)

        self._tables.change(self.table.id, checked)
        self.notice_changes()
