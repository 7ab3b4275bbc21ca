"""Games a second on one core, beside PyPI's cribbagesim; two workers; Master's slowest decision.

The peer needs Python 3.12 or later, and uv runs it in an environment of its own. It and Quincy
take turns, and each is timed by the CPU that it uses. Workers are timed by the clock, so the
machine must be otherwise idle.
"""

import argparse
import subprocess
import time
from statistics import median

from cribbage.arena import match, play_game
from cribbage.players import quincy

PEER = """
import time
from CribbageSim.CribbageGame import CribbageGame
from CribbageSim import CribbagePlayStrategy as strategies

pone = strategies.HoyleishPlayerCribbagePlayStrategy
dealer = strategies.HoyleishDealerCribbagePlayStrategy
began = time.process_time()
for _ in range(100):
    CribbageGame("1", "2", pone(), pone(), dealer(), dealer()).play()
print(100 / (time.process_time() - began))
"""
PAIRINGS = {("steady", "steady"): 600, ("sharp", "steady"): 120, ("master", "sharp"): 40}


def peer_rate(python):
    command = ["uv", "run", "--no-project", "--isolated", "--quiet", "--python", python]
    command += ["--with", "cribbagesim==1.0.2", "python", "-c", PEER]
    return float(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.split()[-1])


def rate(pairing, games, seed, workers=1, clock=time.process_time):
    began = clock()
    match(*pairing, games, seed, workers, progress=False)
    return games / (clock() - began)


def two_workers(pairing, games, seed):
    one, two = (rate(pairing, games, seed, workers, time.perf_counter) for workers in (1, 2))
    return two / one


class TimedMaster:
    def __init__(self):
        self.seconds = []

    def timed(self, decide, view):
        began = time.process_time()
        choice = decide(view)
        self.seconds.append(time.process_time() - began)
        return choice

    def discard(self, view):
        return self.timed(quincy("master").discard, view)

    def play(self, view):
        return self.timed(quincy("master").play, view)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default="3.12", help="a version or a path, for the peer")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--one-core", action="store_true", help="leave out the two workers")
    args = parser.parse_args()

    master = TimedMaster()  # first, so that loading the tables is part of it
    for seed in range(20):
        play_game([master, master], seed)
    print(f"Master's slowest of {len(master.seconds):,} decisions: {max(master.seconds):.3f} s")

    peer, ours = [], {pairing: [] for pairing in PAIRINGS}
    for seed in range(args.rounds):
        peer.append(peer_rate(args.python))
        for pairing, games in PAIRINGS.items():
            ours[pairing].append(rate(pairing, games, seed))
    print(f"{'cribbagesim':16}{median(peer):7.1f} games a second")
    for pairing, rates in ours.items():
        print(f"{'-'.join(pairing):16}{median(rates):7.1f}  {median(rates) / median(peer):.2f}x")

    if not args.one_core:
        for pairing, games in PAIRINGS.items():
            gains = [two_workers(pairing, 5 * games, seed) for seed in range(args.rounds)]
            print(
                f"{'-'.join(pairing):16}two workers, start-up included, over {5 * games:,} games: "
                f"{median(gains):.2f}x ({min(gains):.2f} to {max(gains):.2f})"
            )


if __name__ == "__main__":
    main()
