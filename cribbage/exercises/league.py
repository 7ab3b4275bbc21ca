"""A class tournament between players that pupils wrote."""

import os
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import nbformat
import pandas as pd
from tqdm.auto import tqdm

from cribbage.arena import PlayerError, match
from cribbage.arena.seating import check_player
from cribbage.errors import MalformedError
from cribbage.support.files import read_text
from cribbage.view import Player

PLAYER_TAG = "player"
_MAX_NOTEBOOK_BYTES = 50_000_000  # charts make notebooks large


def load_players(folder: str | os.PathLike[str]) -> dict[str, Player]:
    """The `MyPlayer` of each notebook or Python file in a folder, by the file's name.

    This runs the pupils' code: of a notebook, the cells tagged "player".
    """
    if not Path(folder).is_dir():
        raise MalformedError(f"There is no folder {folder}.")
    players = {}
    for path in sorted(Path(folder).iterdir()):
        if path.suffix in (".ipynb", ".py"):
            try:
                players[path.stem] = _player_in(path)
            except Exception as error:  # one broken entry must not stop the class
                print(f"{path.name} is left out: {type(error).__name__}: {error}")
    return players


def _player_in(path: Path) -> Player:
    code = read_text(path, "entry", _MAX_NOTEBOOK_BYTES)
    if path.suffix == ".ipynb":
        cells = nbformat.reads(code, as_version=4).cells  # type: ignore[no-untyped-call]
        code = "\n".join(c.source for c in cells if PLAYER_TAG in c.metadata.get("tags", ()))
    names: dict[str, Any] = {"__name__": path.stem}
    exec(compile(code, path.name, "exec"), names)
    if "MyPlayer" not in names:
        raise MalformedError("it has no class called MyPlayer.")
    player: Player = names["MyPlayer"]()
    check_player(player)
    return player


def tournament(
    players: Mapping[str, Player], games: int = 100, seed: int = 1, progress: bool = True
) -> pd.DataFrame:
    """Everyone plays everyone on the same deals. A row for each player, the best first.

    A player that raises an error or moves illegally is left out, and its row says why.
    """
    if not isinstance(players, Mapping) or len(players) < 2:
        raise MalformedError('A tournament needs two players or more, like {"Me": MyPlayer(), …}.')
    for player in players.values():
        check_player(player)
    entries = {
        name: SimpleNamespace(name=name, discard=player.discard, play=player.play)
        for name, player in players.items()
    }
    faults: dict[str, str] = {}
    wins: dict[tuple[str, str], int] = {}
    pairs = list(combinations(entries, 2))
    for first, second in tqdm(pairs, "Matches", disable=not progress, leave=False):
        if first in faults or second in faults:
            continue
        try:
            result = match(entries[first], entries[second], games, seed, progress=False)
        except PlayerError as error:
            faults[error.player] = str(error)
        else:
            wins[first, second], wins[second, first] = result.wins
    rows = []
    for name in players:
        won = [n for pair, n in wins.items() if pair[0] == name and faults.keys().isdisjoint(pair)]
        played = games * len(won)
        rate = sum(won) / played if played else float("nan")
        rows.append((name, played, sum(won), round(rate, 3), faults.get(name, "")))
    table = pd.DataFrame(rows, columns=["player", "games", "wins", "win_rate", "problem"])
    return table.sort_values("win_rate", ascending=False, kind="stable").set_index("player")
