"""The plans in docs/lesson-plans.md, followed by a teacher at a small projector and a pupil."""

import re
from contextlib import contextmanager
from itertools import combinations

import pytest
from playwright.sync_api import expect

from cribbage import Rules
from cribbage.classroom.school import School
from cribbage.pages.table import TablePage
from cribbage.table.settings import Arguments
from tests.browser.harness import (
    PHONE,
    assert_accessible,
    assert_fits,
    press,
    reload,
    screenshot,
    set_look,
    type_number,
)
from tests.browser.learner import Learner
from tests.browser.test_classroom import do_drills, join, shows
from tests.classroom.samples import fill_with_work, joined, pupil_named
from tests.classroom.wire import teachers_link
from tests.table.driving import play_until

pytestmark = pytest.mark.slow

PROJECTOR = {"width": 1280, "height": 620}


class Room:
    """The rest of the class needs no browsers."""

    def __init__(self, server, tabs):
        school = School()
        (self.group,), _ = school.classes()
        self.teacher = tabs.open(teachers_link(server), size=PROJECTOR)
        self.pupil = tabs.open(f"{server.url}/?class={self.group.code}", PHONE, stranger=True)
        join(self.pupil, "North")
        self.others = [joined(school, self.group, f"Player {number}") for number in range(30)]

    def others_do(self, kind, field, values):
        activity = self.group.live.running().id
        for page, value in zip(self.others, values, strict=False):
            page.act({"type": kind, "activity": activity, field: value})

    @contextmanager
    def assigning(self, kind):
        press(self.teacher, "Class")
        press(self.teacher, "Set an assignment")
        self.teacher.get_by_label(kind, exact=True).check()
        yield
        screenshot(self.teacher, f"plan-assign-{kind}")
        press(self.teacher, "Assign")

    def start(self, activity, cards):
        press(self.teacher, "Projector")
        offer = self.teacher.get_by_role("region", name=activity)
        offer.get_by_role("button", name="Choose the cards").click()
        self.teacher.get_by_label("Cards", exact=True).fill(cards)
        press(self.teacher, "Start")

    def check_board(self, name):
        """Nobody scrolls a projector, and nobody is named on it."""
        page = self.teacher
        screenshot(page, f"plan-{name}")
        assert_fits(page)
        assert_accessible(page)
        cut_off = page.locator(".teach-stage .cb-panel").evaluate_all(
            """(all) => all.filter((panel) => panel.scrollHeight > panel.clientHeight + 1
              || panel.scrollWidth > panel.clientWidth + 1).map((panel) => panel.innerText)"""
        )
        assert cut_off == []
        assert not re.search(r"North|Player \d", page.locator(".cb-body").first.inner_text())
        set_look(page, PHONE)
        screenshot(page, f"plan-{name}-phone", full_page=True)
        assert_fits(page, scrolls_down=True)
        set_look(page, PROJECTOR)


@pytest.fixture
def room(start_server, tabs):
    return Room(start_server("classroom", "--host", "127.0.0.1"), tabs)


def fifteens_and_pairs(count):
    return sum(item.points for item in count.items if item.kind in ("fifteen", "pair"))


