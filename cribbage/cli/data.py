"""`cribbage data`: take games and progress to another machine."""

import argparse
import os
from pathlib import Path

from tqdm import tqdm

from cribbage.errors import StorageError
from cribbage.storage import Profile, backup
from cribbage.support.files import read_text, write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("direction", choices=["export", "import"])
    parser.add_argument("file", type=Path, help="a JSON file, like cribbage-export.json")


def run(args: argparse.Namespace) -> None:
    profile = Profile.local(carry_on=False)
    if args.direction == "export":
        if os.path.lexists(args.file):  # Path.exists raises for a name that is too long
            raise StorageError(f"{args.file} already exists. Choose another name.")
        write_whole(args.file, backup.export_all(profile).encode("utf-8"))
        print(f"Your games and progress are in {args.file}.")
    else:
        incoming = backup.Import(profile, read_text(args.file, "export", backup.MAX_BYTES))
        with tqdm(total=incoming.games, unit="game", disable=None, leave=False) as bar:
            while incoming.checked < incoming.games:
                incoming.check_games(seconds=0.2)
                bar.update(incoming.checked - bar.n)
        imported = incoming.finish()
        changed = sum(imported.changed.values())
        print(f"Imported {changed:,} entries; {imported.already_here:,} were already here.")
