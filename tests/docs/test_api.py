"""docs/api.md lists all that is public, and the docstrings' examples give what they show."""

import doctest
import re
from importlib import import_module
from pkgutil import resolve_name

import nbformat
import pytest

from tests.docs.examples import PAGES, RELEASED, ROOT, blocks, paths_in, released_programs, typed_in

WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in sorted((ROOT / "cribbage").rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


def listed():
    """The names in the page's tables, by module."""
    text = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    cells = dict(re.findall(r"(?m)^\| `(cribbage[\w.]*)` \|(.*?)\|", text))
    cells["cribbage"] = "".join(re.findall(r"(?m)^\|(.*?)\|", text.split("\n## ")[0]))
    return {module: re.findall(r"`(\w+)`", cell) for module, cell in cells.items()}


def listed_paths():
    return {f"{module}.{name}" for module, names in listed().items() for name in names}


def todays_programs():
    # The guide to writing a page is for people who work on the project, and says so.
    for page in set(PAGES) - {ROOT / "docs" / "pages.md"}:
        yield "".join([*blocks(page, "python"), *map(typed_in, blocks(page, "pycon"))])
    for path in (ROOT / "notebooks").rglob("*.ipynb"):
        cells = nbformat.read(path, as_version=4).cells
        yield "\n".join(cell.source for cell in cells if cell.cell_type == "code")


@pytest.mark.parametrize(
    "package", ["cribbage", "cribbage_widgets", "cribbage.charts", "cribbage.exercises"]
)
def test_the_list_is_what_the_package_exports(package):
    assert sorted(listed()[package]) == sorted(import_module(package).__all__)


def test_every_listed_name_exists():
    for path in listed_paths():
        resolve_name(path)


def test_whatever_the_manual_and_the_notebooks_use_is_listed():
    programs = [*todays_programs(), *released_programs()]
    used = set(RELEASED["named"]).union(*map(paths_in, programs))
    assert used - listed_paths() - set(listed()) == set()


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_docstrings_give_what_they_show(module):
    failed, tried = doctest.testmod(import_module(module))
    assert tried and not failed
