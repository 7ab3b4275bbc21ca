"""What the lessons say about points is worked out by the engine, or checked here."""

import re
import tomllib
from itertools import combinations_with_replacement
from statistics import mean

import pytest

from cribbage import score_hand, score_play
from cribbage.actions import Claim
from cribbage.analysis.averages import crib_averages
from cribbage.analysis.discards import analyze_discard
from cribbage.analysis.distribution import hand_distribution
from cribbage.analysis.winning import win_probability
from cribbage.arena import play_game
from cribbage.cards import DECK, rank_value
from cribbage.classroom.tournament.standings import Outcome, standings
from cribbage.course import catalog
from cribbage.players import quincy
from cribbage.scoring import rank_points
from tests.record.test_strict_counting import holding_two

NUMBER = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|twelve)"
ABOUT_POINTS = re.compile(
    rf"\b(?:(?:scores?|pegs?|worth|makes?|needs?|claims?|calls?|for|comes? to) "
    rf"(?:about |only |exactly |just )?{NUMBER}\b"
    rf"|{NUMBER} (?:more )?(?:points?|holes?|games?)\b|\d+%)",
    re.IGNORECASE,
)

# Figures typed into a lesson, and not worked out in braces. Those about points have a test below.
TYPED = {
    "longer-fifteens": {"needs 5", "make 5"},  # sums of values, as is the next
    "the-play": {"makes 15"},
    "aloud": {"score exactly 19", "make 19"},
    "pegging": {"peg one"},
    "skunks": {"claims 8", "claims 6"},
    "club": {"calls 2", "claims 8", "claims 6"},
    "tournament": {"2 game", "claim 14", "20 holes", "3 holes", "one game"},
    "position": {"makes about 16", "26 holes"},
}


def prose(value):
    if isinstance(value, str):
        yield re.sub(r"\{[^}]*\}", "…", value)
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from prose(part)


def test_no_figure_about_points_goes_unchecked():
    typed = {}
    for listing in catalog.course_lessons():
        texts = prose(tomllib.loads(listing.path.read_text(encoding="utf-8")))
        if found := {claim.lower() for text in texts for claim in ABOUT_POINTS.findall(text)}:
            typed[listing.id] = found
    assert typed == TYPED


def test_what_hazel_is_said_to_claim_is_what_the_step_scores():
    said = []
    for listing in catalog.course_lessons():
        for step in tomllib.loads(listing.path.read_text(encoding="utf-8"))["step"]:
            stated = re.findall(r"(?:claims|calls) (\d+)", step["text"])
            said += [(int(number), step["claim"]) for number in stated]
    assert said and all(stated == claim for stated, claim in said)


def test_the_tournament_lessons_answers_are_the_engines():
    path = next(it.path for it in catalog.course_lessons() if it.id == "tournament")
    _, points, spread, _, false_claim = tomllib.loads(path.read_text(encoding="utf-8"))["step"]
    game = holding_two(tuple(false_claim["scores"]), scoring="tournament")
    assert int(points["right"]) == game.rules.game_points(points["scores"])[0]
    (row,) = standings([Outcome("", (121, 101)), Outcome("", (116, 121))], {"": ""}, game.rules)
    game.apply(Claim(0, 14))
    assert (int(spread["right"]), int(false_claim["right"])) == (row.spread, game.scores[0])
    assert game.scores[1] == false_claim["scores"][1] + 3


def test_a_run_in_the_play_pegs_one_a_card():
    assert [score_play("6 4 5 3 2 A 7"[: 2 * size]).items[-1].points for size in (3, 4, 7)] == [
        3,
        4,
        7,
    ]


def test_two_cards_make_fifteen_in_three_ways():
    values = combinations_with_replacement(range(1, 11), 2)
    assert [pair for pair in values if sum(pair) == 15] == [(5, 10), (6, 9), (7, 8)]


def test_the_best_hand_is_29_and_none_makes_19():
    hands = hand_distribution()
    assert hands[hands > 0].index.max() == 29
    assert hands[19] == 0


def test_five_cards_with_a_five_always_score():
    others = combinations_with_replacement(range(1, 14), 4)
    assert min(rank_points((5, *ranks)) for ranks in others) >= 2


def test_sixteen_ten_cards_are_nearly_a_third_of_the_deck():
    tens = sum(card.value == 10 for card in DECK)
    assert tens == 16 and 0.3 < tens / len(DECK) < 1 / 3


def test_no_card_makes_fifteen_on_a_lead_below_five():
    assert all(lead + rank_value(reply) != 15 for lead in range(1, 5) for reply in range(1, 14))


def test_any_ten_card_scores_on_5_and_21():
    assert all(score_play(f"{pile} {ten}").total == 2 for pile in ("5", "9 6 6") for ten in "TJQK")


def test_multiple_runs_always_come_to_the_same():
    worth = {}
    for ranks in combinations_with_replacement("A23456789TJQK", 5):
        if len(set(ranks)) > 1:
            count = score_hand(ranks[:4], ranks[4])
            runs = [item for item in count.items if item.kind == "run"]
            in_runs = {card for run in runs for card in run.cards}
            pairs = [i for i in count.items if i.kind == "pair" and i.cards[0] in in_runs]
            if count.pattern and runs[0].points == 3:
                worth.setdefault(count.pattern, set()).add(sum(i.points for i in runs + pairs))
    assert worth == {"double run": {8}, "triple run": {15}, "double double run": {16}}


def test_what_feeds_a_crib_and_what_starves_it():
    own, theirs = crib_averages(dealer=True), crib_averages(dealer=False)
    middling = own.to_numpy().mean()
    assert all(own.loc[low, high] > middling for low, high in ("5J", "44", "23"))
    assert theirs.loc["5", "5"] == theirs.to_numpy().max()
    assert max(theirs.loc["9", "K"], theirs.loc["2", "Q"]) < theirs.to_numpy().mean()
    assert theirs.mean().idxmin() == "K"


def test_the_hands_called_biggest_are():
    options = analyze_discard("2H 3D 5C 7D 8H KS", dealer=False)
    assert max(options, key=lambda option: option.hand) is options.option("7D 8H")


def test_a_deal_is_about_16_to_the_dealer_and_10_to_the_pone():
    """DeLynn Colvert gives 16.2 and 10.2 for experts. Sharp plays fast enough to check it here."""
    made = {True: [], False: []}
    for seed in range(40):
        game = play_game([quincy("sharp", seed), quincy("sharp", -seed)], seed)
        for number, deal in enumerate(game.deals[:-1]):
            for seat in (0, 1):
                points = sum(e.points for e in game.events if (e.deal, e.seat) == (number, seat))
                made[seat == deal.dealer].append(points)
    assert mean(made[True]) == pytest.approx(16, abs=0.8)
    assert mean(made[False]) == pytest.approx(10, abs=0.8)


def test_dealing_from_a_par_hole_is_an_advantage():
    assert [96 - 26 * back for back in range(4)] == [96, 70, 44, 18]
    assert all(win_probability(par, par) > 0.55 for par in (18, 44, 70, 96))
    assert win_probability(74, 62) > 0.75
    assert win_probability(100, 98, dealer=False) < 0.45
