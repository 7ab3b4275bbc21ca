import pytest

from cribbage.app.lab import copy_notebooks
from cribbage.errors import StorageError

SHIPPED = ["play", "learn", "exercises/one", "solutions/one", "classroom/teacher"]


def write(folder, name, text):
    path = folder / f"{name}.ipynb"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def contents(folder):
    return {
        path.relative_to(folder).with_suffix("").as_posix(): path.read_text(encoding="utf-8")
        for path in folder.rglob("*.ipynb")
    }


@pytest.fixture
def source(tmp_path):
    for name in SHIPPED:
        write(tmp_path / "source", name, "first")
    return tmp_path / "source"


def test_pages_and_exercises_are_copied_and_solutions_only_when_asked(source, home):
    assert copy_notebooks(home, source=source) == []
    assert contents(home).keys() == {"play", "learn", "exercises/one"}
    copy_notebooks(home, solutions=True, source=source)
    assert contents(home).keys() == {"play", "learn", "exercises/one", "solutions/one"}


def test_a_new_version_replaces_only_what_the_user_left_unchanged(source, home):
    copy_notebooks(home, source=source)
    write(home, "exercises/one", "my answers")
    write(home, "notes", "my own")
    (home / "learn.ipynb").unlink()
    for name in SHIPPED:
        write(source, name, "second")
    for _ in range(2):
        assert copy_notebooks(home, source=source) == ["exercises/one.ipynb"]
        assert contents(home) == {
            "play": "second",
            "learn": "second",
            "exercises/one": "my answers",
            "notes": "my own",
        }


@pytest.mark.parametrize("record", [b"", b"[]", b"\xff\xfe{"])
def test_without_a_readable_record_nothing_that_differs_is_replaced(source, home, record):
    write(home, "play", "mine")
    (home / ".shipped.json").write_bytes(record)
    assert copy_notebooks(home, source=source) == ["play.ipynb"]
    assert contents(home)["play"] == "mine"


def test_a_folder_that_cannot_be_made_is_named(source, home):
    home.write_text("a file", encoding="utf-8")
    with pytest.raises(StorageError, match="Cannot copy the notebooks to"):
        copy_notebooks(home / "inside", source=source)
