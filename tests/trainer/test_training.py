import json
import random
import subprocess
import sys
import time

import pytest

from cribbage import Card, CribbageError, Rules, StorageError, parse_cards
from cribbage.coach import grade, ranked
from cribbage.counting.hands import Hand
from cribbage.pages.page import plain
from cribbage.pages.progress import ProgressPage
from cribbage.pages.trainer import DRILLS, TrainerPage
from cribbage.storage import Profile
from cribbage.storage.backup import Import, export_all
from cribbage.trainer import best_times
from cribbage.trainer.attempts import set_results
from cribbage.trainer.dealing import DrillSet
from cribbage.trainer.from_games import costly_choices, missed_counts
from cribbage.trainer.learner import Learner
from cribbage.trainer.questions import CountQuestion
from cribbage.trainer.turn import Turn
from tests.trainer.games import asked_in, save_a_careless_game
from tests.trainer.learners import learner


@pytest.fixture
def profile():
    return Profile.temporary()


def started(profile, drill=None, skill=None, **settings):
    training = TrainerPage(profile, seed=1)
    training.act({"type": "settings", **settings})
    training.start(drill, skill)
    return training


def answer(training, **given):
    training.act({"type": "answer", **given})
    outcome = json.loads(json.dumps(training.shown()))["turn"]["outcome"]
    training.act({"type": "next"})
    return outcome


def true_total(training):
    return training.turn.question.hand.count.total


def test_a_blind_spot_is_named_once_and_remembered(profile):
    training, blind, said = started(profile, "count"), learner(["nobs"]), []
    for number in range(25):
        if number % 10 == 0:
            training.start("count")
        said += answer(training, points=blind(training.turn.question.hand, random))["asides"]
    assert len(said) == 1
    assert "his nobs" in said[0]
    assert TrainerPage(profile).shown()["menu"]["practise"]["skill"] == "nobs"
    progress = ProgressPage(profile).shown()
    assert progress["next"][0]["query"] == {"skill": "nobs"}
    skills = {skill["key"]: skill for skill in progress["groups"][0][1]}
    assert (skills["nobs"]["status"], skills["nobs"]["accuracy"]) == ("weak", 0)
    assert skills["nobs"]["history"][-1][:2] == [skills["nobs"]["tries"], 0]
    assert skills["fifteen-2"]["status"] == "learning"  # not blamed, but its totals were wrong
    for _ in range(2):
        training.start(skill="fifteen-2")
        for _ in range(10):
            answer(training, points=true_total(training))
    fifteens = ProgressPage(profile).shown()["groups"][0][1][0]
    assert (fifteens["status"], fifteens["recent"]) == ("solid", [20, 20])


@pytest.mark.parametrize(("off_by", "mine", "his"), [(0, 0, 0), (-2, -2, 2), (3, 0, 0)])
def test_muggins_takes_only_what_a_low_claim_missed(profile, off_by, mine, his):
    training = started(profile, skill="runs", muggins=True)
    total = true_total(training)
    answer(training, points=total + off_by)
    assert training.shown()["round"]["pegged"] == [total + mine, his]


def test_tapping_marks_exactly_what_was_left_out(profile):
    training = started(profile, skill="multiple-runs", tapping=True)
    *found, last = training.turn.question.hand.count.items
    for item in found:
        training.act({"type": "call", "kind": item.kind, "cards": list(map(str, item.cards))})
    outcome = answer(training, tapped=True)
    assert (len(outcome["count"]["items"]), outcome["missed"]) == (len(found) + 1, [len(found)])
    assert f"You counted {outcome['count']['total'] - last.points}," in outcome["headline"]


def test_quincy_slips_sometimes_and_is_caught_only_by_the_right_points(profile):
    training, slips = started(profile, "catch"), 0
    for _ in range(10):
        question = training.turn.question
        missed = true_total(training) - training.shown()["turn"]["question"]["said"]["total"]
        slips += missed > 0
        rights = [question.judge({"points": n}, {}).verdict.right for n in range(6)]
        assert rights == [n == missed for n in range(6)]
        answer(training, points=missed)
    assert 0 < slips < 10


