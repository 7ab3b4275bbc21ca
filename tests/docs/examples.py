"""Finds the code in the manual and the notebooks, today's and the released, and what it names."""

import ast
import doctest
import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "data" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RELEASED = tomllib.loads((ROOT / "tests/fixtures/version-1/examples.toml").read_text("utf-8"))


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def failures_in(session, name):
    examples = doctest.DocTestParser().get_doctest(session, {}, name, name, 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    return runner.run(examples).failed


def typed_in(session):
    return "".join(example.source for example in doctest.DocTestParser().get_examples(session))


def released_programs():
    for cells in (*RELEASED["notebooks"].values(), *RELEASED["snippets"].values()):
        yield "".join(cell["code"] for cell in cells)
    for session in RELEASED["sessions"].values():
        yield typed_in(session["text"])


def paths_in(program):
    """Each name of ours that is imported, or is taken from an imported one, as a dotted path."""
    nodes, imported = list(ast.walk(ast.parse(program))), {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported |= {each.asname or each.name: prefix + each.name for each in node.names}
    paths = set(imported.values())
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(name), attribute) if name in imported:
                paths.add(f"{imported[name]}.{attribute}")
    return {path for path in paths if path.startswith("cribbage")}
