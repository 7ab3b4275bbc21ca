"""What a pupil's page will not do, whatever it is sent."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cribbage.errors import CribbageError
from cribbage.pages.conversation import Conversation
from cribbage.pages.page import requests
from cribbage.pages.pupil import PupilPage
from cribbage.pages.teacher import TeacherPage
from tests.classroom.samples import (
    DRILLS,
    GAME,
    LESSON,
    SIGNED_OUT,
    device_of,
    filled,
    joined,
    page_for,
    pupil_named,
)

TEACHERS_ACTIONS = [
    *("go", "create-class", "rename-class", "delete-class", "allow-joining", "forgive-guesses"),
    *("add-pupils", "assign-lesson", "assign-drills", "assign-puzzles", "assign-game"),
    *("open-assignment", "remove-assignment"),
    *("rename-pupil", "change-code", "lower-hand", "remove-pupil"),
    *("start-activity", "show-activity", "reveal-activity", "end-activity"),
    *("pair", "pair-by-hand", "type-result", "leave-uncounted", "stand-in", "cancel-round"),
    *("end-tournament", "delete-tournament"),
]
PUPILS_ACTIONS = ["hello", "join", "resume", "open", "hand", "answer", "deal", "sign-out", "stay"]
PUPILS_ACTIONS += ["go-to-table"]
QUESTIONS = ["choices", "worksheet", "export", "read-roster", "games"]


def test_these_are_all_the_requests():
    assert set(requests(TeacherPage, "act")) == set(TEACHERS_ACTIONS)
    assert set(requests(TeacherPage, "ask")) == set(QUESTIONS)
    assert set(requests(PupilPage, "act")) == set(PUPILS_ACTIONS)
    assert not requests(PupilPage, "ask")


@pytest.mark.parametrize("key", ["", "0" * 32, "é\ud800"])
def test_the_teachers_page_is_shut_without_the_key(school, group, teacher, key):
    page = TeacherPage(school, key, "127.0.0.1", 8121)
    assert filled(page.shown()) == {"locked": True}
    for kind in TEACHERS_ACTIONS + QUESTIONS:
        for request in (page.act, page.ask):
            with pytest.raises(CribbageError, match="the teacher's"):
                request({"type": kind, "class_code": group.code, "what": "skills"})


def test_a_pupils_page_takes_none_of_the_teachers_actions(school, group, teacher):
    page = joined(school, group, "North")
    about = {"class_code": group.code, "activity": teacher.start("count")}
    for kind in TEACHERS_ACTIONS + QUESTIONS:
        with pytest.raises(CribbageError, match="This page cannot"):
            page.act({"type": kind, **about})


def test_a_pupil_neither_sees_nor_changes_anothers_work(school, group, teacher):
    north, south = joined(school, group, "North"), joined(school, group, "South")
    other = pupil_named(group, "South")
    activity = teacher.start("count")
    south.act({"type": "answer", "activity": activity, "total": 8})
    as_south = {"pupil": other.id, "profile": other.id, "device": device_of(group, "South")}
    north.act({"type": "answer", "activity": activity, "total": 2, **as_south})
    north.act({"type": "hand", "up": True, **as_south})
    seen = json.dumps(north.shown())
    assert not any(secret in seen for secret in (other.id, other.code, other.nickname))
    assert south.shown()["live"]["answer"] == "8"
    assert not south.shown()["pupil"]["hand_up"]


def test_a_visitor_who_has_not_joined_sees_and_does_nothing(school, group, teacher):
    activity = teacher.start("count")
    page = page_for(school, "stranger")
    assert page.shown() == SIGNED_OUT
    with pytest.raises(CribbageError, match="signed out"):
        page.act({"type": "answer", "activity": activity, "total": 2, "class_code": group.code})


@pytest.mark.parametrize("order", [LESSON, DRILLS, GAME], ids=lambda order: order["type"])
def test_assigned_work_keeps_its_seed_and_closes_with_the_assignment(school, group, teacher, order):
    teacher.do(**order)
    (assignment,) = group.assignments.all()
    page = page_for(school, "laptop")
    page.act({"type": "join", "class_code": group.code, "nickname": "North"})
    page.act({"type": "open", "assignment": assignment.id})
    shown, child = page.shown(), page.inner
    assert shown["open"] == assignment.id
    conversation = Conversation(page)
    update = conversation.reply({"kind": "open", "body": {}})["update"]
    assert [each["id"] for each in update["pages"]] == [page.id, child.id]
    if seed := assignment.settings.get("seed"):
        assert str(seed) not in json.dumps(update)
    teacher.do("open-assignment", assignment=assignment.id, open=False)
    assert page.shown()["open"] is page.inner is None
    late = {"kind": "act", "to": child.id, "revision": child.revision, "body": {"type": "next"}}
    assert not conversation.reply(late).keys() & {"ok", "error"}
    with pytest.raises(CribbageError, match="closed that assignment"):
        page.act({"type": "open", "assignment": assignment.id})


NAMES = [
    *("name", "names", "nickname", "tab", "days", "kind", "cards", "dealer", "total", "hands"),
    *("pupil", "assignment", "open", "up", "allowed", "title", "lesson", "skills", "difficulty"),
    *("length", "level", "target", "number", "what", "base64", "personal_code", "remember"),
    *("text", "in_full", "told", "taught", "board"),
    *("encoding", "sheet", "heading", "columns", "order", "every_cell"),
]
WORDS = st.sampled_from(["count", "discard", "experiment", "drills", "game", "lesson", "easy"])
TEXT = st.text(st.characters(codec=None, exclude_categories=()), max_size=6) | st.just("\ud800")
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | TEXT | WORDS
VALUES = SCALARS | st.lists(SCALARS, max_size=3)
TOLD = st.dictionaries(st.sampled_from(NAMES), VALUES, max_size=3)
FIELDS = st.dictionaries(st.sampled_from(NAMES), VALUES | TOLD)
KINDS = st.sampled_from(TEACHERS_ACTIONS + PUPILS_ACTIONS + QUESTIONS)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(KINDS.filter(lambda kind: kind != "delete-class"), FIELDS)
def test_any_message_is_done_or_refused_with_a_reason(school, group, teacher, kind, fields):
    page = page_for(school, "fuzzer")
    page.act({"type": "hello", "tab": ""})
    if page.shown()["pupil"] is None and kind not in ("join", "resume"):
        pupil = group.pupils.add(f"Player {len(group.pupils.all())}")
        school.sign_ins.add("fuzzer", None, group.code, pupil.code)
    teacher.do("start-activity", kind="count")
    message = {
        "type": kind,
        "class_code": group.code,
        "activity": group.live.running().id,
        **fields,
    }
    for receive in (page.act, teacher.page.act, teacher.page.ask):
        try:
            receive(message)
        except CribbageError as error:
            assert str(error)
    json.dumps([page.shown(), teacher.page.shown()], allow_nan=False)
