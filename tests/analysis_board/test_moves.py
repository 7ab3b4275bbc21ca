"""An analysis is the judge's at the table, and averages over what a position leaves out."""

import json
import random
import re
from collections import Counter
from statistics import mean

import pytest

import cribbage as cb
from cribbage import Phase, Position, Rules, coach, parse_position
from cribbage.cards import RANKS
from cribbage.cli import main
from tests.analysis_board.moments import choices, half_remembered, ranks_alone
from tests.games import EVERY_GAME, few_then_many, rules_name


def figures(moves):
    return {tuple(sorted(move.cards)): (round(move.points, 9), move.win) for move in moves}


@few_then_many(1, 12)
@pytest.mark.parametrize("rules", EVERY_GAME, ids=rules_name)
def test_a_position_read_from_its_text_is_analysed_as_at_the_table(rules, size):
    for game, seat in choices(rules, range(size)):
        view, position = game.view(seat), parse_position(str(game.position(seat)))
        moves = cb.analyze(position)
        assert position == game.position(seat)
        if game.phase is Phase.PLAY and not view.legal:
            assert not moves
            continue
        at_the_table = coach.ranked(view)
        assert sorted(moves[0].cards) == sorted(at_the_table[0].cards)
        assert figures(moves) == figures(at_the_table)


@few_then_many(1, 10)
@pytest.mark.parametrize(
    "rules", [Rules(), Rules("five-card"), Rules("four-player")], ids=rules_name
)
def test_no_card_or_suit_is_invented_for_what_was_left_out(rules, size):
    rng = random.Random(1)
    for game, seat in choices(rules, range(size)):
        position = half_remembered(game.position(seat), rng)
        moves = cb.analyze(position)
        assert parse_position(str(position)) == position
        assert bool(moves) == bool(game.phase is Phase.DISCARD or game.view(seat).legal)
        assert all(set(move.cards) <= set(position.hand) for move in moves)
        assert all(move.reason for move in moves)
        if not position.hand[0].suit:
            assert not re.search("[♣♦♥♠]|of (club|diamond|heart|spade)", repr(moves))
        if rules.variant == "six-card":
            assert all(0 <= move.win <= 1 for move in moves)
            said = " ".join(moves.notes)
            assert ("the starter" in said) == (game.phase is Phase.PLAY and not position.starter)
            assert ("No score" in said) == (position.scores is None)


def by_card(position):
    return {move.cards: move.win for move in cb.analyze(position)}


@pytest.mark.parametrize(
    "line",
    [
        "8 9 10 10; dealer; play 8; score 34-36",
        "4 5 6 J; pone; score 108-112",
        "A 2 7 K; dealer; play 9 K 4; score 112-110",
        "3 3 9 Q; pone; play 3 10 9 6; score 98-101",
    ],
)
def test_an_unknown_starter_gives_about_the_mean_over_every_starter(line):
    position = parse_position(line)
    theirs = [card for seat, card in position.view().played if seat]
    left = Counter(RANKS * 4) - Counter(map(str, [*position.hand, *theirs]))
    known = {rank: by_card(position.changed(starter=rank)) for rank in left}
    for cards, win in by_card(position).items():
        expected = sum(left[rank] * known[rank][cards] for rank in left) / left.total()
        assert win == pytest.approx(expected, abs=0.01)


def test_ranks_alone_give_nearly_what_the_suits_do():
    gaps = []
    for game, seat in choices(Rules(), range(2)):
        position = game.position(seat)
        if suited := cb.analyze(position):
            gaps.append(abs(cb.analyze(ranks_alone(position))[0].win - suited[0].win))
    assert len(gaps) > 20
    assert mean(gaps) < 0.015


def test_the_chance_of_at_least_so_many_is_a_count_of_starters():
    dealt = cb.parse_cards("4H 5H 6H JH 9C KD")
    for move in cb.analyze(Position(dealt, dealer=False)):
        keep = [card for card in dealt if card not in move.cards]
        totals = [cb.score_hand(keep, cut).total for cut in cb.DECK if cut not in dealt]
        for least in range(30):
            assert move.at_least(least) == pytest.approx(mean(it >= least for it in totals))


