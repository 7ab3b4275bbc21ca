"""What the benchmarks of strength share: their options, and saving to data/strength.json."""

import argparse
import json

from cribbage.arena import match
from cribbage.arena.results import PATH, Measured, measured
from cribbage.rules import STANDARD


def options(description, games, seed):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=games, help="for each pairing")
    parser.add_argument("--seed", type=int, default=seed)
    parser.add_argument("--workers", type=int, help="default: every core")
    parser.add_argument("--save", action="store_true", help=f"write the results to {PATH.name}")
    return parser.parse_args()


def play(first, second, args, rules=STANDARD):
    result = match(first, second, args.games, args.seed, args.workers, rules=rules)
    if args.save:
        rates = (round(rate, 4) for rate in (result.win_rate, *result.interval))
        _save(Measured(first, second, rules.variant, args.games, result.wins[0], *rates, args.seed))
    return result


def _save(new):
    rows = {row[:3]: row for row in [*(measured() if PATH.exists() else []), new]}
    lines = ",\n".join(f"  {json.dumps(row._asdict())}" for row in rows.values())
    PATH.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
