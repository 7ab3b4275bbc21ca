"""Review: how long it takes, whether it ranks players rightly, and how it scales.

Speed is set beside Master playing a game against itself, which makes the same decisions.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import mean, median, stdev

import cribbage as cb
from cribbage.arena import play_game
from cribbage.pages.review import ReviewPage
from cribbage.reviewing.fairness import FAIRNESS
from cribbage.reviewing.leaks import LEAKS
from cribbage.reviewing.studies import ALL_GAMES, catch_up
from cribbage.rules import VARIANTS
from cribbage.storage import Database, Profile
from cribbage.storage.games import GameStore

PLAYERS = ("random", "beginner", "steady", "sharp", "master")
STORED_GAMES = 10_000


def timed(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def game_of(name, number, rules):
    """Neighbouring games have the same cards, one game from each seat."""
    seed, dealer = divmod(number, rules.seats)
    others = [cb.quincy("steady")] * (rules.seats - 1)
    return play_game([cb.quincy(name, seed=seed), *others], seed, rules, dealer)


def speed(games):
    print("Seconds of CPU to review a game and lay out its page. The first loads the tables.")
    for variant in VARIANTS:
        rules, profile = cb.Rules(variant), Profile.temporary()
        seconds = [
            timed(ReviewPage, game_of("beginner", n, rules), 0, profile) for n in range(games)
        ]
        masters = [cb.quincy("master")] * rules.seats
        playing = median(timed(play_game, masters, seed, rules) for seed in range(games))
        print(
            f"  {variant:12}  median {median(seconds):.2f}, slowest {max(seconds):.2f} "
            f"({median(seconds) / playing:.1f} times Master's own game)"
        )


def with_error(values):
    pairs = [mean(values[first : first + 2]) for first in range(0, len(values), 2)]
    return f"{mean(pairs):+6.1f} ± {2 * stdev(pairs) / len(pairs) ** 0.5:3.1f}"


def ranking(games):
    print(f"\nA game against steady, over {games} paired games each, ± two standard errors.")
    print(f"  {'':8}  {'own points':>12}  {'own chance, %':>13}  {'luck, points':>12}  mistakes")
    for name in PLAYERS:
        reports = [cb.review(game_of(name, seed, cb.Rules())) for seed in range(games)]
        print(
            f"  {name:8}  {with_error([each.points.own for each in reports]):>12}"
            f"  {with_error([100 * each.win.own for each in reports]):>13}"
            f"  {with_error([each.points.luck for each in reports]):>12}"
            f"  {mean(len(each.mistakes) for each in reports):8.1f}"
        )


def copy_first_game(profile, table, key):
    """Makes the table's rows for one game stand for many, under other ids."""
    database = profile.database
    columns = [row["name"] for row in database.query(f"PRAGMA table_info({table})")]
    copied = ", ".join(f"{name} || n" if name == key else name for name in columns)
    database.execute(
        f"""WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)
            INSERT INTO {table} SELECT {copied} FROM {table}, copies""",
        (STORED_GAMES - 1,),
    )


def scale():
    with tempfile.TemporaryDirectory() as folder:
        profile = Profile(Database(Path(folder) / "games.sqlite3"))
        GameStore(profile).save(game_of("beginner", 0, cb.Rules()), level="steady")
        first = {study.name: timed(catch_up, profile, study) for study in (LEAKS, FAIRNESS)}
        copy_first_game(profile, "games", "id")
        copy_first_game(profile, "review_cache", "game")
        desk = ReviewPage(profile=profile)
        print(f"\nWith {STORED_GAMES:,} copies of a game stored and already examined.")
        print(f"  list of games  {1000 * timed(desk.shown):4.0f} ms")
        for tab, once in first.items():
            desk.act({"type": "tab", "tab": tab})
            for span, name in ((20, "last 20"), (ALL_GAMES, "all")):
                desk.act({"type": "span", "games": span})
                print(f"  {tab}, {name}  {1000 * timed(desk.shown):4.0f} ms")
            assert desk.shown()["games"] == STORED_GAMES
            print(f"  {tab}, examining a new game  {1000 * once:4.0f} ms")
        profile.database.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each player in the ranking")
    games = parser.parse_args().games
    speed(5)
    ranking(games)
    scale()
