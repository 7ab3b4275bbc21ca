"""A game at the table, with who sits where and what is on display, and the slot that keeps it."""

from __future__ import annotations

import json
import uuid
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

from cribbage.actions import Phase
from cribbage.cards import Hand
from cribbage.engine import Game
from cribbage.errors import CribbageError
from cribbage.storage import Profile
from cribbage.storage.games import MIXED, SHARED, GameStore, SavedGame
from cribbage.support.checks import Json
from cribbage.table.settings import TableSettings

Pause = Literal["pile", "counted", "challenge", "coach"]
Step = Pause | Literal["deal", "discard", "cut", "play", "go", "claim", "computer", "over"]

_SENTENCES = ("news", "caption", "remark", "mood", "warning")
"""Schema 1 saved these with a game."""


class Awaited(NamedTuple):
    step: Step
    seat: int | None = None
    """The person who has to act. None when anyone may, or when a computer player will."""

    @property
    def is_private(self) -> bool:
        """Whether that person has to look at their cards."""
        return self.step in ("discard", "play", "go", "coach")


@dataclass
class Sitting:
    """Every field but the game is plain data, and is saved beside the game's record."""

    game: Game
    seed: int
    people: list[int]
    best_of: int = 1
    games_before: list[int] = field(default_factory=list)
    """The games that each side had won in the match when this one began."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    levels: list[str] = field(default_factory=list)
    """Each level at which a computer player has made a choice in this game."""
    hints: int = 0
    take_backs: int = 0

    pause: Pause | None = None
    """Something that stays on display before the game goes on: a pile that has ended, a count,
    a claim that may be challenged, or a move that the coach offers back."""
    stated: int = 0
    """The claim that may be challenged."""
    offered: list[str] = field(default_factory=list)
    """The cards of the move that the coach offers back."""
    warned: list[str] = field(default_factory=list)
    """The moves of this deal that the coach has spoken about."""

    moves: int = 0
    taken: int = 1
    """How many of the game's actions the last move took. They are worded when shown."""
    laid: list[int] = field(default_factory=list)
    """Instead, the seats that laid cards away or took them back: a record forgets that order."""
    note: Literal["taken-back", "new-count"] | None = None
    """What the last move did besides."""
    called: int | None = None
    """The total with which it called muggins."""

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1

    @property
    def help_is_marked(self) -> bool:
        """Version 0.1 counted the help, and did not say where it came."""
        return bool(self.game.helped) or not (self.hints or self.take_backs)

    @property
    def computers_to_discard(self) -> list[int]:
        return [seat for seat in self.game.to_discard if seat not in self.people]

    @property
    def games(self) -> list[int]:
        """The games that each side has won in the match, this one included."""
        game = self.game
        before = self.games_before or [0] * game.rules.sides
        return [won + game.games_won * (side == game.winner) for side, won in enumerate(before)]

    @property
    def match_goes_on(self) -> bool:
        return self.best_of > 1 and max(self.games) <= self.best_of // 2

    @property
    def is_under_way(self) -> bool:
        """Whether there is play to come back to, in this game or in its match."""
        if self.game.winner is not None:
            return self.match_goes_on
        return bool(self.game.deals or self.games_before)

    def awaited(self, settings: TableSettings) -> Awaited:
        game = self.game
        if game.phase is Phase.DISCARD:
            seat = next((seat for seat in game.to_discard if seat in self.people), None)
        else:
            seat = game.turn if game.turn in self.people else None
        if self.pause:
            return Awaited(self.pause, seat if self.pause == "coach" else None)
        if game.phase is Phase.OVER:
            return Awaited("over")
        if game.phase is Phase.DEAL:
            return Awaited("deal")
        counted_for = game.due and settings.counting == "game" and not game.rules.club
        if seat is None or counted_for:
            return Awaited("computer")
        if game.due:
            return Awaited("claim", seat)
        if game.phase is Phase.PLAY:
            return Awaited("play" if game.view(seat).legal else "go", seat)
        return Awaited("discard" if game.phase is Phase.DISCARD else "cut", seat)

    def can_undo(self) -> int | None:
        """The person who laid away last, while the cards can still come back."""
        game = self.game
        if game.phase not in (Phase.DISCARD, Phase.CUT) or self.pause:
            return None
        if self.is_shared and any(seat in self.people for seat in game.to_discard or [game.turn]):
            return None  # the device is passing to somebody else
        deal = game.deals[-1]
        in_turn = reversed(game.rules.seats_after(deal.dealer))
        return next(
            (seat for seat in in_turn if seat in self.people and deal.laid_away[seat]), None
        )

    def note_help(self, seat: int, first: Hand = ()) -> None:
        """The seat is about to be helped, perhaps after choosing `first` by itself."""
        if self.help_is_marked:  # or else some marks would pass for all of them
            self.game.helped.setdefault(self.game.moment(seat), first)

    def rivals(self) -> list[int]:
        """The people who could call muggins on the count that is due."""
        rules, due = self.game.rules, self.game.due
        assert due is not None
        people = (seat for seat in rules.seats_after(due.seat) if seat in self.people)
        return [seat for seat in people if rules.side_of(seat) != rules.side_of(due.seat)]

    def challengers(self) -> list[int]:
        """The first of them on each side."""
        found: dict[int, int] = {}
        for seat in self.rivals():
            found.setdefault(self.game.rules.side_of(seat), seat)
        return list(found.values())

    def level(self, settings: TableSettings) -> str:
        """What the statistics file this game under."""
        if self.is_shared:
            return SHARED
        return MIXED if len(self.levels) > 1 else next(iter(self.levels), settings.level)

    def state(self) -> str:
        return json.dumps({field.name: getattr(self, field.name) for field in fields(self)[1:]})

    @staticmethod
    def restored(saved: SavedGame) -> Sitting | None:
        """None if it cannot be read."""
        try:
            # An import may have kept a second version of a game under a new id.
            state: Json = json.loads(saved.state) | {"id": saved.id}
            kept = {name: value for name, value in state.items() if name not in _SENTENCES}
            return Sitting(saved.game(), **kept)
        except (ValueError, TypeError):
            return None


