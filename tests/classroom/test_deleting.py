"""Nothing of a deleted class, or of a removed pupil, can be read from the disk."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from cribbage.storage.inspection import backups_folder
from cribbage.trainer.attempts import log_attempt

TRACES = [b"Quillon", b"an-answer-of-theirs"]


def traces_in(folder):
    stored = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    return [trace for trace in TRACES if trace in stored]


@pytest.fixture
def pupil(group):
    """One whose work is in the file, in its free pages and in a copy that was set aside."""
    pupil, path = group.pupils.add("Quillon"), group.database.path
    log_attempt(group.pupils.profile(pupil.id), "count", True, {}, evidence="an-answer-of-theirs")
    with closing(sqlite3.connect(path, isolation_level=None)) as careless:
        careless.execute("PRAGMA secure_delete = OFF")
        careless.execute("CREATE TABLE earlier AS SELECT * FROM pupils, attempts")
        careless.execute("DROP TABLE earlier")
    backups_folder(path).mkdir()
    shutil.copy(path, backups_folder(path) / f"{group.code}-2025-01-01-090000.set-aside")
    assert traces_in(path.parent) == TRACES
    return pupil


def test_a_deleted_class_leaves_nothing(school, group, teacher, pupil):
    teacher.do("delete-class")
    assert traces_in(school.folder) == []
    assert not list(school.folder.rglob(f"{group.code}*"))


def test_a_removed_pupil_leaves_nothing(school, group, teacher, pupil):
    group.pupils.add("North")
    teacher.do("remove-pupil", pupil=pupil.id)
    assert traces_in(school.folder) == []
    assert [each.nickname for each in group.pupils.all()] == ["North"]
