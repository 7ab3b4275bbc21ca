"""`cribbage discard`: every way to lay away from a hand, and Master's choice among them."""

import argparse
import json
from contextlib import suppress

from cribbage.analysis.discards import analyze_discard
from cribbage.analysis.opponents import MODELS
from cribbage.errors import MalformedError
from cribbage.notation import parse_scores
from cribbage.rules import LONG_GAME, SHORT_GAME, STANDARD, VARIANTS, Rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", nargs="*", help='the cards dealt, like "5h 5c 6d 7s jc kd"')
    seat = parser.add_mutually_exclusive_group(required=True)
    seat.add_argument("--dealer", action="store_true", help="the crib is yours")
    seat.add_argument("--pone", action="store_true", help="the crib is an opponent's")
    parser.add_argument(
        "--opponent", choices=MODELS, default="skilled", help="how the other crib cards are chosen"
    )
    parser.add_argument(
        "--scores",
        nargs="+",
        metavar=("MINE", "THEIRS"),
        help="rank by the chance of winning from these scores, like 114-117 or 114 117",
    )
    parser.add_argument("--variant", choices=VARIANTS, default=STANDARD.variant, help="the game")
    parser.add_argument(
        "--target", type=int, choices=(LONG_GAME, SHORT_GAME), default=0, help="the game's length"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    rules = Rules(args.variant, target=args.target)
    scores, more_cards = _scores_first(args.scores) if args.scores else (None, [])
    cards = " ".join([*args.cards, *more_cards])
    analysis = analyze_discard(cards, args.dealer, args.opponent, scores, rules)
    print(json.dumps(analysis.to_dict(), indent=2) if args.json else analysis)


def _scores_first(words: list[str]) -> tuple[tuple[int, int], list[str]]:
    """The scores that open these words, and the rest: cards may follow `--scores`."""
    for length in range(1, len(words)):
        with suppress(MalformedError):
            return parse_scores(" ".join(words[:length])), words[length:]
    return parse_scores(" ".join(words)), []
