"""Every step of every lesson, taken through the page's controller."""

import json
from copy import copy
from functools import cache

import pytest

from cribbage.coach import grade
from cribbage.course import catalog, read_progress
from cribbage.course.reader import read_lesson
from cribbage.course.steps import KINDS
from cribbage.course.steps.base import Example, Question
from cribbage.course.steps.cards import Add
from cribbage.course.steps.choices import BestCard, LayAway
from cribbage.pages.lesson import LessonPage
from cribbage.storage import Profile
from tests.course.answers import on_the_wire, wrong_answers

LESSONS = {listing.id: listing for listing in catalog.course_lessons()}
every_lesson = pytest.mark.parametrize("lesson", LESSONS)


@cache
def plan(lesson):
    return read_lesson(LESSONS[lesson].path)  # this also checks each `expect` with the engine


def test_the_course_has_four_streets_and_a_lesson_for_each_other_game():
    on_board = [street for street in catalog.streets() if street.on_board]
    assert [street.name for street in on_board] == ["Counting", "A deal", "Choices", "Winning"]
    assert sum(len(street.lessons) for street in on_board) >= 18
    assert {"five-card", "three-player", "partners", "club"} <= set(LESSONS)
    files = {path.stem for path in catalog.FOLDER.glob("*.toml")}
    assert files == {*LESSONS, "course", "glossary"}


def test_the_course_uses_every_kind_of_step():
    assert {type(step) for lesson in LESSONS for step in plan(lesson).steps} == {*KINDS.values()}


@every_lesson
def test_a_lesson_goes_from_an_example_to_a_hinted_try_to_unaided_ones(lesson):
    steps = plan(lesson).steps
    first, *later = [step for step in steps if isinstance(step, Question)]
    assert isinstance(steps[0], Example)
    assert first.hint
    assert not later[-1].hint
    assert plan(lesson).recap
    assert len(steps) == LESSONS[lesson].steps <= 10
    assert max(len(step.text.split()) for step in steps) <= 60


@every_lesson
def test_every_step_is_solved_after_a_wrong_answer_is_refused(lesson):
    profile = Profile.temporary()
    course = LessonPage(profile, lesson)
    questions = 0
    while (state := course.shown()["lesson"])["stage"] != "end":
        if state["stage"] == "question":
            questions += 1
            refuse_then_solve(course, copy(plan(lesson).steps[state["step"]]))
        course.act({"type": "next"})
    (progress,) = read_progress(profile.database)
    assert progress.finished and progress.done == progress.steps
    assert progress.wrong_tries == questions


def refuse_then_solve(course, question):
    before = json.dumps(course.shown(), ensure_ascii=False)
    assert not question.after or question.after not in before
    course.act({"type": "answer", "answer": on_the_wire(next(wrong_answers(question)))})
    state = course.shown()["lesson"]
    assert (state["stage"], state["feedback"]["tone"]) == ("question", "wrong")
    assert state["done"] == state["step"]
    while course.shown()["lesson"]["stage"] == "question":
        answer = question.solution()
        question.judge(answer)
        course.act({"type": "answer", "answer": on_the_wire(answer)})
        assert course.shown()["lesson"]["feedback"]["tone"] == "right"


@every_lesson
def test_every_wrong_answer_has_a_reason(lesson):
    for question in plan(lesson).steps:
        if isinstance(question, Question):
            for answer in wrong_answers(question):
                reason = question.own_reasons.get(answer) or copy(question).judge(answer).reason
                assert len(reason.split()) >= 5, (question.text, answer, reason)


@every_lesson
def test_no_step_is_a_dead_end_for_someone_who_is_never_right(lesson):
    course = LessonPage(Profile.temporary(), lesson)
    while (state := course.shown()["lesson"])["stage"] != "end":
        if state["stage"] == "question":
            wrong = next(wrong_answers(plan(lesson).steps[state["step"]]))
            course.act({"type": "answer", "answer": on_the_wire(wrong)})
            assert course.shown()["lesson"]["may_reveal"]
            course.act({"type": "reveal"})
            assert course.shown()["lesson"]["feedback"]["text"]
        course.act({"type": "next"})


@every_lesson
def test_a_question_shows_neither_its_answer_nor_a_hidden_card(lesson):
    course = LessonPage(Profile.temporary(), lesson)
    for index, step in enumerate(plan(lesson).steps):
        if not isinstance(step, Question):
            continue
        course.run._enter(index)
        state = course.shown()["lesson"]
        scene = state["scene"]
        assert not (scene["lifted"] or scene["marked"] or state["feedback"])
        assert not (scene["counted"] and scene["counted"]["items"])
        assert not (scene["pile"] and scene["pile"]["scored"])
        if isinstance(step, Add):
            assert not (scene["pile"] and scene["pile"]["count"])
        assert not any(seat["acting"] for seat in scene["seats"])
        assert set(state["entry"]) == {"type", "label", "options", "size", "none", "dimmed"}
        position = step.layout.deal
        if position and not position.at_show:
            hidden = {card for hand in position.hands[1:] for card in hand} | {*position.crib}
            sent = json.dumps(state)
            assert not [card for card in hidden - {*position.played} if f'"{card}"' in sent]


@every_lesson
def test_no_learner_is_refused_over_a_near_thing(lesson):
    for step in plan(lesson).steps:
        if isinstance(step, LayAway | BestCard):
            for answer in wrong_answers(step):
                judged = grade(step.view, sorted(answer))
                assert judged.points_lost > 0.4 or judged.win_lost > 0.008, (step.text, answer)


@every_lesson
def test_our_own_answers_are_the_judges(lesson):
    for step in plan(lesson).steps:
        if isinstance(step, LayAway | BestCard) and step.expected:
            assert grade(step.view, sorted(step.expected)).too_close, step.text
