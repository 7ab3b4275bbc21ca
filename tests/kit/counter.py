"""The smallest page that uses every part of the kit's frame."""

from pathlib import Path

from cribbage.errors import IllegalError
from cribbage.pages.page import Page, action
from cribbage_widgets.kit import PageWidget


class CounterPage(Page):
    script = str(Path(__file__).with_name("counter.js"))

    def __init__(self, profile=None, inner=None):
        super().__init__(profile)
        self.count, self.query, self.inner = 0, {}, inner

    def snapshot(self):
        return {"count": self.count, "query": self.query}

    def address(self):
        return self.query

    def go_to(self, query):
        self.query = query

    def start_again(self):
        self.count = 0

    @action
    def add(self, points: int):
        if points < 0:
            raise IllegalError("Pegs do not go <b>backwards</b>.")
        self.count += points
        return self.count

    @action
    def fail(self):
        raise KeyError("secret")


class Counter(PageWidget):
    def __init__(self, profile=None, inner=None):
        super().__init__(CounterPage(profile, inner and inner._page))
