"""The review page: one open game, one being entered, or the list and studies of all of them."""

from contextlib import suppress
from itertools import count
from typing import Any, Literal, NamedTuple

from cribbage.coach.measures import Measure, measure_of
from cribbage.engine import Game
from cribbage.errors import CribbageError, IllegalError, MalformedError, quoted
from cribbage.pages.page import Download, PersonalPage, Query, action, plain, question
from cribbage.record import PartialGame, parse_record, record_text
from cribbage.reviewing import PartialReport, Report, review, summary
from cribbage.reviewing.entering import Check, Sheet, blank_sheet, checked, read_sheet, sheet_game
from cribbage.reviewing.fairness import FAIRNESS, Fairness, fairness_panel
from cribbage.reviewing.gaps import Remark
from cribbage.reviewing.leaks import LEAKS, Leak, leaks
from cribbage.reviewing.partial_steps import partial_steps
from cribbage.reviewing.steps import Step, steps
from cribbage.reviewing.studies import ALL_GAMES, catch_up, findings
from cribbage.reviewing.summary import headline, losing_move
from cribbage.rules import VARIANTS, Rules, has_winning_chances
from cribbage.scene.viewer import Viewer, pronoun
from cribbage.storage import Profile
from cribbage.storage.games import FRIEND, SHARED
from cribbage.storage.library import Entry, Library, question_id
from cribbage.storage.profile import Draft
from cribbage.support import checks
from cribbage.support.checks import Json
from cribbage.trainer.schedule import Schedule

Tab = Literal["games", "leaks", "fairness"]

PAGE_SIZE = 10
SPANS = (20, 100, ALL_GAMES)
"""How many of the latest games the leaks and the odds may cover."""
_STUDIES = {"leaks": LEAKS, "fairness": FAIRNESS}
_SECONDS_AT_A_TIME = 0.5
_OPENINGS = count()
_NEW = "new"
"""In place of an id, for the game that is being entered for the first time."""


class Heading(NamedTuple):
    id: str
    date: float | None
    added: bool
    own: bool
    title: str
    about: str
    won: bool | None


class GameList(NamedTuple):
    total: int
    page: int
    pages: int
    games: list[Heading]
    samples: list[Heading]
    half_entered: bool
    screen: Literal["games"] = "games"


class StudyPanel(NamedTuple):
    screen: Tab
    span: int
    games: int
    waiting: int
    leaks: list[Leak]
    fairness: Fairness | None
    spans: tuple[int, ...] = SPANS


class OpenGame(NamedTuple):
    """Every step is here, so that stepping needs no round trip."""

    opening: int
    start: int
    heading: Heading
    seat: int
    players: tuple[str, ...]
    played_as: str
    verdict: str
    unit: Literal["chance", "points"]
    accuracy: str
    note: str | None
    points: list[summary.Line]
    chance: list[summary.Line]
    luck: list[summary.Line]
    steps: list[Step]
    doubts: tuple[Remark, ...]
    unjudged: tuple[Remark, ...]
    can_correct: bool
    measure: Measure
    """Of the chart."""
    ledger_name: str
    """What the lines of `chance` are in."""
    alone: bool
    screen: Literal["game"] = "game"


class Shape(NamedTuple):
    seats: int
    sides: int
    dealt: int
    laid_away: int
    target: int


class Entering(NamedTuple):
    """The view keeps its own copy of the sheet, so that no tap waits for an answer."""

    opening: int
    id: str
    sheet: Sheet
    check: Check
    shapes: dict[str, Shape]
    screen: Literal["entry"] = "entry"


