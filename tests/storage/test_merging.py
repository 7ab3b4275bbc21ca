"""Two machines share a past and then go their own ways. Whatever they did, a merge keeps it."""

import json
import random
from functools import cache

import pytest

from cribbage import Rules, parse_record
from cribbage.course import read_progress
from cribbage.course.progress import save_progress
from cribbage.puzzles.answers import Answer, Answers
from cribbage.puzzles.collection import Puzzle
from cribbage.storage import Profile
from cribbage.storage.backup import Import, export_all
from cribbage.storage.games import GameStore
from cribbage.storage.library import Library
from cribbage.storage.merging import RULES
from cribbage.storage.profile import Draft
from cribbage.trainer.attempts import log_attempt
from cribbage.trainer.best_times import save_time
from cribbage.trainer.learner import DrillSettings
from cribbage.trainer.schedule import Revisit, Schedule
from tests.games import random_action, random_game

STEPS = 4


@cache
def short_game(seed):
    return random_game(Rules(), seed, start=(110, 110))


def play_on(profile, rng):
    """Begins a game, or plays some more of one."""
    sql = "SELECT id, record FROM games WHERE finished IS NULL ORDER BY id"
    begun = [(row["id"], parse_record(row["record"])) for row in profile.database.query(sql)]
    new = (f"game {rng.random()}", short_game(0).replayed(0))
    game_id, game = rng.choice([*begun, *begun, new])
    for _ in range(rng.choice([1, 5, 60])):
        if game.winner is None:
            game.apply(random_action(game, rng, 1))
    GameStore(profile).save(game, level="steady", game_id=game_id, slot="main")


def take_a_lesson(profile, rng):
    done = rng.randint(0, STEPS)
    step, wrong = rng.randint(0, done), rng.random() < 0.5
    save_progress(profile, rng.choice("ab"), step=step, done=done, steps=STEPS, wrong=wrong)


def answer(profile, rng):
    right = rng.random() < 0.5
    attempt_id = rng.choice(["lesson a 1", "lesson a 2", f"drill {rng.random()}"])
    credit = {rng.choice(["pair", "run"]): float(right)}
    log_attempt(profile, "count", right, credit, seconds=rng.random(), attempt_id=attempt_id)
    Schedule(profile).practised(credit)


def solve_a_puzzle(profile, rng):
    puzzle = Puzzle(rng.choice("xy"), "card", "planning", 1)
    Answers(profile).add(Answer(rng.choice(["try 1", "try 2"]), puzzle, "5H", rng.random() < 0.5))


DEEDS = [
    solve_a_puzzle,
    *[play_on, take_a_lesson, answer] * 3,
    lambda profile, rng: DrillSettings(tapping=rng.random() < 0.5).save(profile),
    lambda profile, rng: GameStore(profile).save_settings("main", str(rng.random())),
    lambda profile, rng: Draft(profile, "trainer").save(rng.choice([None, {"n": rng.random()}])),
    lambda profile, rng: save_time(profile, "easy", rng.random(), 8),
    lambda profile, rng: Library(profile).add(short_game(rng.randrange(2))),
    lambda profile, rng: (library := Library(profile)).mark(
        library.add(short_game(0)).id, rng.choice([None, 0, 1])
    ),
    lambda profile, rng: Schedule(profile).add([Revisit(rng.choice("xy"), "pair", "{}")]),
]


def machine(*exports):
    profile = Profile.temporary()
    for export in exports:
        Import(profile, export).finish()
    return profile


def history(rng, monkeypatch, *past):
    """Clocks are wrong by any amount, and may agree to the instant with another machine's."""
    profile, clock = machine(*past), [rng.choice([1e9, 1e9, 1.5e9, 3e9])]
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: clock[0])
        for _ in range(rng.randrange(15)):
            clock[0] += rng.choice([1, 1000])
            rng.choice(DEEDS)(profile, rng)
    return export_all(profile)


def contents(export):
    return {name: sorted(map(json.dumps, rows)) for name, rows in rows_of(export).items()}


def rows_of(export):
    return json.loads(export)["tables"]


def assert_nothing_lost(before, after):
    records = [parse_record(row["record"]).actions for row in after["games"]]
    for row in before["games"]:
        actions = parse_record(row["record"]).actions
        assert any(kept[: len(actions)] == actions for kept in records)
    finished = {row["record"] for row in after["games"] if row["finished"]}
    assert {row["record"] for row in before["games"] if row["finished"]} <= finished

    lessons = {row["lesson"]: row for row in after["lesson_progress"]}
    for row in before["lesson_progress"]:
        kept = lessons[row["lesson"]]
        assert kept["done"] >= row["done"]
        assert not row["finished"] or kept["finished"] <= row["finished"]

    def answers(tables):
        return {(row["seconds"], row["correct"], row["updated"]) for row in tables["attempts"]}

    def credits(tables):
        attempts = {row["id"]: row["seconds"] for row in tables["attempts"]}
        return {(attempts[r["attempt"]], r["skill"], r["credit"]) for r in tables["attempt_skills"]}

    assert answers(before) <= answers(after)
    assert credits(before) <= credits(after)
    assert len(credits(after)) == len(answers(after)) == len(after["attempts"])
    for table in ("timed_rounds", "added_games", "revisits"):
        assert {row["id"] for row in before[table]} <= {row["id"] for row in after[table]}


@pytest.mark.parametrize(
    "seeds", [range(8), pytest.param(range(8, 600), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_a_merge_is_the_same_in_either_order_and_when_repeated_and_loses_nothing(
    seeds, monkeypatch
):
    for seed in seeds:
        rng = random.Random(seed)
        past = history(rng, monkeypatch)
        first, second = history(rng, monkeypatch, past), history(rng, monkeypatch, past)
        both = machine(first, second)
        result = export_all(both)
        assert contents(result) == contents(export_all(machine(second, first))), seed
        for again in (first, second, result):
            assert not any(Import(both, again).finish().changed.values()), seed
        assert contents(export_all(both)) == contents(result), seed
        for side in (first, second):
            assert_nothing_lost(rows_of(side), rows_of(result))


def test_every_table_that_is_exported_has_a_rule():
    assert rows_of(export_all(Profile.temporary())).keys() == RULES.keys()


def test_a_lesson_begun_later_elsewhere_does_not_undo_a_finish():
    home, away = Profile.temporary(), Profile.temporary()
    save_progress(home, "fifteens", step=3, done=3, steps=8, wrong=True)
    save_progress(home, "fifteens", step=8, done=8, steps=8)
    save_progress(away, "fifteens", step=1, done=1, steps=8)
    for exports in [(home, away), (away, home)]:
        (row,) = read_progress(machine(*map(export_all, exports)).database)
        assert (row.done, bool(row.finished), row.wrong_tries) == (8, True, 1)


def test_a_game_played_further_is_one_game_and_one_played_differently_is_two():
    whole = short_game(0)

    def holding(game):
        GameStore(profile := Profile.temporary()).save(game, level="steady", game_id="same")
        return export_all(profile)

    def games(*played):
        return rows_of(export_all(machine(*map(holding, played))))["games"]

    assert [bool(row["finished"]) for row in games(whole, whole.replayed(6))] == [True]
    assert len(games(whole, short_game(1))) == 2
