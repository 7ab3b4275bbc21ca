"""The Lesson page, and the real table inside it."""

import pytest

from cribbage import CribbageError
from cribbage.course import catalog, read_progress
from cribbage.course.progress import save_progress
from cribbage.pages.lesson import LessonPage
from cribbage.pages.table import TablePage
from cribbage.storage import Profile
from cribbage.storage.games import MAIN_SLOT, GameStore
from cribbage_widgets import Lesson
from tests.table.driving import states

LONG = ("club = true", 'game = "four-player"')


def at_the_table(lesson, step):
    profile = Profile.temporary()
    save_progress(profile, lesson, step=step, done=step, steps=9)
    page = LessonPage(profile, lesson)
    assert page.shown()["lesson"]["stage"] == "table"
    return page, profile


def test_it_opens_on_the_map_or_on_a_lesson_by_id_or_path():
    assert Lesson()._page.shown()["map"]["next"] == "cards"
    assert repr(Lesson("runs")) == "Lesson('runs')"
    for path in (catalog.FOLDER / "runs.toml", str(catalog.FOLDER / "runs.toml")):
        assert Lesson(path)._page.shown()["lesson"]["id"] == "own-runs"


@pytest.mark.parametrize("lesson", ["nope", "missing.toml", 7, b"runs"])
def test_a_lesson_that_is_not_there_is_refused(lesson):
    with pytest.raises(CribbageError, match="lesson"):
        Lesson(lesson)


def test_winning_or_losing_the_first_game_completes_its_step():
    page, profile = at_the_table("first-game", 4)
    assert isinstance(page.inner, TablePage)
    steps = {state["step"] for state in states(page.inner)}
    assert {"discard", "play", "over"} <= steps
    assert page.inner.settings.coach
    assert read_progress(profile.database)[0].done == 5
    assert GameStore(profile).latest(MAIN_SLOT) is None
    page.act({"type": "next"})
    assert page.shown()["lesson"]["stage"] != "table"
    assert page.inner is None


def test_master_is_watched_to_the_end_with_its_reasons():
    page, profile = at_the_table("master", 2)
    reasons = [state["advice"]["text"] for state in states(page.inner) if state["advice"]]
    assert len(reasons) > 20
    assert read_progress(profile.database)[0].done == 3


@pytest.mark.parametrize("kind", ["game", "watch"])
@pytest.mark.parametrize(
    "rule", ['game = "five-card"', *(pytest.param(rule, marks=pytest.mark.slow) for rule in LONG)]
)
def test_a_teachers_table_is_refused_or_can_be_played_out(tmp_path, kind, rule):
    path = tmp_path / "mine.toml"
    path.write_text(
        f'title = "A"\n[[step]]\nkind = "{kind}"\ntext = "x"\ntarget = 61\n{rule}', "utf-8"
    )
    if kind == "watch":
        with pytest.raises(CribbageError, match="Master is watched"):
            Lesson(path)
        return
    page = LessonPage(lesson=path)
    page.shown()
    *_, last = states(page.inner)
    assert last["step"] == "over"
    assert page.shown()["lesson"]["done"] == 1
