"""`cribbage match`: two of Quincy's levels play each other."""

import argparse
import json
import re
import sys
import warnings

from cribbage.arena import MatchResult, match
from cribbage.errors import MalformedError, quoted
from cribbage.players import LEVELS
from cribbage.rules import SCORINGS, STANDARD, VARIANTS, Rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", help=f"one of {', '.join(LEVELS)}")
    parser.add_argument("second", help="another, or the same")
    parser.add_argument("--games", type=int, default=1000, help="how many (default: 1000)")
    parser.add_argument("--seed", type=int, help="the same seed plays the same games")
    parser.add_argument("--workers", type=int, help="how many processes (default: every core)")
    parser.add_argument("--variant", choices=VARIANTS, default=STANDARD.variant, help="the game")
    parser.add_argument("--target", type=int, default=0, help="play to 121 or to 61")
    parser.add_argument(
        "--scoring",
        choices=SCORINGS,
        default=STANDARD.scoring,
        help="in a tournament a win is 2 game points, and a skunk 3",
    )
    parser.add_argument(
        "--start",
        nargs="+",
        metavar="SCORE",
        help="begin each game from these scores, the first dealer's first, like 110-112",
    )
    parser.add_argument("--records", metavar="FOLDER", help="write a record of each game there")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Self-play")  # the report says so
        result = match(
            args.first,
            args.second,
            args.games,
            args.seed,
            args.workers,
            rules=Rules(args.variant, target=args.target, scoring=args.scoring),
            start=args.start and _scores(" ".join(args.start)),
            records=args.records,
            progress=sys.stderr.isatty(),
        )
    print(json.dumps(result.to_dict(), indent=2) if args.json else _report(result))


def _scores(text: str) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,3}([-–, ]+[0-9]{1,3})*", text):
        raise MalformedError(f"--start is a score for each side, like 110-112, not {quoted(text)}.")
    return [int(score) for score in re.findall("[0-9]+", text)]


def _report(result: MatchResult) -> str:
    rules = result.rules
    start = f" from {'-'.join(map(str, result.start))}" if result.start else ""
    lines = [
        f"{rules.variant.capitalize()} cribbage{start} to {rules.target}, seed {result.seed}",
        str(result),
        "",
        f"{'Points a deal':22}{'hand':>8}{'crib':>8}{'pegging':>9}",
    ]
    for player, seat, *averages in result.averages:
        hand, crib, pegging = ("" if mean is None else f"{mean:.2f}" for mean in averages)
        lines.append(f"{f'{player} as {seat}':22}{hand:>8}{crib:>8}{pegging:>9}")
    return "\n".join(lines)
