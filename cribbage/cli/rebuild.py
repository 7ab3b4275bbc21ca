"""`cribbage rebuild`: makes the generated tables again, or checks that they are current."""

import argparse
from functools import partial

from tqdm import tqdm

from cribbage.analysis import tables
from cribbage.errors import MalformedError, StorageError, quoted
from cribbage.rebuild import EVERYTHING
from cribbage.rebuild.puzzles import PuzzleRecipe
from cribbage.rebuild.recipe import Recipe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(recipe.name for recipe in EVERYTHING)
    parser.add_argument("names", nargs="*", metavar="TABLE", help=f"{names}; all if none is named")
    parser.add_argument("--check", action="store_true", help="only report the stale tables")


def run(args: argparse.Namespace) -> None:
    known = [recipe.name for recipe in EVERYTHING]
    for name in args.names:
        if name not in known:
            raise MalformedError(f"There is no table {quoted(name)}: choose {', '.join(known)}.")
    chosen = [recipe for recipe in EVERYTHING if recipe.name in (args.names or known)]
    if args.check:
        _check(chosen)
        return
    tables.check_writable()
    for recipe in chosen:
        print(f"Building {recipe.name}: {recipe.about}.", flush=True)
        recipe.rebuild(partial(tqdm, desc=recipe.name, leave=False, unit="step"))
        print(f"Wrote {recipe.path}", flush=True)


def _check(recipes: list[Recipe | PuzzleRecipe]) -> None:
    stale = " ".join(recipe.name for recipe in recipes if recipe.is_stale())
    if stale:
        raise StorageError(f"Out of date: {stale}. Run `cribbage rebuild {stale}`.")
    print("Up to date:", *(recipe.name for recipe in recipes))
