"""`cribbage.rating`, and the measure behind it."""

import random
import re
from dataclasses import replace
from statistics import mean

import pytest
from pytest import approx

import cribbage as cb
from cribbage.actions import Moment
from cribbage.arena.results import measured
from cribbage.coach import ranked
from cribbage.ratings.estimate import rating_of
from cribbage.ratings.evidence import Evidence, Sums
from cribbage.ratings.losses import losses, points_lost, worth_of_a_point
from cribbage.ratings.scale import closest_level, scale, standing, win_chance
from tests.ratings.played import SHORT, game_of
from tests.trainer.games import careless_game


def test_master_is_at_the_top_and_chance_is_far_below():
    master, careless = cb.rating(game_of("master")), cb.rating([game_of("random")])
    assert master.interval[0] < master.value == master.interval[1] == 2000
    assert careless.interval[0] < careless.value < careless.interval[1] < master.interval[0]
    assert master.win_chance(careless) == approx(1 - careless.win_chance(master))
    assert master.win_chance("Master") == master.win_chance(2000) == 0.5
    assert master.win_chance(1600) == approx(10 / 11)
    parts = sorted([careless.discarding.value, careless.play.value])
    assert parts[0] <= careless.value <= parts[1]


@pytest.mark.slow
def test_ten_games_put_the_levels_in_order():
    levels = ("gentle", "beginner", "steady", "sharp")
    found = [cb.rating(game_of(level, seed, cb.Rules()) for seed in range(10)) for level in levels]
    assert [each.value for each in found] == sorted({each.value for each in found})


def test_the_landmarks_give_the_ladder():
    marks = scale().landmarks
    assert list(marks.values()) == sorted(marks.values())
    ladder = [
        m for m in measured() if m.variant == "six-card" and {*m[:2]} < marks.keys() - {"master"}
    ]
    assert len(ladder) == 6
    for row in ladder:
        assert win_chance(marks[row.first], marks[row.second]) == approx(row.win_rate, abs=0.04)


def test_a_value_is_placed_among_the_levels():
    marks = scale().landmarks
    assert standing((marks["steady"] + marks["sharp"]) / 2) == "between Steady and Sharp"
    assert standing(marks["beginner"] + 1) == "level with Beginner"
    assert standing(marks["gentle"] - 100) == "below Gentle"
    assert [closest_level(marks[it]) for it in ("beginner", "sharp")] == ["steady", "sharp"]
    for level, value in marks.items():
        assert scale().like("play", scale().cost(level, "play")) == approx(value)


@pytest.mark.parametrize("scores", [(0, 0), (30, 42), (61, 58), (75, 85)])
def test_a_point_is_worth_what_the_table_of_chances_says(scores):
    mine, theirs = scores
    slopes, said = [], []
    for dealer in (True, False):
        slopes.append(
            cb.win_probability(mine + 4, theirs, dealer)
            - cb.win_probability(mine, theirs + 4, dealer)
        )
        said.append(
            worth_of_a_point(cb.win_probability(mine + 2, theirs + 2, dealer), 119 - max(scores))
        )
    assert mean(said) == approx(mean(slopes) / 8, rel=0.2)


@pytest.mark.parametrize(
    "rules", [cb.Rules(), cb.Rules(skunks=True), cb.Rules(scoring="tournament")]
)
@pytest.mark.parametrize("scores", [(0, 0), (70, 10), (10, 70)])
def test_a_blunder_costs_its_points_however_the_game_stands(scores, rules):
    view = cb.Position("5H 5C 6D 7S 9C KD", dealer=False, scores=scores, rules=rules).view()
    best, *_, worst = ranked(view)
    assert points_lost(view, worst) == approx(best.points - worst.points, rel=0.25)


def test_points_given_up_to_win_cost_nothing_and_greed_does():
    rng, found = random.Random(1), 0
    while found < 3:
        view = cb.Position(rng.sample(cb.DECK, 6), dealer=True, scores=(117, 115)).view()
        best, greedy = ranked(view)[0], max(ranked(view), key=lambda each: each.points)
        if best.win - greedy.win > 0.03:
            found += 1
            assert points_lost(view, best) == 0 < points_lost(view, greedy)


