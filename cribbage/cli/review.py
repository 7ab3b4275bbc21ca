"""`cribbage review`: where a recorded game was won and lost."""

import argparse
import json

from cribbage.engine import Game
from cribbage.errors import MalformedError, quoted
from cribbage.record import PartialGame, read_record
from cribbage.reviewing import review


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", help="a game record, like game.toml")
    parser.add_argument("--seat", default="0", help="whose game: a name, or a seat counted from 0")
    parser.add_argument("--json", action="store_true", help="print JSON, with every decision")


def run(args: argparse.Namespace) -> None:
    game = read_record(args.record)
    report = review(game, _seat(game, args.seat))
    print(json.dumps(report.to_dict(), indent=2) if args.json else report)


def _seat(game: Game | PartialGame, wanted: str) -> int:
    numbers = [str(seat) for seat in range(game.rules.seats)]
    for known in (numbers, [name.casefold() for name in game.players]):
        if wanted.casefold() in known:
            return known.index(wanted.casefold())
    seats = ", ".join(f"{seat} ({name})" for seat, name in enumerate(game.players))
    raise MalformedError(f"This game has no seat {quoted(wanted)}. Choose from {seats}.")
