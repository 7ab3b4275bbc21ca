"""Copying the file and putting it back, the dated backups, and erasing."""

import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from cribbage import StorageError
from cribbage.storage import Database, Profile, backup, dated_backups, settle_all
from cribbage.storage.dated_backups import back_up, backups_of
from cribbage.trainer.attempts import log_attempt
from tests.storage.test_released_data import VERSION_1

NAME = "cribbage.sqlite3"

KILLED = """
import os, sys
from cribbage.trainer.attempts import log_attempt
from cribbage.storage import Profile
profile = Profile.local()
for name in sys.argv[1:]:
    log_attempt(profile, "count", True, {"pair": 1}, evidence="x" * 900, attempt_id=name)
os._exit(0)
"""


def answer(profile, *names):
    for name in names:
        log_attempt(profile, "count", True, {"pair": 1}, evidence="x" * 900, attempt_id=name)


def answers(database):
    return {name for (name,) in database.query("SELECT id FROM attempts")}


def named(word, count):
    return [f"{word} {number}" for number in range(count)]


def file_with(path, names):
    answer(profile := Profile(Database(path)), *names)
    profile.database.close()
    return path


def leave_a_log(path, names):
    """The folder as a kill leaves it, when what was written last is still in the log alone."""
    sql = "INSERT INTO attempts (profile, id, drill, correct, cost, evidence, updated) VALUES "
    log = path.with_name(f"{path.name}-wal")
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        for name in names:
            connection.execute(sql + "('local', ?, 'count', 1, 0, ?, 1)", (name, "x" * 900))
        left = {part: part.read_bytes() for part in (path, log)}
    for part, content in left.items():
        part.write_bytes(content)


@pytest.mark.parametrize("ending", ["clean stop", "kill"])
@pytest.mark.parametrize(
    "seed", [pytest.param(n, marks=[pytest.mark.slow] * (n >= 1)) for n in range(3)]
)
def test_the_one_file_can_be_copied_and_put_back_however_the_program_ended(
    home, tmp_path, ending, seed
):
    rng, copies, so_far = random.Random(seed), {}, set()
    for visit in range(3):
        names = named(f"visit {visit}", rng.randint(1, 40))
        subprocess.run([sys.executable, "-c", KILLED, *names], check=True)
        so_far = so_far | set(names)
        if ending == "clean stop":
            settle_all()
            assert [path.name for path in home.iterdir() if path.is_file()] == [NAME]
        copies[shutil.copy(home / NAME, tmp_path / f"copy {visit}")] = so_far
    for copy, held in rng.sample([*copies.items()], 3):
        subprocess.run([sys.executable, "-c", KILLED, *named("later", 30)], check=True)
        shutil.copy(copy, home / NAME)
        with closing(Database(home / NAME)) as database:
            assert answers(database) == held


@pytest.mark.parametrize(
    "seed", [pytest.param(n, marks=[pytest.mark.slow] * (n >= 3)) for n in range(25)]
)
def test_a_log_is_used_with_its_own_file_and_set_aside_from_a_copy_put_back(tmp_path, seed):
    rng = random.Random(seed)
    saved, logged = named("saved", rng.randrange(60)), named("logged", rng.randint(1, 60))
    path = file_with(tmp_path / "here" / NAME, saved)
    leave_a_log(path, logged)
    untouched = shutil.copytree(path.parent, tmp_path / "untouched")
    assert answers(Database(untouched / NAME)) == {*saved, *logged}

    copied = named("copied", rng.choice([3, 50, 200]))
    shutil.copy(file_with(tmp_path / "copy", copied), path)
    assert answers(Database(path)) == set(copied)
    assert len(list(path.parent.glob("backups/*-wal"))) == 1


@pytest.mark.parametrize("spoil", ["PRAGMA user_version = 999", "PRAGMA application_id = 0"])
def test_looking_at_a_refused_file_changes_neither_it_nor_its_log(home, spoil):
    path = file_with(home / NAME, ["first"])
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(spoil)
    leave_a_log(path, ["second"])
    before = {part: part.read_bytes() for part in home.iterdir()}
    assert Profile.local().problem
    settle_all()
    assert {part: part.read_bytes() for part in before} == before


def test_a_clean_stop_folds_in_a_log_that_was_left_beside_a_class(home):
    path = file_with(home / "classroom" / "BCDFG.sqlite3", [])
    leave_a_log(path, ["late"])
    settle_all()
    assert list(path.parent.iterdir()) == [path]
    assert answers(Database(path)) == {"late"}


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(moment):
        clock = type("Clock", (datetime,), {"now": staticmethod(lambda: moment)})
        monkeypatch.setattr(dated_backups, "datetime", clock)

    return set_to


def test_a_backup_is_made_each_day_and_a_few_are_kept(home, set_clock):
    Profile.local()
    Profile.local()
    assert not backups_of(home / NAME), "an empty database must not push out a real backup"
    answer(Profile.local(), "first")
    for days in (400, *range(9)):  # the first with the clock wrong
        for hours in (0, 1):
            set_clock(datetime(2030, 1, 1) + timedelta(days, hours=hours))
            answer(Profile.local(), f"{days} {hours}")
    kept = [(each.made.day, each.holdings("local").answers) for each in backups_of(home / NAME)]
    assert kept == [(9, 19), (8, 17), (7, 15), (6, 13), (5, 11)]


def test_a_backup_is_made_before_a_migration_and_can_be_restored(home):
    shutil.copytree(VERSION_1 / "home", home)
    everything = backup.export_all(Profile.local())
    (kept,) = backups_of(home / NAME)
    with closing(sqlite3.connect(kept.path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)
    backup.restore(elsewhere := Profile.temporary(), kept.path)
    assert backup.export_all(elsewhere) == everything


def test_restoring_adds_what_is_missing_and_keeps_what_is_newer(home):
    answer(profile := Profile.local(), "lost")
    back_up(home / NAME)
    profile.database.execute("DELETE FROM attempts")
    answer(profile, "newer")
    backup.restore(profile, backups_of(home / NAME)[0].path)
    assert answers(profile.database) == {"lost", "newer"}


def test_restoring_sets_a_damaged_file_aside_whole(home):
    back_up(file_with(home / NAME, ["kept"]))
    (home / NAME).write_bytes(b"not a database" * 100)
    profile = Profile.local()
    assert "restore a backup" in profile.problem
    backup.restore(profile, backups_of(home / NAME)[0].path)
    assert profile.problem is None
    assert answers(Database(home / NAME)) == {"kept"}
    assert [path.read_bytes() for path in home.glob("backups/*aside")] == [b"not a database" * 100]


def test_a_backup_that_is_damaged_is_refused_before_anything_moves(home):
    back_up(file_with(home / NAME, ["kept"]))
    (kept,) = backups_of(home / NAME)
    kept.path.write_bytes(kept.path.read_bytes()[:9000])
    with pytest.raises(StorageError, match="cannot be read"):
        backup.restore(Profile.local(), kept.path)
    assert answers(Database(home / NAME)) == {"kept"}


def test_what_is_erased_can_be_read_nowhere_in_the_folder(home):
    profile, other_tab = Profile.local(), Profile.local()
    profile.database.query("PRAGMA secure_delete = OFF")  # as earlier versions may have had it
    answer(profile, *named("private", 50))
    back_up(home / NAME)
    profile.erase()
    files = [path for path in home.rglob("*") if path.is_file()]
    assert not [path for path in files if b"private" in path.read_bytes()]
    assert (answers(other_tab.database), other_tab.erasures) == (set(), 1)
