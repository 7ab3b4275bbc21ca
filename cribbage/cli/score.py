"""`cribbage score`: the count of a hand, line by line."""

import argparse
import json

from cribbage.count import Count
from cribbage.rules import STANDARD, VARIANTS, Rules
from cribbage.scoring import score_hand
from cribbage.wording import labels


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", help='the hand, like "5h 5c 5s jd" or "555J cut 5"')
    parser.add_argument("--starter", metavar="CARD", help="the card that was cut")
    parser.add_argument("--crib", action="store_true", help="count it as a crib")
    parser.add_argument("--variant", choices=VARIANTS, default=STANDARD.variant, help="the game")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    count = score_hand(" ".join(args.cards), args.starter, args.crib, rules=Rules(args.variant))
    print(json.dumps(count.to_dict(), indent=2) if args.json else _line_by_line(count))


def _line_by_line(count: Count) -> str:
    combinations = [labels(item.cards) for item in count.items]
    width = max(map(len, combinations), default=0)
    lines = [
        f"{cards:{width}}  {line}" for cards, line in zip(combinations, count.lines, strict=True)
    ]
    remark = count.pattern if count.items else 'players call it "nineteen"'
    lines.append(f"Total: {count.total}" + (f" ({remark})" if remark else ""))
    return "\n".join([*lines, count.note] if count.note else lines)
