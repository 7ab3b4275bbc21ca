"""Names that are pronouns, a count of 19, and settings and figures that must agree."""

import json
import re

import pytest

from cribbage import Rules
from cribbage.storage import Profile
from cribbage.storage.games import GameStore
from tests.games import at_the_lead
from tests.table.driving import act, at_the_show, new_table, play_until, states, table_with


@pytest.mark.parametrize("seats", [["Me", None], ["I", None], ["you", "Me"]])
def test_a_player_called_me_is_spoken_of_grammatically(seats):
    table = table_with(at_the_show(start=(95, 95)), seats=[seats[0], None])
    if seats[1]:
        table = new_table(seats=seats, target=61)
    said = json.dumps(list(states(table)), ensure_ascii=False)
    assert "Your crib" in said or "Your hand" in said
    assert not re.findall(r"\b(?:Me|I|[Yy]ou)(?:’s| (?:pegs|plays|wins|deals|holds))", said)


def test_muggins_goes_off_when_the_game_counts():
    table = new_table()
    act(table, "change-settings", changes={"muggins": True})
    assert (table.settings.counting, table.settings.muggins) == ("self", True)
    act(table, "change-settings", changes={"counting": "game"})
    assert not table.settings.muggins
    assert not table.sitting.game.rules.muggins


def test_the_result_and_the_statistics_both_take_heels_as_pegging():
    profile = Profile.temporary()
    game = at_the_lead("4H 5C 6D 6S", "7H 8S TC QH", starter="JC", start=(100, 119))
    assert [event.source for event in game.events] == ["heels"]
    result = table_with(game, profile).shown()["result"]
    GameStore(profile := Profile.temporary()).save(game, level="steady", people=(1,))
    assert GameStore(profile).totals({})[0]["pegged"] == 2
    assert result["rows"][1][result["columns"].index("Pegging")] == 2


def test_nineteen_is_shown_as_typed_and_explained():
    table = table_with(at_the_show(Rules(muggins=True)), counting="self")
    play_until(table, "claim")
    state = act(table, "claim", points=19)
    assert "No hand makes 19" in state["talk"]["text"]
    assert "counted as 19 (the players’ word for nothing)" in json.dumps(
        state["tally"], ensure_ascii=False
    )