@pytest.mark.parametrize("drill", ["discard", "play"])
def test_a_choice_is_graded_by_what_it_cost(profile, drill):
    training = started(profile, drill)
    view = training.turn.question.view
    worst = ranked(view)[-1].cards
    assert not answer(training, cards=list(map(str, worst)))["right"]
    ((cost, mistake),) = profile.database.query("SELECT cost, mistake FROM attempts")
    assert (cost, mistake) == (grade(view, worst).points_lost, grade(view, worst).kind)
    best = ranked(training.turn.question.view)[0].cards
    assert answer(training, cards=list(map(str, best)))["right"]


@pytest.mark.parametrize("drill", ["count", "catch", "peg", "play", "discard"])
def test_a_question_shows_nothing_of_its_answer(profile, drill):
    turn = started(profile, drill).shown()["turn"]
    asked, scene = turn["question"], turn["question"]["scene"]
    assert set(turn) == {"drill", "question", "from_game", "found", "call", "outcome"}
    assert set(asked) == {"prompt", "scene", "said", "picks", "too_high", "known"}
    assert (turn["outcome"], turn["call"], turn["found"]["items"]) == (None, None, [])
    assert not (scene["lifted"] or scene["marked"] or scene["counted"])
    assert not any(card for seat in scene["seats"] for card in seat["cards"])
    if drill == "peg":
        assert (scene["pile"]["count"], scene["pile"]["scored"]) == (None, [])


@pytest.mark.parametrize(
    ("drill", "skill"), [*((drill, None) for drill in DRILLS), (None, "nobs"), ("catch", "runs")]
)
def test_an_address_brings_back_the_drill_or_the_menu(profile, drill, skill):
    training = TrainerPage(profile)
    for action in ({"type": "start", "drill": drill, "skill": skill}, {"type": "menu"}):
        training.act(action)
        reloaded = TrainerPage(profile)
        reloaded.go_to(training.address())
        assert reloaded.shown() == training.shown()


