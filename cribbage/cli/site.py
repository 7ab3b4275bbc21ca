"""`cribbage site`: writes the app as static files."""

import argparse
from functools import partial
from pathlib import Path

from cribbage.static_site.building import build_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="a new or empty folder, or an earlier site"
    )


def run(args: argparse.Namespace) -> None:
    folder = args.folder.expanduser()
    size = build_site(folder, partial(print, end="…\n", flush=True))
    print(f"The site is in {folder} ({size / 1e6:.0f} MB). Put that folder on any static host.")
    print(f'To try it here: python -m http.server --bind 127.0.0.1 --directory "{folder}"')
