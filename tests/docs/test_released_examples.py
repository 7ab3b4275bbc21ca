"""People hold copies of the released notebooks and manual, so their code must run unchanged."""

import ast
import re
from pkgutil import resolve_name

import pytest
from IPython.lib.pretty import pretty

from tests.docs.examples import RELEASED, failures_in, paths_in, released_programs

NUMBER = re.compile(r"\d+\.?\d*")
PROGRAMS = RELEASED["notebooks"] | {
    f"manual/{page}": cells
    for page, cells in RELEASED["snippets"].items()
    if page != "quincy"  # ten thousand games on a cluster
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The reader's folder, with the files that the manual tells them to make."""
    monkeypatch.chdir(tmp_path)
    for name, text in RELEASED["files"].items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "entries").mkdir()
    for name in "first", "second":
        entry = "import cribbage\nMyPlayer = lambda: cribbage.quincy('gentle')\n"
        (tmp_path / "entries" / f"{name}.py").write_text(entry, encoding="utf-8")


def run_cell(code, names):
    """As a notebook does, which shows the value of a last expression."""
    cell = ast.parse(code)
    last = cell.body.pop().value if cell.body and isinstance(cell.body[-1], ast.Expr) else None
    exec(compile(cell, "cell", "exec"), names)
    value = last and eval(compile(ast.Expression(last), "cell", "eval"), names)
    if value is not None:
        print(pretty(value))


def assert_same_but_for_estimates(shown, released):
    """Winning chances are estimates, and a discard's in the last holes was up to ten points out."""
    for now, then in zip(shown.splitlines(), released.splitlines(), strict=True):
        assert NUMBER.sub("#", now).split() == NUMBER.sub("#", then).split()
        figures = [list(map(float, NUMBER.findall(line))) for line in (now, then)]
        assert figures[0] == pytest.approx(figures[1], abs=10 if "keeping" in then else 1)


def test_every_released_name_can_be_imported():
    paths = set(RELEASED["named"]).union(*map(paths_in, released_programs()))
    assert {"cribbage.coach.grade", "cribbage.analysis.advice.lead_costs"} < paths
    for path in sorted(paths):
        resolve_name(path)


@pytest.mark.slow
@pytest.mark.parametrize("name", PROGRAMS)
def test_released_code_runs_and_shows_what_it_did(name, folder, capsys):
    names = {"__name__": "__main__"}
    for cell in PROGRAMS[name]:
        run_cell(cell["code"], names)
        shown = capsys.readouterr().out
        if "shows" in cell and name == "playing-the-board":
            assert_same_but_for_estimates(shown, cell["shows"])
        elif "shows" in cell:
            assert shown.split() == cell["shows"].split(), cell["code"]


@pytest.mark.slow
@pytest.mark.parametrize("page", RELEASED["sessions"])
def test_released_sessions_give_what_they_showed(page, folder):
    assert failures_in(RELEASED["sessions"][page]["text"], page) == 0
