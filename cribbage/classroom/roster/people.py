"""The people in a list's rows, and why some rows are not pupils."""

import re
from collections.abc import Iterator, Sized
from typing import NamedTuple

from cribbage.classroom.exports import unguarded
from cribbage.classroom.names import LONGEST_NAME, folded, is_visible, tidy
from cribbage.classroom.pupils import MOST_PUPILS
from cribbage.classroom.roster.cells import Rows, filled
from cribbage.classroom.roster.headings import Part, named_columns, plain
from cribbage.classroom.roster.layout import MOST_COLUMNS, Layout, Order, could_be_name
from cribbage.errors import MalformedError

_REMARK = re.compile(
    r"""(?:
      (?:class\ |grand\ |sub)?(?:totals?|average|median) | (?:due\ )?date | end\ of\ \w+ | out\ of
    | (?:max\w*\.?\ |total\ )?(?:points|marks|score)(?:\ possible)? | weight(?:ing)? | maximum
    | (?:printed|generated|exported)(?:\ on|\ by|\ at)? | page\ \d+\ of | number\ of
    | gesamt | summe | moyenne | razem | итого | всего
    )\b\W*(?:$|\d|pupils|students)""",
    re.IGNORECASE | re.VERBOSE,
)
_ALSO_A_NAME = re.compile(r"(?:sum|count|mean)\b\W*", re.IGNORECASE)
_AROUND_A_NAME = re.compile(r"^(?:\d+[.)]|•)\s+(?=[^\W\d])|(?<=\s)<\S+@\S+>$")
_STAFF = re.compile("(?:co|nonediting)?(?:teacher|organi[sz]er|instructor)|ta|owner|host")
_ROLE_HEADING = re.compile("(?:user)?(?:roles?|type)|rolle|rol")
_ID_HEADING = re.compile("(?:student|pupil|user)(?:id|number)|id|upn|username")
_LOG_HEADING = re.compile("join(?:ed|time)|timestamp|useraction")


class Person(NamedTuple):
    name: str
    """What to call them, if nobody else is called that."""
    surname: str
    in_full: str
    left_out: str = ""
    """Why this row is not taken for a pupil."""


def read_people(rows: Rows, layout: Layout) -> list[Person]:
    """Everyone below the headings, in order. Somebody who is listed twice appears once."""
    if layout.every_cell:
        cells = [cell for row in rows[layout.heading :] for cell in filled(row)]
        check_number(cells)
        people = [_person({Part.WHOLE: cell}, layout.order) for cell in cells]
    else:
        people = list(_in_rows(rows, layout))
    return [person for person in people if is_visible(person.name[: LONGEST_NAME // 2])]


def check_number(names: Sized) -> None:
    if len(names) > MOST_PUPILS:
        raise MalformedError(
            f"The roster has {len(names):,} names: a class holds at most {MOST_PUPILS}."
        )


def _in_rows(rows: Rows, layout: Layout) -> Iterator[Person]:
    rows = [row[:MOST_COLUMNS] for row in rows]
    headings = rows[layout.heading - 1] if 0 < layout.heading <= len(rows) else []
    labels = [plain(heading) for heading in headings]
    body = rows[layout.heading :]
    is_wide = 2 * sum(len(filled(row)) > 1 for row in body) > sum(map(any, body))
    seen: set[object] = set()
    elsewhere = False
    for at, row in enumerate(body):
        before = body[at - 1] if at else headings
        if headings and [plain(cell) for cell in filled(row)[:3]] == filled(labels)[:3]:
            if row == headings or named_columns(row):
                elsewhere = False
                continue
        elif headings and len(filled(before)) < 2 < len(filled(row)) and _heads_a_table(row):
            elsewhere = True
            continue
        cells = {part: row[place] for part, place in layout.columns.items() if place < len(row)}
        person = _person(cells, layout.order)
        identity = _identity(row, labels)
        if not person.name or (identity and (folded(person.in_full), identity) in seen):
            continue
        seen.add((folded(person.in_full), identity))
        stands_alone = is_wide and len(filled(row)) == 1
        if stands_alone and _is_title(body, at, headings):
            reason = "A title"
        else:
            reason = _not_a_pupil(person, row, labels) or ("In another table" if elsewhere else "")
        yield Person(person.in_full, "", person.in_full, reason) if reason else person


def _heads_a_table(row: list[str]) -> bool:
    return bool(named_columns(row)) and not any(re.search(r"\d", cell) for cell in row)


def _is_title(body: Rows, at: int, headings: list[str]) -> bool:
    """Of a cell alone in its row: it opens a list, or is set apart from one, or is no name."""
    (text,) = filled(body[at])
    after = next(filter(any, body[at + 1 : at + 4]), [])
    opens = not headings and not any(len(filled(row)) > 1 for row in body[:at])
    set_apart = at > 0 and not any(body[at - 1]) and not after
    labelled = len(filled(headings)) > 1 and bool(re.search(r"^\d|:", text))
    return opens or set_apart or labelled or (bool(headings) and _heads_a_table(after))


def _identity(row: list[str], labels: list[str]) -> str:
    """What shows that two rows with one name are one person. Empty if nothing does."""
    if address := next((cell for cell in row if "@" in cell[1:]), ""):
        return address.casefold()
    ids = (cell for cell, label in zip(row, labels, strict=False) if _ID_HEADING.fullmatch(label))
    return next(ids, "") or next(filter(_LOG_HEADING.fullmatch, labels), "")


def _not_a_pupil(person: Person, row: list[str], labels: list[str]) -> str:
    if sorted(re.findall(r"\w+", person.in_full.casefold())) == ["student", "test"]:
        return "A test account"
    for cell, label in zip(row, labels, strict=False):
        if _ROLE_HEADING.fullmatch(label) and _STAFF.fullmatch(plain(cell)):
            return tidy(cell[:LONGEST_NAME])
    first, *rest = filled(row)
    if first.startswith("#") and not re.fullmatch(r"#\s*\d+", first):
        return "A remark"
    has_two_names = person.in_full != first and could_be_name(person.surname)
    if has_two_names or any("@" in cell for cell in rest):
        return ""
    if _ALSO_A_NAME.fullmatch(first):
        is_remark = bool(rest) and all(re.fullmatch(r"[\d\W]+", cell) for cell in rest)
    else:
        is_remark = bool(_REMARK.match(first))
    return "Not a name" if is_remark else ""


def _person(cells: dict[Part, str], order: Order) -> Person:
    nickname, first, whole, last = (
        unguarded(tidy(_AROUND_A_NAME.sub("", cells.get(part, "")[: 5 * LONGEST_NAME])))
        for part in Part
    )
    in_full = f"{first} {last}" if first and last else whole or first or last or nickname
    if whole and not first:
        first, surname = _split(whole, order)
        last = last if last and last not in first else surname
    elif not last:
        last = whole.replace(first, "", 1).strip(" ,")
    name = nickname or first or last
    if nickname and not last and first != nickname:
        last = first.removeprefix(nickname).strip()
    return Person(name, "" if name == last else last, in_full)


def _split(whole: str, order: Order) -> tuple[str, str]:
    """A first name and a surname."""
    if order == Order.AS_WRITTEN:
        return whole, ""
    before, _, after = (part.strip() for part in whole.partition("," if "," in whole else " "))
    return (after, before) if order == Order.LAST_FIRST and after else (before, after)
