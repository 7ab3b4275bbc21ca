"""The hand of the day and its streak, across zones, midnights and wrong clocks."""

from datetime import date

import pytest

from cribbage.puzzles.daily import hands_from
from cribbage.storage import Profile
from tests.puzzles.solving import TODAY, answer, do, outcome, visit

pytestmark = pytest.mark.usefixtures("few")


def opened(profile, today=TODAY):
    page = visit(profile, today=today)
    do(page, "hand-of-the-day")
    return page


def streak(profile, today):
    return tuple(visit(profile, today=today).shown()["home"]["today"]["streak"].values())


def test_a_date_has_one_hand_whoever_asks_and_none_comes_twice_in_a_cycle(profile):
    do(practised := visit(profile), "start")
    answer(practised, True)
    hand = opened(profile).sitting.puzzle
    assert hand == opened(Profile.temporary()).sitting.puzzle != practised.sitting.puzzle
    assert hand == visit(Profile.temporary(), {"day": TODAY}, "2031-06-01").sitting.puzzle
    assert len(set(hands_from(date(2031, 12, 25), 15))) == 15


def test_the_streak_counts_days_played_until_one_is_left_out(profile):
    for day, right in (("2031-02-27", True), ("2031-02-28", False), ("2031-03-01", True)):
        answer(opened(profile, day), right)
    assert streak(profile, "2031-03-01") == streak(profile, "2031-03-02") == (3, 3)
    assert streak(profile, "2031-03-03") == (0, 3)
    late = visit(profile, {"day": "2031-03-02"}, "2031-03-03")
    assert not answer(late, True)["day"]["counts"]
    answer(opened(profile, "2031-03-03"), True)
    assert streak(profile, "2031-03-03") == (1, 3)
    week = visit(profile, today="2031-03-03").shown()["home"]["today"]["week"]
    assert [right for _, right in week] == [None, None, True, False, True, None, True]


def test_a_hand_that_is_open_at_midnight_counts_for_its_own_day(profile):
    page = opened(profile)
    hand = page.sitting.puzzle
    do(page, "set-date", today="2031-05-18", midnight=True)
    assert page.sitting.puzzle == hand
    assert answer(page, True)["day"]["counts"]
    do(page, "hand-of-the-day")
    assert answer(page, True)["day"]["streak"] == 2


def test_a_link_from_further_east_waits_for_midnight(profile):
    page = visit(profile, {"day": "2031-05-18"})
    assert "not out yet" in page.shown()["notice"]["words"]
    assert do(page, "set-date", today="2031-05-18", midnight=True)["day"]["counts"]


def test_an_answer_under_a_wrong_clock_neither_breaks_nor_feeds_the_streak(profile):
    for day in ("2031-05-16", "2032-05-17", "1970-01-01", "2031-05-17"):
        answer(opened(profile, day), True)
    assert streak(profile, TODAY) == (2, 2)


def test_the_day_has_one_try_even_if_the_set_changes(profile, few, replace_set):
    page = opened(profile)
    hand = page.sitting.puzzle
    answer(page, False)
    assert not outcome(visit(profile, {"puzzle": hand.position}))["right"]
    replace_set(puzzle for puzzle in few if puzzle != hand)
    assert not outcome(opened(profile))["right"]


@pytest.mark.parametrize(("right", "word"), [(True, "✓ Solved"), (False, "✗ Missed")])
def test_the_result_to_share_names_no_card(profile, right, word):
    answer(opened(profile, "2031-05-16"), True)
    page = opened(profile)
    assert page.shown()["day"]["share"] is None
    shared = answer(page, right)["day"]["share"]
    assert shared == f"Cribbage Tutor: hand of the day, {TODAY}\n{word}\n2 days in a row"
