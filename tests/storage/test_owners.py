"""Each SQL table has one module that names it, so a change to it is made in one place."""

import ast
import re
from pathlib import Path

import cribbage
import cribbage_widgets

SOURCES = [Path(package.__file__).parent for package in (cribbage, cribbage_widgets)]
WHOLE_DATABASE = {
    SOURCES[0] / "storage" / f"{n}.py" for n in ("backup", "dated_backups", "merging")
}


def tables_named(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    texts = " ".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
    return set(re.findall(r"\b(?:FROM|INTO|JOIN|UPDATE)\s+(\w+)", texts))


def test_each_table_is_named_by_one_module():
    schema = " ".join(path.read_text(encoding="utf-8") for path in SOURCES[0].rglob("*.sql"))
    paths = {path for folder in SOURCES for path in folder.rglob("*.py")} - WHOLE_DATABASE
    named = {path: tables_named(path) for path in paths}
    owners = {
        table: [path for path in paths if table in named[path]]
        for table in re.findall(r"CREATE TABLE (\w+)", schema)
    }
    assert owners["games"] == [SOURCES[0] / "storage" / "games.py"]
    assert {table: found for table, found in owners.items() if len(found) != 1} == {}
