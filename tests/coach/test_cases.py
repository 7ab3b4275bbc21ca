"""Positions in which the plain answer is not the reason."""

import pytest
from pytest import approx

from cribbage import Rules, parse_cards
from cribbage.coach import board, grade, hint_play, outs, plays, ranked, reasons
from cribbage.coach.differences import difference
from cribbage.coach.words import any_of, the_cards
from cribbage.wording import tenths
from tests.coach.positions import discarding, playing


def explained(view, cards):
    graded = grade(view, cards)
    facts = {type(fact): fact for fact in reasons.fault(view, graded.chosen).facts}
    return graded, difference(view, graded.best, graded.chosen), facts


def test_hint_and_grade_agree_on_the_card_to_fear():
    view = playing("TS 9C 3H KD", "6C 6D 7H 8S", "TS 6C 9C 6D 3H", (115, 105), starter="AH")
    graded, _, facts = explained(view, "7H")
    assert not graded.too_close and facts[outs.Fear].ranks == (5,)
    assert facts[outs.Fear].said() in hint_play(view).text
    assert not any("as good" in line for line in hint_play(view).details)


def test_two_holes_from_home_the_cards_that_peg_out_are_named():
    view = playing("3C 7H 8H QS", "AC AD 5S 9H", "3C", (119, 119))
    _, _, facts = explained(view, "5S")
    assert facts[board.Needs] == board.Needs(2, 2, you_count_first=False)
    assert facts[outs.TheirOuts].outs.ranks == (4, 5, 7)
    assert facts[outs.TheirOuts].safer_outs.ranks == (1, 2)


def test_when_both_keeps_count_out_the_pegging_is_blamed():
    graded, found, facts = explained(discarding("2H 3D 3H 4D 9D QD", False, (119, 119)), "2H QD")
    assert (graded.kind, found.blamed.name) == ("board-discard", "they_peg_out")
    assert outs.EitherKeep in facts


def test_pegging_is_not_blamed_when_the_better_hand_was_sure_to_count_out():
    _, found, facts = explained(discarding("2H 4H 5H 6C 6D 6H", False, (114, 108)), "6D 6H")
    assert found.blamed.name == "you_go_out" and facts[outs.Starters].better == approx(1)


def test_points_that_move_from_hand_to_crib_are_not_blamed():
    graded, found, _ = explained(discarding("9D 6S 7D 5C KD 6D", scores=(70, 70)), "5C KD")
    assert graded.kind == "pegging-cards"
    gains = {part.name: part.gain for part in found.parts}
    assert gains == approx({"pegging": 0.8, "hand": 3.3, "crib": -3.7}, abs=0.06)


def test_a_risk_that_both_cards_run_is_given_for_both():
    view = playing("JD QS QC KH", "6H 6S 7C 8D", "")
    jack, queen = (next(c for c in ranked(view) if c.cards[0].rank == rank) for rank in (11, 12))
    reply = next(part for part in difference(view, queen, jack).parts if part.name == "reply")
    threat = plays.evidence(view, queen, jack, reply)[1][0]
    assert threat.item.kind == "pair" and threat.chance > threat.safer_chance > 0
    assert "jack" in threat.said() and "queen" in threat.said()
    assert "queen" not in threat.warned()


def test_passing_up_the_game_is_costly_in_a_game_ranked_by_points():
    view = playing("7S KD QD", "7H 2C KC", "7S", (30, 59), rules=Rules("five-card"))
    assert grade(view, "7H").verdict == "best"
    for card in ("2C", "KC"):
        assert grade(view, card).costly and "wins the game" in grade(view, card).reason


def test_a_suit_is_named_for_both_cards_or_neither():
    hand = parse_cards("2D 5H 7S 9C TC TH")
    assert the_cards(parse_cards("2D TC"), hand) == "the 2 of diamonds and the 10 of clubs"
    assert the_cards(parse_cards("2D 9C"), hand) == "the 2 and the 9"


def test_only_the_sentence_after_the_move_says_it():
    hint = hint_play(playing("KS 8C 3D 2H", "8D 6C AH QH", "KS 8D 2H"))
    for text in (hint.text, hint_play(playing("9S 8C 3D 2H", "9D TC AH QH", "9S")).text):
        assert not any(sentence.startswith("It ") for sentence in text.split(". ")[2:])


@pytest.mark.parametrize(
    ("ranks", "words"),
    [
        ([8], "an 8"),
        ([5, 10, 11, 12, 13], "a 5 or any ten-card"),
        ([1, 2, 3, 4, 12], "anything from an ace to a 4 or a queen"),
        (range(2, 14), "anything but an ace"),
    ],
)
def test_ranks_are_listed_as_players_say_them(ranks, words):
    assert any_of(ranks) == words


def test_rounded_parts_add_up_to_the_rounded_total():
    assert tenths([0.14, 0.13, 0.12]) == [0.2, 0.1, 0.1]
