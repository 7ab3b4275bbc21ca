"""Moving through a lesson, and what is saved."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage import CribbageError
from cribbage.cards import DECK, cards_text
from cribbage.coach import grade, ranked
from cribbage.course import lessons, next_lesson, read_progress
from cribbage.course.progress import save_progress
from cribbage.course.steps import read_step
from cribbage.pages.lesson import LessonPage
from cribbage.storage import Database, Profile
from cribbage.trainer.attempts import recent_tries, skill_summaries

LESSON = """
title = "Sevens"

[[step]]
kind = "count-example"
text = "Watch."
cards = "7H 8C 8D KS"

[[step]]
kind = "find"
text = "Find the fifteens."
cards = "4H 5C 6D KS"
starter = "KH"
only = "fifteens"

[[step]]
kind = "discard"
text = "Lay two away."
cards = "2C 3D 4H 9S 9D KC"
dealer = "hazel"
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "sevens.toml").write_text(LESSON, encoding="utf-8")
    return tmp_path / "sevens.toml"


def do(course, *actions):
    """Each action is a type, or a list of cards to answer with."""
    for action in actions:
        answer = isinstance(action, list)
        course.act({"type": "answer", "answer": action} if answer else {"type": action})
    return course.shown()["lesson"]


def at_the_question(profile, path):
    course = LessonPage(profile, path)
    do(course, *["next"] * 4)
    return course


def test_a_new_page_resumes_at_the_same_line_of_the_same_step(path):
    before = do(LessonPage(Profile.local(), path), "next", "next")
    assert before["frame"] == 2
    assert LessonPage(Profile.local(), path).shown()["lesson"] == before


def test_a_missed_fifteen_is_named_beside_those_that_were_found(path):
    state = do(at_the_question(Profile.temporary(), path), ["5C", "KS"], ["5C", "KH"], [])
    assert state["feedback"]["text"].endswith("but 4, 5 and 6 make one too.")
    found = state["scene"]["counted"]["items"]
    assert [line["spoken"] for line in found] == ["fifteen two", "fifteen four"]


def test_a_question_cannot_be_passed_or_shown_without_a_try(path):
    course = at_the_question(Profile.temporary(), path)
    for action in ("next", "reveal"):
        with pytest.raises(CribbageError):
            do(course, action)
    assert do(course, ["4H", "5C"], "reveal")["stage"] == "solved"


def test_a_step_that_was_done_can_be_revisited_and_skipped(path):
    course = at_the_question(Profile.temporary(), path)
    state = do(course, [], "reveal", "next", "back")
    assert (state["step"], state["stage"], state["scene"]["counted"]["items"]) == (
        1,
        "question",
        [],
    )
    assert do(course, "next")["step"] == 2


@pytest.mark.parametrize(
    ("discard", "tone"), [("9S KC", "right"), ("9D KC", "right"), ("2C 3D", "wrong")]
)
def test_equal_choices_are_both_accepted(path, discard, tone):
    course = at_the_question(Profile.temporary(), path)
    assert do(course, [], "reveal", "next", discard.split())["feedback"]["tone"] == tone


def test_a_choice_that_is_too_close_to_call_is_accepted():
    for first in range(len(DECK) - 40):
        cards = cards_text(DECK[first::7][:6])
        step = read_step({"kind": "discard", "text": "x", "cards": cards, "dealer": "you"})
        for choice in ranked(step.view):
            if grade(step.view, choice.cards).verdict == "close":
                reply = step.judge(frozenset(choice.cards))
                assert reply.right and "too close to call" in reply.reason
                return
    pytest.fail("None of these deals has a close choice.")


def test_only_the_first_answer_goes_to_the_trainer(path):
    profile = Profile.temporary()
    do(at_the_question(profile, path), ["5C", "KS"], ["5C", "KH"], [], ["4H", "5C", "6D"], [])
    skills = skill_summaries(profile.database)[profile.id]
    assert (skills["fifteen-3"].tries, skills["fifteen-3"].accuracy) == (1, 0)
    assert recent_tries(profile, "fifteen-2", 5) == [(1, None)]


def test_a_teacher_reads_every_pupils_place_and_wrong_tries_at_once(path):
    database = Database(None)
    do(at_the_question(Profile(database, "a"), path), [], [])
    do(at_the_question(Profile(database, "b"), path), [], "reveal", "next")
    rows = {row.profile: row for row in read_progress(database, lesson="own-sevens")}
    assert (rows["a"].done, rows["a"].wrong_tries, rows["a"].tries_here) == (1, 2, 2)
    assert (rows["b"].done, rows["b"].wrong_tries, rows["b"].tries_here) == (2, 1, 0)


