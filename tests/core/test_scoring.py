import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest

import cribbage as cb
from cribbage.scoring import count_hand
from tests.published import HANDS_BY_SCORE


def every_hand_by_shape():
    """Every hand with its starter, as one example of each shape and the number like it.

    Beyond ranks, a count depends only on whether the hand is of one suit, whether the starter
    matches, and whether the jack of the starter's suit is held. Suits are symmetric, so the
    starter is always a club and each case stands for four.
    """
    for ranks in combinations_with_replacement(range(1, 14), 4):
        suited = [
            combinations([cb.Card.of(rank, suit) for suit in "CDHS"], copies)
            for rank, copies in Counter(ranks).items()
        ]
        hands = [sum(parts, ()) for parts in product(*suited)]
        for starter in cb.DECK[::4]:
            examples, sizes = {}, Counter()
            for hand in hands:
                if starter not in hand:
                    suit = hand[0].suit
                    flush = suit == hand[1].suit == hand[2].suit == hand[3].suit and suit
                    shape = flush, cb.DECK[40] in hand
                    examples[shape] = hand
                    sizes[shape] += 4
            yield from ((examples[shape], starter, size) for shape, size in sizes.items())


@pytest.mark.slow
def test_every_hand_and_crib_against_the_published_counts():
    hands, zero_cribs = Counter(), 0
    for hand, starter, size in every_hand_by_shape():
        hands[count_hand(hand, starter).total] += size
        zero_cribs += size * (count_hand(hand, starter, crib=True).total == 0)
    assert hands.total() == 12_994_800
    assert hands == +Counter(HANDS_BY_SCORE)
    assert zero_cribs == 1_022_208


def test_hands_agree_with_other_programs(reference):
    for row in reference("peer_hands.csv"):
        count = cb.score_hand(row["hand"], row["starter"], row["crib"] == "true")
        assert count.total == int(row["points"]), row


def test_plays_agree_with_other_programs(reference):
    for row in reference("peer_plays.csv"):
        assert cb.score_play(row["pile"]).total == int(row["points"]), row


def test_each_item_is_what_it_says_and_items_come_in_spoken_order():
    rng, order = random.Random(1), ["fifteen", "pair", "run", "flush", "nobs"]
    for _ in range(3000):
        *hand, starter = rng.sample(cb.DECK[: rng.choice([24, 52])], 5)
        items = cb.score_hand(hand, starter).items
        assert len(set(items)) == len(items)
        assert [i.kind for i in items] == sorted((i.kind for i in items), key=order.index)
        for kind, cards, points in items:
            ranks = sorted(card.rank for card in cards)
            assert set(cards) <= {*hand, starter}
            assert {
                "fifteen": sum(card.value for card in cards) == 15 and points == 2,
                "pair": ranks == [ranks[0]] * 2 and points == 2,
                "run": ranks == list(range(ranks[0], ranks[0] + points)),
                "flush": len({card.suit for card in cards}) == 1 and points == len(cards),
                "nobs": cards == (cb.Card("J" + starter.suit),) and points == 1,
            }[kind]


@pytest.mark.parametrize(
    ("cards", "crib", "total"),
    [
        pytest.param("6H 7H 8H 9H | TH", False, 14, id="short runs inside a long one"),
        pytest.param("2H 4H 8H QS | KH", False, 0, id="flush that needs the starter"),
        pytest.param("2H 4H 8H QH | KS", False, 4, id="four-card flush"),
        pytest.param("2H 4H 8H QH | KS", True, 0, id="no four-card flush in a crib"),
        pytest.param("2H 4H 8H QH | KH", True, 5, id="five-card flush in a crib"),
        pytest.param("2H 4C 8H QH | JH", False, 0, id="a turned jack is not nobs"),
        pytest.param("QH KC AD 7S | 2C", False, 0, id="the ace is always low"),
        pytest.param("5H 5C 5S JD | 5D", False, 29, id="the best hand"),
    ],
)
def test_the_show(cards, crib, total):
    assert cb.score_hand(cards, crib=crib).total == total


@pytest.mark.parametrize(("starter", "total"), [("KS", 3), ("KH", 4)])
def test_a_five_card_hand_is_a_flush_with_three(starter, total):
    assert cb.score_hand("2H 4H 8H", starter, rules=cb.Rules("five-card")).total == total


@pytest.mark.parametrize(
    ("pile", "points"),
    [
        ("3C 5D 4H 2S 3D 4C", [0, 0, 3, 4, 4, 3]),
        ("5C 5D 5H 5S", [0, 2, 8, 12]),
        ("AC 2C 3C 4C 5C 6C 7C", [0, 0, 3, 4, 7, 6, 7]),
        ("4C 5C 5D 6C", [0, 0, 2, 0]),
        ("KC QC AC JC", [0, 0, 0, 2]),
    ],
)
def test_the_play(pile, points):
    cards = cb.parse_cards(pile)
    assert [cb.score_play(cards[: n + 1]).total for n in range(len(cards))] == points


def test_a_pile_cannot_pass_31():
    with pytest.raises(cb.IllegalError, match="2C would make 32"):
        cb.score_play("KC QC JC 2C")


@pytest.mark.parametrize(
    ("cards", "spoken", "pattern"),
    [
        (
            "4H 5C 6D 6S | JC",
            "fifteen two, fifteen four, fifteen six, a pair is eight, "
            "and two runs of three for fourteen",
            "double run",
        ),
        (
            "TH TC TD JS | QS",
            "three of a kind is six, three runs of three for fifteen, "
            "and one for his nobs is sixteen",
            "triple run",
        ),
        (
            "QH QC KD KS | JS",
            "two pairs are four, and four runs of three for sixteen",
            "double double run",
        ),
        ("2H 2C 2D 8S | 8C", "three of a kind and a pair are eight", None),
        ("2H 4H 8H QH | KS", "a flush of four for four", None),
        ("2H 4C 8H QH | KS", "nineteen (no points)", None),
    ],
)
def test_a_count_is_spoken_with_a_running_total(cards, spoken, pattern):
    count = cb.score_hand(cards)
    assert (str(count), count.pattern) == (spoken, pattern)


def test_without_suits_flushes_and_nobs_are_left_out_and_it_says_so():
    count = cb.score_hand("555J cut 5")
    assert count.total == 28
    assert "flushes and nobs are left out" in str(count)


@pytest.mark.parametrize(("cards", "total"), [("555x|5", 28), ("5h 2c 3d x | 7s", None)])
def test_x_stands_only_where_it_cannot_change_the_answer(cards, total):
    if total is not None:
        assert cb.score_hand(cards).total == total
    else:
        with pytest.raises(cb.MalformedError, match="JS"):  # it would be his nobs
            cb.score_hand(cards)


@pytest.mark.parametrize("cards", ["5 5 x x | 2", "8 9 x 2 | 3", "K x 2 4 | 6", "2h 4h 6h 8h | x"])
def test_x_is_refused_where_it_could_pair_run_or_flush(cards):
    with pytest.raises(cb.MalformedError, match="which ten-card"):
        cb.score_hand(cards)


def test_x_in_the_play():
    assert cb.score_play("x 5").total == 2
    with pytest.raises(cb.MalformedError, match="which ten-card"):
        cb.score_play("x x")
