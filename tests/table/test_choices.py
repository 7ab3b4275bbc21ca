"""Settings, seats, matches, and tables that are set up for a purpose."""

import subprocess
import sys

import pytest

from cribbage import CribbageError, Rules
from cribbage.pages.table import TablePage
from cribbage.storage import Profile
from cribbage.table.settings import Arguments
from cribbage_widgets import Table
from tests.table.driving import GAMES, act, held, new_table, play_until, record, states


def menu(table):
    return table.ask({"type": "choices"})


def test_a_rule_that_changes_no_score_applies_at_once():
    table = new_table()
    play_until(table, lambda state: state["deal"] == 2)
    state = act(table, "change-settings", changes={"skunks": True, "muggins": True})
    assert state["scene"]["board"]["skunk_lines"] == [90, 60]
    assert table.sitting.game.rules == Rules(skunks=True, muggins=True)
    assert menu(table)["next_game_only"] == []


@pytest.mark.parametrize(
    ("changes", "option"), [({"muggins": True}, "muggins"), ({"counting": "club"}, "club")]
)
def test_a_rule_that_would_change_the_past_waits_for_the_next_game(changes, option):
    table = new_table(counting="self")
    play_until(table, lambda state: state["step"] == "claim" and table.sitting.game.due.count.total)
    lanes = act(table, "claim", points=0)["scene"]["board"]["lanes"]
    assert act(table, "change-settings", changes=changes)["scene"]["board"]["lanes"] == lanes
    assert menu(table)["next_game_only"] == [option]
    act(table, "new-game")
    assert getattr(table.sitting.game.rules, option)


def test_who_counts_can_change_while_a_count_is_awaited():
    table = new_table(counting="self")
    play_until(table, "claim")
    act(table, "change-settings", changes={"counting": "game"})
    assert act(table, "step")["step"] == "counted"


def test_a_game_played_at_two_levels_is_credited_to_neither():
    table = new_table(level="gentle", target=61)
    play_until(table, lambda state: state["deal"] == 2)
    act(table, "change-settings", changes={"level": "sharp"})
    play_until(table, "over")
    played = [record(table, level)["played"] for level in ("Gentle", "Sharp", "Level changed")]
    assert played == [0, 0, 1]


def test_a_level_chosen_before_quincy_moves_or_after_the_end_is_credited_rightly():
    table = new_table(level="master", target=61)
    act(table, "change-settings", changes={"level": "gentle"})
    play_until(table, "over")
    act(table, "change-settings", changes={"level": "master"})
    assert [record(table, level)["played"] for level in ("Gentle", "Master")] == [1, 0]


def test_master_says_where_it_plays_only_for_points():
    notes = {game["title"]: game["levels"][-1]["note"] for game in menu(new_table())["games"]}
    by_points = [title for title, note in notes.items() if "only in the six-card game" in note]
    assert by_points == ["Five-card", "Three players", "Partners"]
    table = new_table(**GAMES["five-card"])
    play_until(table, "discard")
    assert "%" not in str(act(table, "hint")["advice"])


def test_a_match_counts_skunks_and_ends_when_one_side_has_most_games():
    table, totals, hands = new_table(best_of=5, target=61), [0, 0], set()
    while max(totals) < 3:
        hands.add(tuple(held(play_until(table, "discard"))))
        state = play_until(table, "over")
        game = table.sitting.game
        totals[game.winner] += 2 if min(game.scores) <= 30 else 1
        assert state["title"] == f"Short game · {totals[0]}–{totals[1]} in a best of 5"
        assert state["match_goes_on"] == (max(totals) < 3)
        after = act(table, "again")
    assert "the match" in state["result"]["note"]
    assert "0–0" in after["title"]
    assert len(hands) == record(table)["played"]


def test_any_seat_can_be_a_person():
    table = new_table(variant="four-player", seats=[None, "North", None, ""])
    assert table.sitting.game.players == ("North", "Hazel", "Player 4", "Quincy")
    assert table.sitting.people == [0, 2]


@pytest.mark.parametrize(
    ("seats", "message"),
    [
        ([None, None], "needs a person"),
        (["North", " north "], "same name"),
        (["quincy", None], "is a computer player"),
        (["N" * 13, None], "up to 12 letters"),
        ([""], "has 2 seats"),
    ],
)
def test_seats_that_cannot_be_told_apart_are_refused(seats, message):
    with pytest.raises(CribbageError, match=message):
        new_table(seats=seats)


def test_a_screen_comes_between_two_people():
    table = new_table(**GAMES["two people"])
    state = act(table, "deal")
    assert (state["step"], held(state)) == ("cover", [None] * 6)
    for refused in ("hint", "discard"):
        with pytest.raises(CribbageError):
            act(table, refused, cards=[])
    first = held(act(table, "uncover"))
    state = act(table, "discard", cards=first[:2])
    assert (state["step"], state["can_undo"]) == ("cover", False)
    with pytest.raises(CribbageError, match="another person"):
        act(table, "undo")
    state = act(table, "uncover")
    assert not set(held(state)) & set(first)
    assert not state["can_undo"]
    state = act(table, "discard", cards=held(state)[:2])
    assert (state["step"], state["can_undo"]) == ("cut", False)


def test_a_seed_gives_the_same_game_and_leaves_the_users_own_alone():
    own = Table()._page
    own.act({"type": "deal"})
    played = []
    for _ in range(2):
        table = TablePage(Profile.local(), Arguments("steady", 7, Rules(target=61)))
        played.append([state | {"game": None} for state in states(table)])
    assert played[0] == played[1]
    assert Table()._page.shown() == own.shown()


def test_a_duplicate_game_is_played_once_without_help():
    profile, finished = Profile.temporary(), []
    setup = Arguments("sharp", 3, Rules(target=61), "week 1", duplicate=True)
    table = TablePage(profile, setup, finished.append)
    assert not play_until(table, "discard")["can_hint"]
    for kind in ("hint", "new-game", "change-settings"):
        with pytest.raises(CribbageError, match=r"without help|cannot be changed"):
            act(table, kind, changes={"level": "gentle"})
    act(table, "change-settings", changes={"speed": "fast"})
    assert play_until(table, "over")["game"] is None
    assert [(saved.slot, saved.level) for saved in finished] == [("week 1", "sharp")]
    assert TablePage(profile, setup).finished


def test_master_is_watched_with_a_reason_for_each_choice():
    table = TablePage(Profile.temporary(), Arguments(seed=1, rules=Rules(target=61), watch=True))
    reasons = [state["advice"] for state in states(table) if state["advice"]]
    game = table.sitting.game
    played = [str(card) for deal in game.deals for seat, card in deal.played if seat == 0]
    assert [advice["cards"][0] for advice in reasons if len(advice["cards"]) == 1] == played


@pytest.mark.parametrize(
    "arguments", [{"level": "wizard"}, {"seed": "seven"}, {"rules": "five-card"}, {"slot": 3}]
)
def test_bad_arguments_are_named(arguments):
    with pytest.raises(CribbageError, match=next(iter(arguments))):
        Table(**arguments)


def test_the_table_opens_without_numpy():
    code = "import sys, cribbage_widgets as w; w.Table()._page.shown();"
    code += "print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
