import random
from itertools import combinations

import pytest

from cribbage import DECK, parse_cards
from cribbage.counting.play import judge_pegging, pegged
from cribbage.counting.show import KINDS, Hand, judge_found, judge_tap, judge_total
from cribbage.trainer.skills import skills_in
from tests.trainer.learners import combinations_seen


def hand(text, crib=False):
    *cards, starter = parse_cards(text)
    return Hand(tuple(cards), starter, crib)


def random_hands(number):
    rng = random.Random(5)
    for _ in range(number):
        pool = rng.choice([DECK, DECK[12:32], DECK[::4] + DECK[41:44]])  # rich in runs or suits
        *cards, starter = rng.sample(pool, 5)
        yield Hand(tuple(cards), starter, rng.random() < 0.3)


def test_each_skill_is_worth_what_a_learner_blind_to_it_loses():
    for each in random_hands(500):
        for skill in skills_in("count"):
            lost = each.count.total - sum(combinations_seen(each, [skill]))
            assert sum(each.stakes().get(skill, ())) == lost


def test_only_the_true_total_is_right_and_every_other_has_a_reason():
    for each in random_hands(150):
        true = sum(combinations_seen(each))
        for stated in range(32):
            verdict = judge_total(each, stated)
            assert verdict.right == (stated == true or (stated, true) == (19, 0))
            assert verdict.right or (verdict.mistake and len(verdict.reason.split()) > 5)
            assert all(0 <= share <= 1 for share in verdict.credit.values())


def test_tapping_every_set_of_cards_finds_the_true_total_once():
    for each in random_hands(100):
        found = []
        for _ in range(2):
            for size in range(1, 6):
                for cards in combinations(each.all_cards, size):
                    for kind in KINDS:
                        found += judge_tap(each, cards, found, kind).items
        assert sum(item.points for item in found) == sum(combinations_seen(each))
        assert judge_found(each, found).right


@pytest.mark.parametrize(
    ("cards", "crib", "stated", "words", "mistake"),
    [
        ("4H 5C 6D QS KC", False, 7, "4, 5 and 6 make fifteen", "fifteen-3"),
        ("2H 4H 8H QH KC", False, 0, "four hearts make a flush", "flush"),
        ("2H 4H 8H QH KC", True, 4, "only when the starter is of that suit", "crib-flush"),
        ("2H 4H 8H QS KH", False, 4, "cannot complete one", "overcount"),
        ("2H 2D 8H JC KC", False, 2, "one for his nobs", "nobs"),
        ("2H 2D 8H JD KC", False, 3, "this is the jack of diamonds", "overcount"),
        ("2H 2D 8H KD JC", False, 3, "has to be held", "overcount"),
        ("TH JD QH QS 2C", False, 5, "There are two runs", "multiple-runs"),
        ("9H TD JH QS 2C", False, 6, "shorter runs inside it", "overcount"),
        ("QH KD AH 8S 3C", False, 3, "ace is always low", "overcount"),
        ("7H 8D 2H QS KC", False, 19, "to mean nothing at all", "fifteen-2"),
        ("4H 6D 7D 8C 9S", False, 19, "to mean nothing at all", "fifteen-2"),
        ("2S 6S 9S QS 8H", True, 4, "only when the starter is of that suit", "crib-flush"),
        ("2C 4C TC QS 8C", False, 5, "cannot complete one", "overcount"),
        ("TS JH QC QD KH", False, 9, "make a run of four", "multiple-runs"),
    ],
)
def test_a_wrong_total_gets_its_particular_reason(cards, crib, stated, words, mistake):
    verdict = judge_total(hand(cards, crib), stated)
    assert words in verdict.reason
    assert verdict.mistake == mistake


def test_a_known_weakness_decides_between_equal_explanations():
    fifteen_and_pair = hand("7H 8D KH KS 2C")
    assert judge_total(fifteen_and_pair, 2, doubts={"pairs": 0.9}).mistake == "pairs"
    assert judge_total(fifteen_and_pair, 2, doubts={"fifteen-2": 0.9}).mistake == "fifteen-2"


@pytest.mark.parametrize(
    ("picked", "kind", "words"),
    [
        ("4H KC", "fifteen", "4 and the king add up to 14, not 15."),
        ("4H 5C", "pair", "A pair is two cards of one rank, and these are 4 and 5."),
        ("4H 5C 5S 6D", "run", "A run of three for three, a run of three for six."),
        ("4H 5C KC", "run", "4, 5 and the king are not in a row: there is no 6."),
        ("4H 5C 6D", None, "Fifteen two."),
        ("", "run", "Pick the cards first."),
    ],
)
def test_a_tap_is_answered_in_words(picked, kind, words):
    assert judge_tap(hand("4H 5C 6D 5S KC"), parse_cards(picked), kind=kind).reason == words


def test_what_is_missing_is_set_beside_what_was_found():
    cards = hand("4H 5C 6D 5S KC")
    with_the_king = [item for item in cards.items(["fifteen"]) if len(item.cards) == 2]
    assert judge_found(cards, with_the_king).reason == (
        "You found both fifteens with the king, but 4, 5♣ and 6 make one too."
    )


def test_a_lesson_on_fifteens_hears_of_nothing_else():
    for each in random_hands(100):
        verdicts = [judge_total(each, stated, ["fifteen"]) for stated in range(12)]
        verdicts += [judge_tap(each, each.cards[:n], kinds=["fifteen"]) for n in range(1, 5)]
        said = " ".join(verdict.reason for verdict in verdicts).lower()
        assert not any(word in said for word in ("pair", "run", "flush", "nobs", "crib"))


@pytest.mark.parametrize(
    ("pile", "last", "true", "stated", "words"),
    [
        ("4H 6S 5D", False, 5, 2, "the run 4-5-6"),
        ("4H 6S 5D", False, 5, 3, "exactly 15"),
        ("7H 7C 7D", False, 6, 2, "three of a kind"),
        ("KH QS", False, 0, 2, "a pair is two of one rank"),
        ("3H 4H 9C 5D", False, 0, 3, "the last three are 4, 9 and 5"),
        ("KH QS TD AC", True, 2, 3, "no point for the go"),
        ("KH QS 8D", True, 1, 0, "1 for the go"),
    ],
)
def test_pegging_is_judged_with_its_reason(pile, last, true, stated, words):
    cards = parse_cards(pile)
    assert pegged(cards, last).total == true
    assert judge_pegging(cards, true, last).right
    wrong = judge_pegging(cards, stated, last)
    assert not wrong.right
    assert words in wrong.reason
