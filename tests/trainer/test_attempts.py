"""The log, its summaries, and the schedule that is kept beside it."""

import pytest

from cribbage.pages.progress import ProgressPage
from cribbage.pages.trainer import TrainerPage
from cribbage.storage import Database, Profile
from cribbage.storage.backup import Import, export_all
from cribbage.trainer import attempts
from cribbage.trainer.schedule import Schedule

DAY = 86400
START = 1_700_000_000


@pytest.fixture
def classroom():
    database = Database(None)
    answers = [
        ("north", True, {"pairs": 1, "nobs": 1}, None, 4),
        ("north", False, {"pairs": 1, "nobs": 0}, "nobs", 8),
        ("north", False, {}, "overcount", 1),
        ("south", False, {"nobs": 0}, "nobs", 3600),
        ("south", True, {"nobs": 1}, None, 5),
    ]
    for when, (who, *answer) in enumerate(answers, 1):
        attempts.log_attempt(Profile(database, who), "count", *answer, now=when)
    return database


def test_summaries_by_profile_and_skill_leave_out_interrupted_times(classroom):
    assert attempts.skill_summaries(classroom) == {
        "north": {"pairs": (2, 1, 6), "nobs": (2, 1, 6)},
        "south": {"nobs": (2, 1, 5)},
    }
    assert attempts.skill_summaries(classroom, 5, "south") == {"south": {"nobs": (1, 1, 5)}}


def test_the_commonest_mistake_comes_first(classroom):
    assert attempts.common_mistakes(classroom) == [
        ("nobs", "Missed his nobs", 2, 2),
        ("overcount", "Counted points that were not there", 1, 1),
    ]
    assert len(attempts.common_mistakes(classroom, profile="south")) == 1


def test_a_right_answer_ends_a_streak(classroom):
    assert attempts.wrong_streaks(classroom, ["north", "south"]) == {"north": (2, "overcount", 3)}


def test_reviews_spread_out_while_right_and_come_back_soon_after_a_miss():
    schedule, now, gaps = Schedule(Profile.temporary()), START, []
    for _ in range(3):
        schedule.practised({"pairs": 1}, now)
        (due,) = [now + day * DAY for day in range(400) if schedule.due(9, now + day * DAY)][:1]
        gaps.append(due - now)
        now = due
    assert DAY <= gaps[0] < gaps[1] < gaps[2]
    schedule.practised({"pairs": 0}, now)
    assert (schedule.count_due(now + 60).skills, schedule.count_due(now + 601).skills) == (0, 1)


def test_one_sitting_is_one_review_and_shared_blame_is_none():
    profile = Profile.temporary()
    Schedule(profile).practised({"pairs": 1, "runs": 0.5}, START)
    first = list(map(tuple, profile.database.query("SELECT * FROM revisits")))
    Schedule(profile).practised({"pairs": 1}, START + 60)
    assert list(map(tuple, profile.database.query("SELECT * FROM revisits"))) == first
    assert len(first) == 1


def test_progress_moves_to_another_machine():
    here, there = Profile.temporary(), Profile.temporary()
    training = TrainerPage(here, seed=1)
    training.start("count")
    for _ in range(10):
        training.act({"type": "answer", "points": 4})
        training.act({"type": "next"})
    Import(there, export_all(here)).finish()
    assert ProgressPage(there).shown() == ProgressPage(here).shown()
    assert ProgressPage(there).shown()["figures"][1][0] == "10"


def test_a_newcomer_is_sent_to_the_first_lesson():
    first = ProgressPage(Profile.temporary()).shown()["next"][0]
    assert (first["page"], first["query"]) == ("learn", {"lesson": "cards"})
