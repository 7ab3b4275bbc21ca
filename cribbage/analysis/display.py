"""Lays out a table of discards, as plain text or as HTML for a notebook."""

from collections.abc import Iterable, Sequence

from cribbage.wording import scrolling

Row = dict[str, str]
"""Cells by their headings."""
_CARD_COLUMNS = 2
"""These come first. The rest are numbers, and stand to the right."""


def text_table(rows: Sequence[Row]) -> str:
    lines = [list(rows[0]), *(list(row.values()) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if place < _CARD_COLUMNS else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(line, widths, strict=True))
        )
        for line in lines
    )


def html_table(caption: str, rows: Sequence[Row]) -> str:
    """The cells are HTML already."""
    head, body = _line("th", rows[0]), "".join(_line("td", row.values()) for row in rows)
    return scrolling(caption, f"<table><thead>{head}</thead><tbody>{body}</tbody></table>")


def _line(tag: str, cells: Iterable[str]) -> str:
    line = ""
    for place, cell in enumerate(cells):
        side = "left" if place < _CARD_COLUMNS else "right"
        line += f'<{tag} style="white-space:nowrap;text-align:{side}">{cell}</{tag}>'
    return f"<tr>{line}</tr>"
