"""The essays' prose says what their cells computed. nbval checks those outputs in turn."""

import base64
import io
import re

import nbformat
import pandas as pd
import pytest

from cribbage import charts
from cribbage.paths import NOTEBOOKS

ESSAYS = [
    "which-two-cards",
    "crib-worth",
    "every-hand",
    "the-play",
    "reading-their-hand",
    "playing-the-board",
    "how-strong",
]
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?%?")
HIGHEST_COUNT = 31


def cells(name, kind):
    notebook = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4)
    return [cell for cell in notebook.cells if cell.cell_type == kind]


def figures_in(text):
    """The numbers, leaving out the small whole ones that name cards, scores and counts."""
    return {n for n in NUMBER.findall(text) if not n.isdigit() or int(n) > HIGHEST_COUNT}


@pytest.mark.parametrize("name", ESSAYS)
def test_every_figure_in_the_prose_was_computed(name):
    compared = [
        output["data"]["text/plain"]
        for cell in cells(name, "code")
        if "nbval-ignore-output" not in cell.metadata.get("tags", [])
        for output in cell.outputs
    ]
    quoted = figures_in(" ".join(cell.source for cell in cells(name, "markdown")))
    assert quoted
    assert quoted - figures_in(" ".join(compared)) == set()


def test_no_notebook_was_saved_with_plotlys_script_in_it():
    assert max(path.stat().st_size for path in NOTEBOOKS.rglob("*.ipynb")) < 200_000


def test_the_published_figures_are_quoted_rightly(reference):
    (cell,) = [c for c in cells("crib-worth", "code") if "published" in c.metadata.get("tags", [])]
    names = {"pd": pd}
    exec(cell.source, names)
    rows = {(r["crib"], f"{r['card1']}-{r['card2']}"): r for r in reference("crib_averages.csv")}
    for quoted in names["published"].to_dict("records"):
        row = rows["own" if quoted["Crib"] == "Yours" else "opponent", quoted["Cards"]]
        for author in ("Hessel", "Schell", "Rasmussen"):
            assert quoted[author] == float(row[author.lower()])


def test_a_table_carries_its_csv_and_keeps_text_as_text():
    frame = pd.DataFrame({"points": [4.5, 7.25]}, index=pd.Index(["<b>", "5, 5"], name="cards"))
    html = charts.table(frame, 'A "table"')._repr_html_()
    assert "<b>" not in html
    assert 'download="a-table.csv"' in html
    content = base64.b64decode(re.search(r'base64,([^"]+)', html)[1])
    assert pd.read_csv(io.BytesIO(content), index_col=0).equals(frame)
