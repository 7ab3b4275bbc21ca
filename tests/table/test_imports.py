"""Games in progress that arrive from another machine, and a profile erased under an open table."""

import json

import pytest

from cribbage import CribbageError
from cribbage.pages.table import TablePage
from cribbage.storage import Profile
from cribbage.storage.backup import Import, export_all
from tests.table.driving import act, held, new_table, play_until

YEAR = 365 * 86400


def at_second_deal(seed=1, **choices):
    profile = Profile.temporary()
    table = new_table(seed, profile, **choices)
    play_until(table, lambda state: state["deal"] == 2 and state["step"] == "discard")
    return profile, table


def export_dated(profile, seconds_later):
    export = json.loads(export_all(profile))
    for row in export["tables"]["games"]:
        row["updated"] += seconds_later
    return json.dumps(export)


def scene(table):
    return table.shown()["scene"]


def waiting(table):
    return [game["id"] for game in table.ask({"type": "waiting"})]


@pytest.mark.parametrize("seconds_later", [-YEAR, 0, YEAR])
def test_an_imported_game_takes_the_place_of_one_not_begun(seconds_later):
    old, played = at_second_deal(level="sharp", counting="self", muggins=True)
    new = Profile.temporary()
    left_open = TablePage(new)
    act(left_open, "change-settings", changes={"speed": "fast"})
    Import(new, export_dated(old, seconds_later)).finish()
    revision = left_open.revision
    left_open.heartbeat()
    assert left_open.revision > revision
    assert scene(left_open) == scene(TablePage(new)) == scene(played)
    assert (left_open.settings.level, left_open.settings.muggins) == ("sharp", True)
    state = play_until(left_open, "play")
    assert TablePage(new).shown() == state
    assert len(new.database.query("SELECT id FROM games")) == 1


@pytest.mark.parametrize("seconds_later", [-YEAR, YEAR])
def test_where_both_games_have_moves_both_can_be_reached(seconds_later):
    (old, theirs), (new, mine) = at_second_deal(1), at_second_deal(2)
    Import(new, export_dated(old, seconds_later)).finish()
    table = TablePage(new)
    assert "waiting in the Menu" in table.shown()["talk"]["text"]
    for expected in (mine, theirs, mine, theirs):
        assert scene(table) == scene(TablePage(new)) == scene(expected)
        (other,) = waiting(table)
        act(table, "resume", id=other)
    act(table, "new-game")
    assert TablePage(new).shown()["step"] == "deal"
    assert len(waiting(table)) == 1
    with pytest.raises(CribbageError, match="no longer waiting"):
        act(table, "resume", id="none")


def test_a_game_played_on_differently_in_two_places_goes_on_as_two():
    old, there = at_second_deal()
    new = Profile.temporary()
    Import(new, export_all(old)).finish()
    here = TablePage(new)
    cards = held(here.shown())
    act(here, "discard", cards=cards[:2])
    act(there, "discard", cards=cards[2:4])
    Import(new, export_all(old)).finish()
    table, hands = TablePage(new), []
    for _ in range(4):
        hands.append(set(held(play_until(table, "play"))))
        (other,) = waiting(table)
        act(table, "resume", id=other)
    assert hands[0] == hands[2] != hands[1] == hands[3]


def test_a_table_left_open_does_not_write_back_what_was_erased():
    profile, table = at_second_deal(level="sharp")
    profile.erase()
    table.start_again()
    assert (table.shown()["step"], table.settings.level) == ("deal", "steady")
    act(table, "deal")
    assert [row["deals"] for row in profile.database.query("SELECT deals FROM games")] == [1]
