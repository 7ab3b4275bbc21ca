"""`analyze_discard` as its callers see it."""

import json
import subprocess
import sys
from contextlib import suppress
from itertools import combinations_with_replacement

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cribbage as cb
from cribbage.analysis.cribs import crib_means
from cribbage.analysis.winning import discard_chances
from cribbage.cards import BARE_RANKS, cards_text

DEAL = "5H 5C 6D 7S JC KD"


@pytest.mark.parametrize(("dealer", "sign", "best"), [(True, 1, "6D 7S"), (False, -1, "JC KD")])
def test_all_fifteen_options_come_best_first(dealer, sign, best):
    options = cb.analyze_discard(DEAL, dealer=dealer)
    assert len({option.discard for option in options}) == len(options) == 15
    assert cards_text(options[0].discard) == best
    assert list(options[:]) == sorted(options, key=lambda option: -round(option.net, 9))
    for option in options:
        assert sorted(option.keep + option.discard) == sorted(cb.parse_cards(DEAL))
        assert option.crib > 0
        assert option.net == pytest.approx(option.hand + sign * option.crib)
        assert option.win is None


def test_the_order_and_spelling_of_the_cards_change_nothing():
    expected = list(cb.analyze_discard(DEAL))
    assert list(cb.analyze_discard("k♦ j♣ 7♠ 6♦ 5♣ five of hearts")) == expected
    assert list(cb.analyze_discard(reversed(cb.parse_cards(DEAL)))) == expected


def test_helpful_starters_are_those_that_add_to_the_hand():
    option = cb.analyze_discard("2H 4C 6D 8S TC QH").option("T Q")
    assert (option.held, option.hand_range) == (0, (0, 7))
    assert {cut.card.rank for cut in option.helpful_starters[:12]} == {3, 5, 7}
    helpful = {cut.card for cut in option.helpful_starters}
    for cut in option.starters:
        assert (cut.card in helpful) == (cb.score_hand(option.keep, cut.card).total > 0)


def test_pegging_is_an_estimate_apart_from_net():
    options = cb.analyze_discard("AH 2C 3D 4S QC KD", dealer=False)
    assert options.option("Q K").pegging > options.option("A 2").pegging
    assert "estimate" in " ".join(options.notes)


@pytest.mark.parametrize("variant", ["three-player", "four-player"])
def test_with_more_players_the_model_is_uniform_and_says_so(variant):
    options = cb.analyze_discard("5H 5C 6D 7S KD", rules=cb.Rules(variant))
    assert [len(option.discard) for option in options] == [1] * 5
    assert options.opponent == "uniform"
    assert "uniform" in repr(options)
    assert "pegging_estimate" not in options.to_frame()


def test_scores_rank_by_the_chance_of_winning():
    options = cb.analyze_discard(DEAL, dealer=False, scores=(111, 118))
    discards = [option.discard for option in options]
    chances = discard_chances(options.dealt, discards, False, (111, 118))
    assert [option.win for option in options] == pytest.approx(chances)
    assert (np.diff(chances) <= 1e-6).all()
    # Ten holes from home and counting first, the certain ten beats the better average.
    assert options[0].hand_range[0] >= 10
    assert options[0].net < max(option.net for option in options)
    assert options.to_frame()["win"][0] == options[0].win


def test_without_suits_the_answer_says_what_it_leaves_out():
    options = cb.analyze_discard("5 5 6 7 J K")
    assert "flushes and nobs are left out" in repr(options)
    assert "flushes and nobs are left out" in options._repr_html_()
    assert len(options[0].starters) == 13
    assert options.option("6 7").hand_range == (10, 20)
    assert "left out" not in repr(cb.analyze_discard(DEAL))


def test_x_is_refused_because_it_always_changes_the_answer():
    with pytest.raises(cb.MalformedError, match="x always changes the answer"):
        cb.analyze_discard("A 2 3 4 5 x")
    for rest in list(combinations_with_replacement(BARE_RANKS, 5))[::11]:
        if max(map(rest.count, rest)) <= 4:
            deals = [(*rest, ten) for ten in BARE_RANKS[9:] if rest.count(ten) < 4]
            assert np.ptp([crib_means(deal, True, opponent="uniform").sum() for deal in deals]) > 0


def test_results_convert_and_draw_themselves():
    options = cb.analyze_discard(DEAL)
    frame = options.to_frame()
    assert list(frame.columns[:5]) == ["keep", "discard", "hand", "crib", "net"]
    assert frame["net"].tolist() == [option.net for option in options]
    assert json.loads(json.dumps(options.to_dict()))["options"][0]["discard"] == ["6D", "7S"]
    assert options._repr_html_().count('aria-label="jack of clubs"') == 17
    assert "20 points with" in options[0]._repr_html_()
    starters = options[0].to_frame()
    assert starters["net"] @ starters["chance"] == pytest.approx(options[0].net)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"cards": "5H 5C 6D"}, "deals 6 cards, not 3"),
        ({"cards": "5H 5H 6D 7S JC KD"}, "5H is there twice"),
        ({"cards": "5 5 5 5 5 J"}, "a deck has four"),
        ({"dealer": "pone"}, "True or False"),
        ({"opponent": "expert"}, "skilled"),
        ({"rules": "five-card"}, "Rules"),
        ({"rules": cb.Rules("five-card")}, "deals 5 cards, not 6"),
        ({"scores": (121, 3)}, "120"),
        ({"scores": (70, 3), "rules": cb.Rules(target=61)}, "60"),
        ({"scores": 96}, "mine, theirs"),
        ({"cards": DEAL[3:], "scores": (1, 2), "rules": cb.Rules("five-card")}, "six-card"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, message):
    with pytest.raises(cb.CribbageError, match=message):
        cb.analyze_discard(**{"cards": DEAL} | arguments)


PLAIN = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.binary()
ANYTHING = st.recursive(PLAIN, lambda inner: st.lists(inner, max_size=5) | st.tuples(inner, inner))


@pytest.mark.parametrize(
    "call",
    [
        pytest.param(cb.analyze_discard, marks=pytest.mark.slow),
        lambda value: cb.analyze_discard(DEAL, value),
        lambda value: cb.analyze_discard(DEAL, opponent=value),
        lambda value: cb.analyze_discard(DEAL, scores=value),
        lambda value: cb.analyze_discard(DEAL, rules=value),
        lambda value: cb.analyze_discard(DEAL).option(value),
        lambda value: cb.crib_averages(opponent=value),
        cb.hand_distribution,
        cb.score_hands,
        lambda value: cb.score_hands([[0, 1, 2, 3]], value),
        lambda value: cb.random_hands(3, value),
    ],
)
@given(value=ANYTHING)
def test_only_cribbage_errors_escape(call, value):
    with suppress(cb.CribbageError):
        call(value)


def test_the_analysis_loads_neither_pandas_nor_plotly():
    script = (
        f"import sys, cribbage; repr(cribbage.analyze_discard({DEAL!r}, scores=(5, 9)));"
        "print({'pandas', 'plotly'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
