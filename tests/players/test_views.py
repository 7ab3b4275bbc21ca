"""Views made by hand: text works, and one that no game could give is refused by name."""

from dataclasses import replace

import pytest

from cribbage import CribbageError, Rules, View, parse_cards, quincy
from cribbage.coach import grade, hint_discard, hint_play
from cribbage.players.consistency import check_view
from tests.coach.positions import playing
from tests.games import EVERY_GAME, random_steps, rules_name

VIEW = playing("KS 9C 3D 2H", "5D 8C 9H QH", "KS")


def test_cards_may_be_text():
    dealt = "5H 5C 6D 7S JC KD"
    as_text, as_cards = (View(0, 0, [0, 0], Rules(), hand) for hand in (dealt, parse_cards(dealt)))
    assert hint_discard(as_text) == hint_discard(as_cards)
    assert quincy("master").discard(as_text) == hint_discard(as_cards).cards
    hand = " ".join(map(str, VIEW.hand))
    written = replace(VIEW, hand=hand, legal=hand, pile="KS", played=[(0, "KS")])
    assert replace(written, starter=str(VIEW.starter)) == VIEW


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"played": ()}, "played does not have"),
        ({"pile": ()}, "the pile is KS"),
        ({"legal": ()}, "legal is empty"),
        ({"legal": "5D"}, "the cards that fit are"),
        ({"hand": "5D 8C 9H KS"}, "KS is there 2 times"),
        ({"played": [(1, "KS")]}, "come to 4, not 5"),
        ({"dealer": 0}, "turn"),
        ({"scores": (0, 121)}, "0 to 120"),
        ({"scores": (0,)}, "one for each of 2 sides"),
        ({"seat": 2}, "seat runs from 0 to 1"),
    ],
)
@pytest.mark.parametrize("ask", [hint_play, lambda view: grade(view, "5D"), quincy("master").play])
def test_an_impossible_view_is_refused_with_the_cause(ask, changes, cause):
    with pytest.raises(CribbageError, match=cause):
        ask(replace(VIEW, **changes))


def test_the_quick_levels_notice_a_pile_that_was_never_played():
    with pytest.raises(CribbageError, match="played does not have"):
        quincy("steady").play(replace(VIEW, played=()))


def test_the_coach_needs_the_whole_hand():
    with pytest.raises(CribbageError, match="come to 4, not 2"):
        hint_play(replace(VIEW, hand="5D 8C", legal="5D 8C"))


@pytest.mark.parametrize("rules", EVERY_GAME, ids=rules_name)
def test_every_view_of_a_real_game_is_accepted(rules):
    for game in random_steps(rules, 3):
        for seat in range(rules.seats if game.winner is None else 0):
            check_view(game.view(seat))
