from cribbage import Game, Rules, review
from cribbage.engine.names import whose
from cribbage.table.narration import standing


def test_the_table_and_the_review_name_a_side_alike():
    game = Game(Rules("four-player"), ["You", "Quincy", "Hazel", "Otto"])
    assert standing(game) == "You & Hazel 0, Quincy & Otto 0"
    assert str(review(game)).startswith("You & Hazel stopped at 0–0.")


def test_whose():
    assert (whose("You"), whose("Quincy")) == ("Your", "Quincy’s")
