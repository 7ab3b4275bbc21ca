"""The tables that a host has set for friends. They are in a file of their own, so that a guest's
page never opens the host's games and progress."""

import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cribbage.classroom import codes
from cribbage.classroom.names import checked_name, folded
from cribbage.classroom.venue import Venue
from cribbage.classroom.visitor import Visitor
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.paths import user_home
from cribbage.record.reader import parse_whole_record
from cribbage.scene.viewer import pronoun
from cribbage.storage import Profile
from cribbage.storage.games import FRIEND, GameStore
from cribbage.storage.library import Library
from cribbage.table.settings import COMPUTERS, MAX_NAME
from cribbage.together.store import SharedTables
from cribbage.together.table import COMPUTER, FREE, HOST, Chair, SharedTable
from cribbage.together.terms import Terms

MOST_TABLES = 20
KEPT_DAYS = 30
CODE_LENGTH = 8
SITTERS = {"me": HOST, "friend": FREE, "computer": COMPUTER}


class ShownChair(NamedTuple):
    """A chair, as anyone with the link may see it."""

    lane: int
    name: str
    """Empty while it is free."""
    kind: str
    """One of `SITTERS`."""
    mine: bool
    away: bool


class Room(NamedTuple):
    code: str
    title: str
    terms: list[str]
    places: list[ShownChair]
    begun: bool


class Invitations(Venue):
    pages, owner, visitor, place = "invite", "host", "guest", "room"

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__((folder or user_home() / "invitations") / "tables.sqlite3")
        self.tables = SharedTables(self._database)

    def devices(self) -> set[str]:
        return {chair.who for chairs in self.tables.chairs().values() for chair in chairs}

    def set_table(self, terms: Terms, sitters: list[str]) -> str:
        """Returns its code."""
        if len(sitters) != terms.rules.seats or not set(sitters) <= set(SITTERS):
            raise MalformedError(f"That game has {terms.rules.seats} seats, not {quoted(sitters)}.")
        if "friend" not in sitters or sitters.count("me") > 1:
            raise IllegalError("A table needs a seat for a friend, and at most one for you.")
        taken = self.tables.chairs()
        if len(taken) >= MOST_TABLES:
            raise IllegalError(f"There can be {MOST_TABLES} tables at a time. Close one first.")
        code = codes.new_code(CODE_LENGTH, taken.__contains__)
        chairs = [Chair(SITTERS[kind]) for kind in sitters]
        self.tables.add(SharedTable(code, terms, chairs, has_rematches=True))
        return code

    def set_usual_table(self) -> str:
        """For the host and one friend. The table that has been over longest makes room."""
        over = sorted(
            (it.moved, it.id) for it in self.tables.all() if it.is_over and not it.unfiled
        )
        if over and len(self.tables.chairs()) >= MOST_TABLES:
            self.tables.remove(over[0][1])
        return self.set_table(Terms(), ["me", "friend"])

    def look_up(self, visitor: Visitor, typed: str) -> str:
        """The code of a guest's table. Somebody who has a seat there is never made to wait."""
        code = codes.read_code(typed, CODE_LENGTH) or ""
        if code not in self.tables.seated_at(visitor.device) and not self.guesses.attempt(
            visitor, lambda: self.tables.find(code)
        ):
            raise IllegalError(
                "There is no table with that code. Ask your host for the link again."
            )
        return code

    def sit(self, code: str, seat: int, who: str, nickname: str) -> None:
        name = _checked_nickname(nickname)

        def sit(table: SharedTable) -> None:
            table.terms.rules.check_seat(seat)
            if table.seat_of(who) is not None:
                raise IllegalError("You have a seat at this table already.")
            if table.chairs[seat] != Chair(HOST if who == HOST else FREE):
                raise IllegalError("That seat is taken.")
            if folded(name) in (folded(chair.name) for chair in table.chairs):
                raise IllegalError(f"Someone at this table is already called {name}.")
            table.reseat(seat, Chair(who, name))

        self.tables.change(code, sit)
        self.tables.mark_seen(code, who)

    def free_seat(self, code: str, seat: int) -> None:
        """For a guest who has changed device, or for whoever was not the one invited."""

        def free(table: SharedTable) -> None:
            table.terms.rules.check_seat(seat)
            if table.chairs[seat].who in (HOST, COMPUTER):
                raise IllegalError("Only a guest’s seat can be freed.")
            if table.sitting and not table.is_over and seat not in self.tables.away(table):
                raise IllegalError("That guest is at the table, and the game is going on.")
            table.reseat(seat, Chair())

        self.tables.change(code, free)

    def fill_seats(self, code: str) -> None:
        """Begins without whoever has not come."""

        def fill(table: SharedTable) -> None:
            if table.sitting:
                return
            if not any(chair.name for chair in table.chairs):
                raise IllegalError("Nobody has sat down yet.")
            for seat in [seat for seat in table.people if not table.chairs[seat].name]:
                table.reseat(seat, Chair(COMPUTER))

        self.tables.change(code, fill)

    def room(self, table: SharedTable, who: str) -> Room:
        kinds, away = {HOST: "me", COMPUTER: "computer"}, self.tables.away(table)
        places = [
            ShownChair(
                lane=table.terms.rules.side_of(seat),
                name=name,
                kind=kinds.get(chair.who, "friend"),
                mine=seat == table.seat_of(who),
                away=bool(chair.name and table.sitting) and seat in away,
            )
            for seat, (chair, name) in enumerate(zip(table.chairs, table.names, strict=True))
        ]
        return Room(
            table.id, table.terms.title, table.terms.in_words(), places, bool(table.sitting)
        )

    def file_games(self, profile: Profile) -> None:
        """Puts the games that the host has played into their own history."""
        for table in self.tables.all() if not profile.problem else ():
            if table.unfiled and (seat := table.seat_of(HOST)) is not None:
                for game_id, record in table.unfiled:
                    _file(profile, game_id, record, seat)
                self.tables.change(table.id, partial(SharedTable.mark_filed, filed=table.unfiled))

    def tidy(self) -> None:
        for table in self.tables.all():
            if time.time() - table.moved > KEPT_DAYS * 24 * 3600 and not table.unfiled:
                self.tables.remove(table.id)


def _file(profile: Profile, game_id: str, record: str, seat: int) -> None:
    game = parse_whole_record(record)
    if game.winner is None:  # resigned, so it has no place in the statistics
        Library(profile).mark(Library(profile).add(game).id, seat)
        return
    hints = sum(moment.seat == seat for moment in game.helped)
    GameStore(profile).save(
        game, level=FRIEND, people=[seat], game_id=game_id, slot=FRIEND, hints=hints
    )


def _checked_nickname(nickname: str) -> str:
    name = checked_name(nickname, "nickname", MAX_NAME)
    if pronoun(name) or name.capitalize() in COMPUTERS:
        raise MalformedError(f"“{name}” would be confusing at the table. Choose another nickname.")
    return name
