"""Matches: pairing, repeatability, intervals, records, and players that misbehave."""

import json
import os
import random
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor

import psutil
import pytest

from cribbage.arena import PlayerError, match
from cribbage.arena.summary import paired_interval
from cribbage.cli import main
from cribbage.errors import CribbageError
from cribbage.players import quincy
from cribbage.record import read_record
from cribbage.rules import VARIANTS, Rules


def chancy_player():
    """Its class cannot be imported, like one defined in a notebook."""

    class Chancy:
        def discard(self, view):
            return random.sample(view.hand, 2)

        def play(self, view):
            return str(random.choice(view.legal))

    return Chancy()


class Scripted:
    """Takes the first cards that will do, unless it is given another way to choose."""

    def __init__(self, discard=lambda view: view.hand[:2], play=lambda view: view.legal[0]):
        self.discard, self.play = discard, play


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_set_of_deals_is_played_from_every_side(variant, tmp_path):
    rules = Rules(variant)
    result = match("steady", "gentle", 6, seed=2, rules=rules, records=tmp_path / "games")
    games = [read_record(path) for path in sorted((tmp_path / "games").iterdir())]
    assert [game.players[game.winner] == "steady" for game in games] == list(result.outcomes)
    for number, game in enumerate(games):
        first_of_set = games[number - number % rules.sides]
        assert game.deals[1].dealt == first_of_set.deals[1].dealt
        assert game.deals[1].starter is first_of_set.deals[1].starter
        assert game.players.index("steady") == number % rules.sides
    assert games[0].deals[0].dealt != games[-1].deals[0].dealt


def test_a_player_draws_with_itself():
    result = match("steady", "steady", 20, seed=1)
    assert (result.wins, result.win_rate, result.players) == (
        (10, 10),
        0.5,
        ("steady 1", "steady 2"),
    )


def test_averages_are_those_of_the_records(tmp_path):
    result = match("sharp", "random", 3, seed=4, records=tmp_path)
    cribs, pegging = [], []
    for game in map(read_record, tmp_path.glob("*.toml")):
        mine = [event for event in game.events if game.players[event.seat] == "sharp"]
        cribs += [event.worth for event in mine if event.source == "crib"]
        pegging += [
            sum(e.worth for e in mine if e.deal == hand.deal and e.source in ("play", "go"))
            for hand in mine
            if hand.source == "hand" and game.deals[hand.deal].dealer != hand.seat
        ]
    frame = result.to_frame()
    assert frame.loc[("sharp", "dealer"), "crib"] == pytest.approx(sum(cribs) / len(cribs))
    assert frame.loc[("sharp", "pone"), "pegging"] == pytest.approx(sum(pegging) / len(pegging))


def test_the_seed_decides_the_result_with_any_number_of_workers():
    state = random.getstate()
    one, two = (match("gentle", chancy_player(), 21, seed=5, workers=n) for n in (1, 2))
    assert one == two != match("gentle", chancy_player(), 21, seed=6)
    assert random.getstate() == state


@pytest.mark.parametrize("workers", [2, *(pytest.param(n, marks=pytest.mark.slow) for n in (3, 5))])
def test_quincys_games_and_their_records_come_back_in_order(workers, tmp_path):
    def played(count):
        folder = tmp_path / str(count)
        result = match("steady", "gentle", 61, seed=5, workers=count, records=folder)
        return result, [path.read_bytes() for path in sorted(folder.iterdir())]

    assert played(workers) == played(1)


def test_an_unseeded_match_tells_its_seed():
    result = match("gentle", "random", 4)
    with ThreadPoolExecutor(2) as pool:
        assert match("gentle", "random", 4, result.seed, executor=pool) == result


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_result():
    distributed = pytest.importorskip("distributed", reason="the dask extra is not installed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    local["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        distributed.Client(cluster) as client,
    ):
        shared_out = match("gentle", Scripted(), 12, seed=5, executor=client.get_executor())
    assert shared_out == match("gentle", Scripted(), 12, seed=5)


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import cribbage as cb\n"
        "class Mine:\n"
        "    def discard(self, view): return view.hand[:2]\n"
        "    def play(self, view): return view.legal[0]\n"
        "print(cb.match(Mine(), cb.quincy('steady'), games=4, seed=1, workers=2).wins)\n",
        encoding="utf-8",
    )
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (run.stdout.strip(), run.stderr) == (str(match(Scripted(), "steady", 4, 1).wins), "")


