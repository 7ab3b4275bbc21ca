"""A text file, pasted cells or a workbook, as rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice

from cribbage.errors import CribbageError, MalformedError, quoted
from cribbage.support.files import MAX_BYTES, decode

Rows = list[list[str]]
"""Empty rows are kept, so that rows are numbered as in a spreadsheet."""

MOST_ROWS = 10_000
MOST_UNPACKED_BYTES = 10_000_000

SEPARATORS = {"Tab": "\t", "Semicolon": ";", "Comma": ",", "Vertical bar": "|"}
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western European",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European",
    "iso8859_2": "Central European (ISO)",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "koi8_r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Chinese (simplified)",
    "cp950": "Chinese (traditional)",
}

_ROWS_IN_A_SHEET = 2**20
_TOO_LONG = f"The roster is too long: the limit is {MOST_ROWS:,} rows."
_NOT_XLSX = "That workbook cannot be read. Save it as .xlsx with no password, or choose CSV."


def is_workbook(content: object) -> bool:
    return isinstance(content, bytes) and content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheets(content: bytes | str, encoding: str | None = None) -> dict[str, Rows]:
    """A workbook's sheets by title. Text gives a sheet for each separator that it might have."""
    if isinstance(content, bytes | bytearray) and len(content) > MAX_BYTES:
        raise MalformedError(f"The roster is too large: the limit is {MAX_BYTES / 1e6:g} MB.")
    if isinstance(content, bytes) and is_workbook(content):
        return _workbook(content)
    if encoding and isinstance(content, bytes | bytearray):
        try:
            content = content.decode(encoding)
        except (LookupError, ValueError) as error:
            name = ENCODINGS.get(encoding) or quoted(encoding)
            raise MalformedError(f"The roster is not saved as {name}.") from error
    return _separated(decode(content, "roster"))


def filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def _separated(text: str) -> dict[str, Rows]:
    if text.count("\n") > MOST_ROWS:
        raise MalformedError(_TOO_LONG)
    text = re.sub(r'\A"?sep=."?[^\n\w]*\n', "", text)  # Excel's note of the separator
    text = re.sub(r"(?m)^```\w*$", "", text)  # pasted from a chat
    if '"' not in text:
        text = re.sub("[“”„]", '"', text)
    readings = {}
    for name, separator in SEPARATORS.items():
        lines = io.StringIO(text + "\nend")
        try:
            *rows, last = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        except csv.Error as error:
            raise MalformedError(f"The roster is not CSV: {error}.") from error
        if last == ["end"]:
            readings[name] = _trimmed(rows)
    # With a separator that the text does not use, a stray quotation mark can go unnoticed.
    unclosed = SEPARATORS.keys() - readings.keys()
    if not readings or (text.count('"') % 2 and any(SEPARATORS[s] in text for s in unclosed)):
        raise MalformedError("The roster has a quotation mark that is opened and never closed.")
    splits = {name: rows for name, rows in readings.items() if SEPARATORS[name] in text}
    unsplit = next(iter(readings))
    return {unsplit: readings[unsplit]} | splits


def _workbook(content: bytes) -> dict[str, Rows]:
    from openpyxl import load_workbook  # slow to import

    try:
        packed = zipfile.ZipFile(io.BytesIO(content)).infolist()
        if sum(part.file_size for part in packed) > MOST_UNPACKED_BYTES:
            raise MalformedError(
                f"The workbook is too large: the limit is {MOST_UNPACKED_BYTES / 1e6:g} MB"
                " unpacked. Copy the cells with the names, and paste them."
            )
        sheets = {}
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # exports misstate them
                    sheets[sheet.title] = _values(sheet.iter_rows(values_only=True))
    except CribbageError:
        raise
    except Exception as error:  # a damaged file fails in whatever way its parser does
        raise MalformedError(_NOT_XLSX) from error
    return sheets or {"": []}


def _values(sheet: Iterable[tuple[object, ...]]) -> Rows:
    rows: Rows = []
    for row in islice(sheet, _ROWS_IN_A_SHEET):
        # A cell that is only coloured counts as one, however far from the list it is.
        cells = ["" if value is None else str(value) for value in row[:1000]]
        if len(rows) < MOST_ROWS:
            rows.append(cells)
        elif any(cells):
            raise MalformedError(_TOO_LONG)
    return _trimmed(rows)


def _trimmed(rows: Rows) -> Rows:
    rows = [[cell.strip() for cell in row] for row in rows]
    while rows and not any(rows[-1]):
        rows.pop()
    return rows
