"""Plays and reviews seeded games through the pages. It is run both natively and in a browser."""

import json

from cribbage import record_text
from cribbage.pages.review import ReviewPage
from tests.table.driving import GAMES, new_table, play_until


def outcomes():
    """Each game's record, and all that its review shows."""
    levels = [{"level": level} for level in ("master", "master", "master", "sharp")]
    found = []
    for seed, choices in enumerate([*levels, *GAMES.values()], 1):
        table = new_table(seed, **choices)
        play_until(table, "over", seed)
        review = ReviewPage(table.sitting.game, 0).shown()
        del review["opening"]
        found.append({"record": record_text(table.sitting.game), "review": review})
    return json.dumps(found)
