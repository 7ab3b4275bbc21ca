"""A class's results as CSV files. Personal codes are in none of them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from cribbage.classroom import activities
from cribbage.classroom.results import MEASURES, results
from cribbage.classroom.school_class import SchoolClass
from cribbage.classroom.tournament import boards
from cribbage.classroom.tournament.rounds import Tournament
from cribbage.errors import MalformedError, quoted
from cribbage.trainer.attempts import skill_summaries
from cribbage.trainer.skills import SKILLS

Cell = str | int | float | None
Rows = Iterator[Sequence[Cell]]


def _assignments(school_class: SchoolClass) -> Rows:
    """A mark book: a row for each pupil, and two columns for each assignment."""
    work = school_class.assignments.all()
    by_work = [results(school_class.database, assignment) for assignment in work]
    headings = ((f"{a.title}: % done", f"{a.title}: {MEASURES[a.kind]}") for a in work)
    yield ["Nickname", *(heading for pair in headings for heading in pair)]
    for pupil in school_class.pupils.all():
        row: list[Cell] = [pupil.nickname]
        for result in (found.get(pupil.id) for found in by_work):
            row += [_percent(result.standing.done), result.figure] if result else [0, None]
        yield row


def _skills(school_class: SchoolClass, since: float) -> Rows:
    summaries = skill_summaries(school_class.database, since)
    yield ["Nickname", "Skill", "Tries", "% right", "Right"]
    for pupil in school_class.pupils.all():
        for key, skill in SKILLS.items():
            if summary := summaries.get(pupil.id, {}).get(key):
                share = _percent(summary.accuracy)
                yield [pupil.nickname, skill.label, summary.tries, share, summary.right]


def _live_answers(school_class: SchoolClass) -> Rows:
    pupils = school_class.pupils.all()
    yield ["Nickname", "Started", "Activity", "Answer", "Right"]
    for activity in school_class.live.all():
        answers, name = school_class.live.answers(activity), activities.describe(activity)
        started = f"{datetime.fromtimestamp(activity.created):%Y-%m-%d %H:%M}"
        for pupil in pupils:
            if (given := answers.get(pupil.id)) is not None:
                right = int(given in activity.solution["right"]) if activity.solution else None
                yield [pupil.nickname, started, name, given, right]


def _standings(school_class: SchoolClass, tournament: Tournament) -> Rows:
    by_choices = ["Points lost a choice", "Place by choices"] * tournament.plan.same_deals
    headings = ["Place", "Nickname", "Games", "Game points", "Won", "Spread", *by_choices]
    yield headings
    for it in school_class.tournaments.standings(tournament):
        row = (
            it.place,
            it.name,
            it.played,
            it.game_points,
            it.wins,
            it.spread,
            it.lost,
            it.choices_place,
        )
        yield row[: len(headings)]


def _games(school_class: SchoolClass, tournament: Tournament) -> Rows:
    yield ["Round", "Table", "Nickname", "Score", "Opponent", "Opponent's score"]
    for game in boards.all_games(school_class, tournament):
        first, second = game.scores if game.is_settled and game.scores else (None, None)
        yield [game.round, game.board, game.names[0], first, game.names[1], second]


def _percent(share: float) -> int:
    """Rounded, but 100 only for all and 0 only for none."""
    return min(max(round(100 * share), int(share > 0)), 100 - (share < 1))


def export(school_class: SchoolClass, what: str, since: float = 0, tournament_id: str = "") -> str:
    """`since` is the start of the period that the heat map shows, which the skills keep to."""
    match what:
        case "assignments":
            return csv_text(_assignments(school_class))
        case "skills":
            return csv_text(_skills(school_class, since))
        case "live-answers":
            return csv_text(_live_answers(school_class))
        case "standings" | "games" if tournament := school_class.tournaments.find(tournament_id):
            return csv_text((_games if what == "games" else _standings)(school_class, tournament))
    raise MalformedError(f"There is no export {quoted(what)}.")


_SIGNS = r"\s*[=+\-@＝＋－＠]"
# After a semicolon too, since that is where spreadsheets in many countries start a new cell.
_FORMULA = re.compile(rf"(^|;)(?={_SIGNS})")
_GUARD = re.compile(rf"(^|;)'(?={_SIGNS})")


def csv_text(rows: Iterable[Sequence[Cell]]) -> str:
    """The byte-order mark is what makes Excel read the text as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        writer.writerow([_FORMULA.sub(r"\1'", c) if isinstance(c, str) else c for c in row])
    return "\ufeff" + text.getvalue()


def unguarded(cell: str) -> str:
    """A cell's text without the apostrophe that kept it from being a formula."""
    return _GUARD.sub(r"\1", cell)
