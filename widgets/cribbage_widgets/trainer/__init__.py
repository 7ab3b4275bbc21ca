"""The trainer's widget."""

from cribbage.pages.trainer import TrainerPage
from cribbage.storage import Profile
from cribbage.trainer.dealing import DrillSet
from cribbage_widgets.kit import PageWidget


class Trainer(PageWidget[TrainerPage]):
    """The menu of drills or, given a `drill` or a `skill`, that drill.

    `drill` is "count", "catch", "timed", "peg", "play", "discard", "review" or "own".
    With a `drill_set` the page is those questions and nothing else.
    """

    def __init__(
        self,
        drill: str | None = None,
        *,
        skill: str | None = None,
        seed: int | None = None,
        profile: Profile | None = None,
        drill_set: DrillSet | None = None,
    ) -> None:
        super().__init__(TrainerPage(profile, seed, drill_set, drill, skill))
