"""The teacher's requests to read a list of names, and to add those pupils."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeVar

from cribbage.classroom.names import checked_name, folded, tidy
from cribbage.classroom.pupils import MOST_PUPILS
from cribbage.classroom.roster import garbled
from cribbage.classroom.roster.cells import ENCODINGS, Rows, is_workbook, read_sheets
from cribbage.classroom.roster.headings import Part
from cribbage.classroom.roster.layout import (
    MOST_COLUMNS,
    TOP_ROWS,
    Layout,
    Order,
    best_sheet,
    guess_layout,
)
from cribbage.classroom.roster.nicknames import fingerprint, recognised, told_apart
from cribbage.classroom.roster.people import Person, check_number, read_people
from cribbage.classroom.school_class import SchoolClass
from cribbage.errors import MalformedError, quoted
from cribbage.support.checks import Json, optional, required

Choice = TypeVar("Choice", bound=StrEnum)

_LONGEST_CELL = 60


class Proposal(NamedTuple):
    in_full: str
    nickname: str
    left_out: str | None


@dataclass
class Preview:
    """A list's rows, how they were read, and the pupils that gives."""

    workbook: bool
    encodings: list[tuple[str, str]]
    sheets: list[str] = field(default_factory=list)
    sheet: str = ""
    layout: Layout | None = None
    rows: Rows = field(default_factory=list)
    length: int = 0
    people: list[Proposal] = field(default_factory=list)
    garbled: str | None = None
    problem: str | None = None
    """A fault that another choice might cure."""


def preview(school_class: SchoolClass, content: bytes | str, told: Json) -> Preview:
    """What is not `told` (encoding, sheet, heading, columns, order, every_cell) is guessed."""
    is_text_file = isinstance(content, bytes) and not is_workbook(content)
    shown = Preview(is_workbook(content), list(ENCODINGS.items()) if is_text_file else [])
    try:
        sheets = read_sheets(content, optional(told, "encoding", str))
        title = optional(told, "sheet", str)
        shown.sheets, shown.sheet = list(sheets), title if title in sheets else best_sheet(sheets)
        rows = sheets[shown.sheet]
        shown.layout, shown.rows, shown.length = _layout(rows, told), _top(rows), len(rows)
        shown.people = _proposed(school_class, read_people(rows, shown.layout))
        shown.garbled = garbled([each.in_full for each in shown.people]) if is_text_file else None
    except MalformedError as error:
        shown.problem = str(error)
    return shown


def enrol(school_class: SchoolClass, names: list[str], in_full: list[str] | None) -> int:
    """Add these nicknames. `in_full` has the same pupils as they were listed."""
    if in_full is None:
        return school_class.pupils.add_missing(filter(str.strip, names))
    check_number(names)
    members = school_class.pupils.fingerprints()
    listed: dict[str, str] = {}
    for name, full in zip(names, in_full, strict=False):
        if not tidy(name):
            raise MalformedError(f"Type a nickname for {quoted(full)}.")
        nickname, mark = checked_name(name, "nickname"), fingerprint(full)
        if folded(nickname) in map(folded, listed):
            raise MalformedError(f"Two pupils would be called {nickname}. Change one of them.")
        # A list of bare first names does not undo what a fuller list told.
        listed[nickname] = (mark == fingerprint(nickname) and members.get(nickname)) or mark
    return school_class.pupils.add_listed(listed)


def _layout(rows: Rows, told: Json) -> Layout:
    heading = optional(told, "heading", int)
    if not 0 <= (heading or 0) <= TOP_ROWS:
        raise MalformedError(f"The headings must be in the first {TOP_ROWS} rows.")
    layout = guess_layout(rows, heading)
    if (columns := optional(told, "columns", dict)) is not None:
        places = {_one_of(Part, part): required(columns, part, int) for part in columns}
        if not all(0 <= place < MOST_COLUMNS for place in places.values()):
            raise MalformedError(f"The names must be in the first {MOST_COLUMNS} columns.")
        layout = layout._replace(columns=places)
    if order := optional(told, "order", str):
        layout = layout._replace(order=_one_of(Order, order))
    if (every_cell := optional(told, "every_cell", bool)) is not None:
        layout = layout._replace(every_cell=every_cell)
    return layout


def _top(rows: Rows) -> Rows:
    top = [[tidy(cell[:_LONGEST_CELL]) for cell in row[:MOST_COLUMNS]] for row in rows[:TOP_ROWS]]
    width = max((at + 1 for row in top for at, cell in enumerate(row) if cell), default=0)
    return [(row + [""] * width)[:width] for row in top]


def _one_of(choices: type[Choice], value: str) -> Choice:
    if value not in list(choices):
        raise MalformedError(f"{quoted(value)} is not one of {', '.join(choices)}.")
    return choices(value)


def _proposed(school_class: SchoolClass, people: list[Person]) -> list[Proposal]:
    """Pupils first, and then the rows that were left out, which the teacher may still take."""
    pupils = [person for person in people if not person.left_out]
    others = [person for person in people if person.left_out][:MOST_PUPILS]
    check_number(pupils)
    members = school_class.pupils.fingerprints()
    everyone = pupils + others
    known = recognised(everyone, members)
    newcomers = [person for at, person in enumerate(pupils) if at not in known]
    names = told_apart(newcomers, members)
    rest = [person for at, person in enumerate(others, len(pupils)) if at not in known]
    fresh = iter(names + told_apart(rest, [*members, *names]))
    nicknames = [known.get(at) or next(fresh) for at in range(len(everyone))]
    return [
        Proposal(it.in_full, name, it.left_out)
        for it, name in zip(everyone, nicknames, strict=True)
    ]
