"""Simulations: how well the trainer finds a weak counting skill from stated totals alone.

Each learner counts 25 hands. A blind one is diagnosed if it is told of its skill and of no other.
The same learners also count hands from a plain shuffle, to show what targeted dealing adds.
"""

import argparse
from statistics import median

from cribbage.trainer.skills import skills_in
from tests.trainer.learners import learner, told

FIRST_SEED = 10_000  # away from the seeds that the tests use
SLIPS = {"overlooks": 0.03, "misadds": 0.05}
CARELESS = [(0.03, 0.05), (0.1, 0.0), (0.0, 0.25), (0.15, 0.15)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=100, help="for each figure")
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().learners)

    print(f"{len(seeds)} simulated learners for each figure")
    print(f"{'blind to':14}  diagnosed  median hand  with slips too  from a plain shuffle")
    for skill in skills_in("count"):
        runs = [told(learner([skill]), seed) for seed in seeds]
        slipping = [told(learner([skill], **SLIPS), seed) for seed in seeds]
        shuffled = [told(learner([skill]), seed, targeted=False) for seed in seeds]
        shares = [share(skill, each) for each in (runs, slipping, shuffled)]
        hand = median(run[skill] for run in runs if skill in run)
        print(f"{skill:14}  {shares[0]:9.0%}  {hand:11.0f}  {shares[1]:14.0%}  {shares[2]:20.0%}")

    print("\nrandom slips only: overlooks  misadds  ever told of a weakness")
    for overlooks, misadds in CARELESS:
        careless = learner(overlooks=overlooks, misadds=misadds)
        alarms = sum(bool(told(careless, seed)) for seed in seeds) / len(seeds)
        print(f"{overlooks:28.0%}  {misadds:7.0%}  {alarms:23.0%}")


def share(skill, runs):
    return sum(set(run) == {skill} for run in runs) / len(runs)


if __name__ == "__main__":
    main()
