"""The table: it takes the page's actions, and saves before it answers."""

import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from cribbage.actions import Go
from cribbage.errors import CribbageError, IllegalError, MalformedError, StorageError, quoted
from cribbage.notation import real_cards
from cribbage.pages.page import PersonalPage, Query, action, question
from cribbage.pages.rating import AfterGame, after_game, is_rated
from cribbage.position import parse_position
from cribbage.rules import LONG_GAME, has_winning_chances
from cribbage.same_cards import links
from cribbage.scene import Viewer
from cribbage.storage import Profile
from cribbage.storage.counted import FROM_POSITION
from cribbage.storage.games import GameStore, SavedGame
from cribbage.storage.library import Library
from cribbage.support.checks import Json
from cribbage.table import menu
from cribbage.table.faults import Fault, fault_of
from cribbage.table.moves import Moves, new_sitting
from cribbage.table.settings import Arguments, TableSettings
from cribbage.table.sitting import Awaited, MovedOnError, Sitting, Slot
from cribbage.table.snapshot import (
    Advice,
    Refusal,
    TableSnapshot,
    advice_for,
    for_onlooker,
    snapshot,
    with_fault,
)

_HINTED = ("discard", "play", "go", "coach", "claim", "challenge", "counted")
_TIMED = ("computer", "pile")
_ANOTHER_GAME = "Another game in progress is waiting in the Menu."
_UNREADABLE = "The saved game could not be read, so here is a new one. The old one is still kept."
_SET_UP = "The hidden cards are dealt to fit."
_SET_UP_AGAIN = "The hidden cards are dealt afresh."


