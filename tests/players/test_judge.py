"""The values of discards and plays, and what the judge believes of the other hands."""

import numpy as np
import pytest

from cribbage import Position
from cribbage.actions import Phase
from cribbage.analysis.discards import analyze_discard
from cribbage.analysis.hands import expected_pegging
from cribbage.analysis.ranks import multisets, row_of
from cribbage.arena.seating import take_turn
from cribbage.cards import cards_text
from cribbage.engine import Game
from cribbage.notation import parse_cards
from cribbage.players import judge, quincy
from cribbage.players.beliefs import inferred, remembered
from cribbage.players.habits import fitted_habits
from cribbage.players.judge import judge_discards, judge_plays, searched, too_close
from cribbage.players.leads import book_leads
from cribbage.players.tallies import for_points
from cribbage.rules import VARIANTS, Rules
from tests.players.positions import discarding, playing, watched


@pytest.mark.parametrize("variant", VARIANTS)
def test_master_takes_the_first_option_and_options_are_in_order(variant):
    master, spy = quincy("master"), watched(variant)
    judged = [(judge_discards(view), master.discard(view)) for view in spy.discards[-8:]]
    judged += [(judge_plays(view), (master.play(view),)) for view in spy.plays[-48:]]
    for options, choice in judged:
        assert options[0].cards == choice
        assert all((option.win is not None) == (variant == "six-card") for option in options)
        values = [option.points if option.win is None else option.win for option in options]
        assert values[1:] == pytest.approx(sorted(values[1:], reverse=True), abs=1e-8)


def test_a_discards_points_are_the_exact_analysis_plus_pegging():
    cards = "5H 5C 6D 7S JC KD"
    exact = analyze_discard(cards, dealer=False)
    for option in judge_discards(discarding(cards, dealer=False)):
        assert option.points == pytest.approx(exact.option(option.cards).net + option.pegging)


def test_the_board_changes_the_discard():
    cards = "5H 5D 7S 8C 9D KH"
    # A dealer who needs two holes will not get to count, and keeps cards that can peg them.
    early, late = (judge_discards(discarding(cards, True, at)) for at in ((0, 0), (119, 117)))
    assert early[0].points == max(option.points for option in early)
    assert late[0].cards != early[0].cards
    assert not too_close(early[0], early[-1])


def test_the_board_changes_the_play():
    def pairs_the_lead(scores):
        return judge_plays(playing("4D 8S 9H KH", "4S", scores=scores))[0].now == 2

    assert pairs_the_lead((116, 114))  # pone may well count out, so the dealer has to peg
    assert pairs_the_lead((119, 100))
    assert not pairs_the_lead((112, 103))  # a pair royal would bring pone within a hand of home


def test_the_book_of_leads_agrees_with_a_search():
    leads = [view for view in watched().plays if book_leads(view)]
    assert len(leads) > 5
    for view in leads[:6]:
        book, fresh = book_leads(view), searched(view, for_points(), fitted_habits())
        assert fresh[max(book, key=book.get)] > max(fresh.values()) - 0.2


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_hand_really_held_is_never_thought_impossible(variant):
    rules = Rules(variant)
    game, ruled_out = Game(rules, first_dealer=0), 0
    while game.winner is None:
        take_turn(game, [quincy("random")] * rules.seats, seed=4)
        if game.phase is not Phase.PLAY:
            continue
        view = game.view(game.turn)
        for seat in rules.seats_after(view.seat)[:-1]:
            if held := game.deals[-1].held[seat]:
                for size, odds in (inferred(view, seat, fitted_habits()), remembered(view, seat)):
                    assert size == len(held)
                    assert odds[row_of(held)] > 0
                    for go in (go for go in view.goes if go.seat == seat):
                        would_fit = multisets(size)[:, 0] < 31 - go.count
                        assert not odds[would_fit].any()
                        ruled_out += 1
    assert ruled_out or variant == "five-card"


def test_pegging_by_keep_follows_what_people_peg(reference):
    rows = reference("human_pegging.csv")
    for seat, dealer in (("pone", False), ("dealer", True)):
        ours = np.array([expected_pegging(parse_cards(row["hand"]), dealer) for row in rows])
        people = [
            [float(row[f"as_{seat}_{what}"]) for what in ("pegs", "concedes")] for row in rows
        ]
        nets, their_nets = ours @ (1, -1), np.array(people) @ (1, -1)
        assert np.corrcoef(nets, their_nets)[0, 1] > 0.85
        assert np.abs(ours - people).mean() < 0.4


@pytest.mark.parametrize(("as_chances", "noise"), [(False, 1e-6), (True, 1e-7)])
def test_the_noise_in_a_sum_does_not_choose_between_equal_cards(as_chances, noise):
    view = Position("3H 7S 9D TS", dealer=False).view()
    for dust in (-noise, 0, noise):
        values = {2: 0.5, 6: 0.4, 8: 0.5 + 100 * noise, 9: 0.5 + dust}
        assert cards_text(judge.ranked(view, values, as_chances)) == "9D 3H TS 7S"
