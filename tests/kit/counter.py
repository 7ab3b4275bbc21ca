"""The smallest page that uses every part of the kit's frame."""

from pathlib import Path

from cribbage.errors import IllegalError
from cribbage_widgets.kit import Page


class Counter(Page):
    script = str(Path(__file__).with_name("counter.js"))

    def __init__(self, profile=None, inner=None):
        super().__init__(profile)
        self.count, self.query, self.inner = 0, {}, inner

    def snapshot(self):
        inner = self.inner and self.inner.reference
        return {"count": self.count, "query": self.query, "inner": inner}

    def opened(self, query):
        self.query = query

    def start_again(self):
        self.count = 0

    def act(self, action):
        if action["add"] < 0:
            raise IllegalError("Pegs do not go <b>backwards</b>.")
        self.count += action["add"]
        return self.count
