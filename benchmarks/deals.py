"""What the table of deals adds to a match, in CPU time and in memory.

The baseline is the same match with no rows kept. The two take turns, a hundred games at a time,
so that a busy machine slows both alike.
"""

import argparse
import pickle
import time
import tracemalloc
from dataclasses import replace
from unittest.mock import patch

from cribbage.arena import batches, match

CHUNK = 100


def timed(work, *arguments):
    began = time.process_time()
    result = work(*arguments)
    return time.process_time() - began, result


def joined(results):
    outcomes = tuple(won for result in results for won in result.outcomes)
    rows = tuple(rows for result in results for rows in result._rows)
    return replace(results[0], outcomes=outcomes, _rows=rows)


def added_time(pairing, games):
    def play(seed):
        return match(*pairing, CHUNK, seed, workers=1, progress=False)

    play(0).deals()  # loads pandas and the tables
    bare, keeping, results = 0, 0, []
    for seed in range(games // CHUNK):
        with patch.object(batches, "packed_rows", lambda game: b""):
            bare += timed(play, seed)[0]
        seconds, result = timed(play, seed)
        keeping += seconds
        results.append(result)
    table, deals = timed(joined(results).deals)
    print(
        f"{'-'.join(pairing):16}{len(deals):8,} rows: the match alone {bare:.1f} s, keeping rows "
        f"{keeping / bare - 1:+.1%}, the table {table / bare:+.1%}, "
        f"in all {(keeping + table) / bare - 1:+.1%}"
    )
    return results


def memory(results):
    """Tracing a match makes it many times slower, so a copy of its result is traced instead."""
    packed = pickle.dumps(joined(results))
    tracemalloc.start()
    result = pickle.loads(packed)
    kept = tracemalloc.get_traced_memory()[0] / result.games
    result.deals()
    peak = tracemalloc.get_traced_memory()[1] / result.games
    tracemalloc.stop()
    print(f"{result.games:7,} games: {kept:,.0f} bytes a game kept, {peak:,.0f} to make the table")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    args = parser.parse_args()
    results = added_time(("steady", "beginner"), args.games)
    for share in (10, 4, 2, 1):
        memory(results[: max(len(results) // share, 1)])


if __name__ == "__main__":
    main()
