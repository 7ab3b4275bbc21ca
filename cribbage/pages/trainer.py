"""The trainer's page: a menu of drills, a round of questions, and its summary."""

import json
import random
from dataclasses import asdict, replace

from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.storage import Profile
from cribbage.storage.drafts import Draft
from cribbage.trainer import best_times
from cribbage.trainer.dealing import DrillSet
from cribbage.trainer.learner import Learner, practice, weakness_words
from cribbage.trainer.own_hand import own_turn
from cribbage.trainer.questions import Json
from cribbage.trainer.rounds import TITLES, ReviewRound, Round, SetRound, TimedRound
from cribbage.trainer.settings import DrillSettings
from cribbage.trainer.skills import GROUPS, SKILLS, skill_named
from cribbage.trainer.stored import DAMAGE
from cribbage.trainer.turn import Turn

DRILLS = (*TITLES, "own")

_WELCOME = "Pick a drill. I will watch for what trips you up, and deal you more of it."


class Training:
    """Each drill has a draft of its own, so a round goes on wherever its drill is opened."""

    def __init__(
        self, profile: Profile, seed: int | None = None, drill_set: DrillSet | None = None
    ) -> None:
        self._learner = Learner(profile)
        self._seed, self._rng = seed, random.Random(seed)
        self._set = drill_set
        self._settings = DrillSettings() if drill_set else DrillSettings.of(profile)
        self._screen = "menu"
        self._drill: tuple[str, str | None] = ("", None)
        self._kept: Json | None = None
        """The draft, as this page last read or saved it."""
        self._round: Round | None = None
        self.turn: Turn | None = None
        if drill_set:
            self._drill = "set", drill_set.id
            if not self._resume():
                self._round = self._new_round()
                self._next()

    def start(self, drill: object = None, skill: object = None) -> None:
        """Begin a drill, or go on with it. Given a skill, the drill is that skill's."""
        self._check_free()
        key = None if skill is None else skill_named(skill).key
        if key:
            group = SKILLS[key].group
            drill = "catch" if (drill, group) == ("catch", "count") else group
        if not isinstance(drill, str) or drill not in DRILLS:
            raise MalformedError(f"There is no drill {quoted(drill)}. Try {', '.join(DRILLS)}.")
        self._drill = drill, key
        if self._resume():
            return
        self._round, self.turn = self._new_round(), None
        if isinstance(self._round, TimedRound):
            self._screen = "ready"
        else:
            if self._round:
                self._round.begin()
            self._next()
            self._keep()

    def act(self, action: Json) -> None:
        if action.get("type") in ("call", "answer", "next"):
            self._catch_up()
        match action.get("type"):
            case "start":
                self.start(action.get("drill"), action.get("skill"))
            case "menu":
                self._check_free()
                self._round, self.turn, self._screen = None, None, "menu"
                if self._is_current():
                    self._keep()
            case "settings":
                given = {name: action[name] for name in asdict(self._settings) if name in action}
                settings = replace(self._settings, **given)
                settings.save(self._learner.profile)
                self._settings = settings
            case "own" if self._screen == "own":
                self.turn, self._screen = own_turn(action, self._settings.tapping), "question"
                self._keep()
            case "call":
                self._open_turn().call(action)
                self._keep()
            case "answer":
                self._answer(self._open_turn(), action)
            case "next" if self._screen == "ready" or (self.turn and self.turn.outcome):
                self._next()
                self._keep()
            case _:
                raise IllegalError("That cannot be done just now.")

    def gather(self) -> Json:
        """Look through one more real game for things to review."""
        more = not self._set and self._learner.gather_from_games()
        return {"more": more, "due": self._learner.schedule.count_due()._asdict()}

    def snapshot(self) -> Json:
        shown: Json = {"screen": self._screen, "fixed": bool(self._set)}
        shown["settings"] = asdict(self._settings)
        shown["round"] = self._round and self._round.shown()
        if self._screen == "menu":
            shown["menu"] = self._menu()
        elif self._screen == "summary" and self._round:
            shown["summary"] = self._round.summary()
        elif self.turn:
            shown |= self.turn.shown()
            if not isinstance(self._round, TimedRound):
                shown["tapping"] = self._settings.tapping and self.turn.can_be_tapped
            elif not self.turn.outcome:
                shown["running"] = self.turn.seconds
        return shown

    def _new_round(self) -> Round | None:
        (drill, skill), learner = self._drill, self._learner
        if self._set:
            return SetRound(learner, self._set)
        if drill == "timed":
            return TimedRound(learner, self._rng, self._settings.difficulty)
        if drill == "review":
            return ReviewRound(learner, self._rng)
        return None if drill == "own" else Round(learner, drill, self._rng, skill)

    def _draft(self, drill: str, skill: str | None = None) -> Draft:
        place = ("drill", drill, skill, self._seed)
        return Draft(self._learner.profile, " ".join(str(p) for p in place if p is not None))

    def _keep(self) -> None:
        state = None
        if self.turn and (self._round or not self.turn.outcome):
            data: Json = {"round": self._round and self._round.data(), "turn": self.turn.data()}
            if self._seed is not None:
                data["chance"] = self._rng.getstate()
            state = json.loads(json.dumps(data, default=str))
        if state or self._kept:
            self._draft(*self._drill).save(state)
        self._kept = state

    def _resume(self) -> bool:
        """Take up the drill's draft. False if there is none that can be used."""
        data = self._kept = self._draft(*self._drill).read()
        if data is None:
            return False
        try:
            taken_up, turn = self._new_round(), Turn.resumed(data["turn"])
            if taken_up:
                taken_up.resume(data["round"])
            if self._seed is not None:
                version, numbers, gauss = data["chance"]
                self._rng.setstate((version, tuple(numbers), gauss))
        except DAMAGE:
            return False
        clock_runs = isinstance(taken_up, TimedRound) and not turn.outcome
        given_up = clock_runs and turn.seconds > best_times.GIVEN_UP_SECONDS
        if given_up or (taken_up and taken_up.is_behind):
            return False
        self._round, self.turn, self._screen = taken_up, turn, "question"
        return True

    def _is_current(self) -> bool:
        return self._draft(*self._drill).read() == self._kept

    def _catch_up(self) -> None:
        """A second tab gets no second try. A set needs no guard: only its first answers count."""
        if self._set or not self.turn or self._is_current():
            return
        if not self._resume():
            self._round, self.turn, self._screen = None, None, "menu"
        raise IllegalError("This drill went on in another tab, so this page has caught up.")

    def _next(self) -> None:
        if self._round is None:
            self.turn, self._screen = None, "own"
            return
        self.turn = self._round.deal(self._settings)
        self._screen = "question" if self.turn else "summary"

    def _answer(self, turn: Turn, action: Json) -> None:
        if self._round:
            self._round.answer(turn, action, self._settings, self._keep)
        else:
            turn.outcome = turn.judge(action, {})
            self._keep()

    def _open_turn(self) -> Turn:
        if self.turn is None or self.turn.outcome:
            raise IllegalError("No question is waiting for an answer.")
        return self.turn

    def _check_free(self) -> None:
        if self._set:
            raise IllegalError("This page has only its own set of questions.")

    def _menu(self) -> Json:
        weak = self._learner.weakest(*GROUPS)
        bests = best_times.best_times(self._learner.profile, self._settings.difficulty, 1)
        return {
            "words": weakness_words(weak) if weak else _WELCOME,
            "practise": practice(weak),
            "titles": TITLES,
            "unfinished": [drill for drill in DRILLS if self._draft(drill).read()],
            "due": self._learner.schedule.count_due()._asdict(),
            "best": best_times.clock_text(bests[0].seconds) if bests else None,
            "skills": [
                [
                    label,
                    [[key, skill.label] for key, skill in SKILLS.items() if skill.group == group],
                ]
                for group, label in GROUPS.items()
            ],
        }
