"""Exercises in expected value."""

from statistics import fmean

from cribbage.analysis.discards import analyze_discard
from cribbage.cards import DECK, Hand, cards_text
from cribbage.errors import CribbageError
from cribbage.exercises.marking import Exercise, equals, function, number, trial_hands
from cribbage.notation import parse_cards
from cribbage.scoring import count_hand

_KEEP, _DISCARD = parse_cards("5H 5C JD KS"), parse_cards("7C 8D")
_DEALT = parse_cards("3C 5D 5H 7H 8D 9D")


def _scores(keep: Hand, discard: Hand) -> list[int]:
    return [count_hand(keep, card).total for card in DECK if card not in keep + discard]


def _average(keep: Hand, discard: Hand) -> float:
    return fmean(_scores(keep, discard))


def _worse_keep(keep: object, dealt: Hand) -> str | None:
    if not isinstance(keep, tuple | list) or len(keep) != 4 or sum(c in keep for c in dealt) != 4:
        return "It should be four of the six cards."
    best = max(analyze_discard(dealt), key=lambda option: option.hand)
    average = _average(tuple(keep), tuple(card for card in dealt if card not in keep))
    if average < best.hand - 1e-6:
        return f"That averages {average:.2f}, but {cards_text(best.keep)} averages {best.hand:.2f}."
    return None


def _worse_discard(answer: object) -> str | None:
    options = analyze_discard(_DEALT, dealer=True)
    try:
        chosen = options.option(answer if isinstance(answer, str | tuple | list) else "")
    except CribbageError:
        return 'Name two of the six cards, like "3C 9D".'
    if chosen.discard == options[0].discard:
        return None
    return f"That leaves {chosen.hand:.2f} in the hand and {chosen.crib:.2f} in your crib."


EXERCISES = {
    "starters": Exercise(
        number(
            lambda: len(_scores(_KEEP, _DISCARD)),
            {
                48: "The two cards that you laid away cannot be cut either.",
                40: "Your opponent's cards are hidden, so for all you know any could be cut.",
            },
        ),
        ("Any card that you have not seen could be the starter.",),
        "What counts is what you know, not where the cards really are.",
    ),
    "improves": Exercise(
        number(
            lambda: fmean(score >= 14 for score in _scores(_KEEP, _DISCARD)),
            within=0.005,
        ),
        (
            "Count the scores that are 14 or more, and divide by how many scores there are.",
            "sum(score >= 14 for score in scores) does the counting.",
        ),
        "Every starter is equally likely, so a chance is just a share of them.",
    ),
    "average": Exercise(
        function(
            lambda: [(_KEEP, _DISCARD), *((six[:4], six[4:]) for six in trial_hands(6, 12))],
            equals(_average),
        ),
        (
            "Make the list of scores as above, for the starters in neither keep nor discard.",
            "The expected value is sum(scores) / len(scores).",
        ),
        "No single starter need give that score. It is the average in the long run.",
    ),
    "best-keep": Exercise(
        function(lambda: [(six,) for six in trial_hands(6, 6)], _worse_keep),
        (
            "Try each keep in combinations(dealt, 4). Its discard is the other two cards.",
            "max(keeps, key=some_function) gives the keep for which some_function is largest.",
        ),
        "This is how Quincy lays away at the Steady level.",
    ),
    "with-the-crib": Exercise(
        _worse_discard,
        ("As dealer you score both the hand and the crib. Add the two columns for each row.",),
        "Expected values add, so the hand and the crib can be worked out apart.",
    ),
}
