"""Sending a game's cards to a friend, and comparing the two games."""

import base64
import json
import random
import zlib

import pytest

from cribbage.errors import CribbageError
from cribbage.pages.friends_cards import FriendsCardsPage
from cribbage.same_cards import links
from cribbage.storage import Profile
from tests.table.driving import new_table
from tests.together.people import next_press


def finish(table, seed):
    chance = random.Random(seed)
    while table.shown()["step"] != "over":
        table.act(next_press(table.shown(), chance))
    return table


@pytest.fixture(scope="module")
def sender():
    return finish(new_table(7, target=61, seats=["Private", None]), 1)


@pytest.fixture(scope="module")
def word(sender):
    assert sender.shown()["can_send"]
    return sender.ask({"type": "link"})


def test_a_friend_gets_the_same_deals_and_both_see_the_two_games(sender, word):
    page = FriendsCardsPage(
        Profile.temporary(), f"<https://example.org/friend.html?cards={word[:70]}\n{word[70:]}>"
    )
    with pytest.raises(CribbageError, match="stay hidden"):
        page.ask({"type": "comparison"})
    page.act({"type": "play"})
    page.inner.act({"type": "deal"})
    page = FriendsCardsPage(page.profile, word)
    assert not page.inner.shown()["can_hint"] and page.inner.shown()["step"] == "discard"
    sent, played = sender.sitting.game, finish(page.inner, 2).sitting.game
    assert [deal.dealt for deal in played.deals[:3]] == [deal.dealt for deal in sent.deals[:3]]

    theirs = page.ask({"type": "comparison"})
    discard = theirs["deals"][0]["choices"][0]
    laid_away = [list(map(str, sorted(game.deals[0].laid_away[0]))) for game in (played, sent)]
    assert [discard["mine"]["cards"], discard["theirs"]["cards"]] == laid_away
    back = FriendsCardsPage(sender.profile, page.shown()["reply"]).ask({"type": "comparison"})
    assert (back["mine"], back["theirs"]) == (theirs["theirs"], theirs["mine"])
    assert back["mine"]["scores"] == [*sent.scores] and back["verdict"] != theirs["verdict"]


def test_the_same_choices_give_the_same_game(word):
    page = FriendsCardsPage(Profile.temporary(), word)
    page.act({"type": "play"})
    finish(page.inner, 1)
    found = page.ask({"type": "comparison"})
    assert all(choice["same"] for deal in found["deals"] for choice in deal["choices"])
    assert "as good as each other" in found["verdict"]


def repacked(word, place, value):
    parts = json.loads(zlib.decompress(base64.urlsafe_b64decode(word + "==")))
    parts[place] = value
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(parts).encode())).decode()


def test_a_link_holds_no_name_and_a_damaged_one_says_so(word):
    assert links.unpacked(word).game.players == ("You", "Quincy") and len(word) < 1500
    changed = [
        (1, 8),
        (1, "7"),
        (2, "random"),
        (2, []),
        (3, "format = 1"),
        (3, 5),
        (3, "x" * 10**7),
    ]
    for damaged in [word[:-40], word[5:], *(repacked(word, *each) for each in changed)]:
        page = FriendsCardsPage(Profile.temporary())
        page.go_to({"cards": damaged})
        assert "not whole" in page.shown()["trouble"]
    with pytest.raises(CribbageError, match="newer"):
        links.unpacked(repacked(word, 0, 2))


def test_a_game_that_is_unfinished_or_shared_cannot_be_sent():
    shared = new_table(seats=["North", "South"])
    for table in (new_table(), shared):
        with pytest.raises(CribbageError, match="whole game"):
            table.ask({"type": "link"})
