"""Undo, counting, hints and the coach."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage import CribbageError, Rules, score_hand
from cribbage.actions import Cut
from cribbage.notation import real_cards
from cribbage.table import moves
from cribbage.table.sheets import missed_items
from tests.games import at_the_lead, lay
from tests.table.driving import (
    act,
    at_the_show,
    held,
    new_table,
    play_until,
    record,
    states,
    table_with,
    to_discard,
    turned_up,
)


def scores(state):
    return [lane["front"] for lane in state["scene"]["board"]["lanes"]]


def test_a_game_opens_with_the_cut_and_waits_to_be_dealt():
    state = new_table().shown()
    mine, his = real_cards(state["cuts"][-1])
    assert (state["step"], state["pace"]) == ("deal", None)
    assert state["scene"]["seats"][0]["dealer"] == (mine.rank < his.rank)


@pytest.mark.parametrize("dealer", [0, 1])
def test_undo_returns_the_cards_until_the_starter_is_cut(dealer):
    table = table_with(to_discard(dealer))
    six = held(table.shown())
    state = act(table, "discard", cards=["2C", "9D"])
    assert state["can_undo"]
    assert (state["step"], state["pace"]) == (("cut", None) if dealer else ("computer", "cut"))
    assert held(act(table, "undo")) == six
    act(table, "discard", cards=["2C", "9D"])
    assert not act(table, "cut" if dealer else "step")["can_undo"]
    with pytest.raises(CribbageError, match="until the starter is cut"):
        act(table, "undo")
    assert table.sitting.take_backs == 0


def test_heels_at_the_end_wins_and_the_statistics_record_it(monkeypatch):
    table = table_with(to_discard(dealer=0, start=(119, 120)))
    monkeypatch.setattr(moves, "chance_action", lambda *_: Cut(real_cards("JS")[0]))
    act(table, "discard", cards=["2C", "9D"])
    state = act(table, "step")
    assert (state["step"], scores(state)) == ("over", [121, 120])
    assert state["caption"] == "You peg 2 for his heels."
    assert (record(table)["played"], record(table)["won"]) == (1, 1)


def test_an_ended_count_stays_in_view_for_a_step():
    game = lay(at_the_lead("KS 4C 9H 8D", "7D 9C 6C 8S"), "KS 7D 4C 9C 9H 6C 8D")
    table = table_with(game)
    state = act(table, "step")
    assert (state["step"], state["scene"]["pile"]["count"], turned_up(state)) == ("pile", 31, None)
    assert state["caption"] == "Quincy pegs 4 for thirty-one and a pair."
    assert set(state["scene"]["pile"]["scored"]) == {"9H", "6C", "8D", "8S"}
    assert turned_up(act(table, "step"))["label"] == "Your hand"


@pytest.mark.parametrize(
    ("muggins", "claim", "pegged"),
    [(False, 14, (14, 0)), (False, 10, (14, 0)), (True, 10, (10, 4)), (True, 16, (14, 0))],
)
def test_counting_your_own_hand(muggins, claim, pegged):
    table = table_with(at_the_show(Rules(muggins=muggins)), counting="self")
    asked = table.shown()
    assert asked["step"] == "claim"
    assert turned_up(asked)
    assert (asked["tally"], asked["scene"]["counted"]) == (None, None)
    state = act(table, "claim", points=claim)
    gained = tuple(now - then for now, then in zip(scores(state), scores(asked), strict=True))
    assert gained == pegged
    tally = state["tally"]
    assert sum(tally["count"]["items"][n]["points"] for n in tally["missed"]) == max(14 - claim, 0)
    assert [lane["front"] for lane in tally["board"]["lanes"]] == scores(asked)


def test_a_claim_that_no_lines_make_up_marks_those_past_it():
    count = score_hand("2H 3C 4D 4S", "KC")  # fifteen two, a pair is four, and two runs for ten
    assert missed_items(count, 9) == {3}
    assert missed_items(count, 12) == set()


def test_the_winning_count_is_shown_before_the_result():
    table = table_with(at_the_show(start=(105, 110)))
    assert act(table, "step")["step"] == "counted"
    assert record(table)["won"] == 1
    assert act(table, "next")["result"]["title"] == "You win!"


def test_hints_come_in_every_phase_and_mark_the_game():
    table = new_table(counting="self", target=61)
    for step, cards in (("discard", 2), ("play", 1)):
        state = play_until(table, step)
        advice = act(table, "hint")["advice"]
        assert len(set(advice["cards"]) & set(held(state))) == cards
    play_until(table, "claim")
    assert table.shown()["advice"] is None
    assert act(table, "hint")["advice"]["text"]
    act(table, "hint")
    assert table.sitting.hints == 3
    play_until(table, "over")
    assert record(table)["helped"] == 1


def test_explaining_a_pegged_count_is_not_help():
    table = table_with(at_the_show(start=(105, 110)))
    act(table, "step")
    assert "fifteens" in act(table, "hint")["advice"]["text"]
    assert record(table)["helped"] == 0


def test_the_coach_offers_a_costly_move_back():
    table = table_with(to_discard(dealer=1, start=(60, 60)), coach=True)
    state = act(table, "discard", cards=["5H", "5C"])
    assert (state["step"], len(held(state)), state["scene"]["lifted"]) == ("coach", 6, ["5H", "5C"])
    assert "crib" in state["talk"]["text"] or "hand" in state["talk"]["text"]
    assert act(table, "take-back")["step"] == "discard"
    assert act(table, "discard", cards=["2C", "9D"])["step"] == "cut"
    play_until(table, "over")
    assert record(table)["helped"] == 1


def test_a_move_kept_against_advice_stands_but_undoing_it_is_a_take_back():
    table = table_with(to_discard(dealer=1), coach=True)
    act(table, "discard", cards=["5H", "5C"])
    assert held(act(table, "keep")) == ["2C", "5S", "9D", "JD"]
    assert table.sitting.take_backs == 0
    act(table, "undo")
    assert table.sitting.take_backs == 1


def slip(table):
    """Plays on until a computer player counts too few, and gives the points missed."""
    for state in states(table):
        sitting = table.sitting
        if state["step"] == "challenge" and sitting.stated < sitting.game.due.count.total:
            return sitting.game.due.count.total - sitting.stated
    raise AssertionError("Gentle made no slip in a whole game")


@pytest.mark.parametrize("answer", ["right", "wrong", "none"])
def test_muggins_on_quincy_needs_the_true_total(answer):
    table = new_table(counting="club", level="gentle")
    missed = slip(table)
    stated, (mine, his) = table.sitting.stated, scores(table.shown())
    if answer == "none":
        state = act(table, "next")
    else:
        state = act(table, "muggins", seat=0, points=stated + missed + (answer == "wrong"))
    assert scores(state) == [mine + missed * (answer == "right"), his + stated]


def test_sharp_never_waits_to_be_challenged():
    table = new_table(counting="club", level="sharp", target=61)
    assert "challenge" not in {state["step"] for state in states(table)}


ANY = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=4) | st.sampled_from(["5H", "9D"]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
NAMES = ["level", "seats", "variant", "target", "best_of", "speed", "muggins", "other"]
OPTIONS = ANY | st.dictionaries(st.sampled_from(NAMES), ANY, max_size=2)
KINDS = ["discard", "play", "claim", "muggins", "next", "again", "go"]
KINDS += ["change-settings", "new-game"]


@given(
    st.fixed_dictionaries(
        {"type": st.sampled_from(KINDS) | ANY},
        optional={"cards": ANY, "points": ANY, "seat": ANY, "changes": OPTIONS, "choices": OPTIONS},
    ),
    st.booleans(),
)
def test_a_bad_action_is_refused_and_changes_nothing(action, counting):
    table = table_with(at_the_show(Rules(muggins=True)) if counting else to_discard(0))
    before = table.shown()
    try:
        table.act(action)
    except CribbageError:
        assert table.shown() == before
