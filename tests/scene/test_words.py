import re

import pytest

from cribbage import Game, Rules, review
from cribbage.scene import Narrator, Viewer
from tests.games import random_game


def test_the_table_and_the_review_name_a_side_alike():
    game = Game(Rules("four-player"), ["You", "Quincy", "Hazel", "Otto"])
    assert Narrator(game, Viewer.of(game)).standing() == "You & Hazel 0, Quincy & Otto 0"
    assert str(review(game)).startswith("You & Hazel stopped at 0–0.")


def test_whose():
    viewer = Viewer(["You", "Quincy"])
    assert (viewer.who(0).whose, viewer.who(1).whose) == ("Your", "Quincy’s")


@pytest.mark.parametrize("seat", [0, 1])
def test_each_of_two_people_at_one_game_is_you(seat):
    game, names = random_game(Rules(target=61, muggins=True), seed=1), ("North", "South")
    viewer = Viewer(names, game.rules, seat, sees=[seat], you=seat)
    narrator, lines = Narrator(game.replayed(0), viewer), []
    for action in game.actions:
        told = narrator.tell(action)
        lines += told.said + told.scored
    story, other = " ".join(lines), names[1 - seat]
    assert names[seat] not in story
    assert re.findall(rf"(You play|{other} plays) the (.+?)\.", story) == [
        ("You play" if who == seat else f"{other} plays", card.name)
        for deal in game.deals
        for who, card in deal.played
    ]
    for words in ("Your crib", f"{other}’s crib", "You lay away the", f"{other} lays away two"):
        assert words in story
    assert narrator.outcome() == ("You win" if game.winner == seat else f"{other} wins")
