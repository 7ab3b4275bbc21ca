"""One look for every chart: readable on a phone, in light and dark, and with no network."""

import json
from collections.abc import Iterable, Sequence
from functools import partial
from html import escape
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from cribbage.charts.showing import show

BLUE, BRASS, GREEN, PINK, GREY = "#3d7fd0", "#c08a1e", "#2a8a62", "#c9709f", "#8b8b83"
SERIES = (BLUE, BRASS, GREEN, PINK, GREY)
"""After Okabe and Ito's hues, which stay apart in colour blindness. Most charts need only two."""
SEQUENTIAL = ((0, "#f6eed9"), (0.35, "#a9cbe0"), (0.7, "#3472bd"), (1, "#16305e"))
DIVERGING = ((0, "#8a5410"), (0.25, "#dcb064"), (0.5, "#f6f2e8"), (0.75, "#86b4e0"), (1, "#1d4f94"))
PALE, PALE_DIVERGING = ("#f8f2e0", "#a9cdeb", "#3a86de"), ("#d79b2c", "#f8f2e0", "#3a86de")
"""Light enough throughout for dark figures to be read on every cell."""
EVERY_LABEL = {"type": "category", "dtick": 1, "tickangle": 0}
"""For an axis of ranks: plotly would read 2 to 10 as numbers, and skip some on a phone."""
EVEN = {"color": GREY, "width": 1, "dash": "dot"}
"""The line that marks an even chance."""

_INK, _PAPER = "#26221b", "#fffdf8"
_LINE = "rgba(140, 134, 120, 0.25)"  # translucent, so it suits either background
_CLEAR = "rgba(0, 0, 0, 0)"
_FONT = "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif"
_AXIS = {
    "automargin": True,
    "fixedrange": True,  # a finger that drags should scroll the page, not zoom the chart
    "gridcolor": _LINE,
    "zerolinecolor": GREY,
    "title": {"standoff": 8, "font": {"size": 13}},
}
TEMPLATE = go.layout.Template(
    layout={
        "font": {"family": _FONT, "size": 12, "color": _INK},
        "title": {"x": 0, "xref": "container", "y": 1, "yanchor": "top", "pad": {"t": 10, "l": 2}},
        "title_font": {"size": 16, "weight": 700},
        "paper_bgcolor": _PAPER,  # for a saved picture: on the page, a style makes it clear
        "plot_bgcolor": _CLEAR,
        "colorway": SERIES,
        "colorscale": {"sequential": SEQUENTIAL, "diverging": DIVERGING},
        "margin": {"l": 8, "r": 8, "t": 44, "b": 8},
        "xaxis": _AXIS | {"showgrid": False, "zeroline": False},
        "yaxis": _AXIS,
        "legend": {"orientation": "h", "x": 0, "y": 0, "yref": "container", "yanchor": "bottom"},
        "legend_bgcolor": _CLEAR,
        "legend_traceorder": "normal",
        "hoverlabel": {"bgcolor": _PAPER, "font": {"color": _INK, "family": _FONT}},
        "dragmode": False,
        "bargap": 0.18,
        "barcornerradius": 2,
    },
    data={"bar": [{"marker": {"line": {"width": 0}}}]},
)


class Chart(go.Figure):  # type: ignore[misc]
    """A plotly figure that shows, beneath itself, how to save it as a picture or as CSV."""

    _frame: pd.DataFrame | None = None

    def to_frame(self) -> pd.DataFrame:
        """The numbers that are drawn."""
        return pd.DataFrame() if self._frame is None else self._frame.copy()

    def _ipython_display_(self) -> None:
        show(json.loads(self.to_json()), self.layout.title.text or "Chart", self._frame)


def chart(
    traces: Sequence[Any],
    title: str,
    x: str,
    y: str,
    frame: "pd.DataFrame | pd.Series[Any] | None" = None,
    **layout: Any,
) -> Chart:
    """A themed figure with a title and labelled axes. `frame` is what its CSV link gives.

    Plotly does not wrap text, so a title over about 38 letters is cut off on a phone.
    """
    figure = Chart(list(traces), layout={"template": TEMPLATE, "height": 380})
    figure.update_layout(title_text=escape(title, quote=False), xaxis_title=x, yaxis_title=y)
    figure.update_layout(**layout)
    figure._frame = frame.to_frame() if isinstance(frame, pd.Series) else frame
    return figure


percent_chart = partial(chart, yaxis_tickformat=".0%")
"""A chart of chances or shares."""


def dots(x: Iterable[Any], y: Iterable[Any], name: str | None, hover: str, **style: Any) -> Any:
    """A mark for each pair. `hover` is as for `bars`."""
    style = {"mode": "markers", "hovertemplate": f"{hover}<extra></extra>"} | style
    return go.Scatter(x=list(x), y=list(y), name=name, **style)


def line(values: "pd.Series[Any]", name: str | None, hover: str, **style: Any) -> Any:
    return dots(values.index, values, name, hover, mode="lines", **style)


def bars(values: "pd.Series[Any]", name: str, hover: str, **style: Any) -> go.Bar:
    """A bar for each entry. In `hover`, %{x} is its label and %{y} its value."""
    hovertemplate = f"{hover}<extra></extra>"
    return go.Bar(
        x=list(values.index), y=values.tolist(), name=name, hovertemplate=hovertemplate, **style
    )


def side_by_side(frame: pd.DataFrame, hover: str) -> list[go.Bar]:
    """`bars` for each column, whose name heads its hover text."""
    return [bars(frame[name], name, f"{name}<br>{hover}") for name in frame.columns]


def rank_labels(ranks: Sequence[str]) -> list[str]:
    """Ranks as they are printed on cards, with 10 for T."""
    return [rank.replace("T", "10") for rank in ranks]


def rank_map(
    frame: pd.DataFrame, title: str, x: str, y: str, hover: str, number: str, **style: Any
) -> Chart:
    """A shaded table of ranks by ranks. Each cell states its value, in the format `number`."""
    ranks = rank_labels(list(frame.index))
    cells = go.Heatmap(
        z=frame.to_numpy().tolist(),
        x=ranks,
        y=ranks,
        xgap=1,
        ygap=1,
        showscale=False,
        textfont={"color": "#111111"},
        texttemplate=f"%{{z:{number}}}",
        hovertemplate=f"{hover}<extra></extra>",
        **{"colorscale": PALE} | style,
    )
    axis = EVERY_LABEL | {"showgrid": False}
    downward = axis | {"autorange": "reversed"}
    return chart([cells], title, x, y, frame, height=460, xaxis=axis, yaxis=downward)
