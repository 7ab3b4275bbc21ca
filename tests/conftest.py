import csv
import os
import shutil
import tempfile
from pathlib import Path

import hypothesis
import pytest

from cribbage.support.imports import skip_slow_imports
from tests.browser.seeded.sitecustomize import seed_chance

skip_slow_imports()

# Seeded and quick by default. `--hypothesis-profile=thorough` searches afresh, for longer.
_PATIENT = {"deadline": None, "suppress_health_check": [hypothesis.HealthCheck.too_slow]}
hypothesis.settings.register_profile("seeded", derandomize=True, max_examples=200, **_PATIENT)
hypothesis.settings.register_profile("thorough", max_examples=20_000, **_PATIENT)
hypothesis.settings.load_profile("seeded")

REFERENCE = Path(__file__).resolve().parents[2] / "shared" / "reference"
MEMORY = Path("/dev/shm")


def pytest_collection_modifyitems(items):
    """One long test near the end would keep the other worker waiting."""
    items.sort(key=lambda item: item.path.name != "test_merging.py")


@pytest.fixture(scope="session")
def reference():
    """Reads one of the published tables, which are not ours to ship, as a list of rows."""

    def rows(name):
        if not (REFERENCE / name).exists():
            pytest.skip(f"the outside reference file ../shared/reference/{name} is absent")
        with (REFERENCE / name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    return rows


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    seed_chance(monkeypatch.setattr)


@pytest.fixture(scope="session")
def _homes():
    """In memory if there is room, because every move that is saved waits for the disk."""
    has_room = os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 2e9
    place = MEMORY if has_room else None
    with tempfile.TemporaryDirectory(dir=place, ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


@pytest.fixture(autouse=True)
def home(_homes, monkeypatch):
    """Each test has an empty data folder of its own."""
    folder = Path(tempfile.mkdtemp(dir=_homes)) / "home"
    monkeypatch.setenv("CRIBBAGE_HOME", str(folder))
    return folder
