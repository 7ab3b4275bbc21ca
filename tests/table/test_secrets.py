"""Changing the hidden cards changes no byte that is sent to the page."""

import json

import pytest

from cribbage import Game, Rules
from cribbage.actions import Cut, Deal, Discard
from cribbage.notation import real_cards
from cribbage.storage import Profile
from cribbage_widgets import Table
from tests.games import lay
from tests.table.driving import table_with

MINE = "4H 5C 6D 6S 9C KD"
# Quincy shows the 8 and the 7 either way. The rest, and so the crib, are different.
HIS = ("8S 7H TC QH 2C 3D", "8S 7H AS JS 5H 5D")


def dealt(his):
    game = Game(Rules(), first_dealer=1)
    game.apply(Deal((real_cards(MINE), real_cards(his))))
    game.apply(Discard(1, real_cards(his)[4:]))
    return game


def in_the_play(his):
    game = dealt(his)
    game.apply(Discard(0, real_cards("9C KD")))
    game.apply(Cut(real_cards("KS")[0]))
    return lay(game, "4H 8S 6D 7H")


def messages(game, seed, level, actions):
    """Every message that a table sends, and the state of its traits, as text."""
    profile = Profile.temporary()
    table_with(game, profile, seed=seed, level=level, coach=True)
    table, sent = Table(profile=profile), []
    table.send = sent.append
    page = table._page
    page.id = 1  # ids count the pages that the process has made
    requests = [("open", {}), ("ask", {"type": "choices"}), *(("act", a) for a in actions)]
    for kind, body in requests:
        message = {"kind": kind, "to": page.id, "revision": page.revision, "body": body}
        table._handle_custom_msg(message, [])
    assert all(message.get("ok") for message in sent), sent
    traits = {name: value for name, value in table.get_state().items() if name != "layout"}
    return json.dumps([sent, traits, repr(table)], default=str)


@pytest.mark.parametrize("level", ["gentle", "master"])
@pytest.mark.parametrize(
    ("set_up", "actions"),
    [
        (dealt, [{"type": "hint"}, {"type": "discard", "cards": ["5C", "6D"]}, {"type": "keep"}]),
        (in_the_play, [{"type": "hint"}, {"type": "play", "cards": ["6S"]}]),
    ],
)
def test_hidden_cards_and_the_seed_change_no_byte(set_up, actions, level):
    first, second = (messages(set_up(his), seed, level, actions) for seed, his in enumerate(HIS))
    assert first == second
    assert "6S" in first
