"""Seeded random games of every kind, checked against the rules stated a second way."""

import random
from collections import Counter
from copy import deepcopy

import pytest

import cribbage as cb
from cribbage.actions import Claim, Cut, Deal, Discard, Go, Phase, Play
from cribbage.engine.shuffling import chance_action
from tests.games import EVERY_GAME, few_then_many, random_game, random_steps, rules_name

pytestmark = pytest.mark.parametrize("rules", EVERY_GAME, ids=rules_name)


def points_for_last_card(ranks):
    total = sum(min(rank, 10) for rank in ranks)
    alike = max(n for n in range(1, len(ranks) + 1) if len(set(ranks[-n:])) == 1)
    runs = [
        n
        for n in range(3, len(ranks) + 1)
        if sorted(ranks[-n:]) == list(range(min(ranks[-n:]), min(ranks[-n:]) + n))
    ]
    return 2 * (total in (15, 31)) + {1: 0, 2: 2, 3: 6, 4: 12}[alike] + max(runs, default=0)


def referee(deal, rules):
    """Each seat's pegging in a finished play. It knows no goes: it looks at all the hands."""
    held = [list(deal.kept(seat)) for seat in range(rules.seats)]
    pegged, pile, last = Counter(), [], deal.dealer

    def fits(seat):
        return any(sum(c.value for c in [*pile, card]) <= 31 for card in held[seat])

    for seat, card in deal.played:
        order = [(last + step) % rules.seats for step in range(1, rules.seats + 1)]
        assert seat == next(filter(fits, order))
        held[seat].remove(card)
        pile.append(card)
        count, last = sum(c.value for c in pile), seat
        assert count <= 31
        pegged[seat] += points_for_last_card([c.rank for c in pile])
        if not any(map(fits, order)):
            pegged[seat] += count != 31
            pile.clear()
    assert not pile
    assert len(deal.finished_piles) == 1 if rules.variant == "five-card" else not any(held)
    return +pegged


@few_then_many(25, 250)
def test_events_add_up_and_the_play_matches_a_referee(rules, size):
    for seed in range(size):
        game = random_game(rules, seed)
        totals = [0] * rules.sides
        for event in game.events:
            assert max(totals) < rules.target
            totals[rules.side_of(event.seat)] += event.points
        assert tuple(totals) == game.scores == tuple(front for _, front in game.pegs)
        assert [s for s, total in enumerate(totals) if total >= rules.target] == [game.winner]
        assert max(totals) == rules.target
        for number, deal in enumerate(game.deals[:-1]):
            assert game.deals[number + 1].dealer == (deal.dealer + 1) % rules.seats
            pegged = Counter()
            for event in game.events:
                if event.deal == number and event.source in ("play", "go"):
                    pegged[event.seat] += event.count.total
            assert +pegged == referee(deal, rules)


def legal_by_the_book(game, action):
    deal = game.deals[-1] if game.deals else None
    on_turn = game.phase is Phase.PLAY and getattr(action, "seat", None) == game.turn
    fitting = [c for c in deal.held[game.turn] if c.value + deal.count <= 31] if on_turn else []
    match action:
        case Play(_, card):
            return card in fitting
        case Go():
            return on_turn and not fitting
        case Claim(seat):
            return game.phase in (Phase.SHOW, Phase.CALL) and seat == game.turn
        case Cut(card):
            return game.phase is Phase.CUT and card not in (*sum(deal.dealt, ()), deal.from_deck)
        case Discard(seat, cards):
            return (
                game.phase is Phase.DISCARD
                and len(deal.held[seat]) == game.rules.cards_dealt
                and len(cards) == len({*cards} & {*deal.held[seat]}) == game.rules.cards_laid_away
            )
    return False


def state_of(game):
    views = [game.view(seat) for seat in range(game.rules.seats)]
    return game.phase, game.turn, game.due, game.pegs, len(game.actions), len(game.events), views


def test_no_illegal_move_is_accepted_and_a_refusal_changes_nothing(rules):
    rng = random.Random(2)
    for seed in range(8):
        for game in random_steps(rules, seed):
            before = state_of(game)
            cards = [*sum(game.deals[-1].dealt, ()), *cb.DECK[:2]] if game.deals else cb.DECK
            seat, card = rng.randrange(rules.seats), rng.choice(cards)
            twice = Deal(((card,) * rules.cards_dealt,) * rules.seats)
            discard = Discard(seat, tuple(rng.choices(cards, k=rng.randint(1, 2))))
            for action in (Play(seat, card), Go(seat), Claim(seat), Cut(card), discard, twice):
                if legal_by_the_book(game, action):
                    game.check(action)
                else:
                    with pytest.raises(cb.IllegalError):
                        game.apply(action)
            assert state_of(game) == before


@few_then_many([1], range(5))
def test_a_record_written_at_any_point_replays_to_the_same_state(rules, size):
    for seed in size:
        start = (rules.target - 25,) * rules.sides if seed or rules.club else None
        for game in random_steps(rules, seed, start):
            text = cb.record_text(game)
            copy = cb.parse_record(text)
            assert (copy.events, copy.dealer, copy.winner) == (
                game.events,
                game.dealer,
                game.winner,
            )
            assert state_of(copy)[:4] == state_of(game)[:4]
            assert state_of(copy)[-1] == state_of(game)[-1]
            assert cb.record_text(copy) == text


def test_games_are_won_on_every_kind_of_point(rules):
    wanted = {"heels", "play", "go", "hand", "crib"}
    wanted |= {"muggins"} if rules.muggins or rules.club else set()
    wanted |= {"overcount"} if rules.club else set()
    rng, winning_points = random.Random(3), set()
    for seed in range(300):
        start = [rules.target - rng.randint(1, 16) for _ in range(rules.sides)]
        winning_points.add(random_game(rules, seed, start).events[-1].source)
    assert winning_points == wanted


def test_goes_pass_round_the_table_and_never_come_from_an_empty_hand(rules):
    most_goes, passed_an_empty_hand = 0, False
    for seed in range(40):
        for deal in random_game(rules, seed).deals:
            for go in deal.goes:
                laid = Counter(seat for seat, _ in deal.played[: go.after])
                assert laid[go.seat] < rules.hand_size
                passed_an_empty_hand |= rules.hand_size in laid.values()
            most_goes = max([most_goes, *Counter(go.after for go in deal.goes).values()])
    assert (most_goes, passed_an_empty_hand) == (rules.seats - 1, True)


def test_a_seed_deals_the_same_cards_however_the_game_goes(rules):
    def cards(first_dealer):
        game = cb.Game(rules, first_dealer=first_dealer)
        hands = chance_action(game, 5).hands
        return [hands[seat] for seat in rules.seats_after(first_dealer)]

    assert cards(0) == cards(1)


def test_a_replay_to_any_moment_is_the_game_as_it_stood_and_shares_nothing(rules):
    def state(game):
        return deepcopy({name: it for name, it in vars(game).items() if name != "_between_deals"})

    game, stood = random_game(rules, 1, start=(30,) * rules.sides), []
    again = cb.Game(rules, game.players, game.start, game.first_dealer)
    for action in game.actions[:60]:
        stood.append(state(again))
        again.apply(action)
    for taken in [*range(len(stood)), *range(0, len(stood), 7)]:
        replay = game.replayed(taken)
        assert state(replay) == stood[taken]
        for action in game.actions[taken : taken + 20]:
            replay.apply(action)
