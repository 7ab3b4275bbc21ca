import csv
import io

import pytest

from cribbage.classroom.roster import read_roster
from cribbage.course.progress import save_progress
from cribbage.engine import Game
from cribbage.rules import STANDARD
from cribbage.storage.games import GameStore
from cribbage.trainer.attempts import log_attempt
from tests.classroom.samples import DRILLS, GAME, LESSON, fill_with_work, joined, pupil_named
from tests.games import random_game

AWKWARD = ["<b>Zoë</b>", "=1+1", "+44", "-x", "@home", 'a,"b";=2', "'); DROP TABLE pupils;--", "李"]


def profile_of(group, nickname):
    return group.pupils.profile(pupil_named(group, nickname).id)


def at_work(school, group, teacher, order):
    teacher.do(**order)
    page = joined(school, group, "North")
    page.act({"type": "open", "assignment": group.assignments.all()[-1].id})
    return page


def trouble(teacher):
    return teacher.see()["room"][0]["stuck"]


def exported(teacher, what):
    text = teacher.ask("export", what=what)
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:])))


def test_a_pupil_is_here_while_their_page_beats(school, group, teacher, wait):
    page = joined(school, group, "North")
    group.pupils.add("South")
    assert [pupil["here"] for pupil in teacher.see()["room"]] == [True, False]
    wait(30)
    assert teacher.see()["here"] == 0
    page.heartbeat()
    assert teacher.see()["here"] == 1


def test_three_wrong_in_a_row_is_stuck_until_one_is_right(school, group, teacher):
    at_work(school, group, teacher, DRILLS)
    for _ in range(3):
        assert trouble(teacher) is None
        log_attempt(profile_of(group, "North"), "count", False, {"pairs": 0}, "pairs")
    assert trouble(teacher) == "3 wrong in a row. Likely cause: missed a pair"
    log_attempt(profile_of(group, "North"), "count", True, {"pairs": 1})
    assert trouble(teacher) is None


def test_a_hard_step_or_a_raised_hand_is_stuck(school, group, teacher):
    page = at_work(school, group, teacher, LESSON)
    (lesson,) = group.assignments.all()
    save_progress(profile_of(group, "North"), lesson.id, step=1, done=1, steps=9, tries_here=3)
    assert trouble(teacher) == "3 wrong tries at one step"
    page.act({"type": "hand", "up": True})
    assert trouble(teacher) == "Hand up"
    teacher.do("lower-hand", pupil=pupil_named(group, "North").id)
    assert not page.shown()["pupil"]["hand_up"]


def test_doing_nothing_is_stuck_but_a_live_activity_is_not(school, group, teacher, wait):
    page = at_work(school, group, teacher, GAME)
    wait(250)
    page.heartbeat()
    assert trouble(teacher) == "Nothing done for 4 minutes"
    teacher.start("count")
    assert trouble(teacher) is None
    teacher.do("end-activity")
    assert trouble(teacher) is None


def test_a_new_period_starts_without_the_last_ones_troubles(school, group, teacher, wait):
    page = at_work(school, group, teacher, GAME)
    page.act({"type": "hand", "up": True})
    teacher.start("count")
    school.tidy()
    assert teacher.see()["running"]
    wait(7 * 3600)
    school.tidy()
    wait(600)
    page.heartbeat()
    assert trouble(teacher) is teacher.see()["running"] is None


def test_the_heat_map_and_mistakes_add_up(group, teacher, wait):
    group.pupils.add_missing(["North", "South", "West"])
    log_attempt(profile_of(group, "North"), "count", False, {"pairs": 0, "runs": 1}, "pairs")
    wait(2 * 24 * 3600)
    for right in (True, True, False):
        mistake = None if right else "pairs"
        log_attempt(profile_of(group, "South"), "count", right, {"pairs": right}, mistake)
    skills = teacher.see("skills")["skills"]
    assert [(label, everyone) for label, _, everyone in skills["columns"]] == [
        ("Pairs", [2, 4]),
        ("Runs", [0, 1]),
    ]
    assert [cells for _, cells in skills["rows"]] == [[[0, 1], [0, 1]], [[2, 3], None]]
    assert [(m["label"], m["times"], m["people"]) for m, _ in skills["mistakes"]] == [
        ("Missed a pair", 2, 2)
    ]
    assert [name for (_, name), _ in teacher.see("skills", days=1)["skills"]["rows"]] == ["South"]
    one = teacher.see(pupil=pupil_named(group, "South").id)["pupil"]
    assert one["skills"] == [["Pairs", [2, 3]]]
    assert one["mistakes"][0]["times"] == 1
    assert exported(teacher, "skills")[-1] == ["South", "Pairs", "3", "67", "2"]
    teacher.see("skills", days=1)
    assert [row[0] for row in exported(teacher, "skills")[1:]] == ["South"]


def test_a_duplicate_game_ranks_by_margin(group, teacher):
    teacher.do(**GAME)
    (assignment,) = group.assignments.all()
    group.pupils.add_missing(["East", "North", "South", "West"])
    games = {
        "East": Game(start=(50, 0)),
        "North": random_game(STANDARD, 1),
        "South": random_game(STANDARD, 2),
    }
    for name, game in games.items():
        GameStore(profile_of(group, name)).save(game, level="gentle", slot=assignment.id)
    margins = {name: game.scores[0] - game.scores[1] for name, game in games.items()}
    detail = teacher.see(assignment=assignment.id)["assignment"]
    finishers = sorted(["North", "South"], key=margins.get, reverse=True)
    assert [name for (_, name), _ in detail["rows"]] == [*finishers, "East"]
    assert detail["waiting"] == ["West"]
    assert exported(teacher, "assignments")[2:] == [
        ["North", "100", str(margins["North"])],
        ["South", "100", str(margins["South"])],
        ["West", "0", ""],
    ]


@pytest.mark.parametrize("what", ["assignments", "skills", "live-answers"])
def test_nicknames_and_titles_stay_text_in_every_export(school, group, teacher, what):
    teacher.do(**DRILLS, title="=HYPERLINK(1)")
    activity = teacher.start("count")
    for nickname in AWKWARD:
        joined(school, group, nickname).act({"type": "answer", "activity": activity, "total": 2})
        log_attempt(profile_of(group, nickname), "count", True, {"pairs": 1})
    text, rows = teacher.ask("export", what=what), exported(teacher, what)
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]
    assert {"<b>Zoë</b>", "'=1+1", "李"} < {row[0] for row in rows}
    assert sorted(read_roster(text.encode())) == sorted(AWKWARD)
    assert not any(pupil.code in text for pupil in group.pupils.all())


def test_the_work_of_a_page_does_not_grow_with_other_pupils(school, teacher):
    """Counted in SQLite's own steps, which a busy machine does not change."""

    def steps(pupils):
        group = school.create_class(f"{pupils} pupils")
        fill_with_work(group, pupils, weeks=1)
        page, counted = joined(school, group, "North"), []
        group.database.write(lambda db: db.set_progress_handler(lambda: counted.append(1), 1))
        page.shown()
        return len(counted)

    assert 0 < steps(300) < 1.5 * steps(3)


def test_the_dashboard_holds_300_pupils(group, teacher):
    fill_with_work(group, 300, weeks=1)
    assert len(teacher.see()["room"]) == len(teacher.see("skills")["skills"]["rows"]) == 300
    assert [each["begun"] for each in teacher.see()["assignments"]] == [300, 300, 300]
    assert len(exported(teacher, "assignments")) == 301
