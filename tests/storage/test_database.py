import multiprocessing
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from cribbage import StorageError
from cribbage.storage import Database, Profile, migrations

NOTES = "CREATE TABLE IF NOT EXISTS notes (text TEXT UNIQUE)"


def with_a_note(path):
    database = Database(path)
    database.execute(NOTES)
    database.execute("INSERT INTO notes VALUES ('first')")
    database.close()
    return path


def notes(database):
    return [text for (text,) in database.query("SELECT text FROM notes ORDER BY rowid")]


def test_a_write_is_all_or_nothing(tmp_path):
    database = Database(with_a_note(tmp_path / "a.db"), carry_on=True)

    def work(connection):
        database.execute("INSERT INTO notes VALUES ('second')")
        connection.execute("INSERT INTO notes VALUES ('first')")

    with pytest.raises(sqlite3.IntegrityError):
        database.write(work)
    assert (notes(database), database.problem) == (["first"], None)


def count_up(path):
    database = Database(path)
    database.execute(NOTES)
    for _ in range(40):
        database.write(lambda c: c.execute("INSERT INTO notes VALUES (?)", (len(notes(database)),)))


def test_many_processes_create_and_write_one_file_at_once(tmp_path):
    if "fork" not in multiprocessing.get_all_start_methods():
        pytest.skip("this test forks")
    fork = multiprocessing.get_context("fork")
    writers = [fork.Process(target=count_up, args=(tmp_path / "a.db",)) for _ in range(6)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert notes(Database(tmp_path / "a.db")) == [str(number) for number in range(240)]


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


def overwrite_a_page(path):
    with path.open("r+b") as file:
        file.seek(-4096, os.SEEK_END)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (overwrite_a_page, "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 999"), "newer version"),
        (lambda path: run_sql(path, "PRAGMA application_id = 0"), "another program"),
    ],
    ids=["overwritten", "cut short", "one page lost", "newer", "foreign"],
)
def test_a_file_that_cannot_be_trusted_is_left_alone_and_work_goes_on(home, spoil, message):
    path = with_a_note(home / "cribbage.sqlite3")
    spoil(path)
    before = path.read_bytes()
    profile = Profile.local()
    profile.database.execute(NOTES)
    profile.database.execute("INSERT INTO notes VALUES ('unsaved')")
    assert message in profile.problem
    assert notes(profile.database) == ["unsaved"]
    with pytest.raises(StorageError, match=message):
        Database(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("carry_on", [True, False])
def test_a_disk_that_fills_up(tmp_path, carry_on):
    path = with_a_note(tmp_path / "a.db")
    database, long_note = Database(path, carry_on), "x" * 100_000
    database.query("PRAGMA max_page_count = 1")  # SQLite now reports a full disk if it must grow
    if carry_on:
        database.execute("INSERT INTO notes VALUES (?)", (long_note,))
        assert "is full" in database.problem
        assert notes(database) == ["first", long_note]
    else:
        with pytest.raises(StorageError, match="is full"):
            database.execute("INSERT INTO notes VALUES (?)", (long_note,))
    assert notes(Database(path)) == ["first"]


AS_AN_ORDINARY_USER = """
import os, sys
from cribbage.storage import Database, migrations
from pathlib import Path
migrations.SCHEMA = Path(sys.argv[2])
if os.geteuid() == 0:
    os.seteuid(65534)  # permissions do not bind root
database = Database(sys.argv[1], carry_on=True)
database.execute("INSERT INTO notes VALUES ('unsaved')")
print(database.problem, [text for (text,) in database.query("SELECT text FROM notes")])
"""


@pytest.mark.skipif(os.name != "posix", reason="folder permissions are set the POSIX way")
def test_a_read_only_folder_still_shows_what_was_saved():
    with tempfile.TemporaryDirectory() as name:
        path = with_a_note(Path(name) / "a.db")
        schema = shutil.copytree(migrations.SCHEMA, Path(name) / "schema")
        path.chmod(0o444)
        path.parent.chmod(0o555)
        command = [sys.executable, "-c", AS_AN_ORDINARY_USER, path, schema]
        output = subprocess.check_output(command, text=True)
    assert "read-only" in output
    assert "['first', 'unsaved']" in output


@pytest.fixture
def next_version(tmp_path, monkeypatch):
    """Adds a version to the schema, as a later release would."""

    def add(sql):
        schema = shutil.copytree(migrations.SCHEMA, tmp_path / "schema")
        folder = schema / str(migrations.latest_version() + 1)
        folder.mkdir()
        (folder / "change.sql").write_text(sql, encoding="utf-8")
        monkeypatch.setattr(migrations, "SCHEMA", schema)

    return add


def test_a_migration_runs_once_and_keeps_the_data(tmp_path, next_version):
    path = with_a_note(tmp_path / "a.db")
    next_version("-- a remark; with a semicolon\nUPDATE notes SET text = text || ';';")
    assert notes(Database(path)) == notes(Database(path)) == ["first;"]


def test_a_migration_that_fails_changes_nothing(tmp_path, next_version, monkeypatch):
    path = with_a_note(tmp_path / "a.db")
    next_version("DELETE FROM notes; INSERT INTO nowhere VALUES (1);")
    with pytest.raises(sqlite3.OperationalError):
        Database(path)
    monkeypatch.undo()
    assert notes(Database(path)) == ["first"]