@pytest.mark.parametrize("pairs", [5, 30, 500])
@pytest.mark.parametrize("odds", [(0.15, 0.6, 0.25), (0.01, 0.14, 0.85), (0.45, 0.1, 0.45)])
def test_the_interval_covers_the_true_rate_95_times_in_100(pairs, odds):
    chance, true_rate, covered = random.Random(1), odds[1] / 2 + odds[2], 0
    for _ in range(300):
        sets = chance.choices([(False, False), (True, False), (True, True)], odds, k=pairs)
        low, high = paired_interval([won for pair in sets for won in pair], 2)
        covered += low <= true_rate <= high
    assert covered / 300 > 0.92


def test_pairs_that_split_narrow_the_interval():
    split, swept = [True, False] * 500, [True, True, False, False] * 250
    assert paired_interval(swept, 2) == pytest.approx((0.5 - 0.0437, 0.5 + 0.0437), abs=1e-3)
    assert paired_interval(split, 2)[1] < 0.51


@pytest.mark.parametrize(
    ("player", "message"),
    [
        (
            Scripted(play=lambda view: 1 / 0),
            r"raised ZeroDivisionError when asked to play from \w\w",
        ),
        (Scripted(play=lambda view: view.laid_away[0]), r"\w\w cannot be played: .* laid it away"),
        (Scripted(play=lambda view: view.hand[-1]), r"count at \d+ .* never passes 31"),
        (Scripted(play=lambda view: None), "returned None instead of cards"),
        (Scripted(play=lambda view: view.hand), "gave 4 cards"),
        (Scripted(discard=lambda view: view.hand[:1]), "discard from .* takes 2 cards, not 1"),
        (Scripted(discard=lambda view: view.unseen[:2]), "not dealt"),
        (Scripted(discard=lambda view: [0, 1]), "illegal move when asked to discard"),
    ],
)
def test_a_faulty_player_gets_an_error_naming_the_move(player, message):
    with pytest.raises(PlayerError, match=f"Game [12] .* seed 1: Scripted .*{message}") as caught:
        match(player, "steady", 2, seed=1)
    assert caught.value.player == "Scripted"


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_an_error_comes_back_from_a_worker_and_stops_the_rest(tmp_path):
    def fail(view):
        (tmp_path / str(os.getpid())).touch()
        raise KeyError

    with pytest.raises(PlayerError, match=r"Game 1 .* raised KeyError") as caught:
        match("steady", Scripted(play=fail), 2000, seed=1, workers=2)
    assert caught.value.player == "Scripted"
    assert {psutil.pid_exists(int(path.name)) for path in tmp_path.iterdir()} == {False}


def test_a_worker_that_dies_is_reported():
    with pytest.raises(CribbageError, match="A worker stopped"):
        match("steady", Scripted(play=lambda view: os._exit(1)), 8, seed=1, workers=2)


def test_an_executor_is_not_left_playing_after_an_error():
    asked = []

    class Pool(ThreadPoolExecutor):
        def submit(self, *work):
            asked.append(super().submit(*work) if not asked else Future())
            return asked[-1]

    with Pool(1) as pool, pytest.raises(PlayerError):
        match("steady", Scripted(play=lambda view: None), 8, seed=1, executor=pool)
    assert {future.cancelled() for future in asked[1:]} == {True}


def test_a_player_that_cannot_be_copied_is_told_to_use_one_worker():
    player = Scripted()
    player.lock = threading.Lock()
    with pytest.raises(CribbageError, match="workers=1"):
        match(player, "steady", 2, workers=2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"games": 0}, "games is a whole number"),
        ({"games": 2.5}, "games is a whole number"),
        ({"workers": -1}, "workers is a whole number"),
        ({"seed": "x"}, "seed"),
        ({"rules": "five-card"}, "rules is a Rules"),
        ({"executor": 4}, "Executor"),
        ({"records": __file__}, "Cannot make the folder"),
        ({"second": Scripted}, r"pass Scripted\(\)"),
        ({"second": 3}, "not a player"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(CribbageError, match=cause):
        match(**{"first": quincy(), "second": quincy(), "games": 2, **options})


def test_the_progress_bar_counts_games(capsys):
    match("random", "random", 4, progress=True)
    assert "/4" in capsys.readouterr().err


def test_the_command_prints_a_report_or_json(capsys):
    command = ["match", "steady", "gentle", "--games", "6", "--seed", "3"]
    result = match("steady", "gentle", 6, seed=3)
    assert main(command) == 0
    report = capsys.readouterr().out
    assert str(result) in report and "steady as dealer" in report
    assert main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == result.to_dict()
    assert main(["match", "steady", "wizard"]) == 2
    assert "no player called 'wizard'" in capsys.readouterr().err
