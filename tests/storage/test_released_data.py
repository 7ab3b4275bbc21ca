"""What users stored with a release opens whole. Add to tests/fixtures/; never remake a file."""

import shutil
from pathlib import Path

import pytest

import cribbage as cb
from cribbage.classroom import dashboard
from cribbage.classroom.exports import export
from cribbage.classroom.school import School
from cribbage.course import read_progress
from cribbage.pages.table import TablePage
from cribbage.storage import Database, Profile, backup
from cribbage.storage.games import GameStore
from cribbage.trainer.attempts import skill_summaries
from tests.table.driving import held, play_until

VERSION_1 = Path(__file__).resolve().parents[1] / "fixtures" / "version-1"


@pytest.mark.parametrize(
    ("name", "scores"), [("six-card", (107, 121)), ("three-player-club", (113, 121, 107))]
)
def test_records(name, scores):
    assert cb.read_record(VERSION_1 / f"{name}.toml").scores == scores


@pytest.mark.parametrize("kept_as", ["database", "export"])
def test_games_and_progress(home, kept_as):
    if kept_as == "database":
        shutil.copytree(VERSION_1 / "home", home)
    profile = Profile.local(carry_on=False)
    if kept_as == "export":
        backup.Import(profile, (VERSION_1 / "export.json").read_bytes()).finish()

    assert [saved.game().scores for saved in GameStore(profile).finished()] == [
        (103, 121),
        (92, 121),
    ]
    lessons = {
        row.lesson: (row.done, bool(row.finished)) for row in read_progress(profile.database)
    }
    assert lessons == {"cards": (9, True), "fifteens": (2, False)}
    assert skill_summaries(profile.database)[profile.id]["fifteen-3"][:2] == (2, 1)

    table = TablePage(profile)
    assert held(table.shown()) == ["9D", "QS", "KS"]
    assert table.sitting.game.pegs == ((5, 13), (1, 9))
    play_until(table, "over")
    assert len(GameStore(profile).finished()) == 3


@pytest.mark.parametrize(
    ("pause", "hand", "scores", "words"),
    [
        ("pile", "KS", (14, 9), "Quincy says go. You peg 1 for the go."),
        ("counted", "", (14, 10), "You peg nothing for the hand."),
        ("challenge", "9D QS KS", (13, 9), "Quincy calls nothing."),
        ("coach", "4C 6C 7S 9D QS KS", (13, 9), "That leaves a hand that averages 1.7."),
    ],
)
def test_a_game_left_at_a_pause(tmp_path, pause, hand, scores, words):
    """Each was saved with its sentences, in a profile that is named for the pause."""
    path = shutil.copy(VERSION_1 / "pauses.sqlite3", tmp_path / "pauses.sqlite3")
    table = TablePage(Profile(Database(path), pause))
    state = table.shown()
    assert (state["step"], held(state), table.sitting.game.scores) == (pause, hand.split(), scores)
    assert words in state["caption"] + state["talk"]["text"]
    play_until(table, "over")
    assert len(GameStore(table.profile).finished()) == 1


def test_a_class(home):
    shutil.copytree(VERSION_1 / "home", home)
    group = School().find_class("KWRKJ")
    assert [pupil.name for pupil in dashboard.room(group)] == ["Player 1", "Player 2"]
    assert [assignment.title for assignment in group.assignments.all()] == [
        "Meet the cards",
        "Counting a hand, easy",
        "Game to 61 against Gentle",
    ]
    assert len(skill_summaries(group.database)) == 2
    assert export(group, "assignments").splitlines()[1:] == [
        "Player 1,56,0,100,10,36,-24",
        "Player 2,100,0,100,15,49,7",
    ]
