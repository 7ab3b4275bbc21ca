import csv
from pathlib import Path

import hypothesis
import pytest

from tests.browser.seeded.sitecustomize import seed_chance

# Seeded and quick by default. `--hypothesis-profile=thorough` searches afresh, for longer.
_PATIENT = {"deadline": None, "suppress_health_check": [hypothesis.HealthCheck.too_slow]}
hypothesis.settings.register_profile("seeded", derandomize=True, max_examples=200, **_PATIENT)
hypothesis.settings.register_profile("thorough", max_examples=20_000, **_PATIENT)
hypothesis.settings.load_profile("seeded")

REFERENCE = Path(__file__).resolve().parents[2] / "shared" / "reference"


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


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has an empty data folder of its own."""
    monkeypatch.setenv("CRIBBAGE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
