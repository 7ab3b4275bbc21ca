"""The trainer's page: a menu of drills, a round of questions, and its summary."""

import json
import random
from dataclasses import astuple, dataclass
from typing import Any, Literal, NamedTuple

from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.pages.page import PersonalPage, Query, action, question
from cribbage.storage import Profile
from cribbage.storage.profile import Draft
from cribbage.support import checks
from cribbage.support.checks import Json
from cribbage.trainer import best_times, rounds
from cribbage.trainer.dealing import DrillSet
from cribbage.trainer.learner import DrillSettings, Learner, Offer, practice, weakness_words
from cribbage.trainer.rounds import TITLES, Round, ShownRound, Summary, TimedRound
from cribbage.trainer.schedule import Due
from cribbage.trainer.skills import GROUPS, SKILLS, skill_named, skills_by_group
from cribbage.trainer.stored import DAMAGE
from cribbage.trainer.turn import ShownTurn, Turn, own_turn

DRILLS = (*TITLES, "own")

_WELCOME = "Pick a drill. I will watch for what trips you up, and deal you more of it."


Screen = Literal["menu", "own", "ready", "question", "summary"]


class Menu(NamedTuple):
    words: str
    practise: Offer | None
    titles: dict[str, str]
    unfinished: list[str]
    due: Due
    best: str | None
    skills: list[tuple[str, list[tuple[str, str]]]]


@dataclass
class TrainerSnapshot:
    screen: Screen
    fixed: bool
    settings: DrillSettings
    round: ShownRound | None
    menu: Menu | None = None
    summary: Summary | None = None
    turn: ShownTurn | None = None
    tapping: bool = False
    running: float | None = None
    """The seconds on a timed hand's clock."""


