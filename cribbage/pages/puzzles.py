"""The Puzzles page: the hand of the day, puzzles at the solver's level, and misses that are due."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from cribbage.cards import Hand
from cribbage.errors import CribbageError
from cribbage.pages.page import Query, action
from cribbage.pages.puzzle_table import PuzzleTable, ShownPuzzle
from cribbage.position import parse_position
from cribbage.puzzles import daily
from cribbage.puzzles.answers import FIRST_TRY, Answer, first_tries
from cribbage.puzzles.collection import KINDS, THEMES, Puzzle, checked_theme, theme_sizes
from cribbage.puzzles.solver import STEPS_A_LEVEL, Level, Sitting, level_after
from cribbage.storage import Profile
from cribbage.trainer.skills import SKILLS

MISSED = "missed"
"""In place of a theme: only the misses that are due."""
_WEEK = 7


class Theme(NamedTuple):
    key: str
    label: str
    group: str
    """The group of its skill, or else "kind"."""
    puzzles: int
    tried: int
    solved: int


class Today(NamedTuple):
    cards: Hand
    dealer: bool
    week: list[tuple[str, bool | None]]
    """The last seven dates, with how each went."""
    streak: daily.Streak


class Home(NamedTuple):
    today: Today
    themes: list[Theme]
    due: int
    tried: int
    solved: int


class ShownDay(NamedTuple):
    date: str
    counts: bool
    """Whether it goes towards the streak."""
    streak: int
    share: str | None


class Notice(NamedTuple):
    words: str
    position: str | None = None


@dataclass
class PuzzlesSnapshot:
    date: str
    level: Level
    steps_a_level: int = STEPS_A_LEVEL
    home: Home | None = None
    notice: Notice | None = None
    puzzle: ShownPuzzle | None = None
    title: str = ""
    day: ShownDay | None = None


class PuzzlesPage(PuzzleTable):
    """Its address names the puzzle and the occasion, and the rest follows from what is stored."""

    script = "puzzles/view.js"

    def __init__(self, profile: Profile | None = None, theme: str | None = None) -> None:
        self._today = date.today()  # until the browser gives its own
        super().__init__(profile)
        if theme is not None:
            self.start(theme)

    def start_again(self) -> None:
        super().start_again()
        self._theme: str | None = None
        self._day: date | None = None
        self._notice: Notice | None = None

    def snapshot(self) -> PuzzlesSnapshot:
        given = self.solver.answers.all()
        shown = PuzzlesSnapshot(str(self._today), level_after(given), notice=self._notice)
        if self.sitting is None:
            shown.home = self._home(given)
            return shown
        shown.puzzle = self.shown_puzzle()
        shown.title = THEMES.get(self._theme or "", "Puzzle")
        if self._day:
            shown.title, shown.day = "Hand of the day", self._shown_day(self._day, given)
        return shown

    def address(self) -> Query:
        if self._day:
            return {"day": str(self._day)}
        if self.sitting is None:
            return {}
        puzzle, occasion = self.sitting
        number = occasion.removeprefix("try ") if occasion != FIRST_TRY else None
        place = {"puzzle": puzzle.position, "try": number, "theme": self._theme}
        return {name: value for name, value in place.items() if value}

    def go_to(self, query: Query) -> None:
        theme = query.get("theme")
        if "day" in query:
            self._open_day(daily.read_date(query["day"]))
        elif "puzzle" in query:
            self._theme = theme if theme == MISSED else checked_theme(theme)
            self._open_link(query["puzzle"], f"try {query.get('try', 1)}")
        elif theme:
            self.start(theme)

    @action
    def set_date(self, today: str, midnight: bool = False) -> None:
        """The browser's date is the one that counts, since a server may be in another zone.

        A hand that is open when `midnight` passes still counts for its own day.
        """
        self._today = daily.read_date(today)
        overnight = self._day == self._today - timedelta(days=1) and midnight
        if self._day and not (overnight and self.sitting):
            self._open_day(self._day)

    @action
    def home(self) -> None:
        self.start_again()

    @action
    def hand_of_the_day(self) -> None:
        self.start_again()
        self._open_day(self._today)

    @action
    def start(self, theme: str | None = None) -> None:
        theme = theme if theme == MISSED else checked_theme(theme)
        self.start_again()
        self._theme = theme
        self._deal(miss_first=True)

    @action
    def next(self) -> None:
        """Misses that are due take turns with new puzzles."""
        was_repeat = self.given().is_repeat
        self._day = None
        self._deal(miss_first=not was_repeat)

    def _deal(self, miss_first: bool) -> None:
        only_misses = self._theme == MISSED
        theme = None if only_misses else self._theme
        fresh = None if only_misses else self.solver.fresh(theme, self._today)
        for position in self.solver.due(theme) if miss_first or not fresh else ():
            if self._sit_again(position):
                return
        if fresh:
            self.sit(fresh)
            return
        self.start_again()
        done = f"You have tried every puzzle {'of that theme' if theme else 'there is'} for now."
        self._notice = Notice("No more misses are due just now." if only_misses else done)

    def _sit_again(self, position: str) -> bool:
        try:
            parse_position(position)
        except CribbageError:  # it came in a damaged import
            self.solver.forget(position)
            return False
        self.sit(self.solver.again(position))
        return True

    def _open_link(self, line: str, occasion: str) -> None:
        position = str(parse_position(line))
        if (puzzle := self.solver.find(position)) is None:
            self._notice = Notice("That position is not one of this version’s puzzles.", position)
        elif self.solver.answer_at(Sitting(puzzle, occasion)):
            self.sit(Sitting(puzzle, occasion))
        elif occasion != FIRST_TRY and position in self.solver.due():
            self.sit(self.solver.again(position))
        else:
            self.sit(Sitting(puzzle))

    def _open_day(self, day: date) -> None:
        """An earlier day's hand is a puzzle like any other, unless it was answered on its day."""
        occasion = daily.occasion_of(day)
        if day > self._today and not self.solver.answers.on(occasion):
            self.start_again()
            self._notice = Notice(f"The hand for {day} is not out yet where you are.")
        else:
            self._notice = None
            puzzle, played = self._hand_for(day)
            self.sit(Sitting(puzzle, occasion if played or day == self._today else FIRST_TRY))
        self._day = day

    def _hand_for(self, day: date) -> tuple[Puzzle, bool]:
        """And whether it was answered on its day. If so it stays, whatever the set has become."""
        for answer in self.solver.answers.on(daily.occasion_of(day)):
            return self.solver.find(answer.puzzle.position) or answer.puzzle, True
        return daily.hands_from(day)[0], False

    def _shown_day(self, day: date, given: list[Answer]) -> ShownDay:
        assert self.sitting
        counts = self.sitting.occasion != FIRST_TRY
        streak = daily.streak(given, day).days if counts else 0
        answer = self.solver.answer_at(self.sitting) if self.is_answered else None
        share = daily.share_text(day, answer.right, streak) if answer else None
        return ShownDay(str(day), counts, streak, share)

    def _home(self, given: list[Answer]) -> Home:
        firsts = first_tries(given)
        tried, solved = (
            Counter(key for it in answers for key in (it.puzzle.kind, it.puzzle.theme))
            for answers in (firsts, [it for it in firsts if it.right])
        )
        themes = [
            Theme(key, THEMES[key], group, size, tried[key], solved[key])
            for key, size in theme_sizes().items()
            for group in ["kind" if key in KINDS else SKILLS[key].group]
        ]
        totals = len(firsts), sum(answer.right for answer in firsts)
        return Home(self._shown_today(given), themes, len(self.solver.due()), *totals)

    def _shown_today(self, given: list[Answer]) -> Today:
        try:
            position = parse_position(self._hand_for(self._today)[0].position)
        except CribbageError:  # a damaged import must not keep the page from opening
            position = parse_position(daily.hands_from(self._today)[0].position)
        results = daily.results(given, self._today)
        days = (self._today - timedelta(days=back) for back in reversed(range(_WEEK)))
        week = [(str(day), results.get(day.toordinal())) for day in days]
        return Today(position.hand, bool(position.dealer), week, daily.streak(given, self._today))