def test_an_old_tab_does_not_undo_what_a_newer_one_finished(path):
    old = LessonPage(Profile.local(), path)
    do(at_the_question(Profile.local(), path), [], "reveal", "next", ["9S", "KC"])
    do(old, "next")
    (row,) = read_progress(Profile.local().database)
    assert row.finished and row.done == 3


def test_a_lesson_that_was_shortened_still_opens(path):
    profile = Profile.temporary()
    save_progress(profile, "own-sevens", step=7, frame=9, done=7, steps=9)
    assert LessonPage(profile, path).shown()["lesson"]["stage"] == "end"


def test_the_next_lesson_follows_on_from_the_last_one_taken():
    profile = Profile.temporary()
    assert next_lesson(profile).id == "cards"
    save_progress(profile, "dealing", step=8, done=8, steps=8)
    assert next_lesson(profile).id == "the-play"
    for lesson in lessons():
        save_progress(profile, lesson.id, step=1, done=1, steps=1)
    assert next_lesson(profile) is None


def test_an_assigned_lesson_leads_nowhere_else():
    course = LessonPage(Profile.temporary(), "fifteens", only=True)
    assert course.shown()["following"] is None
    for action in ({"type": "map"}, {"type": "open", "lesson": "runs"}):
        with pytest.raises(CribbageError, match="just the one lesson"):
            course.act(action)


def test_an_address_brings_back_the_lesson_or_the_map():
    profile = Profile.temporary()
    course = LessonPage(profile)
    for action in ({"type": "open", "lesson": "runs"}, {"type": "next"}, {"type": "map"}):
        course.act(action)
        reloaded = LessonPage(profile)
        reloaded.go_to(course.address())
        assert reloaded.shown() == course.shown()
    assigned = LessonPage(profile, "fifteens", only=True)
    assigned.go_to({"lesson": "runs"})
    assert (assigned.shown()["lesson"]["id"], assigned.address()) == ("fifteens", {})


def test_the_page_opens_lessons_by_id_and_never_by_path(path):
    with pytest.raises(CribbageError, match="There is no lesson"):
        LessonPage(Profile.temporary()).act({"type": "open", "lesson": str(path)})
    with pytest.raises(CribbageError, match="Did you mean fifteens"):
        LessonPage(Profile.temporary(), "fifteen")


def test_the_words_of_later_lessons_are_held_back():
    words = dict(LessonPage(Profile.temporary(), "pairs").words())
    assert "starter" in words and "run" not in words


def test_lessons_in_the_data_folder_join_the_map_and_a_broken_one_says_why(home):
    (home / "lessons").mkdir(parents=True)
    (home / "lessons" / "Sevens.TOML.txt").write_text(LESSON, encoding="utf-16")
    (home / "lessons" / "broken.toml").write_text(LESSON.replace("7H 8C", "7H 7H"), "utf-8")
    (home / "lessons" / "~$broken.toml").write_bytes(b"\0")
    course = LessonPage(Profile.temporary())
    drawn = course.shown()["map"]
    assert [lesson["id"] for lesson in drawn["streets"][-1]["lessons"]] == ["own-Sevens"]
    (problem,) = drawn["problems"]
    assert problem.startswith("broken.toml: Step 1: cards: 7H is there twice")
    course.act({"type": "open", "lesson": "own-Sevens"})
    assert course.shown()["lesson"]["title"] == "Sevens"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=4) | st.sampled_from(["5C", "KS"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)
TYPES = st.sampled_from(["next", "next", "back", "answer", "answer", "hint", "reveal", "restart"])


@settings(max_examples=60)
@given(
    st.sampled_from(["cards", "fifteens", "the-play", "aloud"]),
    st.integers(0, 6),
    st.lists(st.fixed_dictionaries({"type": TYPES | JSON, "answer": JSON}), max_size=12),
)
def test_whatever_the_page_sends_a_refusal_changes_nothing(lesson, step, actions):
    profile = Profile.temporary()
    save_progress(profile, lesson, step=step, done=step, steps=9)
    course = LessonPage(profile, lesson)
    for action in actions:
        before = course.shown()
        try:
            course.act(action)
        except CribbageError:
            assert course.shown() == before


def test_the_map_reads_no_steps_and_a_counting_lesson_needs_no_numpy():
    script = """
import sys
from cribbage_widgets import Lesson
page = Lesson()._page
page.shown()
assert "cribbage.course.reader" not in sys.modules
page.act({"type": "open", "lesson": "fifteens"})
page.shown()
assert not {"numpy", "pandas", "plotly"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
