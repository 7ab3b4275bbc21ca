"""The trainer's drills."""

from functools import partial

from cribbage.pages.trainer import Training
from cribbage.storage import Profile
from cribbage.support import checks
from cribbage.trainer.dealing import DrillSet
from cribbage_widgets.kit import Json, Page


class Trainer(Page):
    """The menu of drills or, given a `drill` or a `skill`, that drill.

    `drill` is "count", "catch", "timed", "peg", "play", "discard", "review" or "own".
    With a `drill_set` the page is those questions and nothing else.
    """

    script = "trainer/view.js"

    def __init__(
        self,
        drill: str | None = None,
        *,
        skill: str | None = None,
        seed: int | None = None,
        profile: Profile | None = None,
        drill_set: DrillSet | None = None,
    ) -> None:
        profile = checks.optional("profile", profile, Profile) or Profile.local()
        drill_set = checks.optional("drill_set", drill_set, DrillSet)
        self._new_training = partial(Training, profile, checks.optional_seed(seed), drill_set)
        self._training = self._new_training()
        self._follows_address = drill is None and skill is None and drill_set is None
        if drill is not None or skill is not None:
            self._training.start(drill, skill)
        super().__init__(profile)

    def snapshot(self) -> Json:
        return self._training.snapshot()

    def act(self, action: Json) -> None:
        self._training.act(action)

    def answer(self, question: Json) -> Json:
        return self._training.gather()

    def start_again(self) -> None:
        self._training = self._new_training()

    def opened(self, query: dict[str, str]) -> None:
        if self._follows_address and query.keys() & {"drill", "skill"}:
            self._follows_address = False
            self._training.start(query.get("drill"), query.get("skill"))
