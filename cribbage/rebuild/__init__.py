"""The recipes for the generated tables in data/tables."""

from cribbage.rebuild.discards import DISCARDS
from cribbage.rebuild.scores import RANK_SCORES

RECIPES = (RANK_SCORES, DISCARDS)
"""In the order they are built: each may read the ones before it."""
