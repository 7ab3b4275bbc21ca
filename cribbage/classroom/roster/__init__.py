"""The pupils in a class list, as spreadsheets and school systems save it.

A file is read into `cells`, its `layout` is guessed or given, the rows become `people`, and each
person gets one of the `nicknames`.
"""

import re
import unicodedata

from cribbage.classroom.roster.cells import read_sheets
from cribbage.classroom.roster.layout import Order, best_sheet, guess_layout
from cribbage.classroom.roster.nicknames import told_apart
from cribbage.classroom.roster.people import check_number, read_people
from cribbage.errors import MalformedError, quoted

# No name has such signs among its letters, four accented letters in a row, or a line end that was
# read as one character of UTF-16.
_GARBLED = re.compile("[£³¹¥¯¼¾¿][a-z]|[‰˜¸†‡ˆ\ufffd]|[À-ÿ]{4}|[\u4e00-\u9fff].*\u0d0a")


def read_roster(content: bytes | str, encoding: str | None = None) -> list[str]:
    """The nicknames in a CSV file or an .xlsx workbook, in its order and all different.

    A name that has one column is kept as written. `encoding` is needed only for a code page
    other than Windows-1252, such as "cp1250".
    """
    sheets = read_sheets(content, encoding)
    rows = sheets[best_sheet(sheets)]
    layout = guess_layout(rows)._replace(order=Order.AS_WRITTEN)
    people = [person for person in read_people(rows, layout) if not person.left_out]
    if not people:
        raise MalformedError("The roster has no names. Put one in each row, under a heading Name.")
    check_number(people)
    names = told_apart(people)
    if not isinstance(content, str) and not encoding and (odd := garbled(names)):
        raise MalformedError(
            f"The name {quoted(odd)} looks misread. Save the roster in UTF-8, or give its encoding."
        )
    return names


def garbled(names: list[str]) -> str | None:
    """The first name that looks as if it was saved in one code page and read in another."""
    for name in names:
        if _GARBLED.search(name) or {"Cn", "Co"} & set(map(unicodedata.category, name)):
            return name
    return None