def test_every_way_to_make_fifteen(room):
    teacher, pupil = room.teacher, room.pupil
    for title in ("Meet the cards", "Fifteens", "Longer fifteens", "Pairs"):
        with room.assigning("Lesson"):
            teacher.get_by_label("Which lesson").select_option(label=f"Counting: {title}")
    press(pupil, "Start: Pairs")
    learner = Learner(pupil, "pairs")
    learner.root = pupil.locator(".cb-embed .cb")
    learner.finish(slip=True)
    screenshot(pupil, "plan-lesson-done")
    shows(teacher, "Finished, 4 wrong tries")
    screenshot(teacher, "plan-class")

    room.start("Count the hand", "5H 5C 5S KD | QC")
    type_number(pupil, 19)
    shows(pupil, "You answered 19. Players say 19 for no points")
    room.others_do("answer", "total", [*range(4, 19), *[20] * 6])
    press(teacher, "Show the chart")
    chart = teacher.get_by_role("list", name="The class's answers").get_by_role("listitem")
    expect(chart).to_have_count(17)
    room.check_board("count-chart")
    room.others_do("answer", "total", range(30))
    press(teacher, "Reveal the answer")
    shows(teacher, "Total 20")
    expect(chart).to_have_count(30)
    room.check_board("count-revealed")
    shows(pupil, "You answered 19. ")
    screenshot(pupil, "plan-nineteen")
    press(teacher, "End the activity")

    def fifteens(page):
        for size in ("two", "three", "four or five"):
            press(page, f"Fifteens of {size} cards")
        page.get_by_label("What else may score").select_option(label="Fifteens and pairs")

    with room.assigning("Drill set"):
        fifteens(teacher)
    press(pupil, "Assignments")
    press(pupil, "Start: Fifteens, medium")

    do_drills(pupil, 10, fifteens_and_pairs)
    shows(teacher, "10 of 10 right")

    fill_with_work(room.group, 29, weeks=1)
    press(teacher, "Projector")
    room.check_board("lobby")
    press(teacher, "Commonest mistakes")
    expect(reload(teacher).locator(".teach-mistakes li")).to_have_count(4)
    room.check_board("mistakes")
    press(teacher, "Worksheets")
    fifteens(teacher)
    shows(teacher, "What else may score: fifteens and pairs")
    screenshot(teacher, "plan-worksheet")


def test_what_is_a_choice_worth(room):
    teacher, pupil, six = room.teacher, room.pupil, "3C 5D 5H 7H 8D 9D"
    with room.assigning("Drill set"):
        teacher.get_by_label("5", exact=True).check()
    press(pupil, "Start: Counting a hand, medium")
    do_drills(pupil, 5, lambda count: count.total + 1)
    shows(teacher, "0 of 5 right")
    press(pupil, "Assignments")
    screenshot(pupil, "plan-pupil-home")
    press(teacher, "Skills")
    screenshot(teacher, "plan-skills")

    room.start("Which two cards?", six)
    for name in ("8 of diamonds", "9 of diamonds"):
        press(pupil, name)
    press(pupil, "Send to crib")
    room.others_do("answer", "cards", map(list, combinations(six.split(), 2)))
    press(teacher, "Show the chart")
    room.check_board("discard-chart")
    press(teacher, "Reveal the answer")
    expect(teacher.locator("tbody tr")).to_have_count(15)
    room.check_board("discard-revealed")
    shows(pupil, "crib")
    screenshot(pupil, "plan-discard-pupil")
    press(teacher, "End the activity")

    with room.assigning("Duplicate game"):
        teacher.get_by_label("To 61").check()
    press(pupil, "Start: Game to 61 against Gentle")
    press(pupil, "Deal")
    game = room.group.assignments.all()[-1]
    for number in range(6):
        profile = room.group.pupils.profile(pupil_named(room.group, f"Player {number}").id)
        setup = Arguments(
            "gentle", game.settings["seed"], Rules(target=61), game.id, duplicate=True
        )
        play_until(TablePage(profile, setup), "over", seed=number)
    press(teacher, "Projector")
    teacher.get_by_role("button", name="Results").dblclick()
    shows(teacher, "6 pupils finished")
    room.check_board("results")


def test_how_far_can_you_trust_a_sample(room):
    teacher, pupil = room.teacher, room.pupil
    press(teacher, "Projector")
    press(teacher, "Start the experiment")
    type_number(pupil, 8)
    room.others_do("answer", "total", range(30))
    press(teacher, "Start dealing")
    press(pupil, "Deal 10")
    shows(pupil, "You have dealt 10 hands. Your average is")
    screenshot(pupil, "plan-dealing-pupil")
    room.others_do("deal", "hands", [100] * 30)
    shows(teacher, "3,010hands dealt")
    shows(teacher, "Not dealt yet:")
    room.check_board("experiment")
    press(teacher, "Reveal the exact odds")
    shows(teacher, "No hand makes 19, 25, 26, 27.")
    room.check_board("experiment-revealed")
