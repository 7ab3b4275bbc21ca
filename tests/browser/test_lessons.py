"""The Learn page in a browser."""

import re

from playwright.sync_api import expect

from cribbage.course import catalog
from cribbage.course.progress import save_progress
from cribbage.storage import Profile
from tests.browser import table_page
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    SHORT_SCREENS,
    announced,
    assert_fits,
    check_every_look,
    ready,
    reload,
)
from tests.browser.learner import Learner


def open_at(app, lesson, step, **look):
    save_progress(Profile.local(), lesson, step=step, done=step, steps=10)
    return app.open(f"learn?lesson={lesson}", **look)


def test_a_lesson_is_finished_by_mouse_and_is_still_finished_after_a_restart(start_server, tabs):
    server = start_server()
    page = tabs.open(f"{server.url}/learn")
    learner = Learner(page, "cards")
    learner.acting(lambda: learner.press("Start"))
    learner.finish(slip=True)
    learner.acting(lambda: learner.press("Next: Fifteens"))
    learner.acting(lambda: learner.press("Next"))
    server.kill()
    server.start()
    expect(reload(page).get_by_text("only three ways").first).to_be_visible()
    learner.press("Map")
    expect(page.get_by_role("button", name="1. Meet the cards, finished")).to_be_visible()
    expect(page.get_by_role("button", name="2. Fifteens, 1 of 8 steps")).to_be_visible()
    check_every_look(page, "learn-map", scrolls_down=True)


def test_a_lesson_is_finished_by_keyboard_alone(app):
    page = app.open("learn?lesson=fifteens")
    learner = Learner(page, "fifteens")

    def keys(*presses):
        for key in presses[:-1]:
            page.keyboard.press(key)
        learner.acting(lambda: page.keyboard.press(presses[-1]))

    def score(*places):
        picks = [["Home", *["ArrowRight"] * place, "Space"] for place in places]
        keys(*(key for pick in picks for key in pick), "c")

    def onward(times=1):
        for _ in range(times):
            keys("n")

    onward(2)
    score(0, 3)
    assert "add up to 12, not 15" in announced(page)[-1]
    for fifteens, then in (([(1, 2)], 6), ([(1, 2), (1, 3)], 1), ([(0, 3), (1, 2)], 1)):
        for places in fifteens:
            score(*places)
        keys("a")
        onward(then)
    keys("8", "Enter")
    keys("Enter")
    keys("h")
    keys("0", "Enter")
    keys("Enter")
    expect(page.get_by_role("heading", name="Lesson complete")).to_be_visible()
    expect(page.get_by_role("button", name="Next: Longer fifteens")).to_be_focused()


def test_a_double_click_on_next_moves_one_step(app):
    page = app.open("learn?lesson=fifteens")
    page.get_by_role("button", name="Next", exact=True).dblclick()
    expect(page.locator(".lesson")).to_have_attribute("data-step", "1")
    expect(reload(page).locator(".lesson")).to_have_attribute("data-step", "1")


def test_steps_fit_and_are_accessible_at_both_sizes_in_both_themes(app):
    page = open_at(app, "longer-fifteens", 3)
    learner = Learner(page, "longer-fifteens")
    question = learner.steps[3]
    for names in (["5 of clubs", "king of spades"], ["5 of clubs", "king of hearts"]):
        cards = frozenset(card for card in question.layout.with_starter if card.name in names)
        learner.answer(question, cards)
    learner.answer(question, frozenset())
    expect(page.locator(".lesson-feedback")).to_contain_text("4, 5 and 6 make one too")
    check_every_look(page, "learn-find")
    learner.press("Words")
    expect(page.get_by_role("dialog")).to_contain_text("starter")
    check_every_look(page, "learn-words")


def test_the_first_game_is_at_the_real_table_and_survives_a_reload(app):
    page = open_at(app, "first-game", 4, size=PHONE)
    expect(page.get_by_role("button", name="Deal", exact=True)).to_be_focused()
    table_page.Keyboard(page).play_until("discard")
    cards = table_page.hand(page).evaluate_all("cards => cards.map((card) => card.dataset.card)")
    reload(page)
    expect(table_page.hand(page)).to_have_count(6)
    for code in cards:
        expect(page.locator(f'button[data-card="{code}"]')).to_be_visible()
    check_every_look(page, "learn-game")


def test_a_teachers_words_stay_text(app, home):
    (home / "lessons").mkdir(parents=True)
    lesson = 'title = "<i>Mine</i>"\n[[step]]\ntext = "<img src=x> and [5H]"\n'
    (home / "lessons" / "mine.toml").write_text(lesson, encoding="utf-8")
    (home / "lessons" / "broken.toml").write_text('title = "<b>"', encoding="utf-8")
    page = app.open("learn")
    expect(page.get_by_text(re.compile("broken.toml: A lesson has"))).to_be_visible()
    page.get_by_role("button", name="<i>Mine</i>").click()
    expect(page.locator(".lesson .cb-bubble")).to_contain_text("<img src=x> and 5")
    assert not page.locator(".lesson img").count()


def test_the_whole_course_can_be_taken_without_scrolling(app):
    page = app.open("learn")
    sizes, problems = [DESKTOP, PHONE, SHORT_SCREENS[0]], []

    def look(_):
        ready(page)
        sizes.reverse()  # the last is left in place, so the answers are given at two of them
        for size in sizes:
            if size != page.viewport_size:
                page.set_viewport_size(size)
            try:
                assert_fits(page)
            except AssertionError as problem:
                problems.append(f"{lesson.id}, step {learner.attribute('step')}: {problem}")

    for lesson in catalog.course_lessons():
        learner = Learner(page, lesson.id)
        stop = page.get_by_role("button").filter(has=page.get_by_text(lesson.title, exact=True))
        learner.acting(stop.click)
        learner.finish(look, slip=True)
        learner.acting(lambda learner=learner: learner.press("Map"))
    assert not problems, "\n".join(problems)
    expect(page.get_by_text("You have pegged out")).to_be_visible()
