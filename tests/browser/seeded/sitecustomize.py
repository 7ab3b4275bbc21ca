"""Makes the deals, drills and rollouts that nobody gave a seed the same on every run.

Python loads this by itself in each process of a test's server, and in the tests' static site.
Ids, codes and keys are left to chance, because two processes must not share them.
"""

import random
import secrets
import tempfile  # noqa: F401  (so that it has the real generator for its names)

_Random = random.Random


def seed_chance(replace):
    """`replace` is `setattr`, or something like it that can be undone."""
    bits, seeds = _Random(1), _Random(2)

    class Seeded(_Random):
        def seed(self, a=None, version=2):
            super().seed(seeds.getrandbits(64) if a is None else a, version)

    replace(secrets, "randbits", bits.getrandbits)
    replace(secrets, "randbelow", seeds.randrange)
    replace(random, "Random", Seeded)
    replace(random, "seed", lambda a=3, version=2, seed=random.seed: seed(a, version))
    random.seed()


if __name__ == "sitecustomize":
    seed_chance(setattr)
