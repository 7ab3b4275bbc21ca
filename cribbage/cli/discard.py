"""`cribbage discard`: every way to lay away from a hand, best first."""

import argparse
import json

from cribbage.analysis.discards import analyze_discard
from cribbage.analysis.opponents import MODELS
from cribbage.rules import LONG_GAME, SHORT_GAME, STANDARD, VARIANTS, Rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", help='the cards dealt, like "5h 5c 6d 7s jc kd"')
    seat = parser.add_mutually_exclusive_group(required=True)
    seat.add_argument("--dealer", action="store_true", help="the crib is yours")
    seat.add_argument("--pone", action="store_true", help="the crib is an opponent's")
    parser.add_argument(
        "--opponent", choices=MODELS, default="skilled", help="how the other crib cards are chosen"
    )
    parser.add_argument(
        "--scores",
        nargs=2,
        type=int,
        metavar=("MINE", "THEIRS"),
        help="rank by the chance of winning from these scores",
    )
    parser.add_argument("--variant", choices=VARIANTS, default=STANDARD.variant, help="the game")
    parser.add_argument(
        "--target", type=int, choices=(LONG_GAME, SHORT_GAME), default=0, help="the game's length"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    rules = Rules(args.variant, target=args.target)
    analysis = analyze_discard(" ".join(args.cards), args.dealer, args.opponent, args.scores, rules)
    print(json.dumps(analysis.to_dict(), indent=2) if args.json else analysis)
