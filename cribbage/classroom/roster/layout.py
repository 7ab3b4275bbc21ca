"""Where the names are among the cells: a guess, which the teacher can correct."""

import re
from collections import Counter
from enum import StrEnum
from statistics import median_high
from typing import NamedTuple

from cribbage.classroom.roster.cells import Rows, filled
from cribbage.classroom.roster.headings import Part, named_columns, puts_surname_first

TOP_ROWS = 40
"""The headings are within these, and the guess looks no further for them."""
MOST_COLUMNS = 100
_SAMPLE_ROWS = 200


class Order(StrEnum):
    """How to read a whole name that has one column."""

    AS_WRITTEN = "written"
    FIRST_LAST = "first-last"
    LAST_FIRST = "last-first"


class Layout(NamedTuple):
    heading: int
    """The row of headings, counted from 1. 0 if there is none."""
    columns: dict[Part, int]
    order: Order = Order.AS_WRITTEN
    every_cell: bool = False
    """Each cell is a pupil, as in "Ann, Bob, Cy" or a seating plan."""


def best_sheet(sheets: dict[str, Rows]) -> str:
    """The sheet likeliest to be the list. On a tie the first, which for text is split at tabs."""

    def merit(title: str) -> tuple[int, float]:
        rows = _sample(sheets[title])
        if heading := _known_heading(rows):
            headings = rows[heading - 1]
            return 1 + len(named_columns(headings)), len(filled(headings))
        width = _usual_width(rows)
        # A register's "Smith, Ann" is one name, and beats the two columns that a comma would make.
        return bool(_name_columns(rows)), 2.5 if width == 1 and _is_register(rows) else width

    return max(sheets, key=merit)


def guess_layout(rows: Rows, heading: int | None = None) -> Layout:
    rows = _sample(rows)
    if heading is None:
        heading = _known_heading(rows) or _unknown_heading(rows)
    headings = rows[heading - 1] if 0 < heading <= len(rows) else []
    body = [row for row in rows[heading:] if any(row)]
    columns = _columns(named_columns(headings), body)
    if not heading and len(body) == 1:
        cells = filled(body[0])
        addressed = all(cell.endswith(">") and "@" in cell for cell in cells)  # an email's To line
        if addressed or (len(cells) > 2 and all(map(could_be_name, cells))):
            return Layout(0, columns, every_cell=True)
    at = columns.get(Part.WHOLE)
    if at is None:
        return Layout(heading, columns)
    names = filled(_column(body, at))
    with_comma = 2 * sum("," in name for name in names) > len(names)
    if with_comma or any(map(puts_surname_first, headings[at : at + 1])):
        return Layout(heading, columns, Order.LAST_FIRST)
    return Layout(heading, columns)


def could_be_name(cell: str) -> bool:
    return any(map(str.isalpha, cell[:99])) and not re.search(r"@|\d\d|^\d", cell)


def _sample(rows: Rows) -> Rows:
    sample = [row[:MOST_COLUMNS] for row in rows[:TOP_ROWS]]
    return sample + [row[:MOST_COLUMNS] for row in rows[TOP_ROWS:] if any(row)][:_SAMPLE_ROWS]


def _column(rows: Rows, at: int) -> list[str]:
    return [row[at] if at < len(row) else "" for row in rows]


def _usual_width(rows: Rows) -> int:
    return median_high([len(filled(row)) for row in rows if any(row)] or [0])


def _is_register(rows: Rows) -> bool:
    lines = [cell for row in rows for cell in filled(row)]
    found = (re.fullmatch(r"[^,\d@]+, ([^,\d@]+)", line[:200]) for line in lines)
    first_names = {match[1] for match in found if match and not match[1].islower()}
    return 2 * len(first_names) > len(lines)


def _known_heading(rows: Rows) -> int:
    found = []
    for at, row in enumerate(rows[:TOP_ROWS]):
        columns = named_columns(row)
        below = [other for other in rows[at + 1 :] if any(other)][:1]
        above = [other for other in rows[:at] if any(other)][-1:]
        # "Student" in row after row is a role.
        is_role = len(columns) == 1 and any(
            _column([other], place) == [row[place]] and len(filled(other)) > 1 and other != row
            for other in above + below
            for place in columns.values()
        )
        if columns and not is_role:
            found.append((len(columns), len(filled(row)), -at))
    # A title such as "Pupils" can pass for a heading, but is shorter.
    return 1 - max(found)[2] if found else 0


def _unknown_heading(rows: Rows) -> int:
    """Headings in any language show as a row of words above a column of numbers or addresses."""
    width = min(_usual_width(rows), 2)
    at = next((at for at, row in enumerate(rows[:TOP_ROWS]) if len(filled(row)) >= width), 0)
    body = [row for row in rows[at + 1 :] if len(filled(row)) >= width and any(row)]
    if not body or width < 2 or any("@" in cell or cell.isdigit() for cell in rows[at]):
        return 0
    for place, cell in enumerate(rows[at]):
        numbers = [bool(re.search(r"[\d@]", each)) for each in filled(_column(body, place))]
        is_word = cell and not re.search(r"\d", cell)
        if is_word and 3 * sum(numbers) > 2 * len(numbers):
            return at + 1
    return 0


def _name_columns(rows: Rows) -> list[int]:
    """Those that are mostly words, and not one word over and over."""
    wordy = Counter(at for row in rows for at, cell in enumerate(row) if could_be_name(cell))
    most = max(wordy.values(), default=0)
    found = sorted(
        at for at, count in wordy.items() if 2 * count > max(most, len(filled(_column(rows, at))))
    )
    varied = [at for at in found if 2 * len(set(filled(_column(rows, at)))) > wordy[at]]
    return varied or found


def _columns(named: dict[Part, int], body: Rows) -> dict[Part, int]:
    if named.keys() - {Part.LAST}:
        return _disambiguated(named, body)
    likely = _name_columns(body)
    if named:
        last = named[Part.LAST]
        beside = [at for at in (last + 1, last - 1) if at in likely]
        return named | {Part.FIRST: beside[0]} if beside else named
    at = likely[0] if likely else 0
    pairs = [row[at : at + 2] for row in body if len(filled(row[at : at + 2])) == 2]
    is_pair = at + 1 in likely and all(
        len(second) > 1 and not second.islower() and not re.search(r"\d", second)
        for _, second in pairs
    )
    if not is_pair or all(" " in name for name, _ in pairs):
        return {Part.WHOLE: at}
    if all(name.isupper() and not second.isupper() for name, second in pairs):
        return {Part.LAST: at, Part.FIRST: at + 1}
    return {Part.FIRST: at, Part.LAST: at + 1}


def _disambiguated(named: dict[Part, int], body: Rows) -> dict[Part, int]:
    """Beside "Vorname" a plain "Name" is the surname, and beside "Surname" the first name."""
    missing = {Part.FIRST, Part.LAST} - named.keys()
    if Part.WHOLE not in named or len(missing) != 1:
        return named
    (given,) = {Part.FIRST, Part.LAST} - missing
    both = zip(_column(body, named[given]), _column(body, named[Part.WHOLE]), strict=True)
    if all(part in whole for part, whole in both):
        return named
    return {(missing.pop() if part == Part.WHOLE else part): at for part, at in named.items()}
