import time

import pytest

from cribbage.classroom.school import School
from tests.classroom.samples import Teacher


@pytest.fixture
def school():
    return School()


@pytest.fixture
def group(school):
    return school.create_class("Period 3")


@pytest.fixture
def teacher(school, group):
    return Teacher(school, group)


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on by so many seconds."""

    def move_on(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return move_on
