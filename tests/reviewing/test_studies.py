import random
from itertools import combinations
from statistics import mean, pvariance

import pytest
from pytest import approx

import cribbage as cb
from cribbage.actions import Claim, Deal, Phase
from cribbage.arena import play_game
from cribbage.arena.seating import take_turn
from cribbage.coach import grade
from cribbage.reviewing import fairness, odds, studies
from cribbage.reviewing.decisions import cards_of
from cribbage.reviewing.fairness import FAIRNESS
from cribbage.reviewing.leaks import LEAKS, leaks
from cribbage.reviewing.studies import catch_up, findings
from cribbage.scoring import count_hand
from cribbage.storage import Profile
from cribbage.storage.games import GameStore
from cribbage.storage.library import Library
from cribbage.trainer.from_games import costly_choices, missed_counts
from tests.trainer.games import asked_in

SHORT = cb.Rules(target=61)


def profile_with(games):
    profile = Profile.temporary()
    for game in games:
        GameStore(profile).save(game, level="steady")
    return profile


def studied(profile, study):
    catch_up(profile, study)
    return findings(profile, study)


def games_of(player, count):
    return [play_game([player, cb.quincy("steady")], seed, SHORT) for seed in range(count)]


class Generous:
    """Master, except that the opponent's crib gets the best that there is to give."""

    play = staticmethod(cb.quincy("master").play)

    def discard(self, view):
        if view.owns_crib:
            return cb.quincy("master").discard(view)
        options = cb.analyze_discard(view.hand, dealer=False)
        return max(options, key=lambda option: option.hand + option.crib).discard


@pytest.mark.parametrize("played", [2, pytest.param(4, marks=pytest.mark.slow)])
def test_the_biggest_leak_is_the_one_that_was_planted(played):
    games = games_of(Generous(), played)
    worst, *rest = leaks(studied(profile_with(games), LEAKS))
    assert worst.name == "feeding the opponent's crib"
    assert all(worst.points > leak.points for leak in rest)
    frames = [cb.review(game).to_frame().query("mistake == 'feeding-crib'") for game in games]
    assert worst.points == approx(mean(frame.points_lost.sum() for frame in frames), abs=0.01)
    assert worst.times == sum(map(len, frames))


def test_a_game_is_examined_once_for_each_version(monkeypatch):
    profile, examined = profile_with(games_of(cb.quincy("gentle"), 3)), []
    study = studies.Study("count", lambda game, seat: examined.append(game) or len(game.deals))
    catch_up(profile, study, seconds=0)
    assert (len(examined), findings(profile, study).waiting) == (1, 2)
    studied(profile, study), studied(profile, study)
    assert len(examined) == 3
    monkeypatch.setattr(studies, "__version__", "next")
    assert findings(profile, study).waiting == 3


@pytest.mark.parametrize("damage", ["record = 'oops'", "seat = 7"])
def test_a_damaged_game_does_not_hide_the_others(damage):
    profile = profile_with(games_of(cb.quincy("gentle"), 2))
    profile.database.execute(f"UPDATE games SET {damage} WHERE rowid = 1")
    found = studied(profile, FAIRNESS)
    assert (len(found.by_game), found.waiting) == (1, 0)
    assert missed_counts(profile) == []


def test_costly_decisions_come_back_with_their_view():
    profile = profile_with(games_of(cb.quincy("random", seed=1), 3))
    costly = costly_choices(profile, games=2)
    places = [each.id.split("/") for each in costly]
    assert len({game_id for game_id, _ in places}) == 2
    assert [each.id for each in costly] == [each.id for each in costly_choices(profile, games=2)]
    for each, (game_id, action) in zip(costly, places, strict=True):
        chosen = cards_of(Library(profile).get(game_id).game().actions[int(action)])
        graded = grade(asked_in(each).view, chosen)
        assert (graded.costly, graded.kind) == (True, each.skill)


def test_missed_counts_come_back_with_their_cards():
    game, players = cb.Game(SHORT, first_dealer=0), [cb.quincy("steady")] * 2
    while game.winner is None:
        if game.due and game.due.source == "crib" and game.due.seat == 0:
            game.apply(Claim(0, 28))
        else:
            take_turn(game, players, seed=3)
    missed = missed_counts(profile_with([game]))
    assert len(missed) == sum(event.claim == 28 for event in game.events) > 0
    for each in missed:
        action, hand = int(each.id.split("/")[1]), asked_in(each).hand
        assert (game.actions[action].points, hand.crib) == (28, True)
        assert count_hand(hand.cards, hand.starter, crib=True) == game.replayed(action).due.count


def test_a_deals_strength_is_its_best_keep_by_brute_force():
    dealt = cb.parse_cards("2H 3C 4D 4S 9C KD")
    starters = [card for card in cb.DECK if card not in dealt]
    best = max(
        mean(count_hand(keep, starter).total for starter in starters)
        for keep in combinations(dealt, 4)
    )
    assert odds.deal_strength(dealt, cb.Rules()).value == approx(best)


@pytest.mark.parametrize("variant", ["six-card", "five-card", "three-player"])
def test_the_exact_odds_agree_with_shuffling(variant):
    rules, rng = cb.Rules(variant), random.Random(1)
    deals = [rng.sample(cb.DECK, rules.cards_dealt) for _ in range(3000)]
    for draws in (
        [odds.deal_strength(dealt, rules) for dealt in deals],
        [odds.cards_of_rank(dealt, 5) for dealt in deals],
    ):
        values, (_, expected, variance) = [draw.value for draw in draws], draws[0]
        assert mean(values) == approx(expected, abs=4 * (variance / len(deals)) ** 0.5)
        assert pvariance(values) == approx(variance, rel=0.12)


def test_fair_cards_are_called_fair():
    games = games_of(cb.quincy("beginner"), 60)
    found = studied(profile_with(games), FAIRNESS)
    compared = fairness.comparisons(found)
    assert len(compared) == 8
    assert all(each.enough for each in compared)
    assert not fairness.is_suspect(compared)
    cuts = [deal.starter.rank for game in games for deal in game.deals]
    assert fairness.starter_counts(found) == [cuts.count(rank) for rank in range(1, 14)]


def test_a_stacked_deck_is_noticed():
    def stacked(seed):
        game, rng = cb.Game(SHORT, first_dealer=0), random.Random(seed)
        while game.winner is None:
            if game.phase is Phase.DEAL:
                cards = rng.sample([card for card in cb.DECK if card != cb.Card("5H")], 11)
                game.apply(Deal((tuple(cards[:6]), (*cards[6:], cb.Card("5H")))))
            else:
                take_turn(game, [cb.quincy("beginner")] * 2, seed)
        return game

    compared = fairness.comparisons(studied(profile_with(map(stacked, range(8))), FAIRNESS))
    furthest = max(compared, key=lambda each: each.deviations)
    assert fairness.is_suspect(compared)
    assert (furthest.measure, furthest.side) == ("fives", "opponents")
