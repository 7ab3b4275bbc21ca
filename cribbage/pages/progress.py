"""The progress page: how each skill stands, and what to do next."""

from statistics import median

from cribbage.course import next_lesson, read_progress
from cribbage.course.catalog import course_lessons
from cribbage.trainer import best_times
from cribbage.trainer.attempts import recent_marks, recent_tries, tries_by_skill
from cribbage.trainer.dealing import DIFFICULTIES
from cribbage.trainer.diagnosis import SURE
from cribbage.trainer.learner import Learner, practice, weakness_words
from cribbage.trainer.questions import Json
from cribbage.trainer.recency import latest
from cribbage.trainer.rounds import TITLES
from cribbage.trainer.skills import GROUPS, SKILLS, skills_in

RECENT = 20
"""Accuracy and speed are those of this many of the latest tries."""
_CHARTED = 200
_MOST_POINTS = 40
_ENOUGH_TRIES = 5
_SOLID = 0.85


def standing(learner: Learner) -> Json:
    profile = learner.profile
    tries = tries_by_skill(profile)
    groups: list[Json] = [
        {
            "key": group,
            "label": label,
            "skills": [
                _skill(learner, key, tries.get(key, 0), doubt)
                for key, doubt in learner.doubts(group).items()
            ],
        }
        for group, label in GROUPS.items()
    ]
    bests = {level: best_times.best_times(profile, level, 1) for level in DIFFICULTIES}
    return {
        "next": suggestions(learner),
        "figures": _figures(learner),
        "groups": groups,
        "recent": RECENT,
        "bests": [[level, best_times.clock_text(b[0].seconds)] for level, b in bests.items() if b],
    }


def suggestions(learner: Learner) -> list[Json]:
    """Things worth doing, the most useful first. Each names a page and its query."""
    ideas = []

    def suggest(words: str, label: str, page: str, **query: str) -> None:
        ideas.append({"words": words, "label": label, "page": page, "query": query})

    if offer := practice(learner.weakest(*GROUPS)):
        suggest(weakness_words(offer["skill"]), offer["label"], "train", skill=offer["skill"])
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


def _skill(learner: Learner, key: str, tries: int, doubt: float) -> Json:
    history = recent_marks(learner.profile, key, _CHARTED + RECENT)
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
    return {
        "key": key,
        "label": SKILLS[key].label,
        "status": status,
        "tries": tries,
        "recent": [sum(right for right, _ in history[-RECENT:]), len(history[-RECENT:])],
        "accuracy": accuracy,
        "seconds": seconds,
        "history": [[tries - len(history) + end, *_form(history[:end])] for end in reversed(ends)],
    }


def _form(history: list[tuple[bool, float | None]]) -> tuple[float | None, float | None]:
    """The share of right answers, and the median seconds, over the end of a history."""
    recent = history[-RECENT:]
    times = [seconds for _, seconds in recent if seconds is not None]
    accuracy = round(sum(right for right, _ in recent) / len(recent), 3) if recent else None
    return accuracy, round(median(times), 1) if times else None


def _figures(learner: Learner) -> list[tuple[str, str]]:
    database, whose = learner.profile.database, learner.profile.id
    ((answered, days),) = database.query(
        "SELECT count(*), count(DISTINCT date(updated, 'unixepoch', 'localtime'))"
        " FROM attempts WHERE profile = ?",
        (whose,),
    )
    last = latest(database, "SELECT correct FROM attempts WHERE profile = ?", (whose,), 50)
    lately, right = len(last), sum(row["correct"] for row in last)
    course = {lesson.id for lesson in course_lessons(on_board=True)}  # as the map counts them
    done = sum(
        bool(row.finished) and row.lesson in course for row in read_progress(database, whose)
    )
    return [
        (f"{done} of {len(course)}", "lessons finished"),
        (f"{answered:,}", "question answered" if answered == 1 else "questions answered"),
        (f"{right / lately:.0%}", f"right of the last {lately}")
        if lately
        else ("–", "right lately"),
        (f"{days:,}", "day of practice" if days == 1 else "days of practice"),
    ]
