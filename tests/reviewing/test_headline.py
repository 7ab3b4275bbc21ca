"""The sentence on what decided a game, and miscounts among the mistakes."""

import pytest
from pytest import approx

import cribbage as cb
from cribbage.actions import Claim
from cribbage.arena import play_game
from cribbage.pages.review import ReviewPage
from cribbage.reviewing.summary import headline, losing_move
from cribbage.storage import Profile
from tests.games import EVERY_GAME, at_the_lead, lay, random_game, rules_name

# Either ten-card would peg North out. The 7 lets South do so with a run.
THROWN_AWAY = """
format = 1
players = ["North", "South"]
start = [119, 118]

[[deal]]
dealer = 0
dealt = ["2C 3D 7H 8S TC QH", "4H 5C 6D 6S 9C KD"]
laid_away = ["2C 3D", "9C KD"]
starter = "KS"
play = "5C 7H 6D"
"""


def shown(game, seat=0):
    return ReviewPage(game, seat, Profile.temporary()).shown()


def counted_as(points, rules, start=None):
    """Seat 0 holds 14, and says otherwise."""
    game = at_the_lead("4H 5C 6D 6S", "7H 8S TC QH", starter="KS", rules=rules, start=start)
    lay(game, "4H 8S 6D 7H 6S TC 5C QH").apply(Claim(0, points, caller=1))
    return game


@pytest.mark.parametrize("seat", [0, 1])
def test_the_headline_names_the_card_that_lost_the_game(seat):
    state = shown(cb.parse_record(THROWN_AWAY), seat)
    assert state["verdict"].startswith("Playing the 7 of hearts in deal 1 lost it for North")
    assert state["unit"] == "chance"


def test_the_headline_names_the_count_that_lost_the_game():
    game = counted_as(2, cb.Rules(muggins=True), start=(108, 108))
    assert game.winner == 1
    assert headline(cb.review(game)).startswith("Counting 2 instead of 14 in deal 1 lost it")


@pytest.mark.parametrize("seed", range(24))
def test_a_headline_agrees_with_both_columns_under_it(seed):
    players = [cb.quincy(("random", "gentle", "sharp")[seed % 3], seed=seed), cb.quincy("steady")]
    report = cb.review(play_game(players, seed, start=(100, 108 - seed)), seat=seed % 2)
    said, towards = headline(report).lower(), 1 if report.game.winner == report.seat else -1
    if blunder := losing_move(report):
        assert blunder.move.seat != report.game.winner
        assert towards * report.win.skill > 0.1
        return
    clauses = said.split(";") if ";" in said else [said, said]
    for clause, ledger, even in zip(clauses, (report.points, report.win), (1, 0.05), strict=True):
        luck, skill = towards * ledger.luck, towards * ledger.skill
        if "the cards won" in clause or "the cards did" in clause:
            assert luck > max(0, skill)
        elif "better play won" in clause or "better play did" in clause:
            assert skill > max(0, luck)
        else:
            assert "lead at the start" in clause
        assert "play was about even" not in clause or abs(skill) < even
        assert "even cards" not in clause or abs(luck) < even


@pytest.mark.parametrize(("said", "missed"), [(4, 10), (19, 14)])
def test_a_miscount_under_muggins_is_a_mistake_to_step_to(said, missed):
    game = counted_as(said, cb.Rules(muggins=True))
    steps = shown(game)["steps"]
    grade = steps[-1]["grade"]
    assert (grade["kind"], grade["points"]) == (f"Counted {said} instead of 14", 2 * missed)
    assert grade["worth"] > 0.2
    assert steps[-2]["expected"] - steps[-1]["expected"] == approx(grade["worth"], abs=0.05)
    assert ("word for nothing" in grade["reason"]) == (said == 19)
    report = cb.review(game)
    assert all(f"{2 * missed}.0 points" in text for text in (str(report), report._repr_html_()))


@pytest.mark.parametrize("rules", [each for each in EVERY_GAME if each.club], ids=rules_name)
def test_the_steps_hold_every_point_that_the_ledger_blames_on_the_seat(rules):
    game = random_game(rules, seed=3, start=(rules.target - 25,) * rules.sides)
    report = cb.review(game)
    grades = [step["grade"] for step in shown(game)["steps"] if step["grade"]]
    assert sum(grade["phase"] == "count" for grade in grades) == len(report.miscounts) > 0
    assert sum(grade["points"] for grade in grades) == approx(-report.points.own)


def test_a_player_called_me_or_you_is_spoken_of_grammatically():
    game = cb.parse_record(THROWN_AWAY.replace("North", "Me"))
    state = shown(game)
    assert (state["heading"]["title"], state["played_as"]) == (
        "You lost 119–121",
        "I played this game",
    )
    assert "Your mistakes" in [line["label"] for line in state["points"]]
