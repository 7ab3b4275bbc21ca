"""Loaded by each process of a test's server, so that its tables deal the same cards every run."""

import random
import secrets

secrets.randbits = random.Random(1).getrandbits
