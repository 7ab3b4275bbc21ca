"""Whatever was done under a clock a year ahead does not outrank what is done afterwards."""

import time
from contextlib import contextmanager

import pytest

from cribbage.course import next_lesson
from cribbage.course.progress import save_progress
from cribbage.pages.progress import ProgressPage
from cribbage.storage import Profile
from cribbage.trainer.attempts import common_mistakes, log_attempt, recent_tries, wrong_streaks
from cribbage.trainer.learner import Learner
from cribbage.trainer.schedule import Revisit, Schedule

DAY = 86400


@pytest.fixture
def profile():
    return Profile.temporary()


@contextmanager
def a_year_ahead():
    ahead = time.time() + 365 * DAY
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "time", lambda: ahead)
        yield


def test_it_is_due_at_once_and_then_on_an_ordinary_schedule(profile):
    schedule = Schedule(profile)
    with a_year_ahead():
        schedule.practised({"pairs": 1})
        schedule.add([Revisit("moment", "nobs", "{}")])
    assert [revisit.id for revisit in schedule.due(5)] == ["moment", "pairs"]
    schedule.practised({"pairs": 1})
    assert schedule.count_due() == (0, 1)
    assert schedule.count_due(time.time() + 10 * DAY) == (1, 1)


def test_later_answers_end_a_streak_and_mend_a_skill(profile):
    with a_year_ahead():
        for _ in range(60):
            log_attempt(profile, "peg", False, {"peg-runs": 0}, "peg-runs")
    for _ in range(50):
        log_attempt(profile, "peg", True, {"peg-runs": 1})
    assert wrong_streaks(profile.database, [profile.id]) == {}
    assert [credit for credit, _ in recent_tries(profile, "peg-runs", 52)] == [0] * 2 + [1] * 50
    assert Learner(profile).weakest("peg") is None
    assert ["100%", "right of the last 50"] in ProgressPage(profile).shown()["figures"]
    assert common_mistakes(profile.database, since=time.time() - DAY) == []
    assert common_mistakes(profile.database)[0].times == 60


def test_the_next_lesson_follows_the_one_really_taken_last(profile):
    with a_year_ahead():
        save_progress(profile, "endgame", step=1, done=1, steps=6)
    save_progress(profile, "runs", step=1, done=1, steps=7)
    assert next_lesson(profile).id == "runs"