def test_without_suits_nobs_counts_one_time_in_four():
    (move, *_) = cb.analyze("2 4 8 J; pone; starter 10")
    assert [move.at_least(points) for points in range(3)] == pytest.approx([1, 0.25, 0])
    (move, *_) = cb.analyze("2 4 8 J; pone; starter J")
    assert [move.at_least(points) for points in (2, 3)] == pytest.approx([1, 0])


def test_on_their_turn_there_are_replies_and_no_moves():
    moves = cb.analyze("2 3 9 K; pone; play 9 4 K 7 go")
    assert (len(moves), len(moves.to_frame())) == (0, 0)
    assert moves.replies == pytest.approx({"A": moves.opponent["A"], "go": 1 - moves.opponent["A"]})
    assert list(moves.opponent.index) == list("A23456789TJQK")


def test_the_command_prints_what_the_library_gives(capsys):
    line = "8 9 10 10; dealer; play 8; score 34-36"
    moves = cb.analyze(line)
    assert main(["analyze", line]) == 0
    assert capsys.readouterr().out == f"{moves}\n"
    assert main(["analyze", *line.split(), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert [move["win"] for move in printed["moves"]] == list(moves.to_frame()["win"])
    assert main(["analyze", "8 8 8 8; dealer; play 8"]) == 2
    assert "a deck has four" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("4-5-6-J pone 108–112", "4 5 6 J; pone; score 108-112"),
        ("456J, their crib, at 8 to 9", "4 5 6 J; pone; score 8-9"),
        ("8-9-10-10 my crib, they led an 8", "8 9 10 10; dealer; play 8"),
        ("A 2 3 8 pone play 2 (2) 5 (7) 8 (15-2)", "A 2 3 8; pone; play 2 5 8"),
        ("They led an 8, I hold 8-9-10-10", "8 9 10 10; dealer; play 8"),
        ("4 5 6 J, my lead, 108-112", "4 5 6 J; pone; score 108-112"),
        ("holding 4 5 6 J I led 4 9", "4 5 6 J; pone; play 4 9"),
        ("A 2 3 4 dealer, they led A", "A 2 3 4; dealer; play A"),
        (
            "a 5 9 k dealer threw 2 3 cut q played 4 9",
            "A 5 9 K; dealer; laid away 2 3; starter Q; play 4 9",
        ),
        ("A 5 9 K; dealer; play 4-9-7; 60-58", "A 5 9 K; dealer; play 4 9 7; score 60-58"),
    ],
)
def test_a_position_may_be_written_as_people_say_it(said, line):
    assert str(parse_position(said)) == line


_WORDS = """A 2 4 5 5 6 8 9 10 J Q K 5H JD x ? go go ; ; , - / dealer pone play starter cut score at
to laid away shown 0 61 108-112 120 121 999 five-card three-player four-player left deals club ♥"""
WORDS = _WORDS.split()


@few_then_many(300, 6000)
def test_damaged_lines_are_answered_or_refused_with_a_cause(size):
    rng, answered = random.Random(size), 0
    lines = [
        str(half_remembered(game.position(seat), rng)).split()
        for rules in EVERY_GAME[::3]
        for game, seat in choices(rules, [0])
    ]
    for _ in range(size):
        words = list(rng.choice(lines))
        for _ in range(rng.randrange(1, 4)):
            place = rng.randrange(len(words) + 1)
            words[place : place + rng.randrange(2)] = rng.choices(WORDS, k=rng.randrange(2))
        try:
            position = parse_position(" ".join(words))
        except cb.CribbageError:
            continue
        assert parse_position(str(position)) == position
        answered += bool(repr(cb.analyze(position)))
    assert size / 20 < answered < size
