import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage import CribbageError, MalformedError, Rules
from cribbage.cli import main
from cribbage.storage import Profile
from cribbage.storage.backup import Import, export_all
from cribbage.storage.games import GameStore
from tests.games import random_game
from tests.storage.test_released_data import VERSION_1

EXPORT = (VERSION_1 / "export.json").read_text(encoding="utf-8")


def tables(profile):
    return json.loads(export_all(profile))["tables"]


def test_an_import_adds_to_what_is_there_and_a_second_changes_nothing():
    profile = Profile.temporary()
    GameStore(profile).save(random_game(Rules(), 1), level="sharp")
    assert Import(profile, EXPORT.encode("utf-16")).finish().changed["games"] == 3
    before = tables(profile)
    assert len(before["games"]) == 4
    assert not any(Import(profile, EXPORT).finish().changed.values())
    assert tables(profile) == before


@pytest.mark.parametrize("later_by", [1, -1])
def test_of_two_versions_of_a_lesson_the_further_stays(later_by):
    profile, other = Profile.temporary(), json.loads(EXPORT)
    Import(profile, EXPORT).finish()
    row = other["tables"]["lesson_progress"][1]
    row.update(done=5, updated=row["updated"] + later_by)
    Import(profile, json.dumps(other)).finish()
    done = {each["lesson"]: each["done"] for each in tables(profile)["lesson_progress"]}
    assert done[row["lesson"]] == 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (EXPORT[:-500], "damaged"),
        ("[]", "not an export"),
        ("[" * 100_000, "not an export"),
        (EXPORT.replace('"schema": 1', '"schema": 999'), "newer"),
        (EXPORT.replace('"attempts"', '"pupils"'), "'pupils' is not a table"),
        (EXPORT.replace('"steps": 8', '"steps": "8"'), "lesson_progress, row 2: steps"),
        (EXPORT.replace("[[deal]]", "[[dael]]", 1), "games, row"),
    ],
    ids=["cut short", "a list", "deep", "newer", "table", "value", "record"],
)
def test_a_bad_export_is_refused_whole(text, cause):
    profile = Profile.temporary()
    with pytest.raises(MalformedError, match=cause):
        Import(profile, text).finish()
    assert not any(tables(profile).values())


@settings(max_examples=60)
@given(st.data(), st.none() | st.integers() | st.floats() | st.text() | st.lists(st.none()))
def test_any_value_in_any_place_is_imported_or_refused(data, value):
    export = holder = json.loads(EXPORT)
    while True:
        key = data.draw(st.sampled_from([*holder] if isinstance(holder, dict) else [0, -1]))
        if not isinstance(holder[key], dict | list) or not holder[key]:
            break
        holder = holder[key]
    holder[key] = value
    profile = Profile.temporary()
    try:
        assert Import(profile, json.dumps(export)).finish().changed["games"] == 3
    except CribbageError:
        assert not any(tables(profile).values())


def test_the_command_carries_everything_to_another_machine(tmp_path, monkeypatch, capsys):
    Import(first := Profile.local(), EXPORT).finish()
    file = str(tmp_path / "mine.json")
    assert main(["data", "export", file]) == 0
    assert main(["data", "export", file]) == 2
    assert "already exists" in capsys.readouterr().err
    monkeypatch.setenv("CRIBBAGE_HOME", str(tmp_path / "elsewhere"))
    assert main(["data", "import", file]) == 0
    assert tables(Profile.local()) == tables(first)
