"""A reload comes back to the same place, and erasing leaves nothing to come back to."""

import copy
import json
import time

import pytest

from cribbage import CribbageError
from cribbage.course import read_progress
from cribbage.course.progress import save_progress
from cribbage.pages.conversation import Conversation
from cribbage.pages.lesson import LessonPage
from cribbage.pages.trainer import TrainerPage
from cribbage.storage import Profile
from cribbage.storage.profile import Draft
from cribbage.trainer.dealing import DrillSet
from cribbage.trainer.learner import DrillSettings, Learner

NEXT = {"type": "next"}


@pytest.fixture
def profile():
    return Profile.temporary()


def opened(profile, drill, skill=None, seed=None):
    if drill == "set":
        return TrainerPage(profile, drill_set=DrillSet("set", ["pairs", "peg-runs"], length=4))
    training = TrainerPage(profile, seed)
    training.start(drill, skill)
    return training


def shown(training):
    return json.loads(json.dumps(training.shown() | {"running": None}))


def any_answer(training):
    turn = training.shown()["turn"]
    asked = turn["question"]
    if turn["drill"] in ("discard", "play"):
        allowed = [card for card in asked["scene"]["hand"] if card not in asked["too_high"]]
        return {"type": "answer", "cards": allowed[: asked["picks"]]}
    return {"type": "answer", "points": 2}


def call(item):
    return {"type": "call", "kind": item.kind, "cards": list(map(str, item.cards))}


def answers_logged(profile):
    return len(profile.database.query("SELECT * FROM attempts"))


@pytest.mark.parametrize(
    "drill", ["count", "catch", "timed", "peg", "play", "discard", "review", "set"]
)
def test_a_reload_changes_nothing_and_gives_no_second_try(profile, drill):
    DrillSettings(muggins=True).save(profile)
    Learner(profile).schedule.practised({"nobs": 0, "runs": 0, "peg-runs": 0}, time.time() - 9999)
    training = opened(profile, drill)
    if drill == "timed":
        training.act(NEXT)
    for _ in range(2):
        before, training = shown(training), opened(profile, drill)
        assert shown(training) == before
        training.act(any_answer(training))
        before, training = shown(training), opened(profile, drill)
        assert shown(training) == before
        with pytest.raises(CribbageError, match="No question"):
            training.act(any_answer(training))
        training.act(NEXT)
    assert len(training.shown()["round"]["marks"]) == answers_logged(profile) == 2


def test_a_seeded_round_deals_the_same_cards_across_reloads(profile):
    whole = opened(Profile.temporary(), "count", "nobs", seed=7)
    for _ in range(10):
        training = opened(profile, "count", "nobs", seed=7)
        for each in (whole, training):
            each.act(any_answer(each))
            each.act(NEXT)
        assert shown(training) == shown(whole)
    assert opened(profile, "count", "nobs", seed=7).shown()["round"]["marks"] == []


@pytest.mark.parametrize(("away", "clock"), [(40, 40), (-86400, 0)])
def test_the_clock_runs_on_through_a_reload(profile, monkeypatch, away, clock):
    opened(profile, "timed").act(NEXT)
    monkeypatch.setattr("cribbage.trainer.turn.monotonic", lambda: 5.0)
    saved = Draft(profile, "drill timed").read()["turn"]
    monkeypatch.setattr("cribbage.trainer.turn.time", lambda: saved["at"] + away)
    running = opened(profile, "timed").shown()["running"]
    assert running == pytest.approx(saved["seconds"] + clock, abs=1e-3)


def test_a_timed_round_left_overnight_begins_again(profile, monkeypatch):
    opened(profile, "timed").act(NEXT)
    monkeypatch.setattr("cribbage.trainer.turn.time", lambda: time.time() + 86400)
    assert opened(profile, "timed").shown()["screen"] == "ready"


@pytest.mark.parametrize("drill", ["count", "set"])
def test_tapped_combinations_stay_tapped(profile, drill):
    training = opened(profile, drill, "multiple-runs")
    first, *rest = training.turn.question.hand.count.items
    training.act(call(first))
    before, training = shown(training), opened(profile, drill, "multiple-runs")
    assert shown(training) == before
    for action in [*map(call, rest), {"type": "answer", "tapped": True}]:
        training.act(action)
    assert opened(profile, drill, "multiple-runs").shown()["turn"]["outcome"]["right"]


@pytest.mark.parametrize(
    ("cards", "total"), [("4h 5c 6d 6s | jc", 14), ("5 5 5 J | 5", 28), ("2 4 8 J", 0)]
)
def test_your_own_hand_is_tapped_with_or_without_suits(profile, cards, total):
    DrillSettings(tapping=True).save(profile)
    training = opened(profile, "own")
    training.act({"type": "own", "cards": cards})
    assert training.shown()["tapping"]
    for item in training.turn.question.hand.count.items:
        training = opened(profile, "own")
        training.act(call(item))
    training.act({"type": "answer", "tapped": True})
    outcome = training.shown()["turn"]["outcome"]
    assert (outcome["right"], outcome["count"]["total"]) == (True, total)
    assert opened(profile, "own").shown()["screen"] == "own"


