"""Plays and reviews seeded games through the pages. It is run both natively and in a browser."""

import json

from cribbage import record_text
from cribbage.pages.review import ReviewPage
from tests.table.driving import GAMES, new_table, play_until


def outcomes():
    """Each game's record, and all that its review shows."""
    masters = [{"level": "master"}] * 3 + [{"level": it} for it in ("sharp", "beginner")]
    found = []
    for seed, choices in enumerate([*masters, *GAMES.values()], 1):
        table = new_table(seed, **choices)
        play_until(table, "over", seed)
        review = ReviewPage(table.sitting.game, 0).shown()
        del review["opening"]
        found.append({"record": record_text(table.sitting.game), "review": review})
    return json.dumps(found)
