"""CSV that a spreadsheet opens as it was meant, and never runs."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | int | float | None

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
