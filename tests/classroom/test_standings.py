"""Standings against an example worked by hand, and pairings against their promises."""

import csv
import io
import random
from collections import Counter

import pytest

from cribbage.classroom.tournament.pairing import paired
from cribbage.errors import IllegalError
from tests.classroom.samples import pupil_named

BOARDS = {"terms": {"stakes": "tournament"}, "real_boards": True}
# The winner, the loser and the loser's score. A name alone has the bye.
NIGHT = [
    [("A", "B", 90), ("C", "D", 111), ("E",)],
    [("C", "A", 120), ("B", "E", 91), ("D",)],
    [("D", "A", 101), ("E", "C", 101), ("B",)],
    [("B", "D", 110), ("F", "C", 60), ("A", "E", 110)],
    [("G", "H", 100), ("I", "J", 100)],
]
# Place, name, games, game points, won, spread.
BY_HAND = """
1 B 4 6 3 20
2 A 4 5 2 21
3 D 4 4 2 9
4 E 4 4 2 -11
5 C 4 4 2 -70
6 F 1 3 1 61
7 G 1 2 1 21
7 I 1 2 1 21
9 H 1 0 0 -21
9 J 1 0 0 -21
"""


def club_night(teacher, group, night):
    group.pupils.add_missing(name for round in night for game in round for name in game[:2])
    for number, round in enumerate(night, 1):
        pairs = [[pupil_named(group, name).id for name in game[:2]] for game in round]
        teacher.do("pair-by-hand", round=number, pairs=pairs, plan=BOARDS)
        for shown, game in zip(teacher.see("games")["games"]["games"], round, strict=False):
            if game[1:]:
                teacher.do("type-result", game=shown["id"], winner=0, losers_score=game[2])
    return list(csv.reader(io.StringIO(teacher.ask("export", what="standings"))))[1:]


def test_a_night_with_ties_byes_skunks_and_latecomers(teacher, group):
    assert club_night(teacher, group, NIGHT) == [
        line.split() for line in BY_HAND.strip().splitlines()
    ]


def test_games_won_come_before_spread(teacher, group):
    night = [[("A", "X", 0), ("B", "Y", 120)], [("A", "Y", 0), ("B", "Z", 120)], [("B", "X", 120)]]
    assert [row[1:] for row in club_night(teacher, group, night)[:2]] == [
        ["B", "3", "6", "3", "3"],
        ["A", "2", "6", "2", "242"],
    ]


def test_nicknames_stay_text_in_both_files(teacher, group):
    assert club_night(teacher, group, [[("=1+1", "@SUM(A1)", 90)]])[0][1] == "'=1+1"
    assert "1,1,'=1+1,121,'@SUM(A1),90" in teacher.ask("export", what="games")


@pytest.mark.parametrize("seed", range(8))
def test_nine_rounds_have_no_repeat_and_share_out_the_byes_as_people_come_and_go(seed):
    chance, earlier = random.Random(seed), []
    club = [str(number) for number in range(chance.randrange(18, 26))]
    for _ in range(9):
        here = chance.sample(club, len(club) - chance.randrange(4))
        pairs = paired(here, earlier)
        assert sorted(it for pair in pairs for it in pair if it) == sorted(here)
        earlier += pairs
    assert max(Counter(map(frozenset, earlier)).values()) == 1


def test_neighbours_are_paired_unless_they_have_met():
    assert paired("ABCDE", []) == [("A", "B"), ("C", "D"), ("E", None)]
    assert paired("ABCD", [("B", "A"), ("C", "D")]) == [("A", "C"), ("B", "D")]
    assert paired("ABC", [("A", "B"), ("C", None)]) in (
        [("B", "C"), ("A", None)],
        [("A", "C"), ("B", None)],
    )
    with pytest.raises(IllegalError, match="somebody new"):
        paired("ABCD", [("A", "B"), ("A", "C"), ("A", "D")])