class ReviewPage(PersonalPage):
    script = "review/view.js"

    def __init__(
        self,
        game: Game | PartialGame | str | None = None,
        seat: int | None = None,
        profile: Profile | None = None,
        alone: bool = False,
    ) -> None:
        """With `alone` there is only this game, and no way to any other."""
        self._alone = alone
        if not isinstance(game, Game | PartialGame | str | None):
            raise MalformedError(f"Review takes a Game or a saved game's id, not {quoted(game)}.")
        super().__init__(profile)
        self._library = Library(self.profile)
        self._tab: Tab = "games"
        self._page, self._spans = 0, {"leaks": SPANS[0], "fairness": ALL_GAMES}
        self._open: tuple[Entry, OpenGame] | None = None
        self._entering: Entering | None = None
        if isinstance(game, str):
            self._show(self._library.get(game), checks.plain(seat))
        elif game is not None:
            self._show(Entry("", record_text(game)), checks.plain(seat))

    def snapshot(self) -> OpenGame | Entering | GameList | StudyPanel:
        if self._entering:
            return self._entering
        if self._open:
            return self._open[1]
        if self._tab == "games":
            total = len(self._library)
            pages = max(1, -(-total // PAGE_SIZE))
            page = self._page = min(self._page, pages - 1)
            games = self._library.newest(PAGE_SIZE, page * PAGE_SIZE)
            samples = self._library.samples()
            headings = [*map(_heading, games)], [*map(_heading, samples)]
            begun = self._sheet(_NEW)
            return GameList(total, page, pages, *headings, bool(begun and begun.filled))
        span, is_leaks = self._spans[self._tab], self._tab == "leaks"
        found = findings(self.profile, _STUDIES[self._tab], span)
        ranked, odds = (leaks(found), None) if is_leaks else ([], fairness_panel(found))
        return StudyPanel(self._tab, span, len(found.by_game), found.waiting, ranked, odds)

    def address(self) -> Query:
        if self._entering:
            return {"enter": self._entering.id}
        if not self._open:
            return {} if self._tab == "games" else {"tab": self._tab}
        entry, shown = self._open
        place = {"game": entry.id} | ({} if shown.seat == entry.seat else {"seat": str(shown.seat)})
        return place if entry.id else {}

    def go_to(self, query: Query) -> None:
        """`move` is the action on the table, which the view adds to the address as it steps."""
        seat, move = (query.get(name, "")[:6] for name in ("seat", "move"))
        if "enter" in query:
            self.enter(query["enter"])
        elif "game" in query:
            entry, at = self._library.get(query["game"]), int(move) if move.isdecimal() else 0
            self._show(entry, int(seat) if seat.isdecimal() else None, at)
        elif "tab" in query:
            self.act({"type": "tab", "tab": query["tab"]})

    def act(self, request: Json) -> Any:
        if self._alone and request.get("type") != "seat":
            raise IllegalError("This page shows only that game.")
        return super().act(request)

    def start_again(self) -> None:
        self._entering = None
        if self._open and self._open[0].is_kept:
            self._open = None

    @action
    def open(self, id: str, at: int = 0) -> None:
        self._show(self._library.get(id), None, at)

    @action
    def close(self) -> None:
        self._open = self._entering = None

    @action
    def tab(self, tab: Tab) -> None:
        self._open, self._entering, self._tab = None, None, tab

    @action
    def page(self, page: int) -> None:
        self._page = max(0, page)

    @action
    def span(self, games: Literal[20, 100, -1]) -> None:
        self._spans[self._tab] = games

    @action
    def catch_up(self) -> None:
        if study := _STUDIES.get(self._tab):
            catch_up(self.profile, study, self._spans[self._tab], _SECONDS_AT_A_TIME)

    @action
    def add(self, text: str = "", base64: bytes | None = None) -> None:
        game = _begun(parse_record(text if base64 is None else base64))
        self._show(self._library.add(game))

    @action
    def enter(self, id: str = _NEW) -> None:
        """Take up the game that is half entered, or correct one that was entered before."""
        sheet = self._sheet(id)
        id, sheet = (id, sheet) if sheet else (_NEW, self._sheet(_NEW) or blank_sheet())
        shapes = {variant: _shape(Rules(variant)) for variant in VARIANTS}
        self._open, self._entering = (
            None,
            Entering(next(_OPENINGS), id, sheet, checked(sheet), shapes),
        )

    @action
    def note(self, sheet: dict[str, Any]) -> None:
        """Keep the sheet as it now stands, right or wrong."""
        entering, read = self._entered(), read_sheet(sheet)
        self._draft(entering.id).save(plain(read))
        self._entering = entering._replace(sheet=read, check=checked(read))

    @action
    def start_over(self) -> None:
        if self._entered().id == _NEW:
            self._draft(_NEW).save(None)
            self.enter()

    @action
    def finish(self, sheet: dict[str, Any]) -> None:
        """The sheet is kept with the game, so that it can be corrected."""
        self.note(sheet)
        entering = self._entered()
        entry = self._library.add(sheet_game(entering.sheet))
        self._library.mark(entry.id, 0)
        self._draft(entry.id).save(plain(entering.sheet._replace(at=0)))
        if entry.id != entering.id:
            self.remove(entering.id)
        self._show(self._library.get(entry.id))

    @action
    def remove(self, id: str) -> None:
        self._library.remove(id)
        if self._sheet(id):
            self._draft(id).save(None)
        self._open = None

    @action
    def seat(self, seat: int, at: int = 0) -> None:
        self._show(self._opened()[0], seat, at)

    @action
    def own(self, own: bool) -> None:
        """Say whether the seat on view was the person's."""
        entry, shown = self._opened()
        if not entry.is_kept:
            raise IllegalError("Only a saved game can be marked as yours.")
        self._library.mark(entry.id, shown.seat if own else None)
        if own:  # the trainer's questions from another seat were somebody else's
            others = (
                index for index, seat in enumerate(_movers(entry, shown.seat)) if seat != shown.seat
            )
            Schedule(self.profile).drop(*(question_id(entry.id, index) for index in others))
        entry = self._library.get(entry.id)
        self._open = entry, shown._replace(heading=_heading(entry, shown.seat))

    @question
    def export(self) -> Download:
        entry, _ = self._opened()
        return Download(f"cribbage-{entry.id[-8:] or 'game'}.toml", entry.record)

    def _opened(self) -> tuple[Entry, OpenGame]:
        if self._open is None:
            raise IllegalError("Open a game first.")
        return self._open

    def _entered(self) -> Entering:
        if self._entering is None:
            raise IllegalError("No game is being entered.")
        return self._entering

    def _draft(self, id: str) -> Draft:
        return Draft(self.profile, f"review/{id.encode(errors='replace').decode()}")

    def _sheet(self, id: str) -> Sheet | None:
        with suppress(CribbageError):
            return read_sheet(self._draft(id).read() or {})
        return None

    def _show(self, entry: Entry, seat: int | None = None, at: int = 0) -> None:
        seat = entry.seat if seat is None else seat
        report: Report | PartialReport = review(_begun(entry.game()), seat)
        whole = report if isinstance(report, Report) else None
        moments = steps(report) if isinstance(report, Report) else partial_steps(report)
        name = report.game.players[seat]
        shown = OpenGame(
            opening=next(_OPENINGS),
            start=sum(step.action < at for step in moments[:-1]),
            heading=_heading(entry, seat),
            seat=seat,
            players=report.game.players,
            played_as="I played this game" if pronoun(name) else f"I played as {name}",
            verdict=headline(whole) if whole else summary.KNOWN_IN_PART,
            unit="chance" if whole and (whole.expected or losing_move(whole)) else "points",
            accuracy=summary.accuracy(report),
            note=None if has_winning_chances(report.game.rules) else summary.POINTS_ONLY,
            points=summary.points_lines(whole) if whole else [],
            chance=summary.chance_lines(whole) if whole else [],
            luck=summary.luck_lines(whole) if whole else [],
            steps=moments,
            doubts=report.doubts,
            unjudged=report.unjudged,
            can_correct=entry.added and self._sheet(entry.id) is not None,
            measure=measure_of(report.game.rules),
            ledger_name=summary.ledger_name(report.game.rules),
            alone=self._alone,
        )
        self._open, self._entering = (entry, shown), None


def _shape(rules: Rules) -> Shape:
    return Shape(rules.seats, rules.sides, rules.cards_dealt, rules.cards_laid_away, rules.target)


def _movers(entry: Entry, otherwise: int) -> list[int]:
    """The seat that took each action."""
    game = entry.game()
    if isinstance(game, Game):
        return [getattr(each, "seat", otherwise) for each in game.actions]
    return [deal.moments[place].seat for _, deal, place in game.moments()]


def _begun(game: Game | PartialGame) -> Game | PartialGame:
    if not game.deals:
        raise IllegalError("This game has no deal yet, so there is nothing to review.")
    return game


def _heading(entry: Entry, seat: int | None = None) -> Heading:
    seat = entry.seat if seat is None else seat
    kept = entry.id, entry.date, entry.added, entry.is_own and seat == entry.seat
    try:
        game = entry.game()
    except (IllegalError, MalformedError) as error:
        return Heading(*kept, "A damaged record", str(error), None)
    rules, viewer = game.rules, Viewer.of(game)
    rivals = [n for n in range(rules.seats) if rules.side_of(n) != rules.side_of(entry.seat)]
    who = f"against {' and '.join(viewer.who(n).object for n in rivals)} ({entry.level})"
    if entry.level in (None, SHARED, FRIEND):
        who = " v ".join(map(viewer.side_name, range(rules.sides)))
    about = f"{rules.variant.capitalize()} to {rules.target} · {who}"
    about += f" · {rules.stakes}" * (rules.stakes != "win")
    about += " · known in part" * isinstance(game, PartialGame)
    won = None if game.winner is None else game.winner == rules.side_of(seat)
    return Heading(*kept, summary.outcome(game, seat), about, won)
