"""One page's table: it takes the page's actions, and saves before it answers."""

import random
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from cribbage.actions import Phase
from cribbage.cards import codes
from cribbage.engine import Game
from cribbage.errors import IllegalError, MalformedError, StorageError, quoted
from cribbage.notation import real_cards
from cribbage.storage import Profile
from cribbage.storage.games import GameStore, SavedGame
from cribbage.support.fields import optional, required
from cribbage.table import menu, show
from cribbage.table.arguments import Arguments
from cribbage.table.moves import Moves
from cribbage.table.settings import TableSettings
from cribbage.table.sitting import Awaited, Sitting
from cribbage.table.slot import MovedOnError, Slot, restored
from cribbage.table.snapshot import Advice, for_onlooker, snapshot

Json = dict[str, Any]

_HINTED = ("discard", "play", "go", "coach", "claim", "challenge", "counted")
_TIMED = ("computer", "pile")
_DISPLAYED = (*_TIMED, "counted", "challenge")
_ANOTHER_GAME = "Another game in progress is waiting in the Menu."
_UNREADABLE = "The saved game could not be read, so here is a new one. The old one is still kept."


class TableController:
    def __init__(
        self,
        profile: Profile,
        setup: Arguments | None = None,
        on_finish: Callable[[SavedGame], object] | None = None,
    ) -> None:
        self._store = GameStore(profile)
        self._setup = setup or Arguments()
        self._on_finish = on_finish
        self._slot = Slot(profile, self._setup.slot)
        self.sitting: Sitting
        self._seen: SavedGame | None = None
        self._advice: Advice | None = None
        # Whose cards lie along the bottom, and whether they may be seen, on a shared device.
        # Neither is saved, so a reload always comes back to the screen that hides them.
        self._front = 0
        self._uncovered = False
        self.start_again()
        # Saved now, so that a reload shows the same cut. A fault is reported at the first move.
        with suppress(MovedOnError, StorageError):
            if self._setup.starts_afresh and self.finished and not self.sitting.match_goes_on:
                self._save_settings(self._setup.asked_for(self.settings.speed))
                self.sitting = self._new_sitting()
            if self._seen is None or self._seen.id != self.sitting.id:
                self._save()

    @property
    def finished(self) -> bool:
        return self.sitting.game.winner is not None

    def start_again(self) -> None:
        """Forget the game and the settings, and read whatever is saved."""
        self.settings, self._seen = self._setup.settings(self._store), None
        self._sit_down(self._new_sitting())
        self.catch_up()

    def catch_up(self) -> bool:
        """Take up what another page or an import has saved. Says whether there was anything."""
        saved, has_arrived = self._slot.current()
        if saved == self._seen:
            return False
        self.settings, self._seen = self._setup.settings(self._store), saved
        sitting = saved and restored(saved)
        self._sit_down(sitting or self._new_sitting())
        if saved and not sitting:
            self.sitting.remark = _UNREADABLE
        elif has_arrived:
            self._follow_the_game()
        if sitting and not self._setup.is_fixed and self._slot.has_news(sitting.id):
            sitting.remark = _ANOTHER_GAME
        self._face_whoever_is_next()
        return True

    def snapshot(self) -> Json:
        setup, awaited = self._setup, self._awaited()
        face_up = self._uncovered or not self.sitting.is_shared
        watched = setup.watch and awaited.seat is not None
        advice = self._hint(awaited) if watched and awaited.step != "cut" else self._advice
        state = snapshot(self.sitting, self.settings, self._front, face_up, advice)
        if setup.watch:
            state = for_onlooker(state, is_masters_move=watched)
        return state | {
            "canHint": not setup.is_fixed and state["step"] in _HINTED,
            "fixed": setup.is_fixed,
            "game": self.sitting.id if self.finished and not setup.is_fixed else None,
        }

    def answer(self, question: Json) -> Json:
        match question.get("type"):
            case "menu":
                return menu.choices(self.sitting, self.settings)
            case "waiting":
                return {"games": list(map(menu.waiting_game, self._slot.waiting(self.sitting.id)))}
            case "statistics":
                return menu.statistics(self._store)
        raise MalformedError(f"The table cannot answer {quoted(question.get('type'))}.")

    def act(self, action: Json) -> None:
        """Take one action. If it raises, the table is as it was last saved."""
        kind, was_finished, advice = action.get("type"), self.finished, self._advice
        before = (self.sitting.game, len(self.sitting.game.actions), self.sitting.state())
        try:
            given_up = self.sitting.id if kind == "new-game" else None
            self._take(kind, action)
            self._save(given_up)
        except MovedOnError:
            self.catch_up()
            if kind != "step":
                raise
            return
        except Exception:
            self.sitting = Sitting.rewound(*before)
            self._advice = advice
            self._face_whoever_is_next()
            raise
        if self.finished and not was_finished and self._on_finish and self._seen:
            self._on_finish(self._seen)

    def _take(self, kind: object, action: Json) -> None:
        if self._setup.is_fixed and kind in ("hint", "new-game", "again", "resume"):
            raise IllegalError("This table plays one game, without help.")
        match kind:
            case "settings":
                self._change_settings(required(action, "changes", dict))
            case "new-game":
                self._save_settings(self.settings.changed(optional(action, "choices", dict) or {}))
                self._sit_down(self._new_sitting())
            case "again" if self.finished:
                self._sit_down(self._new_sitting(self.sitting))
            case "resume":
                self._resume(required(action, "id", str))
            case "uncover" if self._awaited().is_private:
                self._uncovered = True
            case "hint":
                self._give_hint()
            case "step" if self.sitting.computers_to_discard and not self.sitting.pause:
                Moves(self.sitting, self.settings).computers_discard()
            case _:
                self._move(kind, action)
                self._advice = None
                self._face_whoever_is_next()

    def _move(self, kind: object, action: Json) -> None:
        moves, awaited = Moves(self.sitting, self.settings), self._awaited()
        step, seat = awaited
        if self._setup.watch and seat is not None and kind == "next":
            kind, action = step, {"cards": [] if step == "cut" else self._hint(awaited).cards}
        undoer = self.sitting.can_undo()
        if kind == "undo" and undoer is not None:
            moves.undo(undoer)
        elif (kind, step) == ("deal", "deal"):
            moves.draw()
        elif (kind == "step" and step in _TIMED) or (kind == "next" and step in _DISPLAYED):
            moves.move_on()
        elif (kind, step) == ("muggins", "challenge"):
            moves.call_muggins(required(action, "seat", int), required(action, "points", int))
        elif seat is None or self._is_covered(awaited):
            raise IllegalError(self._not_now(kind))
        elif kind == step and step in ("discard", "play"):
            moves.choose(seat, real_cards(required(action, "cards", list)))
        elif kind in ("take-back", "keep") and step == "coach":
            moves.answer_coach(seat, take_back=kind == "take-back")
        elif kind == step == "cut":
            moves.draw()
        elif kind == step == "go":
            moves.go(seat)
        elif kind == step == "claim":
            moves.claim(seat, required(action, "points", int))
        else:
            raise IllegalError(self._not_now(kind))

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

    def _resume(self, game_id: str) -> None:
        waiting = {saved.id: saved for saved in self._slot.waiting(self.sitting.id)}
        if game_id not in waiting:
            raise IllegalError("That game is no longer waiting.")
        if self.finished and self.sitting.match_goes_on:
            # The match waits its turn as its next game.
            self._sit_down(self._new_sitting(self.sitting))
            self._save()
        self._sit_down(Sitting.restored(waiting[game_id]))
        self._follow_the_game()
        self._face_whoever_is_next()

    def _follow_the_game(self) -> None:
        """A game from elsewhere goes on at its own level and under its own rules."""
        if self._setup.is_fixed:
            return
        level = self.sitting.levels[-1] if self.sitting.levels else None
        following = self.settings.following(self.sitting.game.rules, level)
        if following != self.settings:
            self._save_settings(following)

    def _give_hint(self) -> None:
        awaited = self._awaited()
        if awaited.step not in _HINTED or self._is_covered(awaited):
            raise IllegalError("There is nothing to decide just now.")
        # A count that is already pegged can be explained, but no longer helped.
        self.sitting.hints += self._advice is None and awaited.step != "counted"
        self._advice = self._hint(awaited)

    def _hint(self, awaited: Awaited) -> Advice:
        from cribbage.coach import hint_count, hint_discard, hint_play

        game = self.sitting.game
        due = show.last_counted(game)[0] if awaited.step == "counted" else game.due
        if due:
            hint = hint_count(due.count)
        else:
            advise = hint_discard if game.phase is Phase.DISCARD else hint_play
            hint = advise(game.view(self._front))
        return Advice(codes(hint.cards), hint.text, hint.details)

    def _change_settings(self, changes: Json) -> None:
        if refused := set(changes) - set(self._setup.changeable):
            raise IllegalError(f"{quoted(min(refused))} cannot be changed during this game.")
        self._save_settings(self.settings.changed(changes))
        if not self._setup.is_fixed:
            Moves(self.sitting, self.settings).adopt_rules()
        self._face_whoever_is_next()

    def _save_settings(self, settings: TableSettings) -> None:
        self._store.save_settings(self._setup.slot, settings.to_json())
        self.settings = settings

    def _new_sitting(self, last: Sitting | None = None) -> Sitting:
        """A new game or, after `last`, the next of its match."""
        names, people = self.settings.seating()
        game = Game(self.settings.rules, ("Master", "Hazel") if self._setup.watch else names)
        seed = secrets.randbits(128) if self._setup.seed is None else self._setup.seed
        sitting = Sitting(game, seed, list(people), self.settings.best_of)
        if last and last.match_goes_on:
            sitting.seed = random.Random(f"{last.seed}/next").getrandbits(128)
            sitting.games_before = last.games
        Moves(sitting, self.settings).cut_for_deal()
        return sitting

    def _sit_down(self, sitting: Sitting) -> None:
        self.sitting, self._advice, self._front, self._uncovered = sitting, None, 0, False

    def _save(self, given_up: str | None = None) -> None:
        sitting = self.sitting
        save = partial(
            self._store.save,
            sitting.game,
            level=sitting.level(self.settings),
            people=sitting.people,
            game_id=sitting.id,
            slot=self._setup.slot,
            hints=sitting.hints,
            take_backs=sitting.take_backs,
            state=sitting.state(),
            replaces=given_up,
        )
        self._seen = self._slot.change(self._seen, save)

    def _not_now(self, kind: object) -> str:
        if kind == "undo" and self.sitting.is_shared:
            return "Cards cannot come back from the crib once it is another person’s turn."
        if kind == "undo":
            return "Cards can come back from the crib only until the starter is cut."
        return f"The table is not waiting for {quoted(kind)} just now."
