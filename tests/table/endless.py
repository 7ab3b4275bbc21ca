"""A process that plays one seeded game over and over, for a test to kill."""

import json
from pathlib import Path

from cribbage import Rules
from cribbage.pages.table import TablePage
from cribbage.storage import Database, Profile
from cribbage.table.settings import Arguments
from tests.table.driving import next_move

SETUP = Arguments("gentle", 5, Rules(target=61, muggins=True), "endless")


def picture(table):
    return json.dumps(table.shown() | {"game": None})


def move(table):
    state = table.shown()
    table.act({"type": "again"} if state["step"] == "over" else next_move(state))


def open_table(path):
    return TablePage(Profile(Database(Path(path))), SETUP)


def play_for_ever(path, page):
    table = open_table(path)
    while True:
        page.send_bytes(b".")  # as the page is answered: only after the move is saved
        move(table)
