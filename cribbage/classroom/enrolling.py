"""The teacher's requests to read a list of names, and to add those pupils."""

import base64
from enum import StrEnum
from typing import TypeVar

from cribbage.classroom.live import Json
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
from cribbage.support.fields import optional, required
from cribbage.support.text import MAX_BYTES

Choice = TypeVar("Choice", bound=StrEnum)

_LONGEST_CELL = 60


def preview(school_class: SchoolClass, question: Json) -> Json:
    """The rows of a file or of pasted `text`, how they were read, and the pupils that gives.

    Whatever the question does not say (encoding, sheet, heading, columns, order, every_cell) is
    guessed. A fault that another choice might cure is given as `problem`, beside the choices.
    """
    content = _content(question)
    is_text_file = isinstance(content, bytes) and not is_workbook(content)
    shown: Json = {
        "workbook": is_workbook(content),
        "encodings": list(ENCODINGS.items()) if is_text_file else [],
        "people": [],
    }
    try:
        sheets = read_sheets(content, optional(question, "encoding", str))
        title = optional(question, "sheet", str)
        title = title if title in sheets else best_sheet(sheets)
        layout = _layout(sheets[title], question)
        shown |= {"sheets": list(sheets), "sheet": title, **layout._asdict()}
        shown |= _top_rows(sheets[title])
        shown["people"] = _proposed(school_class, read_people(sheets[title], layout))
    except MalformedError as error:
        return shown | {"problem": str(error)}
    names = [person["in_full"] for person in shown["people"]]
    return shown | {"garbled": garbled(names) if is_text_file else None}


def enrol(school_class: SchoolClass, action: Json) -> int:
    """Add the nicknames in `names`, one to a line. `in_full` has the same pupils as listed."""
    names = required(action, "names", str).split("\n")
    in_full = optional(action, "in_full", str)
    if in_full is None:
        return school_class.pupils.add_missing(filter(str.strip, names))
    check_number(names)
    members = school_class.pupils.fingerprints()
    listed: dict[str, str] = {}
    for name, full in zip(names, in_full.split("\n"), strict=False):
        if not tidy(name):
            raise MalformedError(f"Type a nickname for {quoted(full)}.")
        nickname, mark = checked_name(name, "nickname"), fingerprint(full)
        if folded(nickname) in map(folded, listed):
            raise MalformedError(f"Two pupils would be called {nickname}. Change one of them.")
        # A list of bare first names does not undo what a fuller list told.
        listed[nickname] = (mark == fingerprint(nickname) and members.get(nickname)) or mark
    return school_class.pupils.add_listed(listed)


def _content(question: Json) -> bytes | str:
    if (text := optional(question, "text", str)) is not None:
        return text
    content = optional(question, "base64", str)
    if content is None:
        raise MalformedError(f"The roster is too large: the limit is {MAX_BYTES / 1e6:g} MB.")
    try:
        return base64.b64decode(content)
    except ValueError as error:
        raise MalformedError("The file did not arrive whole. Choose it again.") from error


def _layout(rows: Rows, question: Json) -> Layout:
    heading = optional(question, "heading", int)
    if not 0 <= (heading or 0) <= TOP_ROWS:
        raise MalformedError(f"The headings must be in the first {TOP_ROWS} rows.")
    layout = guess_layout(rows, heading)
    if (columns := optional(question, "columns", dict)) is not None:
        places = {_one_of(Part, part): required(columns, part, int) for part in columns}
        if not all(0 <= place < MOST_COLUMNS for place in places.values()):
            raise MalformedError(f"The names must be in the first {MOST_COLUMNS} columns.")
        layout = layout._replace(columns=places)
    if order := optional(question, "order", str):
        layout = layout._replace(order=_one_of(Order, order))
    if (every_cell := optional(question, "every_cell", bool)) is not None:
        layout = layout._replace(every_cell=every_cell)
    return layout


def _one_of(choices: type[Choice], value: str) -> Choice:
    if value not in list(choices):
        raise MalformedError(f"{quoted(value)} is not one of {', '.join(choices)}.")
    return choices(value)


def _top_rows(rows: Rows) -> Json:
    top = [[tidy(cell[:_LONGEST_CELL]) for cell in row[:MOST_COLUMNS]] for row in rows[:TOP_ROWS]]
    width = max((at + 1 for row in top for at, cell in enumerate(row) if cell), default=0)
    return {"rows": [(row + [""] * width)[:width] for row in top], "length": len(rows)}


def _proposed(school_class: SchoolClass, people: list[Person]) -> list[Json]:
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
    return [
        {
            "in_full": person.in_full,
            "nickname": known.get(at) or next(fresh),
            "left_out": person.left_out,
        }
        for at, person in enumerate(everyone)
    ]
