"""Tables and headline figures for the essays. Styles are inline, so they hold in any notebook."""

import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape

import pandas as pd

from cribbage.wording import scrolling

_EDGE = "1px solid rgba(140, 134, 120, 0.35)"


@dataclass(frozen=True, repr=False)
class Shown:
    """Something to end a cell with: HTML in a notebook, and plain text elsewhere."""

    html: str
    text: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.text


def _has_labels(frame: pd.DataFrame) -> bool:
    return frame.index.name is not None or not isinstance(frame.index, pd.RangeIndex)


def file_stem(title: str) -> str:
    """ "What each lead gives away" is saved as "what-each-lead-gives-away"."""
    return re.sub(r"\W+", "-", title.lower()).strip("-")


def download_link(frame: pd.DataFrame, title: str) -> str:
    """A link that saves the table as CSV. It carries the file itself, so it needs no server."""
    csv = frame.to_csv(index=_has_labels(frame), float_format="%.10g", lineterminator="\n")
    # Without a byte-order mark, Excel would misread the suit symbols.
    content = base64.b64encode(csv.encode("utf-8" if csv.isascii() else "utf-8-sig")).decode()
    return (
        f'<p style="margin:0;text-align:right;font-size:.85em"><a download="{file_stem(title)}.csv"'
        f' aria-label="Download CSV: {escape(title)}" style="display:inline-block;padding:4px 0"'
        f' href="data:text/csv;charset=utf-8;base64,{content}">Download CSV</a></p>'
    )


def table(frame: pd.DataFrame, title: str, decimals: int = 2) -> Shown:
    """A table that scrolls sideways on a phone, with its CSV link."""
    rounded = frame.round(decimals)
    flat = rounded.reset_index() if _has_labels(frame) else rounded
    number = f"{{:.{decimals}f}}".format
    html = scrolling(title, flat.to_html(index=False, border=0, float_format=number))
    text = flat.to_string(index=False, float_format=number)
    return Shown(html + download_link(rounded, title), text)


def figures(values: Mapping[str, str]) -> Shown:
    """A row of headline numbers, each already formatted, above what it measures."""
    tiles = "".join(
        f'<div style="flex:1 1 8em;padding:.6em .8em;border:{_EDGE};border-radius:10px">'
        f'<strong style="display:block;font-size:1.3em;white-space:nowrap">{escape(value)}</strong>'
        f'<span style="display:block;font-size:.85em;line-height:1.3">{escape(label)}</span></div>'
        for label, value in values.items()
    )
    return Shown(
        f'<div style="display:flex;flex-wrap:wrap;gap:8px;margin:.4em 0">{tiles}</div>',
        "\n".join(f"{value}  {label}" for label, value in values.items()),
    )
