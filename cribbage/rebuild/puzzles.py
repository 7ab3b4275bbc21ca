"""The recipe for data/puzzles.csv.

The games are searched in blocks, and each block's puzzles are kept in the user's cache as it ends,
so a run that is stopped goes on where it was. A block depends on nothing but its games' numbers.
"""

import hashlib
import json
import os
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from cribbage.analysis import tables
from cribbage.arena.workers import shared_out
from cribbage.coach import grade
from cribbage.errors import CribbageError
from cribbage.paths import package_folder, user_cache
from cribbage.puzzles import collection, finding
from cribbage.puzzles.collection import Puzzle
from cribbage.rebuild.recipe import Progress, quietly
from cribbage.support.files import write_whole

GAMES = {"discard": 1350, "card": 1880, "ending": 4200}
"""Each kind of puzzle is looked for in so many games, from the first."""
_BLOCK = 10
_CHECKED_EVERY = 50
_MAKERS = ("analysis", "analysis_board", "coach", "players")


class PuzzleRecipe:
    name = "puzzles"
    about = "positions where one move is clearly best, and a natural move is wrong"

    @property
    def path(self) -> Path:
        return collection.PATH

    def rebuild(self, progress: Progress = quietly) -> None:
        collection.save(generate(GAMES, os.cpu_count() or 1, progress))

    def is_stale(self) -> bool:
        """Whether the judge now doubts any of a sample. A slow test tries every answer."""
        try:
            return not all(map(_still_holds, islice(collection.puzzles(), 0, None, _CHECKED_EVERY)))
        except CribbageError:
            return True


PUZZLES = PuzzleRecipe()


def _still_holds(puzzle: Puzzle) -> bool:
    """Whether the coach calls the answer best, and every other move a mistake."""
    view = puzzle.view()
    answer = grade(view, puzzle.answer)
    runner_up = finding.other_moves(view, answer.chosen.cards)[0]
    return answer.verdict == "best" and not grade(view, runner_up.cards).too_close


def generate(games: dict[str, int], workers: int = 1, progress: Progress = quietly) -> list[Puzzle]:
    folder = user_cache() / f"puzzles-{_fingerprint()}"
    folder.mkdir(parents=True, exist_ok=True)
    most = max(games.values())
    blocks = [range(start, min(start + _BLOCK, most)) for start in range(0, most, _BLOCK)]
    done = shared_out(partial(_block, folder, games), blocks, workers, None)
    found = {it.position: it for block in progress(done, total=len(blocks)) for it in block}
    # Shuffled by their own text, so that those that outlast a change keep their order.
    return sorted(found.values(), key=lambda it: hashlib.sha256(it.position.encode()).digest())


def _block(folder: Path, games: dict[str, int], block: range) -> list[Puzzle]:
    wanted = {kind: range(block.start, min(block.stop, most)) for kind, most in games.items()}
    return [it for kind in wanted if wanted[kind] for it in _kept(folder, kind, wanted[kind])]


def _kept(folder: Path, kind: str, games: range) -> list[Puzzle]:
    path = folder / f"{kind}-{games.start}-{games.stop}.json"
    with suppress(OSError, ValueError, TypeError):
        return [Puzzle(*row) for row in json.loads(path.read_bytes())]
    found = [
        puzzle
        for number in games
        for view in finding.choices_met(number)
        if finding.kind_of(view) == kind
        if (puzzle := finding.candidate(view)) and finding.is_borne_out(puzzle, seed=number)
    ]
    write_whole(path, json.dumps(found).encode())
    return found


def _fingerprint() -> str:
    """Of all that decides what is found, so that no block from another judge is taken up."""
    library = package_folder("cribbage")
    sources = [path for name in _MAKERS for path in sorted((library / name).glob("*.py"))]
    sources += [library / "puzzles" / name for name in ("finding.py", "proving.py")]
    digest = hashlib.sha256()
    for path in (*sources, *sorted(tables.FOLDER.iterdir())):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
