"""The recipes for the generated tables in data/tables.

They stand above the arena because some need self-play. A table is stale when its results differ,
not when its source does: a quick one is rebuilt and compared, and a slow one keeps a short probe.
"""

from cribbage.rebuild.discards import DISCARDS
from cribbage.rebuild.endgame import ENDGAME
from cribbage.rebuild.habits import HABITS
from cribbage.rebuild.pegging import PEGGING
from cribbage.rebuild.puzzles import PUZZLES, PuzzleRecipe
from cribbage.rebuild.recipe import Recipe
from cribbage.rebuild.scores import PILES, RANK_SCORES
from cribbage.rebuild.winning import WINNING

RECIPES = (RANK_SCORES, DISCARDS, PILES, HABITS, PEGGING, ENDGAME, WINNING)
"""In the order they are built: each may read the ones before it."""

EVERYTHING: tuple[Recipe | PuzzleRecipe, ...] = (*RECIPES, PUZZLES)
"""The puzzles come last, since the judge picks them."""
