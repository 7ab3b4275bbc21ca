"""The names in a class list, as spreadsheets and school systems save it.

Only names are read. Where first and last names have a column each, a pupil is known by their
first name, with as much of the last as tells two of them apart.
"""

import csv
import io
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from cribbage.classroom.names import LONGEST_NAME, folded, is_visible, tidy
from cribbage.classroom.pupils import MOST_PUPILS
from cribbage.classroom.spreadsheet import unguarded
from cribbage.errors import MalformedError
from cribbage.text import decode

Rows = list[list[str]]

_DELIMITERS = "\t;,|"
_MOST_ROWS = 20 * MOST_PUPILS
_TITLE_ROWS = 12
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

# Headings, without accents, spaces or punctuation. The earlier kinds make better nicknames.
_OWNER = "(?:pupil|student|learner|child|player|member|legal)?s?"
_HEADINGS = {
    "nickname": "nickname|preferred(?:first)?name|knownas|displayname|spitzname|surnom|apodo",
    "first": "(?:first|given|fore|christian)names?|first|vorname|prenom|nombre|voornaam|nome",
    "whole": "(?:full)?names?|naam|nom|navn|namn|schuler(?:in)?|eleve|alumn[oa]|leerling",
    "last": "(?:last|family|sur)name|last|nachname|familienname|apellidos?|achternaam|cognome",
}
_PEOPLE = re.compile("(?:nameof)?(?:pupil|student|learner|child|player|member)s?")
_REMARK = re.compile(r"#|(?:total|sum|count|average|end of \w+)\b\W*(?:$|\d|pupils|students)", re.I)


class _Table(NamedTuple):
    rows: Rows
    """Those below the headings."""
    columns: dict[str, int]
    width: int


def read_roster(content: bytes | str) -> list[str]:
    """The nicknames in a CSV file, in its order and all different."""
    if isinstance(content, bytes) and content.startswith(_WORKBOOK_MARKS):
        raise MalformedError("That is a workbook. In the spreadsheet, use Save As and choose CSV.")
    text = decode(content, "roster")
    if text.count("\n") > _MOST_ROWS:
        raise MalformedError(f"The roster is too long: the limit is {_MOST_ROWS:,} rows.")
    people = _people(_best_reading(text))
    if not people:
        raise MalformedError("The roster has no names. Put one in each row, under a heading Name.")
    if len(people) > MOST_PUPILS:
        raise MalformedError(
            f"The roster has {len(people):,} names: a class holds at most {MOST_PUPILS}."
        )
    return _told_apart(people)


def _best_reading(text: str) -> _Table:
    text = re.sub(r'\A"?sep=."?[^\n\w]*\n', "", text)  # Excel's note of the delimiter
    if '"' not in text:
        text = re.sub("[“”„]", '"', text)
    readings = {delimiter: _table(_rows(text, delimiter)) for delimiter in _DELIMITERS}
    # On a tie the tab wins, which leaves a lone column of "Last, First" whole.
    best = max(readings, key=lambda each: (bool(readings[each].columns), readings[each].width))
    if _rows(text + "\nend", best)[-1] != ["end"]:
        raise MalformedError("The roster has a quotation mark that is opened and never closed.")
    return readings[best]


def _rows(text: str, delimiter: str) -> Rows:
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise MalformedError(f"The roster is not CSV: {error}.") from error
    return [row for row in rows if any(map(str.strip, row))]


def _table(rows: Rows) -> _Table:
    found = [(_columns(row), at) for at, row in enumerate(rows[:_TITLE_ROWS])]
    headed = [(len(columns), _filled(rows[at]), -at) for columns, at in found if columns]
    if headed:
        at = -max(headed)[2]  # a title such as "Pupils" can pass for a heading, but is shorter
        return _Table(rows[at + 1 :], found[at][0], len(rows[at]))
    usual = sorted(map(_filled, rows))[len(rows) // 2] if rows else 0
    start = next((at for at, row in enumerate(rows) if _filled(row) >= min(usual, 2)), 0)
    return _Table(rows[start:], {}, usual)


def _filled(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _columns(row: list[str]) -> dict[str, int]:
    """Which kinds of name this row heads, and where."""
    letters = [
        re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", c[:99].casefold())) for c in row
    ]
    columns: dict[str, int] = {}
    for kind, pattern in _HEADINGS.items():
        heads = re.compile(f"{_OWNER}(?:{pattern})").fullmatch
        if places := [at for at, heading in enumerate(letters) if heads(heading)]:
            columns[kind] = places[0]
    if columns.keys() - {"last"}:
        return columns
    vague = [at for at, heading in enumerate(letters) if _PEOPLE.fullmatch(heading)]
    return {"whole": vague[0]} if vague else columns


def _people(table: _Table) -> list[tuple[str, str]]:
    """Each pupil's name, and their last name if it stands apart."""
    columns = table.columns or _guessed_columns(table.rows)
    people = []
    for row in table.rows:
        cells = {kind: _cell(row, at) for kind, at in columns.items()}
        first = next(filter(None, (_cell(row, at) for at in range(len(row)))), "")
        name = next(filter(None, cells.values()), "")
        repeats_headings = set(_columns(row).values()) == set(columns.values())
        if (
            is_visible(name[: LONGEST_NAME // 2])
            and not repeats_headings
            and not _REMARK.match(first)
        ):
            # Beside "Vorname" or "Prénom", the plain "Name" or "Nom" is the last name.
            last = cells.get("last") or cells.get("whole", "")
            people.append((name, last.removeprefix(name).strip()))
    return people


def _guessed_columns(rows: Rows) -> dict[str, int]:
    """With no headings, names are in the first column that is mostly words."""
    wordy = Counter(
        at
        for row in rows
        for at, cell in enumerate(row)
        if any(map(str.isalpha, cell)) and not re.search(r"@|\d\d", cell)
    )
    most = max(wordy.values(), default=0)
    return {"whole": min((at for at, count in wordy.items() if 2 * count > most), default=0)}


def _cell(row: list[str], at: int) -> str:
    return unguarded(tidy(row[at])) if at < len(row) else ""


def _told_apart(people: list[tuple[str, str]]) -> list[str]:
    names = [name for name, _ in people]
    for length in (1, LONGEST_NAME):
        uses = Counter(map(folded, names))
        names = [
            f"{first} {last[:length]}".strip() if uses[folded(name)] > 1 else name
            for name, (first, last) in zip(names, people, strict=True)
        ]
    chosen: dict[str, str] = {}
    for name in names:
        candidate, number = tidy(name[:LONGEST_NAME]), 1
        while folded(candidate) in chosen:
            number += 1
            candidate = tidy(f"{name[: LONGEST_NAME - 4]} {number}")
        chosen[folded(candidate)] = candidate
    return list(chosen.values())