class TablePage(PersonalPage):
    script = "table/view.js"

    def __init__(
        self,
        profile: Profile | None = None,
        arguments: Arguments | None = None,
        on_finish: Callable[[SavedGame], object] | None = None,
    ) -> None:
        if on_finish is not None and not callable(on_finish):
            raise MalformedError(f"on_finish is a function, not {quoted(on_finish)}.")
        asked, self._on_finish = arguments or Arguments(), on_finish
        super().__init__(Profile.temporary() if asked.watch else profile)
        self._store = GameStore(self.profile)
        self.sitting: Sitting
        self._seen: SavedGame | None = None
        self._advice: Advice | None = None
        self._fault: Fault | None = None
        self._refusal: Refusal | None = None
        self._address: Query = {}
        # Whose cards lie along the bottom, and whether they may be seen, on a shared device.
        # Neither is saved, so a reload always comes back to the screen that hides them.
        self._front = 0
        self._uncovered = False
        self._open(asked)

    def _open(self, asked: Arguments) -> None:
        self._asked, self._slot = asked, Slot(self.profile, asked.slot)
        self.start_again()
        # Saved now, so that a reload shows the same cut. A fault is reported at the first move.
        with suppress(MovedOnError, StorageError):
            if self._asked.starts_afresh and self.finished and not self.sitting.match_goes_on:
                self._save_settings(self._asked.asked_for(self.settings.speed))
                self.sitting = new_sitting(self._asked, self.settings)
            if self._seen is None or self._seen.id != self.sitting.id:
                self._save()

    @property
    def finished(self) -> bool:
        return self.sitting.game.winner is not None

    @property
    def _can_review(self) -> bool:
        """Not from a position: the moves that led up to it are partly made up."""
        return self.finished and not self._asked.is_fixed and not self._asked.position

    @property
    def _is_rated(self) -> bool:
        return self._can_review and is_rated(self.sitting)

    @property
    def _can_send(self) -> bool:
        return self._can_review and links.can_send(self.sitting)

    @property
    def _offers_levels(self) -> bool:
        return self._asked.opponent is None and not (self._asked.is_fixed or self._asked.position)

    def address(self) -> Query:
        return self._address

    def go_to(self, query: Query) -> None:
        """A link to a position starts there. Its address then names the try, for a reload."""
        if query.keys() & {"position", "level"} == {"level"} and self._asked == Arguments():
            self.act({"type": "play-level", "level": query["level"]})
        if "position" not in query or self._asked != Arguments():
            return
        self._address = {key: query[key] for key in ("position", "level", "coach") if key in query}
        name = query.get("try", "")
        name = name if name.isalnum() and len(name) <= 32 else secrets.token_hex(4)
        try:
            position = parse_position(query["position"])
            level, coach = query.get("level") or None, query.get("coach") in ("1", "true")
            self._open(Arguments(level, named_slot=name, coach=coach, position=position))
            self._address["try"] = name
        except CribbageError as error:
            self._open(Arguments())
            self._refusal = Refusal(query["position"], str(error))

    def start_again(self) -> None:
        self.inner = None
        self.settings, self._seen = self._asked.settings(self._store), None
        self._sit_down(new_sitting(self._asked, self.settings))
        self.heartbeat()

    def heartbeat(self) -> None:
        """Take up what another page or an import has saved."""
        saved, has_arrived = self._slot.current()
        if saved == self._seen:
            return
        self.settings, self._seen = self._asked.settings(self._store), saved
        self.revision += 1
        sitting = saved and Sitting.restored(saved)
        self._sit_down(sitting or new_sitting(self._asked, self.settings))
        if saved and not sitting:
            self._notice = _UNREADABLE
        elif has_arrived:
            self._follow_the_game()
        if sitting and not self._asked.is_fixed and self._slot.has_news(sitting.id):
            self._notice = _ANOTHER_GAME
        self._face_whoever_is_next()

    def snapshot(self) -> TableSnapshot:
        sitting, fixed, awaited = self.sitting, self._asked.is_fixed, self._awaited()
        sees = [self._front] if self._uncovered or not sitting.is_shared else []
        watched = self._asked.watch and awaited.seat is not None
        explained = watched and awaited.step != "cut"
        advice = advice_for(sitting, self._front) if explained else self._advice
        viewer = Viewer.of(sitting.game, self._front, sees)
        notice = self._notice or (_SET_UP if self._asked.position and not sitting.moves else "")
        state = snapshot(sitting, self.settings, self._asked, viewer, advice, notice)
        if self._refusal:  # the person's own game is not on show, and must not move
            return replace(state, refusal=self._refusal, pace=None, news=[], situation="", cue="")
        if self._fault:
            state = with_fault(state, self._fault)
        if self._asked.watch:
            state = for_onlooker(state, is_masters_move=watched)
        game = sitting.id if self._can_review else None
        state = replace(state, game=game, rated=self._is_rated, can_send=self._can_send)
        return replace(state, can_hint=not fixed and state.step in _HINTED, fixed=fixed)

    def act(self, request: Json) -> None:
        """If it raises, the table is as it was last saved."""
        kind, was_finished, advice = request.get("type"), self.finished, self._advice
        if self._refusal:
            raise IllegalError(self._refusal.cause)
        if kind in ("review", "close-review"):  # these change nothing that is saved
            super().act(request)
            return
        if self._asked.is_fixed and kind in ("hint", "new-game", "again", "resume"):
            raise IllegalError("This table plays one game, without help.")
        game, taken, state = self.sitting.game, len(self.sitting.game.actions), self.sitting.state()
        given_up, moves = self.sitting.id if kind == "new-game" else None, self.sitting.moves
        self._fault = None
        try:
            super().act(request)
            self._save(given_up)
        except MovedOnError:
            self.heartbeat()
            if kind != "step":
                raise
            return
        except Exception as error:
            self.sitting, self._advice = Sitting(game.replayed(taken), **json.loads(state)), advice
            if self._asked.opponent is not None:
                self._fault = fault_of(error, game, self._asked.opponent)
            if not self._fault:
                raise
        finally:
            self._face_whoever_is_next()
        if self.sitting.moves != moves and kind not in ("resume", "again", "play-level"):
            self._notice = ""
        if self.finished and not was_finished and self._on_finish and self._seen:
            self._on_finish(self._seen)

    @question
    def choices(self) -> menu.Choices:
        return menu.choices(self.sitting, self.settings, self._asked)

    @question
    def waiting(self) -> list[menu.WaitingGame]:
        return list(map(menu.waiting_game, self._slot.waiting(self.sitting.id)))

    @question
    def statistics(self) -> menu.Statistics:
        return menu.statistics(self._store.totals(Library(self.profile).seats_marked()))

    @question
    def rating(self) -> AfterGame:
        if not self._is_rated:
            raise IllegalError("There is no game to rate here.")
        return after_game(self.profile, self.sitting, self._offers_levels)

    @question
    def link(self) -> str:
        if not self._can_send:
            raise IllegalError("Only a whole game against one level can be sent.")
        return links.packed(self.sitting)

    @action
    def deal(self) -> None:
        self._move("deal").draw()

    @action
    def discard(self, cards: list[str]) -> None:
        self._move("discard").choose(self._front, real_cards(cards))

    @action
    def cut(self) -> None:
        self._move("cut").draw()

    @action
    def play(self, cards: list[str]) -> None:
        self._move("play").choose(self._front, real_cards(cards))

    @action
    def go(self) -> None:
        self._move("go").apply(Go(self._front))

    @action
    def claim(self, points: int) -> None:
        self._move("claim").claim(self._front, points)

    @action
    def muggins(self, seat: int, points: int) -> None:
        self._move("challenge").call_muggins(seat, points)

    @action
    def take_back(self) -> None:
        self._move("coach").answer_coach(self._front, take_back=True)

    @action
    def keep(self) -> None:
        self._move("coach").answer_coach(self._front, take_back=False)

    @action
    def step(self) -> None:
        """The page's timer has run out."""
        if self.sitting.computers_to_discard and not self.sitting.pause:
            self._moves().computers_discard()
        else:
            self._move(*_TIMED).move_on()

    @action
    def next(self) -> None:
        step, seat = self._awaited()
        if not self._asked.watch or seat is None:
            self._move(*_TIMED, "counted", "challenge").move_on()
        elif step == "cut":
            self.cut()
        elif step == "go":
            self.go()
        else:
            self._move(step).choose(seat, advice_for(self.sitting, self._front).cards)

    @action
    def undo(self) -> None:
        if (seat := self.sitting.can_undo()) is None:
            raise IllegalError(
                "Cards cannot come back from the crib once it is another person’s turn."
                if self.sitting.is_shared
                else "Cards can come back from the crib only until the starter is cut."
            )
        self._advice = None
        self._moves().undo(seat)

    @action
    def uncover(self) -> None:
        if not self._awaited().is_private:
            raise IllegalError("Nobody has to look at their cards just now.")
        self._uncovered = True

    @action
    def again(self) -> None:
        """The next game or, at any time, another try at the position."""
        if not self._asked.position:
            self._move("over")
        self._sit_down(new_sitting(self._asked, self.settings, self.sitting))
        if self._asked.position:
            self._notice = _SET_UP_AGAIN

    @action
    def new_game(self, choices: Json | None = None) -> None:
        if self._asked.position:
            raise IllegalError("This table plays only from its position. Try that again instead.")
        self._save_settings(self.settings.changed(choices or {}))
        self._sit_down(new_sitting(self._asked, self.settings))

    @action
    def play_level(self, level: str) -> None:
        """A game that is rated, at this level. Any other that is under way waits in the menu."""
        if not self._offers_levels:
            raise IllegalError("This table has its own opponent.")
        left, settings = self.sitting, self.settings.changed({"level": level})
        if left.is_shared or not has_winning_chances(settings.rules):
            settings = replace(settings, variant="six-card", target=LONG_GAME, seats=("", None))
        elif left.is_under_way and not self.finished and settings == self.settings:
            return
        self._put_the_match_by()
        self._save_settings(settings)
        self._sit_down(new_sitting(self._asked, self.settings))
        self._notice = _ANOTHER_GAME * left.is_under_way

    @action
    def resume(self, id: str) -> None:
        waiting = (saved for saved in self._slot.waiting(self.sitting.id) if saved.id == id)
        if (chosen := next(map(Sitting.restored, waiting), None)) is None:
            raise IllegalError("That game is no longer waiting.")
        self._put_the_match_by()
        self._sit_down(chosen)
        self._follow_the_game()

    @action
    def hint(self) -> None:
        awaited = self._awaited()
        if awaited.step not in _HINTED or self._is_covered(awaited):
            raise IllegalError("There is nothing to decide just now.")
        # A count that is already pegged can be explained, but no longer helped.
        if awaited.step != "counted":
            self.sitting.note_help(self._front)
            self.sitting.hints += self._advice is None
        self._advice = advice_for(self.sitting, self._front)

    @action
    def change_settings(self, changes: Json) -> None:
        if refused := set(changes) - set(self._asked.changeable):
            raise IllegalError(f"{quoted(min(refused))} cannot be changed during this game.")
        self._save_settings(self.settings.changed(changes))
        if not self._asked.is_fixed:
            self._moves().adopt_rules()

    @action
    def review(self) -> None:
        """A notebook has no review page to go to, so it opens here."""
        from cribbage.pages.review import ReviewPage

        if not self._can_review:
            raise IllegalError("There is no game to review here yet.")
        self.inner = ReviewPage(self.sitting.id, profile=self.profile)

    @action
    def close_review(self) -> None:
        self.inner = None

    def _put_the_match_by(self) -> None:
        """Between its games, a match waits its turn as its next game."""
        if self.finished and self.sitting.match_goes_on:
            self._sit_down(new_sitting(self._asked, self.settings, self.sitting))
            self._save()

    def _move(self, *steps: str) -> Moves:
        """Provided that the table is waiting for one of these."""
        awaited = self._awaited()
        if awaited.step not in steps or self._is_covered(awaited):
            raise IllegalError("The table is not waiting for that just now.")
        self._advice = None
        return self._moves()

    def _moves(self) -> Moves:
        return Moves(self.sitting, self.settings, self._asked.opponent)

    def _awaited(self) -> Awaited:
        return self.sitting.awaited(self.settings)

    def _is_covered(self, awaited: Awaited) -> bool:
        return self.sitting.is_shared and awaited.is_private and not self._uncovered

    def _face_whoever_is_next(self) -> None:
        seat = self._awaited().seat
        if seat != self._front:
            self._uncovered = False
        if seat is not None:
            self._front = seat

    def _follow_the_game(self) -> None:
        """A game from elsewhere goes on at its own level and under its own rules."""
        if self._asked.is_fixed:
            return
        level = self.sitting.levels[-1] if self.sitting.levels else None
        following = self.settings.following(self.sitting.game.rules, level)
        if following != self.settings:
            self._save_settings(following)

    def _save_settings(self, settings: TableSettings) -> None:
        self._store.save_settings(self._asked.slot, settings.to_json())
        self.settings = settings

    def _sit_down(self, sitting: Sitting) -> None:
        self.sitting, self._advice, self._front, self._uncovered = sitting, None, 0, False
        self._notice, self._fault = "", None

    def _save(self, given_up: str | None = None) -> None:
        level = FROM_POSITION if self._asked.position else self.sitting.level(self.settings)
        self._seen = self._slot.save(self.sitting, level, self._seen, given_up)
