"""The shipped puzzles, and their themes."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cribbage.errors import MalformedError, StorageError, quoted
from cribbage.paths import DATA
from cribbage.position import parse_position
from cribbage.support.files import write_whole
from cribbage.trainer.skills import SKILLS, skills_in
from cribbage.view import View

PATH = DATA / "puzzles.csv"
HARDEST = 5
KINDS = {"discard": "Discards", "card": "Cards", "ending": "Endings"}
THEMES = KINDS | {key: SKILLS[key].label for key in (*skills_in("discard"), *skills_in("play"))}
"""What puzzles can be chosen by: a kind, or the coach's name for the tempting mistake."""


class Puzzle(NamedTuple):
    position: str
    """Its line of text, which is also its id, so a result means the same under any later set."""
    kind: str
    theme: str
    difficulty: int
    answer: str = ""
    tempting: str = ""
    lure: str = ""
    """The rule of thumb that leads to the tempting move."""

    def view(self) -> View:
        return parse_position(self.position).view()

    def is_about(self, theme: str | None) -> bool:
        return theme in (None, self.kind, self.theme)


def puzzles() -> Iterator[Puzzle]:
    """In a shuffled order. Reading takes a few milliseconds, so none are kept in memory."""
    try:
        with PATH.open(encoding="utf-8", newline="") as file:
            rows = csv.reader(file)
            next(rows)
            for position, kind, theme, difficulty, answer, tempting, lure in rows:
                yield Puzzle(position, kind, theme, int(difficulty), answer, tempting, lure)
    except (OSError, ValueError, StopIteration, csv.Error) as error:
        raise StorageError(
            f"{PATH} is missing or damaged: run `cribbage rebuild puzzles`."
        ) from error


def save(made: Iterable[Puzzle]) -> None:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([Puzzle._fields, *made])
    write_whole(PATH, text.getvalue().encode())


def theme_sizes() -> dict[str, int]:
    """How many puzzles each theme has, for those that have any."""
    sizes = Counter(key for puzzle in puzzles() for key in (puzzle.kind, puzzle.theme))
    return {key: sizes[key] for key in THEMES if sizes[key]}


def checked_theme(theme: object) -> str | None:
    if theme is None or (isinstance(theme, str) and theme in THEMES):
        return theme
    raise MalformedError(f"There is no theme {quoted(theme)}. Choose from {', '.join(THEMES)}.")
