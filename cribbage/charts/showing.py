"""How a chart reaches the screen: in a notebook, in the app, and in a notebook exported as HTML."""

import os
from html import escape, unescape

import pandas as pd
import plotly.io
from IPython.core.getipython import get_ipython
from IPython.display import HTML, display

from cribbage.charts.displays import download_link, file_stem
from cribbage.support.checks import Json

_script_is_sent = False
_PICTURE = {"format": "png", "width": 720, "scale": 2}
"""The same from a phone as from a laptop."""
# Styles the output just above a chart's foot, and so leaves a notebook's other figures alone.
_STYLE = """<style>
:is(.jp-OutputArea-child, .site-output):has(+ * .chart-foot) .js-plotly-plot {
  max-width: 680px;
  margin-inline: auto;
  /* Plotly paints in fixed colours, which a saved picture keeps. These follow the theme. */
  & :is(.infolayer, .xaxislayer-above, .yaxislayer-above, .scatterlayer) text, & .bartext-outside {
    fill: var(--jp-content-font-color1) !important;
  }
  & .main-svg { background: none !important; }
  /* Once resized, a figure takes its height from its box, which would collapse without this. */
  & .main-svg:first-child { position: relative; display: block; }
  & .modebar-container { display: none; }
}
.site-output:has(.chart-foot) { margin-top: -28px !important; }
.chart-foot { display: flex; justify-content: end; gap: 18px; max-width: 680px; margin: 0 auto; }
.chart-foot button {
  padding: 4px 0;
  border: 0;
  background: none;
  color: var(--jp-content-link-color);
  font: inherit;
  font-size: 0.85em;
  text-decoration: underline;
  cursor: pointer;
}
</style>"""
# JupyterLab keeps its copy of plotly to itself, so this presses the chart's own hidden button.
_SAVE = (
    "[...document.querySelectorAll('.js-plotly-plot')]"
    ".findLast((it) => it.compareDocumentPosition(this) & Node.DOCUMENT_POSITION_FOLLOWING)"
    "?.querySelector('.modebar-btn').click()"
)


def show(figure: Json, title: str, frame: pd.DataFrame | None) -> None:
    """Displays a figure, and beneath it the ways to save it. `frame` holds its numbers."""
    name = unescape(title)
    config = {
        "responsive": True,
        "displaylogo": False,
        "modeBarButtons": [["toImage"]],
        "toImageButtonOptions": _PICTURE | {"filename": file_stem(name)},
    }
    # The notebook's own plotly extension draws this, so no script is fetched or embedded.
    bundle = {
        "application/vnd.plotly.v1+json": figure | {"config": config},
        "text/plain": f"<Chart: {title}>",
    }
    if _is_for_export():
        bundle["text/html"] = _as_html(figure, config)
    display(bundle, raw=True)  # type: ignore[no-untyped-call]
    attributes = f'aria-label="Save picture: {escape(name)}" onclick="{escape(_SAVE)}"'
    save = f'<button type="button" {attributes}>Save picture</button>'
    link = "" if frame is None else download_link(frame, name)
    display(HTML(f'{_STYLE}<div class="chart-foot">{save}{link}</div>'))  # type: ignore[no-untyped-call]


def _is_for_export() -> bool:
    """Whether the cell is run with nobody there to type, as by nbconvert. Voilà has plotly."""
    kernel = getattr(get_ipython(), "kernel", None)
    under_voila = os.environ.get("SERVER_SOFTWARE", "").startswith("voila")
    if kernel is None or under_voila or not hasattr(kernel, "get_parent"):
        return False
    return kernel.get_parent().get("content", {}).get("allow_stdin") is False


def _as_html(figure: Json, config: Json) -> str:
    """The first chart carries plotly's script for them all, since it is 5 MB."""
    global _script_is_sent
    first, _script_is_sent = not _script_is_sent, True
    options = {"include_plotlyjs": first, "full_html": False, "validate": False}
    return str(plotly.io.to_html(figure, config, **options))
