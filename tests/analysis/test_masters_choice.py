"""Wherever a discard is recommended, it is the one that a hint gives."""

import csv
import io
import json
import random

import pytest
from pytest import approx

import cribbage as cb
from cribbage.analysis import positions
from cribbage.cards import cards_text, codes
from cribbage.cli import main
from cribbage.coach import grade, hint_discard, ranked
from cribbage.pages.explorer import ExplorerPage
from cribbage.trainer.decisions import decision

DEAL = "5H 5C 6D 7S JC KD"


def view_of(cards, dealer, scores=None, rules=cb.Rules()):  # noqa: B008
    """Seat 1 deals, or else leads."""
    hand = cb.parse_cards(cards)
    standing = scores[::-1] if scores else (0,) * rules.sides
    return cb.View(seat=1, dealer=int(dealer), scores=standing, rules=rules, hand=hand)


def advice_of(analysis):
    snapshot = ExplorerPage(analysis).shown()
    advice = snapshot["advice"]
    assert snapshot["options"][advice["row"]]["discard"] == advice["choices"][0]["discard"]
    return advice


@pytest.mark.parametrize(
    ("hands", "rules", "opponent", "holes"),
    [
        (20, cb.Rules(), "skilled", None),
        (20, cb.Rules(), "skilled", range(101, 121)),
        pytest.param(100, cb.Rules(), "skilled", None, marks=pytest.mark.slow),
        (40, cb.Rules(), "skilled", range(121)),
        pytest.param(60, cb.Rules(), "skilled", range(101, 121), marks=pytest.mark.slow),
        (20, cb.Rules(), "uniform", None),
        (20, cb.Rules(), "uniform", range(101, 121)),
        (20, cb.Rules(target=61), "skilled", None),
        (20, cb.Rules("five-card"), "skilled", None),
        (20, cb.Rules("three-player"), "skilled", None),
        (20, cb.Rules("four-player"), "skilled", None),
    ],
)
def test_the_explorer_and_the_analysis_agree_with_the_coach(hands, rules, opponent, holes):
    deck = random.Random(7)
    for deal in range(hands):
        cards, dealer = deck.sample(cb.DECK, rules.cards_dealt), deal % 2 == 0
        scores = holes and (deck.choice(holes), deck.choice(holes))
        analysis = cb.analyze_discard(cards, dealer, opponent, scores, rules)
        best = ranked(view_of(cards, dealer, scores, rules))[0]
        shown = advice_of(analysis)["choices"][0]
        assert (shown["discard"], shown["win"]) == (codes(best.cards), best.win)
        assert shown["net"] + shown["pegging"] == approx(best.points)
        assert analysis.masters_choice.discard == best.cards


def test_pegging_turns_the_first_hand_round_and_the_list_keeps_its_order():
    analysis = cb.analyze_discard(DEAL)
    advice = advice_of(analysis)
    best, rival = advice["choices"]
    assert (best["discard"], rival["discard"]) == (["JC", "KD"], codes(analysis[0].discard))
    assert best["pegging"] - rival["pegging"] > rival["net"] - best["net"] > 0
    assert advice["reason"] == grade(view_of(DEAL, True), "6D 7S").reason
    table = csv.DictReader(io.StringIO(ExplorerPage(analysis).ask({"type": "csv"})))
    assert [row["discard"] for row in table if row["masters_choice"] == "True"] == ["JC KD"]


def test_where_the_list_agrees_the_reason_is_the_hint():
    advice = advice_of(cb.analyze_discard(DEAL, dealer=False))
    assert advice["reason"] == hint_discard(view_of(DEAL, False)).text


def test_where_the_score_decides_the_rival_is_the_discard_that_makes_most_points():
    advice = advice_of(cb.analyze_discard(DEAL, dealer=False, scores=(111, 116)))
    best, rival = advice["choices"]
    assert (best["discard"], rival["discard"]) == (["6D", "7S"], ["JC", "KD"])
    assert best["win"] > rival["win"]
    assert advice["reason"] == grade(view_of(DEAL, False, (111, 116)), "JC KD").reason


@pytest.mark.parametrize("holes", [None, range(101, 121)])
def test_the_command_the_explorer_the_hint_and_the_drill_name_one_discard(capsys, holes):
    deck = random.Random(11)
    for deal in range(30):
        cards, dealer = cards_text(deck.sample(cb.DECK, 6)), deal % 2 == 0
        scores = holes and (deck.choice(holes), deck.choice(holes))
        standing = ["--scores", "{}-{}".format(*scores)] if scores else []
        main(["discard", cards, "--dealer" if dealer else "--pone", "--json", *standing])
        printed = json.loads(capsys.readouterr().out)["masters_choice"]["discard"]
        view = view_of(cards, dealer, scores)
        explored = advice_of(cb.analyze_discard(cards, dealer, scores=scores))["choices"][0]
        drilled = decision(view).judge({"cards": printed}, {})
        assert explored["discard"] == codes(hint_discard(view).cards) == printed
        assert (codes(drilled.revealed.choices[0].cards), drilled.revealed.chosen) == (printed, 0)


def test_ranks_alone_get_the_choice_for_suits_without_a_flush():
    deck = random.Random(3)
    for deal in range(40):
        ranks = sorted(card.rank for card in deck.sample(cb.DECK, 6))
        suited = [cb.Card.of(rank, suit) for rank, suit in zip(ranks, "CDHSCD", strict=True)]
        analysis = cb.analyze_discard([cb.Card.of(rank) for rank in ranks], deal % 2 == 0)
        best = [str(card)[0] for card in ranked(view_of(suited, analysis.dealer))[0].cards]
        assert advice_of(analysis)["choices"][0]["discard"] == best
        assert codes(analysis.masters_choice.discard) == best


@pytest.mark.parametrize("variant", ["six-card", "five-card", "three-player"])
def test_four_of_a_rank_still_have_a_rival(variant):
    rules = cb.Rules(variant)
    advice = advice_of(cb.analyze_discard("555599"[: rules.cards_dealt], rules=rules))
    assert advice["choices"][0]["discard"] != advice["choices"][1]["discard"]


def test_a_notebook_names_masters_choice_above_the_table():
    above = cb.analyze_discard(DEAL)._repr_html_().partition("<table")[0]
    assert "crib alone" in above
    assert "J♣" in above.partition("Master’s choice")[2]


def test_the_chart_of_discards_by_score_is_masters():
    for row in positions.best_discards(DEAL, False, [90, 104, 112, 118, 120]).itertuples():
        best = ranked(view_of(DEAL, False, (row.mine, row.theirs)))[0]
        assert row.discard == cards_text(best.cards)
