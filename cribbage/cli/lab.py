"""`cribbage lab`: the same notebooks in JupyterLab, to read, change and add to."""

import argparse
from pathlib import Path

from cribbage.app.lab import copy_notebooks, run_lab
from cribbage.app.server import check_port
from cribbage.paths import user_home
from cribbage.storage import settle_all


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, help="default: notebooks, in your data folder"
    )
    parser.add_argument("--port", type=int, metavar="N", help="default: JupyterLab's choice")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--solutions", action="store_true", help="copy the exercises' answers too")


def run(args: argparse.Namespace) -> None:
    check_port(args.port)
    folder = (args.folder or user_home() / "notebooks").expanduser().absolute()
    for name in copy_notebooks(folder, solutions=args.solutions):
        print(f"Kept your changes to {name}. Delete it to get a fresh copy.")
    print(f"Your notebooks are in {folder}", flush=True)
    run_lab(folder, args.port, open_browser=not args.no_browser)
    settle_all()
