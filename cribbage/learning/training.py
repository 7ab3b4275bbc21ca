"""The trainer's page: a menu of drills, a round of questions, and its summary."""

import random
from dataclasses import asdict, replace

from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.learning import timed
from cribbage.learning.dealing import DrillSet
from cribbage.learning.learner import Learner, practice, weakness_words
from cribbage.learning.own_hand import own_turn
from cribbage.learning.questions import Json
from cribbage.learning.rounds import TITLES, ReviewRound, Round, SetRound, TimedRound
from cribbage.learning.settings import Settings
from cribbage.learning.skills import GROUPS, SKILLS, skill_named
from cribbage.learning.turn import Turn
from cribbage.storage import Profile

DRILLS = (*TITLES, "own")

_WELCOME = "Pick a drill. I will watch for what trips you up, and deal you more of it."


class Training:
    def __init__(
        self, profile: Profile, seed: int | None = None, drill_set: DrillSet | None = None
    ) -> None:
        self._learner = Learner(profile)
        self._rng = random.Random(seed)
        self._fixed = drill_set is not None
        self._settings = Settings() if drill_set else Settings.of(profile)
        self._screen = "menu"
        self._round: Round | None = None
        self.turn: Turn | None = None
        if drill_set:
            self._round = SetRound(self._learner, drill_set)
            self._next()

    def start(self, drill: object = None, skill: object = None) -> None:
        """Begin a drill. Given a skill, the drill is that skill's."""
        self._check_free()
        key = None if skill is None else skill_named(skill).key
        if key:
            group = SKILLS[key].group
            drill = "catch" if (drill, group) == ("catch", "count") else group
        if not isinstance(drill, str) or drill not in DRILLS:
            raise MalformedError(f"There is no drill {quoted(drill)}. Try {', '.join(DRILLS)}.")
        self.turn = None
        if drill == "own":
            self._round, self._screen = None, "own"
        elif drill == "timed":
            self._round = TimedRound(self._learner, self._rng, self._settings.difficulty)
            self._screen = "ready"
        else:
            learner, rng = self._learner, self._rng
            is_review = drill == "review"
            self._round = (
                ReviewRound(learner, rng) if is_review else Round(learner, drill, rng, key)
            )
            self._next()

    def act(self, action: Json) -> None:
        match action.get("type"):
            case "start":
                self.start(action.get("drill"), action.get("skill"))
            case "menu":
                self._check_free()
                self._round, self.turn, self._screen = None, None, "menu"
            case "settings":
                given = {name: action[name] for name in asdict(self._settings) if name in action}
                settings = replace(self._settings, **given)
                settings.save(self._learner.profile)
                self._settings = settings
            case "own" if self._screen == "own":
                self.turn, self._screen = own_turn(action), "question"
            case "call":
                self._open_turn().call(action)
            case "answer":
                self._answer(self._open_turn(), action)
            case "next" if self._screen == "ready" or (self.turn and self.turn.outcome):
                self._next()
            case _:
                raise IllegalError("That cannot be done just now.")

    def gather(self) -> Json:
        """Look through one more real game for things to review."""
        more = not self._fixed and self._learner.gather_from_games()
        return {"more": more, "due": self._learner.schedule.count_due()._asdict()}

    def snapshot(self) -> Json:
        shown: Json = {"screen": self._screen, "fixed": self._fixed}
        shown["settings"] = asdict(self._settings)
        shown["round"] = self._round and self._round.shown()
        if self._screen == "menu":
            shown["menu"] = self._menu()
        elif self._screen == "summary" and self._round:
            shown["summary"] = self._round.summary()
        elif self.turn:
            shown |= self.turn.shown()
            if isinstance(self._round, TimedRound) and not self.turn.outcome:
                shown["running"] = self.turn.seconds
        return shown

    def _next(self) -> None:
        if self._round is None:
            self.turn, self._screen = None, "own"
            return
        self.turn = self._round.deal(self._settings)
        self._screen = "question" if self.turn else "summary"

    def _answer(self, turn: Turn, action: Json) -> None:
        if self._round:
            self._round.answer(turn, action, self._settings)
        else:
            turn.outcome = turn.judge(action, {})

    def _open_turn(self) -> Turn:
        if self.turn is None or self.turn.outcome:
            raise IllegalError("No question is waiting for an answer.")
        return self.turn

    def _check_free(self) -> None:
        if self._fixed:
            raise IllegalError("This page has only its own set of questions.")

    def _menu(self) -> Json:
        weak = self._learner.weakest(*GROUPS)
        bests = timed.best_times(self._learner.profile, self._settings.difficulty, 1)
        return {
            "words": weakness_words(weak) if weak else _WELCOME,
            "practise": practice(weak),
            "titles": TITLES,
            "due": self._learner.schedule.count_due()._asdict(),
            "best": timed.clock_text(bests[0].seconds) if bests else None,
            "skills": [
                [
                    label,
                    [[key, skill.label] for key, skill in SKILLS.items() if skill.group == group],
                ]
                for group, label in GROUPS.items()
            ],
        }
