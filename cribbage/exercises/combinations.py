"""Exercises in counting combinations."""

from math import comb, perm

from cribbage.cards import DECK, SUITS, Hand
from cribbage.exercises.marking import Exercise, equals, function, number, trial_hands
from cribbage.notation import parse_cards
from cribbage.scoring import count_hand


def _fifteens(cards: Hand) -> int:
    return sum(item.kind == "fifteen" for item in count_hand(cards, None).items)


def _five_card_hands() -> list[tuple[Hand]]:
    # The first two catch a search that stops at pairs of cards, or at four.
    chosen = [parse_cards("5H 5C 5S JD 5D"), parse_cards("AH 2C 3S 4D 5H")]
    return [(cards,) for cards in chosen + trial_hands(5)]


def _hands_with_a_starter() -> int:
    return comb(len(DECK), 4) * (len(DECK) - 4)


EXERCISES = {
    "pairs": Exercise(
        number(
            lambda: comb(4, 2),
            {
                2: "Each card can be in more than one pair: 5♥ goes with 5♣, and with 5♦ too.",
                perm(4, 2): "That counts 5♥ 5♣ and 5♣ 5♥ as two pairs. Order does not matter.",
            },
        ),
        ("List the partners of the first five, then the new partners of the second.",),
        "At two points a pair, that is why four of a kind scores twelve.",
    ),
    "groups": Exercise(
        number(
            lambda: sum(comb(5, size) for size in range(2, 6)),
            {
                2**5: "That includes the empty group and the five single cards.",
                2**5 - 1: "That includes the five single cards, and no card is worth 15 alone.",
                2**5 - 7: "One group is missing. All five cards together can make 15.",
            },
        ),
        (
            "Count the groups of two, three, four and five cards separately.",
            "comb(5, 2) is the number of groups of two. Add the other sizes.",
        ),
        "Another way: each card is in or out, so 2⁵ groups, less the empty one and five singles.",
    ),
    "fifteens": Exercise(
        function(_five_card_hands, equals(_fifteens)),
        (
            "Use two loops: one over the sizes 2 to 5, one over combinations(cards, size).",
            "A group is a fifteen when sum(card.value for card in group) == 15. "
            "Return how many groups, not their points.",
        ),
        "Your function agrees with the game's own scorer on every hand tried.",
    ),
    "all-hands": Exercise(
        number(
            _hands_with_a_starter,
            {
                comb(52, 4): "That is the hands alone. Each one can meet many starters.",
                comb(52, 5): "That treats all five alike, but it matters which is the starter.",
                comb(52, 4) * 52: "The starter cannot be one of the four cards in the hand.",
                perm(52, 5): "That counts every order of the four cards in the hand.",
            },
        ),
        ("Choose the four cards first. How many cards are then left to be the starter?",),
        "It is also comb(52, 5) × 5: choose five cards, then which of them is the starter.",
    ),
    "flushes": Exercise(
        number(
            lambda: len(SUITS) * comb(13, 4) / comb(52, 4),
            {comb(13, 4) / comb(52, 4): "That is the chance for one suit, and there are four."},
            within=5e-5,
        ),
        (
            "Divide the number of four-card hands of one suit by the number of all hands.",
            "There are comb(13, 4) hands of hearts alone.",
        ),
        "About one hand in 95, if you took four cards without choosing.",
    ),
    "twenty-nine": Exercise(
        number(
            lambda: len(SUITS),
            {
                1: "The jack could be of any suit.",
                16: "For his nobs, the starter must be the five of the jack's own suit.",
            },
        ),
        ("Choose the jack. Is there then any choice left for the starter, or for the hand?",),
        "One for each suit, so one random hand in 3,248,700 is a 29.",
    ),
}
