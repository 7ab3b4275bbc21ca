"""Accuracy and speed in each skill, and the next thing to do."""

from cribbage.course import next_lesson
from cribbage.pages.progress import standing, suggestions
from cribbage.storage import Profile
from cribbage.support import checks
from cribbage.trainer.learner import Learner
from cribbage.trainer.skills import skill_named
from cribbage_widgets.kit import Json, Page


class Progress(Page):
    script = "progress/view.js"

    def __init__(self, profile: Profile | None = None) -> None:
        self._profile = checks.optional("profile", profile, Profile) or Profile.local()
        self._learner = Learner(self._profile)
        self._inner: Page | None = None
        super().__init__(self._profile)

    def snapshot(self) -> Json:
        if self._inner:
            return {"inner": self._inner.reference}
        return standing(self._learner)

    def act(self, action: Json) -> None:
        """A notebook has no pages to link to, so a suggestion opens in this one's place."""
        inner = self._page_for(action)
        if self._inner:
            self._inner.close()
        self._inner = inner

    def answer(self, question: Json) -> Json:
        """What is too slow for the first draw: a skill's tip, or a look through one more game."""
        if "tip" in question:
            return {"tip": skill_named(question["tip"]).tip}
        more = self._learner.gather_from_games()
        return {"more": more, "next": suggestions(self._learner)}

    def start_again(self) -> None:
        """A page that is open inside this one notices for itself."""
        self._learner = Learner(self._profile)

    def _page_for(self, action: Json) -> Page | None:
        import cribbage_widgets as pages  # each loads only when it is opened

        page: Page | None = None
        match action.get("page"):
            case "train":
                drill, skill = action.get("drill"), action.get("skill")
                page = pages.Trainer(drill, skill=skill, profile=self._profile)
            case "learn" if lesson := next_lesson(self._profile):
                page = pages.Lesson(lesson.id, profile=self._profile)
            case "play":
                page = pages.Table(profile=self._profile)
        return page
