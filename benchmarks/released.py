"""Master against the Master of an earlier commit, and against itself playing only to win.

No table is built from these seeds and nothing was tuned on them.
"""

import argparse
import importlib
import random
import re
import subprocess
import sys
import tempfile
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np

import cribbage as cb
from cribbage.arena import play_game
from cribbage.arena.intervals import Z
from cribbage.arena.workers import worker_pool

LAST_HOLES = range(106, 121)
TOURNAMENT = cb.Rules(scoring="tournament")


def unpack(commit, folder):
    """Writes that commit's library as the package `earlier`, so that both fit in one process."""
    files = subprocess.run(["git", "archive", commit, "cribbage", "data"], check=True, stdout=-1)
    subprocess.run(["tar", "-x", "-C", folder], input=files.stdout, check=True)
    for path in Path(folder, "cribbage").rename(Path(folder, "earlier")).rglob("*.py*"):
        path.write_text(re.sub(r"\b(from|import) cribbage\b", r"\1 earlier", path.read_text()))


@cache
def earlier_library(folder):
    sys.path.append(folder)
    return importlib.import_module("earlier")


class Earlier:
    def __init__(self, folder):
        self.library = earlier_library(folder)
        self.master, self.rules = self.library.quincy("master"), self.library.Rules()
        self.said_go = sys.modules[self.library.View.__module__].SaidGo

    def discard(self, view):
        return [str(card) for card in self.master.discard(self.as_it_was(view))]

    def play(self, view):
        return str(self.master.play(self.as_it_was(view))) if view.legal[1:] else view.legal[0]

    def as_it_was(self, view):
        def card(ours):
            return ours and self.library.Card(str(ours))

        hands = {
            it: tuple(map(card, getattr(view, it))) for it in ("hand", "laid_away", "pile", "legal")
        }
        played = tuple((seat, card(each)) for seat, each in view.played)
        goes = tuple(self.said_go(go.seat, go.count, go.after) for go in view.goes)
        table = view.seat, view.dealer, view.scores, self.rules
        return self.library.View(
            *table, **hands, starter=card(view.starter), played=played, goes=goes
        )


class OnlyToWin:
    def discard(self, view):
        return cb.quincy("master").discard(replace(view, rules=cb.Rules()))

    def play(self, view):
        return cb.quincy("master").play(replace(view, rules=cb.Rules()))


def pair(number, seed, kind, folder):
    """Master's lead a game over one set of deals played from both seats: in wins or game points."""
    key, master = f"{seed}/{kind}/{number}", cb.quincy("master")
    other, rules = (
        (OnlyToWin(), TOURNAMENT) if kind == "tournament" else (Earlier(folder), cb.Rules())
    )
    start = random.Random(key).choices(LAST_HOLES, k=2) if kind == "endgames" else None
    lead = 0
    for seat, players in enumerate([(master, other), (other, master)]):
        game = play_game(players, key, rules, start=start)
        taken = game.game_points if kind == "tournament" else (1 - game.winner, game.winner)
        lead += taken[seat] - taken[1 - seat]
    return lead / 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default="74bd485")
    parser.add_argument("--endgames", type=int, default=20_000, help="from the last fifteen holes")
    parser.add_argument("--whole", type=int, default=6000, help="whole games")
    parser.add_argument("--tournament", type=int, default=4000, help="whole games for game points")
    parser.add_argument("--seed", default="released")
    parser.add_argument("--workers", type=int, help="default: every core")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, worker_pool(args.workers) as pool:
        unpack(args.commit, folder)
        for kind in ("endgames", "whole", "tournament"):
            if games := getattr(args, kind):
                play = partial(pair, seed=args.seed, kind=kind, folder=folder)
                leads = list(pool.map(play, range(games // 2), chunksize=20))
                lead, error = np.mean(leads), Z * np.std(leads) / len(leads) ** 0.5
                won = f"won {(1 + lead) / 2:.2%} ± {50 * error:.2f}"
                took = f"took {lead:+.4f} ± {error:.4f} game points a game more"
                print(
                    f"{kind}: in {games:,} games Master {took if kind == 'tournament' else won}",
                    flush=True,
                )


if __name__ == "__main__":
    from benchmarks.released import main

    main()