def test_a_second_tab_catches_up_and_gets_no_second_try(profile):
    first, second = opened(profile, "count"), opened(profile, "count")
    first.act({"type": "answer", "points": 99})
    with pytest.raises(CribbageError, match="another tab"):
        second.act({"type": "answer", "points": second.turn.question.hand.count.total})
    assert shown(second) == shown(first)
    assert answers_logged(profile) == 1


def test_a_round_waits_on_the_menu_unless_it_was_left(profile):
    training = opened(profile, "peg")
    opened(profile, "catch")
    assert TrainerPage(profile).shown()["menu"]["unfinished"] == ["catch", "peg"]
    training.act({"type": "menu"})
    assert training.shown()["menu"]["unfinished"] == ["catch"]


def damaged(data):
    """Copies of `data`, each with one value spoiled."""
    for key, value in data.items():
        for spoiled in (None, "x", -3, [[]], float("nan")):
            yield data | {key: spoiled}
        if isinstance(value, dict):
            yield from (data | {key: inner} for inner in damaged(value))


@pytest.mark.parametrize("drill", ["catch", "timed"])
def test_a_damaged_draft_never_stops_a_drill(profile, drill):
    training, draft = opened(profile, drill), Draft(profile, f"drill {drill}")
    if drill == "timed":
        training.act(NEXT)
    training.act(any_answer(training))
    for data in damaged(draft.read()):
        draft.save(data)
        json.dumps(opened(profile, drill).shown(), allow_nan=False)


def test_one_point_missed_is_singular(profile):
    training = opened(profile, "count", "nobs", seed=2)
    for number in range(10):
        total = training.turn.question.hand.count.total
        training.act({"type": "answer", "points": total - (number == 0)})
        training.act(NEXT)
    assert training.shown()["summary"]["figures"][1] == ["1", "point missed"]


def at_step(profile, lesson, step):
    save_progress(profile, lesson, step=step, done=step, steps=9)
    return LessonPage(profile, lesson)


def test_a_lesson_step_resumes_after_every_action(profile):
    course = at_step(profile, "double-runs", 1)
    taps = [["QC", "QS"], ["JH", "3S"], [], ["JH", "QC", "KD"], ["JH", "QS", "KD"], []]
    for action in [{"type": "answer", "answer": cards} for cards in taps]:
        course.act(action)
        before, course = copy.deepcopy(course.shown()), LessonPage(profile, "double-runs")
        after = course.shown()
        for state in (before, after):
            del state["lesson"]["feedback"]["number"]
        assert after == before
    assert after["lesson"]["stage"] == "solved"
    assert read_progress(profile.database)[0].wrong_tries == 2


def test_a_hint_and_a_shown_answer_stay_shown(profile):
    at_step(profile, "double-runs", 2).act({"type": "hint"})
    assert LessonPage(profile, "double-runs").shown()["lesson"]["hint"]
    for action in ({"type": "answer", "answer": 3}, {"type": "reveal"}):
        LessonPage(profile, "double-runs").act(action)
    assert LessonPage(profile, "double-runs").shown()["lesson"]["feedback"]["tone"] == "shown"


def test_an_answer_is_not_carried_over_to_a_changed_question(profile, tmp_path):
    path = tmp_path / "mine.toml"
    lesson = 'title = "Mine"\n[[step]]\nkind = "count"\ntext = "Count."\ncards = "7H 8C 2D {}"'
    path.write_text(lesson.format("KS"), "utf-8")
    LessonPage(profile, path).act({"type": "answer", "answer": 4})
    path.write_text(lesson.format("2S"), "utf-8")
    assert LessonPage(profile, path).shown()["lesson"]["feedback"] is None


def press(page, action):
    Conversation(page).reply(
        {"kind": "act", "to": page.id, "revision": page.revision, "body": action}
    )


def test_a_lesson_left_open_does_not_bring_back_what_was_erased(profile):
    save_progress(profile, "flushes", step=5, done=7, steps=8)
    page = LessonPage(profile, "flushes")
    profile.erase()
    press(page, NEXT)
    assert read_progress(profile.database) == []
    press(page, NEXT)
    assert read_progress(profile.database)[0].done == 1


def test_a_drill_left_open_does_not_bring_back_what_was_erased(profile):
    DrillSettings("hard", tapping=True).save(profile)
    page = TrainerPage(profile, drill="count")
    press(page, {"type": "answer", "points": 3})
    profile.erase()
    press(page, NEXT)
    assert page.shown() == TrainerPage(Profile.temporary()).shown()
    assert not profile.database.query("SELECT * FROM drafts")
