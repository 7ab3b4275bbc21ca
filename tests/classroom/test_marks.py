"""A result belongs to its assignment and stands, and a figure is a count of what pupils did."""

import csv
import io
import json
import random
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from cribbage.classroom.results import results
from cribbage.classroom.school_class import SchoolClass
from cribbage.course import read_progress
from cribbage.errors import CribbageError
from cribbage.pages.progress import ProgressPage
from cribbage.pages.table import TablePage
from cribbage.storage import Profile
from cribbage.storage.migrations import migrate
from cribbage.table.settings import Arguments
from cribbage.trainer.attempts import log_attempt, skill_summaries
from cribbage.trainer.dealing import deal_hand
from cribbage.trainer.learner import Learner
from cribbage.trainer.questions import CountQuestion
from cribbage.trainer.skills import SKILLS
from tests.classroom.samples import (
    DRILLS,
    GAME,
    LESSON,
    Teacher,
    fill_with_work,
    page_for,
    pupil_named,
)
from tests.course.answers import on_the_wire, wrong_answers
from tests.table.driving import play_until, states


@pytest.fixture
def north(school, group):
    page = page_for(school, "laptop")
    page.act({"type": "join", "class_code": group.code, "nickname": "North"})
    return page


def opened(page, assignment):
    """The lesson, trainer or table that the pupil's page shows for it."""
    page.act({"type": "open", "assignment": None})
    page.shown()
    page.act({"type": "open", "assignment": assignment.id})
    page.shown()
    return page.inner


def assigned(teacher, group, order):
    teacher.do(**order)
    return group.assignments.all()[-1]


def take(lesson, slips):
    """Goes to the end, with a wrong try at each of the first few questions."""
    while (stage := lesson.shown()["lesson"]["stage"]) != "end":
        step = lesson.run.step
        if stage == "question":
            given = next(wrong_answers(step)) if slips > 0 else step.solution()
            slips -= 1
            lesson.act({"type": "answer", "answer": on_the_wire(given)})
        else:
            lesson.act({"type": "next"})


def marks(teacher):
    """The one pupil's row of the mark book."""
    return list(csv.reader(io.StringIO(teacher.ask("export", what="assignments"))))[1][1:]


def test_a_lesson_set_again_starts_afresh_and_leaves_the_first_result(teacher, group, north):
    first = assigned(teacher, group, LESSON)
    take(opened(north, first), slips=1)
    teacher.do("open-assignment", assignment=first.id, open=False)
    second = assigned(teacher, group, LESSON)
    assert marks(teacher) == ["100", "1", "0", ""]
    assert opened(north, second).shown()["lesson"]["done"] == 0
    take(opened(north, second), slips=3)
    assert marks(teacher) == ["100", "1", "100", "3"]


def test_a_lessons_mark_stands_when_it_is_taken_again(teacher, group, north):
    assignment = assigned(teacher, group, LESSON)
    take(opened(north, assignment), slips=0)
    earned = marks(teacher), teacher.ask("export", what="skills")
    lesson = opened(north, assignment)
    lesson.act({"type": "restart"})
    take(lesson, slips=4)
    assert (marks(teacher), teacher.ask("export", what="skills")) == earned
    assert earned[0] == ["100", "0"]


def test_a_drill_sets_mark_stands(teacher, group, north):
    assignment = assigned(teacher, group, DRILLS)
    trainer = opened(north, assignment)
    for error in (0, 0, 1, 0, 0):
        total = trainer.turn.question.hand.count.total
        trainer.act({"type": "answer", "points": total + error})
        trainer.act({"type": "next"})
    for action in ({"type": "start", "drill": "count"}, {"type": "answer", "points": 1}):
        with pytest.raises(CribbageError):
            opened(north, assignment).act(action)
    assigned(teacher, group, DRILLS)
    assert marks(teacher) == ["100", "4", "0", ""]


def test_a_games_mark_stands(teacher, group, north):
    assignment = assigned(teacher, group, GAME)
    play_until(opened(north, assignment), "cut")
    for kind in ("again", "new-game"):
        with pytest.raises(CribbageError):
            opened(north, assignment).act({"type": kind, "choices": {}})
    list(states(opened(north, assignment)))
    earned = marks(teacher)
    for kind in ("again", "new-game", "undo"):
        with pytest.raises(CribbageError):
            opened(north, assignment).act({"type": kind})
    assigned(teacher, group, GAME)
    assert marks(teacher) == [*earned, "0", ""]
    assert earned[0] == "100"