class MovedOnError(CribbageError):
    """Another page, or an import, changed the slot first."""


class Slot:
    """A place at which one game after another is played: which to resume, and which others wait.

    It has several games under way only when an import has brought some from another machine.
    """

    def __init__(self, profile: Profile, name: str) -> None:
        self._database, self._store, self._name = profile.database, GameStore(profile), name

    def current(self) -> tuple[SavedGame | None, bool]:
        """The game last played here or, if that has no play to lose, one that has arrived since.

        With it comes whether it has arrived from elsewhere, and is yet to be played here.
        """
        here = self._store.latest(self._name)
        if here is None or _is_under_way(here):
            return here, False
        arrived = filter(_is_under_way, self._store.arrivals(self._name))
        best = max(arrived, key=lambda each: (each.finished is None, each.updated), default=None)
        return best or here, best is not None

    def waiting(self, besides: str) -> list[SavedGame]:
        """The other games that can be taken up."""
        others = (each for each in self._store.unfinished(self._name) if each.id != besides)
        return [each for each in others if (it := Sitting.restored(each)) and it.is_under_way]

    def has_news(self, besides: str) -> bool:
        """Whether one of those has arrived since the last move here."""
        arrived = self._store.arrivals(self._name)
        return any(each in arrived for each in self.waiting(besides))

    def save(
        self, sitting: Sitting, level: str, seen: SavedGame | None, given_up: str | None
    ) -> SavedGame:
        """Provided that the slot's game is still as the caller last saw it."""

        def write(_connection: object) -> SavedGame:
            if self.current()[0] != seen:
                raise MovedOnError("This game has moved on in another tab. Here it is now.")
            here = self._store.latest(self._name)
            saved = self._store.save(
                sitting.game,
                level=level,
                people=sitting.people,
                game_id=sitting.id,
                slot=self._name,
                hints=sitting.hints,
                take_backs=sitting.take_backs,
                state=sitting.state(),
                replaces=given_up,
            )
            left = here and here.id != saved.id and not here.deals and Sitting.restored(here)
            if left and not left.is_under_way:
                self._store.drop(left.id)
            return saved

        return self._database.write(write)


def _is_under_way(saved: SavedGame) -> bool:
    if saved.finished is None and saved.deals:
        return True  # the usual case, which every move asks about, needs no replay
    sitting = Sitting.restored(saved)
    return sitting is not None and sitting.is_under_way
