"""Each level does what its description says, in every game, on what its seat can see."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations
from statistics import mean

import pytest

from cribbage.actions import Cut, Deal, Discard, Phase
from cribbage.arena import match, next_action, play_game
from cribbage.cards import DECK
from cribbage.errors import CribbageError
from cribbage.players import LEVELS, quincy, stated_total
from cribbage.rules import VARIANTS, Rules
from cribbage.scoring import count_hand, count_play, score_hand
from tests.players.positions import playing, watched


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("level", LEVELS)
def test_every_choice_is_legal_and_repeats(level, variant):
    spy, player = watched(variant), quincy(level, seed=3)
    for view in spy.discards[:8]:
        cards = player.discard(view)
        assert len(set(cards) & set(view.hand)) == len(cards) == view.rules.cards_laid_away
        assert cards == quincy(level, seed=3).discard(view)
    for view in spy.plays[:40]:
        card = player.play(view)
        assert card in view.legal
        assert card is quincy(level, seed=3).play(view)


def with_other_hidden_cards(game, seat, chance):
    """The same game for this seat, with every card that it has not seen shuffled afresh."""
    deal = game.deals[-1]
    seen = {*deal.dealt[seat], deal.starter, *(card for _, card in deal.played)}
    swap = {}
    # Any card that is still held keeps its value, so that each go stays legal.
    for value in range(1, 11):
        hidden = [card for card in DECK if card not in seen and card.value == value]
        swap |= zip(hidden, chance.sample(hidden, len(hidden)), strict=True)
    held = {card for hand in deal.held for card in hand} if deal.played else set()
    free = [card for card in swap if card not in held]
    swap |= zip(free, chance.sample([swap[card] for card in free], len(free)), strict=True)

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    start = max(index for index, action in enumerate(game.actions) if isinstance(action, Deal))
    other = game.replayed(start)
    for action in game.actions[start:]:
        if isinstance(action, Deal):
            action = Deal(tuple(map(swapped, action.hands)), swap.get(action.from_deck))
        elif isinstance(action, Discard):
            action = replace(action, cards=swapped(action.cards))
        other.apply(action)
    return other


@pytest.mark.parametrize("variant", VARIANTS)
def test_changing_the_hidden_cards_changes_no_decision(variant):
    rules, chance = Rules(variant), random.Random(5)
    whole = play_game([quincy("gentle")] * rules.seats, 1, rules)
    second_cut = [index for index, action in enumerate(whole.actions) if isinstance(action, Cut)][1]
    compared = 0
    for moment in range(second_cut + 3):
        game = whole.replayed(moment)
        if game.phase in (Phase.DISCARD, Phase.PLAY):
            other = with_other_hidden_cards(game, game.turn, chance)
            compared += other.deals[-1].dealt != game.deals[-1].dealt
            for player in map(quincy, LEVELS):
                assert next_action(game, game.turn, player) == next_action(other, game.turn, player)
    assert compared > 8


def test_beginner_keeps_the_most_points_and_pegs_the_most_now():
    beginner = quincy("beginner")
    for view in watched().discards:
        kept = [card for card in view.hand if card not in beginner.discard(view)]
        best = max(count_hand(keep, None).total for keep in combinations(view.hand, 4))
        assert count_hand(kept, None).total == best
    for view in watched().plays:
        points = {card: count_play((*view.pile, card)).total for card in view.legal}
        assert points[beginner.play(view)] == max(points.values())


@pytest.mark.parametrize("variant", VARIANTS)
def test_steady_keeps_the_best_average_over_all_starters(variant):
    for view in watched(variant).discards[:6]:
        averages = {
            keep: mean(count_hand(keep, starter).total for starter in view.unseen)
            for keep in combinations(view.hand, view.rules.hand_size)
        }
        kept = tuple(card for card in view.hand if card not in quincy("steady").discard(view))
        assert averages[kept] == pytest.approx(max(averages.values()))


def test_beginner_lays_its_highest_card_when_none_scores():
    assert str(quincy("beginner").play(playing("2H 5D 9S QD", pile="7S"))) == "QD"


@pytest.mark.parametrize(
    ("hand", "pile", "rank"),
    [
        ("4H 7D 7S KD", "", 7),
        ("4H 5D 5S KD", "", 4),  # never from fives
        ("8H 8D KS", "2S 6D AC", 13),  # nor when the third would pass 31
    ],
)
def test_steady_plays_from_a_pair_when_it_could_answer(hand, pile, rank):
    assert quincy("steady").play(playing(hand, pile)).rank == rank


def test_gentle_is_random_half_the_time():
    view = playing("5H 2D 3S 9D", pile="KS")
    laid = Counter(str(quincy("gentle", seed).play(view)) for seed in range(2000))
    assert laid["5H"] / 2000 == pytest.approx(1 / 2 + 1 / 8, abs=0.03)
    assert laid["9D"] / 2000 == pytest.approx(1 / 8, abs=0.03)


@pytest.mark.parametrize("level", ["steady", "sharp", "master"])
def test_careful_levels_avoid_easy_points_and_take_the_game(level):
    player = quincy(level)
    assert str(player.play(playing("5H 4D KS QD"))) != "5H"
    assert str(player.play(playing("5H 9D 7S QD", pile="KS"))) == "5H"
    assert str(player.play(playing("3H 4D", pile="KS 8H"))) == "4D"  # not 21
    assert str(player.play(playing("4D 7D KD KH", pile="4S", scores=(119, 119)))) == "4D"


@pytest.mark.parametrize("level", ["sharp", "master"])
def test_fives_go_to_ones_own_crib_more_than_to_the_opponents(level):
    player, views = quincy(level), watched().discards
    fives = [
        sum(
            card.rank == 5
            for view in views
            for card in player.discard(replace(view, dealer=seat(view)))
        )
        for seat in (lambda view: view.seat, lambda view: 1 - view.seat)
    ]
    assert fives[0] > fives[1]


def test_a_partners_crib_is_fed_like_ones_own():
    sharp, views = quincy("sharp"), watched("four-player").discards
    own, partners, rivals = (
        [sharp.discard(replace(view, seat=2, dealer=dealer)) for view in views]
        for dealer in (2, 0, 1)
    )
    assert own == partners != rivals


@pytest.mark.parametrize("variant", VARIANTS)
def test_steady_beats_random(variant):
    result = match("steady", "random", 60, seed=1, rules=Rules(variant))
    assert result.interval[0] > result.par


def test_unknown_players_and_idle_questions_are_refused():
    with pytest.raises(CribbageError, match="no player called 'expert'"):
        quincy("expert")
    with pytest.raises(CribbageError, match="seed"):
        quincy("steady", seed="seven")
    with pytest.raises(CribbageError, match="none can be laid"):
        quincy().play(playing("KH QD", pile="KS QS 5D"))
    with pytest.raises(CribbageError, match="from 6 cards, not 4"):
        quincy().discard(playing("KH QD 2S 3S"))


def test_only_gentle_and_steady_miscount_and_by_one_combination():
    count = score_hand("4H 5C 6D 6S", "JC")
    stated = {
        level: Counter(stated_total(level, count, 7, moment) for moment in range(2000))
        for level in LEVELS
    }
    assert stated["sharp"] == stated["master"] == {14: 2000}
    assert set(stated["gentle"]) == set(stated["steady"]) == {11, 12, 14, 16, 17}
    assert 1500 < stated["gentle"][14] < stated["steady"][14] < 1950
    assert stated["gentle"] == Counter(stated_total("gentle", count, 7, n) for n in range(2000))
