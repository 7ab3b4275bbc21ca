"""Where skunks count: grades, the analysis board, rollouts, drills and the review."""

import json
from dataclasses import asdict

import pytest
from pytest import approx

import cribbage as cb
from cribbage.analysis_board.hidden import fitted_game
from cribbage.analysis_board.snapshot import snapshot
from cribbage.arena.seating import take_turn
from cribbage.coach import grade, hint_play
from cribbage.pages.review import ReviewPage
from cribbage.reviewing.summary import headline
from cribbage.storage import Profile
from cribbage.trainer.stored import read_question
from tests.games import at_the_lead, lay

# They count out first, whatever is played. Only the fifteen gets past 90 before that.
LOST = "5H 8C 9D 7S; dealer; laid away 2C 3D; starter AS; play QC; score 89-120"
STAKES = ["skunks", "tournament"]


def lost(stakes=""):
    return cb.parse_position(f"{LOST}; {stakes}")


def finished(game):
    while game.winner is None:
        take_turn(game, [cb.quincy("master")] * 2, 1)
    return game


@pytest.mark.parametrize("stakes", STAKES)
def test_a_lost_game_still_has_a_wrong_move_while_a_skunk_is_at_stake(stakes):
    view = lost(stakes).view()
    assert hint_play(view).text.startswith(
        "Play the 5. It makes fifteen for 2, and takes you past 90."
    )
    graded = grade(view, "8C")
    assert graded.win_lost == 0 < graded.worth_lost and not graded.too_close
    assert "You escape a skunk 100% of the time with the 5" in graded.reason


@pytest.mark.parametrize(("stakes", "past"), [("skunks", -1), ("tournament", 0), ("", None)])
def test_an_analysis_gives_the_chances_of_a_skunk_under_any_rules(stakes, past):
    moves = cb.analyze(lost(stakes))
    by_rank = {move.cards[0].rank: move for move in moves}
    assert (by_rank[5].skunk, by_rank[5].skunked, by_rank[5].expected) == (0, 0, past)
    assert by_rank[8].skunked > 0.3
    assert list(moves.to_frame()["skunked"]) == [it["skunked"] for it in moves.to_dict()["moves"]]
    assert ("expected" in moves.to_frame()) == bool(stakes)
    assert "Skunked" in repr(moves) and "Skunk " not in repr(moves)
    rows = snapshot([moves.position], []).moves
    assert ["they skunk you" in row.odds.lower() for row in rows] == [
        it.skunked > 0 for it in moves
    ]


def test_there_are_no_such_chances_outside_the_six_card_game():
    move = cb.analyze("4 5 6; pone; five-card; tournament")[0]
    assert move.skunk is move.skunked is move.expected is None


@pytest.mark.parametrize("stakes", STAKES)
def test_a_rollout_measures_what_whole_games_come_to(stakes):
    """Here the game ends in this deal, so the same hidden cards give the very same results."""
    position = cb.parse_position(
        f"5H 5C 5D JS; pone; laid away 2C 3D; starter KS; play 5H 4C; score 112-88; {stakes}"
    )
    (played,) = cb.rollout(position, 20, seed=3, moves=[cb.analyze(position)[0].cards])
    games = [finished(fitted_game(position, f"3/{number}")) for number in range(20)]
    skunks = sum(game.scores[1] <= 90 for game in games) / 20
    results = [game.games_won if stakes == "skunks" else game.game_points[0] for game in games]
    assert 0 < skunks < 1 and (played.win, played.skunk, played.skunked) == approx((1, skunks, 0))
    assert played.expected == approx(sum(results) / 20)
    assert played.expected_interval[0] < played.expected < played.expected_interval[1]


def test_a_rollout_puts_first_the_move_that_escapes():
    played = cb.rollout(lost("tournament"), 30, seed=1)
    assert played[0].cards == (cb.Card("5H"),) and played[-1].skunked > played[0].skunked == 0
    assert "clearly ahead" in played.conclusion and "Game points" in repr(played)


@pytest.mark.parametrize(("stakes", "result"), [("skunks", -2), ("tournament", 0)])
def test_a_review_blames_the_move_that_brought_a_skunk(stakes, result):
    rules = cb.Rules().played_for(stakes)
    game = at_the_lead("KH KC QS QD", "5H 9C 8D 7S", starter="2H", rules=rules, start=(120, 89))
    game = finished(lay(game, "KH 9C"))
    report = cb.review(game, 1)
    assert game.scores[1] <= 90 and report.mistakes[0].grade.chosen.cards == (cb.Card("9C"),)
    assert "Playing the 9 of clubs in deal 1 raised Player 2’s risk of being" in headline(report)
    assert report.expected.result == report.expectations[-1] == result and report.win.result == 0
    winner = cb.review(game, 0).expected
    assert winner.result == (2 if stakes == "skunks" else 3) and winner.opponents > 0.2
    assert json.loads(json.dumps(report.to_dict()))["game_points"] == [3, 0]
    assert report.to_frame()["expected_lost"].sum() == approx(-report.expected.own)

    shown = ReviewPage(game, 1, Profile.temporary()).shown()
    assert shown["steps"][-1]["expected"] == shown["chance"][-1]["value"] == result
    assert shown["measure"]["name"].startswith("Expected game")
    worst = max(
        filter(None, (step["grade"] for step in shown["steps"])), key=lambda it: it["worth"]
    )
    assert worst["cost"].endswith("games" if stakes == "skunks" else "escaping a skunk")


def test_a_drill_from_such_a_game_says_what_is_at_stake():
    question = read_question(json.loads(json.dumps(asdict(lost("skunks").view()), default=str)))
    assert ("Stakes", "Skunks count") in question.shown().known
    outcome = question.judge({"cards": ["8C"]}, {})
    assert outcome.headline.endswith("games.") and "expected games" in outcome.revealed.ranking
    assert outcome.revealed.choices[0].expected == "−1.000"
