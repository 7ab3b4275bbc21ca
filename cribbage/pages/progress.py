"""The progress page: how each skill stands, and what to do next."""

from statistics import median
from typing import Literal, NamedTuple

from cribbage.course import next_lesson, read_progress
from cribbage.course.catalog import course_lessons
from cribbage.pages.page import PersonalPage, Query, action, question
from cribbage.pages.rating import RatingProgress, progress
from cribbage.pages.shell import open_route
from cribbage.storage import Profile
from cribbage.trainer import best_times
from cribbage.trainer.attempts import answers_and_days, recent_answers, recent_tries, tries_by_skill
from cribbage.trainer.dealing import DIFFICULTIES
from cribbage.trainer.diagnosis import SURE
from cribbage.trainer.learner import Learner, practice, weakness_words
from cribbage.trainer.rounds import TITLES
from cribbage.trainer.skills import GROUPS, SKILLS, skill_named, skills_in

RECENT = 20
"""Accuracy and speed are those of this many of the latest tries."""
_CHARTED = 200
_MOST_POINTS = 40
_ENOUGH_TRIES = 5
_SOLID = 0.85


class Suggestion(NamedTuple):
    words: str
    label: str
    page: str
    query: Query


class SkillRow(NamedTuple):
    key: str
    label: str
    status: str
    tries: int
    recent: tuple[int, int]
    accuracy: float | None
    seconds: float | None
    history: list[tuple[int, float | None, float | None]]


class ProgressSnapshot(NamedTuple):
    next: list[Suggestion]
    figures: list[tuple[str, str]]
    groups: list[tuple[str, list[SkillRow]]]
    recent: int = RECENT


class ProgressPage(PersonalPage):
    script = "progress/view.js"

    def __init__(self, profile: Profile | None = None) -> None:
        super().__init__(profile)
        self.start_again()

    def start_again(self) -> None:
        self._learner = Learner(self.profile)

    def snapshot(self) -> ProgressSnapshot | None:
        if self.inner:
            return None
        learner, tries = self._learner, tries_by_skill(self.profile)
        groups = [
            (label, [_skill(learner, k, tries.get(k, 0), d) for k, d in learner.doubts(it).items()])
            for it, label in GROUPS.items()
        ]
        return ProgressSnapshot(suggestions(learner), _figures(self.profile), groups)

    @action
    def open(self, page: Literal["train", "learn", "play"], query: Query) -> None:
        """A notebook has no pages to link to, so a suggestion opens in this one's place."""
        inner = open_route(page, self.profile)
        inner.go_to(query)
        self.inner = inner

    @action
    def close(self) -> None:
        self.inner = None

    @question
    def tip(self, skill: str) -> str:
        return skill_named(skill).tip

    @question
    def rating(self) -> RatingProgress:
        return progress(self.profile)

    @question
    def gather(self) -> tuple[bool, list[Suggestion]]:
        """Look through one more game, which is too slow for the first draw."""
        return self._learner.gather_from_games(), suggestions(self._learner)


def suggestions(learner: Learner) -> list[Suggestion]:
    """Things worth doing, the most useful first."""
    ideas = []

    def suggest(words: str, label: str, page: str, **query: str) -> None:
        ideas.append(Suggestion(words, label, page, query))

    if offer := practice(learner.weakest(*GROUPS)):
        suggest(weakness_words(offer.skill), offer.label, "train", skill=offer.skill)
    due = learner.schedule.count_due()
    if due.from_games:
        moments = "One moment" if due.from_games == 1 else f"{due.from_games} moments"
        words = f"{moments} from your games could have gone better."
        suggest(words, "Take a second look", "train", drill="review")
    if lesson := next_lesson(learner.profile):
        words = f"Your next lesson is “{lesson.title}”."
        suggest(words, f"Lesson: {lesson.title}", "learn", lesson=lesson.id)
    if due.skills and not due.from_games:
        skills = "One skill is" if due.skills == 1 else f"{due.skills} skills are"
        suggest(f"{skills} due for another look.", "Take a second look", "train", drill="review")
    for group in GROUPS:
        if not any(recent_tries(learner.profile, key, 1) for key in skills_in(group)):
            words = "There is a drill that you have not tried yet."
            suggest(words, f"Drill: {TITLES[group]}", "train", drill=group)
            break
    suggest("Nothing is due, and I see no weak spot. Shall we have a game?", "Play a game", "play")
    return ideas[:3]


def _skill(learner: Learner, key: str, tries: int, doubt: float) -> SkillRow:
    history = recent_tries(learner.profile, key, _CHARTED + RECENT, marked=True)
    accuracy, seconds = _form(history)
    if not tries:
        status = "new"
    elif doubt >= SURE:
        status = "weak"
    else:
        status = "solid" if tries >= _ENOUGH_TRIES and (accuracy or 0) >= _SOLID else "learning"
    # A point for every few tries, ending on the latest: the form as it stood after that try.
    first = max(min(len(history), _ENOUGH_TRIES), len(history) - _CHARTED)
    ends = range(len(history), first - 1, -(1 + len(history) // _MOST_POINTS)) if tries else []
    points = [(tries - len(history) + end, *_form(history[:end])) for end in reversed(ends)]
    recent = sum(right == 1 for right, _ in history[-RECENT:]), len(history[-RECENT:])
    return SkillRow(key, SKILLS[key].label, status, tries, recent, accuracy, seconds, points)


def _form(history: list[tuple[float, float | None]]) -> tuple[float | None, float | None]:
    """The share of right answers, and the median seconds, over the end of a history."""
    recent = history[-RECENT:]
    times = [seconds for _, seconds in recent if seconds is not None]
    accuracy = round(sum(right for right, _ in recent) / len(recent), 3) if recent else None
    return accuracy, round(median(times), 1) if times else None


def _figures(profile: Profile) -> list[tuple[str, str]]:
    (answered, days), last = answers_and_days(profile), recent_answers(profile, 50)
    course = {lesson.id for lesson in course_lessons(on_board=True)}  # as the map counts them
    done = [row for row in read_progress(profile.database, profile.id) if row.finished]
    bests = [(level, best_times.quickest(profile, level, 1)) for level in DIFFICULTIES]
    lately = f"{sum(last) / len(last):.0%}" if last else "–"
    return [
        (f"{sum(row.lesson in course for row in done)} of {len(course)}", "lessons finished"),
        (f"{answered:,}", "question answered" if answered == 1 else "questions answered"),
        (lately, f"right of the last {len(last)}" if last else "right lately"),
        (f"{days:,}", "day of practice" if days == 1 else "days of practice"),
        *((best_times.clock_text(b[0].seconds), f"best time, {level}") for level, b in bests if b),
    ]
