"""Someone who takes a lesson on the page, by mouse. The answers come from the lesson's file."""

from copy import copy

from playwright.sync_api import expect

from cribbage.course.catalog import FOLDER
from cribbage.course.reader import read_lesson
from cribbage.course.steps.base import Question
from tests.browser.harness import a_moment_later
from tests.browser.servers import wait_until
from tests.course.answers import wrong_answers


class Learner:
    def __init__(self, page, lesson):
        self.page = page
        self.steps = read_lesson(FOLDER / f"{lesson}.toml", verify=False).steps
        self.root = page.locator(".cb").first

    def attribute(self, name):
        return self.page.locator(".lesson").get_attribute(f"data-{name}")

    def finish(self, look=lambda moment: None, slip=False):
        """Goes on to the end. With `slip`, each question first gets a wrong answer."""
        while (stage := self.attribute("stage")) != "end":
            look(stage)
            step = copy(self.steps[int(self.attribute("step"))])
            if isinstance(step, Question):
                self._solve(step, look, slip)
            self.acting(lambda: self.press("Move on" if stage == "table" else "Next"))
        look("end")

    def _solve(self, question, look, slip):
        if slip and (wrong := next(wrong_answers(question), None)) is not None:
            self.answer(question, wrong)
            expect(self.page.locator("[data-tone=wrong]")).to_be_visible()
            look("wrong")
        while self.attribute("stage") == "question":
            answer = question.solution()
            question.judge(answer)
            self.answer(question, answer)
        look("solved")

    def answer(self, question, answer):
        entry = question.entry()
        if entry.type == "number":
            self.type(str(answer))
            last = "Check"
        elif entry.type == "options":
            last = answer
        else:
            names = [card.name for card in sorted(answer)]
            if starter := question.scene.rows and question.scene.rows[-1].starter:
                names = [f"Starter: {name}" if name == starter.name else name for name in names]
            last = entry.none if not names else entry.label or names.pop()
            self.page.keyboard.press("Escape")  # puts back any cards still picked
            for name in names:
                self.press(name)
        self.acting(lambda: self.press(last))

    def acting(self, do):
        """Does it, and waits until the page has acted. A press that is dropped is made again."""
        before = self.root.get_attribute("data-revision")

        def heard():
            a_moment_later(self.page)
            do()
            expect(self.root).not_to_have_attribute("data-busy", "")
            return self.root.get_attribute("data-revision") != before

        wait_until(heard, "the page to act")

    def type(self, digits):
        for digit in digits:
            self.press(digit)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()