class TrainerPage(PersonalPage):
    """Each drill has a draft of its own, so a round goes on wherever its drill is opened."""

    script = "trainer/view.js"

    def __init__(
        self,
        profile: Profile | None = None,
        seed: int | None = None,
        drill_set: DrillSet | None = None,
        drill: str | None = None,
        skill: str | None = None,
    ) -> None:
        super().__init__(profile)
        self._seed = checks.optional_seed(seed)
        self._set = checks.optional_object("drill_set", drill_set, DrillSet)
        self.start_again()
        if drill is not None or skill is not None:
            self.start(drill, skill)

    def start_again(self) -> None:
        self._learner, self._rng = Learner(self.profile), random.Random(self._seed)
        self._settings = DrillSettings() if self._set else DrillSettings.of(self.profile)
        self._screen: Screen = "menu"
        self._drill: tuple[str, str | None] = ("", None)
        self._kept: Json | None = None
        """The draft, as this page last read or saved it."""
        self._round: Round | None = None
        self.turn: Turn | None = None
        if self._set:
            self._drill = "set", self._set.id
            if not self._resume():
                self._round = self._new_round()
                self._next()

    def snapshot(self) -> TrainerSnapshot:
        this_round = self._round.shown() if self._round else None
        shown = TrainerSnapshot(self._screen, bool(self._set), self._settings, this_round)
        if self._screen == "menu":
            shown.menu = self._menu()
        elif self._screen == "summary" and self._round:
            shown.summary = self._round.summary()
        elif self.turn:
            shown.turn = self.turn.shown()
            if not isinstance(self._round, TimedRound):
                shown.tapping = self._settings.tapping and self.turn.can_be_tapped
            elif not self.turn.outcome:
                shown.running = self.turn.seconds
        return shown

    def address(self) -> Query:
        place = zip(("drill", "skill"), self._drill, strict=True)
        return {} if self._screen == "menu" else {name: value for name, value in place if value}

    def go_to(self, query: Query) -> None:
        if self._screen == "menu" and query.keys() & {"drill", "skill"}:
            self.start(query.get("drill"), query.get("skill"))

    @action
    def start(self, drill: str | None = None, skill: str | None = None) -> None:
        """Begin a drill, or go on with it. Given a skill, the drill is that skill's."""
        self._check_free()
        key = None if skill is None else skill_named(skill).key
        if key:
            group = SKILLS[key].group
            drill = "catch" if (drill, group) == ("catch", "count") else group
        if drill is None or drill not in DRILLS:
            raise MalformedError(f"There is no drill {quoted(drill)}. Try {', '.join(DRILLS)}.")
        self._drill = drill, key
        if self._resume():
            return
        self._round, self.turn = self._new_round(), None
        if isinstance(self._round, rounds.ReviewRound):
            self._round.begin()
        if isinstance(self._round, TimedRound):
            self._screen = "ready"
        else:
            self._next()
            self._keep()

    @action
    def menu(self) -> None:
        self._check_free()
        self._round, self.turn, self._screen = None, None, "menu"
        if self._is_current():
            self._keep()

    @action
    def settings(
        self,
        difficulty: str | None = None,
        tapping: bool | None = None,
        muggins: bool | None = None,
    ) -> None:
        given = zip((difficulty, tapping, muggins), astuple(self._settings), strict=True)
        values: list[Any] = [old if new is None else new for new, old in given]
        settings = DrillSettings(*values)
        settings.save(self.profile)
        self._settings = settings

    @action
    def own(self, cards: str, starter: str = "", crib: bool = False, tell: bool = False) -> None:
        if self._screen != "own":
            raise IllegalError("That cannot be done just now.")
        self.turn = own_turn(cards, starter, crib, tell, self._settings.tapping)
        self._screen = "question"
        self._keep()

    @action
    def call(self, kind: str, cards: list[str]) -> None:
        self._open_turn().call(kind, cards)
        self._keep()

    @action
    def answer(
        self, points: int | None = None, cards: list[str] | None = None, tapped: bool = False
    ) -> None:
        turn, given = self._open_turn(), {"points": points, "cards": cards or [], "tapped": tapped}
        if self._round:
            self._round.answer(turn, given, self._settings, self._keep)
        else:
            turn.outcome = turn.judge(given, {})
            self._keep()

    @action
    def next(self) -> None:
        self._catch_up()
        if self._screen != "ready" and not (self.turn and self.turn.outcome):
            raise IllegalError("That cannot be done just now.")
        self._next()
        self._keep()

    @question
    def gather(self) -> tuple[bool, Due]:
        """Look through one more real game for things to review, and say if any are left."""
        more = not self._set and self._learner.gather_from_games()
        return more, self._learner.schedule.count_due()

    def _new_round(self) -> Round | None:
        (drill, skill), learner = self._drill, self._learner
        if self._set:
            return rounds.SetRound(learner, self._set)
        if drill == "timed":
            return TimedRound(learner, self._rng, self._settings.difficulty)
        if drill == "review":
            return rounds.ReviewRound(learner, self._rng)
        return None if drill == "own" else Round(learner, drill, self._rng, skill)

    def _draft(self, drill: str, skill: str | None = None) -> Draft:
        place = ("drill", drill, skill, self._seed)
        return Draft(self.profile, " ".join(str(p) for p in place if p is not None))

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

    def _open_turn(self) -> Turn:
        self._catch_up()
        if self.turn is None or self.turn.outcome:
            raise IllegalError("No question is waiting for an answer.")
        return self.turn

    def _check_free(self) -> None:
        if self._set:
            raise IllegalError("This page has only its own set of questions.")

    def _menu(self) -> Menu:
        weak = self._learner.weakest(*GROUPS)
        words = weakness_words(weak) if weak else _WELCOME
        unfinished = [drill for drill in DRILLS if self._draft(drill).read()]
        bests = best_times.quickest(self.profile, self._settings.difficulty, 1)
        best = best_times.clock_text(bests[0].seconds) if bests else None
        due = self._learner.schedule.count_due()
        return Menu(words, practice(weak), TITLES, unfinished, due, best, skills_by_group())
