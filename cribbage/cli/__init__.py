"""The `cribbage` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import codecs
import io
import os
import signal
import sys
import unicodedata
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import cribbage
from cribbage.errors import CribbageError, MalformedError
from cribbage.support.imports import skip_slow_imports
from cribbage.support.stopping import on_stop_signals

_COMMANDS = {
    "serve": "Open the app in a browser. This is what plain `cribbage` does.",
    "lab": "Copy the notebooks to a folder of yours and open JupyterLab.",
    "score": "Count a hand, line by line.",
    "discard": "Rank the ways to lay away from a hand.",
    "analyze": "Weigh every move from a position.",
    "match": "Play two computer players against each other.",
    "review": "Show where a recorded game was won and lost.",
    "invite": "Serve tables for friends on the local network.",
    "classroom": "Serve a class on the local network.",
    "site": "Write the app as static files, for any web host.",
    "data": "Export or import your games and progress.",
    "rebuild": "Rebuild the generated tables.",
}
_STAND_INS = dict(zip("♣♦♥♠−–—‘’“”·•×│", "CDHS---''\"\"-*x|", strict=True))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MalformedError(f"{message}. See `{self.prog} --help`.")


def main(arguments: Sequence[str] | None = None) -> int:
    _spell_out_what_cannot_be_printed()
    skip_slow_imports()
    try:
        with on_stop_signals(_unwind):
            _run(list(sys.argv[1:] if arguments is None else arguments))
    except CribbageError as error:
        print("cribbage:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _unwind(number: int) -> NoReturn:
    """By an exception, so that a command ends its workers and clears up as it goes."""
    raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)


def _run(arguments: list[str]) -> None:
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["serve", *arguments]
    parser = _Parser(
        prog="cribbage",
        description="Learn cribbage, play Quincy and explore the game's strategy.",
        epilog="`cribbage [--port N] [--no-browser]` serves the app.",
    )
    parser.add_argument("--version", action="version", version=cribbage.__version__)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == arguments[0]:  # the others stay unimported, which keeps each command quick
            import_module(f"cribbage.cli.{name}").add_arguments(command)
    parsed = parser.parse_args(arguments)
    import_module(f"cribbage.cli.{parsed.command}").run(parsed)


def _spell_out_what_cannot_be_printed() -> None:
    """For where there is no ♠ or −, as in redirected output on Windows."""
    codecs.register_error("cribbage", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cribbage")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore")
    plain = unaccented or letter.encode("ascii", "backslashreplace")
    return _STAND_INS.get(letter, plain.decode()), error.start + 1