def test_timed_rounds_keep_personal_bests(profile, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("cribbage.trainer.turn.monotonic", lambda: clock[0])

    def run(seconds, wrong):
        training = started(profile, "timed")
        clock[0] += 1000  # reading the rules is free
        training.act({"type": "next"})
        for number in range(10):
            clock[0] += seconds
            answer(training, points=true_total(training) + (number < wrong))
        return training.shown()["summary"]["words"][0]

    assert "first time" in run(10, wrong=0)
    assert "personal best, by 15.0 seconds" in run(7, wrong=1)
    assert "5.0 seconds behind" in run(9, wrong=0)
    assert "counts with 7 right" in run(0, wrong=4)
    assert [best.seconds for best in best_times.quickest(profile, "medium")] == [85, 90, 100]
    assert best_times.quickest(profile, "hard") == []


@pytest.mark.parametrize(
    ("cards", "starter", "total", "note"),
    [
        ("4h 5c 6d 6s | jc", "", 14, ""),
        ("555J", "5", 28, "No suits"),
        ("2 3 4 x", "9", 7, "any ten-card"),
        ("7h 8h 9h 2h", " ", 9, "No starter"),
    ],
)
def test_a_typed_hand_is_counted_and_not_recorded(profile, cards, starter, total, note):
    training = started(profile, "own")
    training.act({"type": "own", "cards": cards, "starter": starter})
    outcome = answer(training, points=total)
    assert outcome["right"]
    assert note in " ".join(outcome["asides"])
    assert not profile.database.query("SELECT * FROM attempts")


@pytest.mark.parametrize("variant", ["six-card", "five-card", "three-player"])
def test_mistakes_in_a_game_come_back_until_they_are_put_right(profile, variant):
    save_a_careless_game(profile, rules=Rules(variant, target=61))
    views = {asked_in(costly).view for costly in costly_choices(profile)}
    hands = {frozenset(asked_in(missed).hand.cards) for missed in missed_counts(profile)}
    assert views and hands
    training, asked = TrainerPage(profile), []
    for _ in range(4):
        training.start("review")
        while training.turn:
            question = training.turn.question
            assert training.shown()["turn"]["from_game"]
            if question.drill == "count":
                asked.append(frozenset(question.hand.cards))
                answer(training, points=true_total(training))
            else:
                asked.append(question.view)
                answer(training, cards=list(map(str, ranked(question.view)[0].cards)))
    assert len(asked) == len(set(asked))
    assert set(asked) == views | hands
    schedule = Learner(profile).schedule
    assert schedule.count_due().from_games == 0
    assert schedule.count_due(time.time() + 30 * 86400).from_games == len(asked)


def test_a_damaged_position_is_dropped_from_review(profile):
    profile.database.execute("INSERT INTO revisits VALUES ('local', 'a', 'pairs', '{}', '', 0, 0)")
    assert "Nothing is due" in started(profile, "review").shown()["summary"]["words"][0]
    assert Learner(profile).schedule.count_due() == (0, 0)


def test_a_drill_set_resumes_and_counts_first_answers_only(profile):
    drill_set = DrillSet("set", ["pairs", "flush"], "easy", 3, seed=9)
    first, second_tab = (TrainerPage(profile, drill_set=drill_set) for _ in range(2))
    answer(first, points=0)
    answer(second_tab, points=true_total(second_tab))
    resumed = TrainerPage(profile, drill_set=drill_set)
    assert resumed.turn.question == drill_set.question(1)
    for leaving in ({"type": "menu"}, {"type": "start", "drill": "count"}):
        with pytest.raises(CribbageError):
            resumed.act(leaving)
    for _ in range(2):
        answer(resumed, points=true_total(resumed))
    assert set_results(profile.database, "set")["local"][:2] == (3, 2)
    assert TrainerPage(profile, drill_set=drill_set).shown()["summary"]["figures"][0][0] == "2 of 3"


def test_an_answer_that_cannot_be_saved_can_be_given_again(profile, monkeypatch):
    def full(*_):
        raise StorageError("The disk is full.")

    training = started(profile, skill="pairs")
    before = training.shown()
    with monkeypatch.context() as patch:
        patch.setattr("cribbage.trainer.schedule.Schedule.practised", full)
        with pytest.raises(StorageError):
            answer(training, points=0)
    assert training.shown() == before
    assert not profile.database.query("SELECT * FROM attempts")


@pytest.mark.parametrize("drill", DRILLS)
def test_any_action_is_taken_or_refused_cleanly(profile, drill):
    rng, training = random.Random(drill), started(profile, drill)
    values = [None, True, -1, 4, 10**30, 2.5, "", "pair", "5H", "5h 5c 5d js", [], ["5H", 3], {}]
    names = ["points", "cards", "kind", "starter", "tapped", "difficulty", "muggins", "skill"]
    for _ in range(200):
        action = {name: rng.choice(values) for name in rng.sample(names, 3)}
        action["type"] = rng.choice(["answer", "call", "next", "own", "settings", "start", [], 7])
        before = training.shown() | {"running": None}
        try:
            training.act(action)
        except CribbageError:
            assert training.shown() | {"running": None} == before


def test_any_part_of_a_count_can_be_shown():
    turn = Turn(CountQuestion(Hand(parse_cards("5H 5C 5S JD"), Card("5D"))))
    for item in reversed(turn.question.hand.count.items):
        turn.call(item.kind, item.cards)
        shown = plain(turn.shown())
        assert shown["call"]["right"]
    assert shown["found"]["total"] == 29


def test_the_diagnosis_takes_in_answers_that_arrive_from_elsewhere(profile):
    elsewhere = Profile.temporary()
    training = started(elsewhere, skill="flush")
    for _ in range(10):
        answer(training, points=learner(["flush"])(training.turn.question.hand, random))
    answer(started(profile, skill="pairs"), points=2)
    here = Learner(profile)
    assert here.weakest("count") is None
    Import(profile, export_all(elsewhere)).finish()
    assert here.weakest("count") == "flush"


def test_the_pages_open_without_numpy():
    training = started(Profile.local(), "count")
    for _ in range(5):
        answer(training, points=2)
    code = (
        "import sys; from cribbage_widgets import Progress, Trainer;"
        "[each._page.shown() for each in (Trainer(), Trainer('count'), Progress())];"
        "assert not {'numpy', 'pandas', 'plotly'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
