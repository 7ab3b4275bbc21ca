"""`cribbage analyze`: every move from a position, as the analysis board has them."""

import argparse
import json

from cribbage.analysis_board import analyze


def add_arguments(parser: argparse.ArgumentParser) -> None:
    example = '"8 9 10 10; dealer; play 8; score 34-36"'
    parser.add_argument("position", nargs="+", help=f"one line, like {example}")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    moves = analyze(" ".join(args.position))
    print(json.dumps(moves.to_dict(), indent=2) if args.json else moves)
