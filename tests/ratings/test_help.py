"""Moves made with help at the table do not count, wherever the game is taken."""

import json

import pytest

import cribbage as cb
from cribbage.actions import Moment
from cribbage.coach import ranked
from cribbage.pages.progress import ProgressPage
from cribbage.pages.table import TablePage
from cribbage.ratings.losses import counts, losses, points_lost
from cribbage.storage import Profile, backup
from cribbage.storage.games import GameStore
from tests.ratings.played import game_of, rating_on
from tests.table.driving import (
    act,
    at_the_show,
    new_table,
    play_until,
    states,
    table_with,
    to_discard,
)


def test_a_hint_takes_out_its_move_alone_and_survives_export():
    table, hinted = new_table(target=61), []
    for state in states(table):
        is_free = state["step"] == "play" and len({card[0] for card in state["legal"]}) > 1
        if state["deal"] == 2 and (is_free or state["step"] == "discard") and not state["pace"]:
            hinted.append(table.sitting.game.moment(0))
            act(table, "hint")
    game = GameStore(table.profile).finished()[0].game()
    unmarked = game.replayed()
    unmarked.helped = {}
    every = list(losses(unmarked, 0))
    assert {moment.kind for moment in hinted} == {"discard", "play"}
    assert list(losses(game, 0)) == [loss for loss in every if loss.moment not in hinted]
    assert cb.rating(game).choices == len(every) - len(hinted)

    elsewhere = Profile.temporary()
    backup.Import(elsewhere, backup.export_all(table.profile).encode()).finish()
    shown = rating_on(ProgressPage(elsewhere))["report"]["rating"]
    assert shown["label"] == f"{len(every) - len(hinted)} choices in 1 game"


def test_a_hint_outlasts_a_reload_and_an_undo():
    table = table_with(to_discard(dealer=1))
    act(table, "hint")
    table = TablePage(table.profile)
    act(table, "discard", cards=["5H", "5C"])
    act(table, "undo")
    act(table, "discard", cards=["2C", "9D"])
    assert list(losses(table.sitting.game, 0)) == []


@pytest.mark.parametrize("answers", [["take-back"], ["hint", "take-back"], ["keep", "undo"]])
def test_the_move_that_the_coach_stopped_counts_in_place_of_its_mending(answers):
    table = table_with(to_discard(dealer=1), coach=True)
    view = table.sitting.game.view(0)
    blunder = next(each for each in ranked(view) if {*map(str, each.cards)} == {"5H", "5C"})
    act(table, "discard", cards=["5H", "5C"])
    for answer in answers:
        act(table, answer)
    act(table, "discard", cards=["2C", "9D"])
    (loss,) = losses(TablePage(table.profile).sitting.game, 0)
    assert loss.points == points_lost(view, blunder) > 5


@pytest.mark.parametrize(("before", "after", "stated"), [(0, 0, 1), (1, 0, 0), (0, 1, 1)])
def test_a_count_is_helped_only_by_a_hint_that_comes_before_it(before, after, stated):
    table = table_with(at_the_show(), counting="self")
    play_until(table, "claim")
    for kind in [*["hint"] * before, "claim", *["hint"] * after]:
        act(table, kind, points=14)
    assert list(counts(table.sitting.game, 0)) == [True] * stated


def test_a_game_whose_help_was_only_counted_is_left_out_whole():
    table = table_with(game_of("gentle").replayed(3))
    table.sitting.hints = 1  # as version 0.1 left it
    play_until(table, "play")
    act(table, "hint")
    assert not play_until(table, "over")["rated"]
    assert json.loads(GameStore(table.profile).finished()[0].state)["hints"] == 2
    assert rating_on(ProgressPage(table.profile))["report"] is None


def test_a_record_keeps_the_marks():
    game = game_of("gentle").replayed()
    game.helped = {Moment(1, 0, "hand"): (), Moment(2, 1, "play", 3): cb.parse_cards("5H")}
    text = cb.record_text(game)
    assert cb.parse_record(text).helped == game.helped
    for wrong, cause in [('"hand"', "for is one of"), ('"5H"', "helped")]:
        with pytest.raises(cb.MalformedError, match=cause):
            cb.parse_record(text.replace(f"= {wrong} }}", '= "what" }'))