@pytest.mark.parametrize("share_wrong", [0.3, 1])
def test_every_skills_figure_is_a_count_of_right_answers(teacher, group, share_wrong):
    profile = group.pupils.profile(group.pupils.add("North").id)
    learner, rng, right, tries = Learner(profile), random.Random(4), Counter(), Counter()
    for _ in range(20):
        hand = deal_hand(None, "hard", rng)
        error = rng.choice([-3, -2, -1, 1, 2]) if rng.random() < share_wrong else 0
        stated = abs(hand.count.total + error)
        learner.record("count", CountQuestion(hand).judge({"points": stated}, {}), 5)
        for skill in hand.skills:
            tries[SKILLS[skill].label] += 1
            right[SKILLS[skill].label] += stated == hand.count.total
    counted = {label: [right[label], tries[label]] for label in tries}

    heat = teacher.see("skills")["skills"]
    assert {label: everyone for label, _, everyone in heat["columns"]} == counted
    assert heat["rows"][0][1] == [everyone for *_, everyone in heat["columns"]]
    one = teacher.see(pupil=profile.id)["pupil"]["skills"]
    assert dict(one) == counted
    rows = csv.DictReader(io.StringIO(teacher.ask("export", what="skills")))
    assert {row["Skill"]: [int(row["Right"]), int(row["Tries"])] for row in rows} == counted
    own = [skill for skill in ProgressPage(profile).shown()["groups"][0][1] if skill["tries"]]
    assert {skill["label"]: skill["recent"] for skill in own} == counted
    assert all(skill["accuracy"] >= 0.85 for skill in own if skill["status"] == "solid")


def test_a_share_is_never_rounded_to_all_or_none(teacher, group):
    profile = group.pupils.profile(group.pupils.add("North").id)

    def answer(_):
        for number in range(300):
            log_attempt(profile, "count", number > 0, {"pairs": 1})
            log_attempt(profile, "count", number == 0, {"runs": 1})

    group.database.write(answer)
    rows = csv.DictReader(io.StringIO(teacher.ask("export", what="skills")))
    assert [row["% right"] for row in rows] == ["99", "1"]


def test_the_projector_shows_mistakes_and_results_without_names(teacher, group):
    fill_with_work(group, 12, weeks=1)
    drills, pupil = group.assignments.all()[1], pupil_named(group, "Player 1")
    boards = [
        teacher.see("projector", board=board, pupil=pupil.id, assignment=drills.id)
        for board in ("mistakes", drills.id)
    ]
    text = json.dumps([board | {"place": None} for board in boards])
    assert "Player " not in text and not any(each.id in text for each in group.pupils.all())
    assert boards[0]["mistakes"] == teacher.see("skills")["skills"]["mistakes"] != []
    scores = Counter(str(each.figure) for each in results(group.database, drills).values())
    assert dict(boards[1]["spread"]["tally"]) == scores


def test_a_pupil_is_sent_only_what_their_list_shows(teacher, group, north):
    take(opened(north, assigned(teacher, group, LESSON)), slips=0)
    assert north.shown()["assignments"][0]["result"].keys() == {"done", "finished", "text"}


def test_the_teachers_address_brings_back_the_board_and_holds_no_pupil(school, teacher, group):
    school.create_class("An earlier one")
    teacher.see("projector", board="mistakes", pupil=group.pupils.add("North").id)
    address = teacher.page.address()
    assert address == {"class": group.code, "tab": "projector", "board": "mistakes"}
    reloaded = Teacher(school, group).page
    reloaded.go_to(address)
    assert reloaded.shown()["mistakes"] == [] and reloaded.address() == address


def test_lesson_assignments_from_version_1_keep_their_work(tmp_path):
    path, source = tmp_path / "CLASS.sqlite3", Profile.temporary()
    table = TablePage(source, Arguments("gentle", named_slot="lesson own-zoë 2"))
    cards = play_until(table, "play")["legal"]
    with closing(sqlite3.connect(path)) as old, old:
        migrate(old, 1)
        for key, lesson, is_open in ("A", "own-zoë", 0), ("B", "own-zoë", 1), ("C", "own-zoë 2", 1):
            row = key, key, json.dumps({"lesson": lesson}), is_open
            old.execute("INSERT INTO assignments VALUES (?, 'lesson', ?, ?, ?, 0)", row)
        for row in ("local", "own-zoë", 2, 1, 2, 3, 4, 1, None), ("x", "own-zoë 2", *[3] * 7):
            old.execute("INSERT INTO lesson_progress VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 9)", row)
        columns = [name for _, name, *_ in old.execute("PRAGMA table_info(games)")]
        (game,) = source.database.query(f"SELECT {', '.join(columns)} FROM games")
        old.execute(f"INSERT INTO games VALUES ({', '.join('?' * len(columns))})", tuple(game))
        for key in "lesson own-zoë 1", "lesson own-zoë 2 1":
            old.execute(
                "INSERT INTO attempts VALUES ('x', ?, 'lesson', 1, 0, 0, 1, 0, 0, 9)", [key]
            )
            old.execute("INSERT INTO attempt_skills VALUES ('x', 'pairs', 9, ?, 1, 1)", [key])

    group = SchoolClass(path)
    database, pupil = group.database, Profile(group.database)
    assert [
        {
            whose: (result.standing.text, result.figure)
            for whose, result in results(database, each).items()
        }
        for each in group.assignments.all()
    ] == [{"local": ("2 of 3 steps", 4)}] * 2 + [{"x": ("Finished, 3 wrong tries", 3)}]
    for key in "AB":
        assert read_progress(database, "local", key)[0][2:4] == (2, 1)
        resumed = TablePage(pupil, Arguments("gentle", named_slot=f"lesson {key} 2"))
        assert resumed.shown()["legal"] == cards
        play_until(resumed, "cut")  # which must leave the other's game where it was
    for key in "lesson B 1", "lesson C 1":
        assert not log_attempt(Profile(database, "x"), "lesson", False, {}, attempt_id=key)
    assert skill_summaries(database)["x"]["pairs"][:2] == (2, 2)
