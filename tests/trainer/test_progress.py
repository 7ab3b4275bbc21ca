"""The Progress page's own figures."""

from cribbage.course import lessons
from cribbage.course.progress import save_progress
from cribbage.pages.conversation import Conversation
from cribbage.pages.lesson import LessonPage
from cribbage.pages.progress import ProgressPage
from cribbage.storage import Profile
from cribbage.storage.games import GameStore
from cribbage.trainer.learner import Learner
from tests.trainer.games import careless_game


def test_lessons_are_counted_as_the_map_counts_them():
    profile = Profile.temporary()
    for lesson in lessons()[-6:]:
        save_progress(profile, lesson.id, step=0, done=lesson.steps, steps=lesson.steps)
    streets = LessonPage(profile).shown()["map"]["streets"]
    board = [
        each["finished"] for street in streets if street["on_board"] for each in street["lessons"]
    ]
    assert ProgressPage(profile).shown()["figures"][0][0] == f"{sum(board)} of {len(board)}"


def test_an_open_page_forgets_what_was_erased():
    profile, game = Profile.temporary(), careless_game()
    page = ProgressPage(profile)

    def looks_again():
        Conversation(page).reply({"kind": "ask", "to": page.id, "body": {"type": "gather"}})
        return Learner(profile).schedule.count_due().from_games

    GameStore(profile).save(game, level="steady", game_id="one")
    due = looks_again()
    profile.erase()
    assert looks_again() == 0 < due
    GameStore(profile).save(game, level="steady", game_id="one")  # as an import would
    assert looks_again() == due
