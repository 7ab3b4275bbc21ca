"""What 10,000 stored games cost the table, beside a database that holds 10."""

import tempfile
import time
from pathlib import Path
from statistics import median

from cribbage import quincy
from cribbage.arena import play_game
from cribbage.pages.table import TablePage
from cribbage.storage import Database, Profile
from cribbage.storage.games import GameStore
from cribbage.table.settings import LEVELS

SIZES = (10, 10_000)
ROUNDS = 15


def fill(path, size, games):
    database = Database(path)
    store, levels = GameStore(Profile(database)), list(LEVELS)

    def save_all(_connection):
        for number in range(size):
            store.save(games[number % len(games)], level=levels[number % len(levels)])

    database.write(save_all)
    database.close()


def milliseconds(work):
    start = time.process_time()
    result = work()
    return 1000 * (time.process_time() - start), result


def visit(path):
    opening, table = milliseconds(lambda: TablePage(Profile(Database(path))))
    moving, _ = milliseconds(lambda: table.act({"type": "new-game"}))
    asking, _ = milliseconds(lambda: table.ask({"type": "statistics"}))
    return opening, moving, asking


def main():
    games = [play_game([quincy("beginner")] * 2, seed) for seed in range(10)]
    print(f"CPU time, medians of {ROUNDS}\n games    file  open the table  save a move  statistics")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for size in SIZES:
            path = Path(folder) / f"{size}.sqlite3"
            fill(path, size, games)
            times = map(median, zip(*(visit(path) for _ in range(ROUNDS)), strict=True))
            megabytes = path.stat().st_size / 1e6
            print(f"{size:6} {megabytes:4.1f} MB", *(f"{ms:10.1f} ms" for ms in times))


if __name__ == "__main__":
    main()