def test_only_free_choices_are_evidence():
    game = game_of("random")
    free = [each for each in cb.review(game).decisions if not each.grade.forced]
    assert cb.rating(game).choices == len(free) < len(cb.review(game).decisions)


def test_a_discard_that_was_taken_back_gives_way_to_the_one_that_stood():
    game = cb.Game(first_dealer=1)
    game.apply(cb.Deal(["5H 5C 5S JD 2C 9D", "3D 7H 8S TC QH KH"]))
    for action in (cb.Discard(0, "5H 5C"), cb.TakeBack(0), cb.Discard(0, "2C 9D")):
        game.apply(action)
    assert list(losses(game, 0)) == [(Moment(1, 0, "discard"), 0, None)]


@pytest.mark.parametrize("choices", [8, 80])
def test_the_interval_holds_the_truth_when_mistakes_are_rare_and_large(choices):
    rng, often, size = random.Random(choices), 0.25, 1.2

    def sums():
        lost = [rng.expovariate(1 / size) * (rng.random() < often) for _ in range(choices)]
        return Sums(choices, sum(lost), sum(each**2 for each in lost))

    truth = 2000 - often * size * sum(scale().weights.values())
    found = [
        rating_of(Evidence(1, {"discard": sums(), "play": sums()}, 0, 0, {})) for _ in range(500)
    ]
    assert 0.92 < mean(low <= truth <= high for low, high in (it.interval for it in found)) < 0.995


def test_counting_is_a_figure_of_its_own():
    game = careless_game()
    shows = [e.count.total for e in game.events if e.seat == 0 and e.source in ("hand", "crib")]
    found = cb.rating(game)
    assert found.counting[:2] == (shows.count(0), len(shows))
    unstated = cb.parse_record(re.sub(r"(?s)claims = \[.*?\n\]", "", cb.record_text(game)))
    assert cb.rating(unstated) == replace(found, counting=None)
    assert "only when you count" in repr(cb.rating(unstated))


def test_a_record_of_discards_alone_is_rated_less_surely():
    game = game_of("gentle")
    first = cb.record_text(game).split("[[deal]]")[:2]
    text = re.sub(r"(?m)^play = .*", "end = [9, 9]", "[[deal]]".join(first))
    partial = cb.parse_record(text)
    assert not isinstance(partial, cb.Game)
    found = cb.rating(partial)
    assert (found.choices, found.play, found.value) == (1, None, found.discarding.value)
    assert list(losses(partial, 0)) == list(losses(game, 0))[:1]


def test_other_games_are_left_out_but_their_losses_can_be_had():
    five, rated = game_of("random", rules=cb.Rules("five-card")), game_of("random")
    assert cb.rating([five, rated]) == replace(cb.rating(rated), left_out=1)
    assert "1 game could not be rated" in cb.rating([five, rated])._repr_html_()
    lost = sum(each.grade.points_lost for each in cb.review(five).decisions)
    assert sum(loss.points for loss in losses(five, 0)) == approx(lost)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([],), "no games were given"),
        (("game.toml",), "read_record"),
        (([None],), "takes a Game"),
        ((7,), "takes a Game"),
        ((cb.Game(), 2), "Game 1: There is no seat 2"),
        ((cb.Game(), "0"), "no seat"),
        ((cb.Game(),), "no unaided choice"),
        ((cb.Game(SHORT, start=(50, 50)),), "set-up position"),
        ((cb.Game(cb.Rules("three-player")),), "six-card"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    with pytest.raises(cb.CribbageError, match=cause):
        cb.rating(*arguments)


@pytest.mark.parametrize("other", ["Quincy", None, True, float("nan")])
def test_an_opponent_is_a_rating_or_a_level(other):
    with pytest.raises(cb.MalformedError, match="gentle, beginner"):
        rating_of(Evidence(1, {"discard": Sums(1), "play": Sums(1)}, 0, 0, {})).win_chance(other)
