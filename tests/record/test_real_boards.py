"""Records with gaps: unknown cards, no suits, goes and calls, and the sheet's scores."""

import random
import re
from itertools import combinations

import pytest

import cribbage as cb
from cribbage.notation import parse_noted_play
from cribbage.record import PartialGame
from cribbage.record.totals import hand_totals
from tests.games import EVERY_GAME, few_then_many, random_game, rules_name
from tests.record.forgetting import CLUB_NIGHT, forgetful, noted, text_of
from tests.record.test_records import RECORD, SCORES, VALUES

PLAY = "4 8 6 7 6 (31-2) 10 5 (15-2) Q"


def moves(game):
    played = (each for each in game.deals[-1].moments if each.kind in ("play", "go"))
    return " ".join(f"{each.seat}:{each.cards[0] if each.cards else 'go'}" for each in played)


def test_a_game_from_a_club_night():
    game = cb.parse_record(CLUB_NIGHT)
    assert (game.players, game.scores, game.winner) == (("You", "Opponent"), (35, 19), None)
    assert (game.rules, len(game.deals), game.games_won) == (cb.Rules(), 2, 0)
    assert moves(game) == "0:4 1:8 0:6 1:7 0:6 1:T 0:5 1:Q"
    written = cb.record_text(game)
    assert 'dealt = ["4 5 6 6 9 K", "?"]' in written and "kept" not in written
    assert cb.record_text(cb.parse_record(written)) == written


def test_the_sheet_may_give_the_whole_of_the_winning_count():
    text = CLUB_NIGHT.replace("[[deal]]", "[rules]\nskunks = true\n[[deal]]", 1)
    game = cb.parse_record(text.replace("[17, 9]", "[110, 70]").replace("[35, 19]", "[128, 74]"))
    assert (game.scores, game.winner, game.games_won) == ((121, 74), 0, 2)


@pytest.mark.parametrize(
    "play",
    [
        "4 8 6 7 6 10 5 Q",
        "4, 8, 6, 7, 6 (31 for 2); 10, 5 (15 for 2), Q (last card)",
        "4 8 6 7 6 31-2 / T 5 15-2 Q go",
        "4-8-6-7-6 | 10-5-Q",
        "(4 8 6 7 6) (10 5) (Q)",
        "4 (4) 8 (12) 6 (18) 7 (25, run of 3) 6 (31) 10 (10) 5 (15) Q (25) 1 for last",
        "4 8 6 7 run of three for 3, 6 thirty-one for two, 10 5 fifteen two, Q one for the go",
        "4 8 6 7 for 3 6 [31 for 2] GO 10 5 [15–2] Q Go 1",
        "four eight six seven six 31 ten five 15 for 2 queen (go)",
    ],
)
def test_the_play_reads_the_same_however_it_is_written(play):
    game = cb.parse_record(CLUB_NIGHT.replace(PLAY, play))
    assert moves(game) == moves(cb.parse_record(CLUB_NIGHT))
    assert not list(game.deals[1].wrong_calls())
    assert cb.parse_record(cb.record_text(game)).deals[1].notes == game.deals[1].notes


def test_a_two_after_fifteen_is_not_guessed_at():
    with pytest.raises(cb.MalformedError, match="is the 2 a card"):
        parse_noted_play("7 8 15 2 K")
    assert [*map(str, parse_noted_play("7 8 (15) 2 K"))] == ["7", "8", "(15)", "2", "K"]


@pytest.mark.parametrize(
    ("play", "expected"),
    [
        ("K Q 5 2", "0:K 1:Q 0:5 1:2"),
        ("K Q 5 go 2", "0:K 1:Q 0:5 1:go 0:2"),
        ("K Q 5 2 A 9 9 9", "0:K 1:Q 0:5 1:go 0:2 0:A 1:9 1:9 1:9"),
        ("K Q 5 go 2 go A go 9", "0:K 1:Q 0:5 1:go 0:2 0:A 1:9"),
        ("K Q ? 2 A 9", "0:K 1:Q"),
    ],
)
def test_who_laid_each_card_is_worked_out(play, expected):
    text = 'format = 1\nplayers = ["A", "B"]\n[[deal]]\ndealer = 1\nkept = ["A 2 5 K", "?"]\n'
    game = cb.parse_record(f'{text}play = "{play}"')
    assert moves(game) == expected


def test_goes_calls_and_true_scores_leave_a_whole_game_whole():
    text = RECORD.replace("6S TC 5C QH", "6S (31-2) TC 5C (15-2) QH go") + f"end = {[*SCORES]}"
    assert cb.parse_record(text).actions == cb.parse_record(RECORD).actions
    miscounted = cb.parse_record(text.replace("[116,", "[118,"))
    assert isinstance(miscounted, PartialGame) and miscounted.scores == (118, 114)


@pytest.mark.parametrize("rules", EVERY_GAME, ids=rules_name)
def test_any_whole_game_with_its_goes_and_scores_is_the_same_game(rules):
    game = cb.parse_record(
        cb.record_text(random_game(rules, 1, (rules.target - 25,) * rules.sides))
    )
    assert cb.parse_record(text_of(noted(game))).actions == game.actions


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("end = [17, 9]", 'starter = "5"', "Deal 1: Not enough is known to count it"),
        ("[35, 19]", "[18, 8]", "Deal 2: A score cannot fall from 9 to 8"),
        ("[35, 19]", "[17, 9]", "Deal 2: The scores are the same"),
        ("[35, 19]", "[121, 122]", "Only one side can reach 121"),
        ("[35, 19]", "[350, 19]", "no score of 350"),
        ("[35, 19]", "[35]", "end is 2 scores"),
        ("[17, 9]", "[121, 9]", "Deal 2: the game was already won"),
        ("4 5 6 6 9 K", "4 5 6 6 9", "dealt: .* 5 cards, not 6. Write \\?"),
        ('"9 K", "?"', '"9 Q", "?"', "laid away and kept by You"),
        ('"K"\n', '"6"\nkept = ["?", "6 6 ? ?"]\n', "5 cards of rank 6"),
        (PLAY, "4 8 9", "9 cannot be played at a count of 12: it is not held by You"),
        (PLAY, "4 8 go 7", "You cannot say go at 12"),
        (PLAY, "4 8 6 7 K", "K would make 35"),
        (PLAY, "4 8 6 7 go K", "You cannot say go at 25: 5 fits"),
        (PLAY, "6 K 6 go 5 4 2", "2 cannot be played by Opponent, who did not play it at 22"),
        (PLAY, PLAY + " ?", "The play has 9 cards"),
        (PLAY, "4 x", "which ten-card"),
    ],
)
def test_an_impossible_record_is_refused_with_its_cause(old, new, message):
    assert old in CLUB_NIGHT
    with pytest.raises(cb.CribbageError, match=message):
        cb.parse_record(CLUB_NIGHT.replace(old, new))


@few_then_many(2, 24)
def test_the_totals_of_a_hand_with_gaps_are_those_of_every_way_to_fill_them(size):
    for seed in range(size):
        rng, crib = random.Random(seed), seed % 2 == 1
        suit = [card for card in cb.DECK if card.suit == "H" and card.rank > 4]
        *hand, starter = rng.sample(suit if seed % 4 < 2 else cb.DECK, 5)
        known = tuple(hand[:2])
        rest = [card for card in cb.DECK if card not in (*known, starter)]
        true = {cb.score_hand([*known, *two], starter, crib).total for two in combinations(rest, 2)}
        found = hand_totals(known, 4, starter, crib, (*known, starter))
        assert true <= found and len(found - true) <= 3


@few_then_many(50, 1200)
def test_a_mangled_record_with_gaps_is_read_or_refused(size):
    games = [random_game(rules, 3, (rules.target - 18,) * rules.sides) for rules in EVERY_GAME]
    words = re.split(" ", "A 2 5 9 K 6H ? ?? go (15-2) (31) ( ) 15 x 0 1 121 end kept for | ")
    read = 0
    for seed in range(size):
        rng = random.Random(seed)
        text = text_of(forgetful(noted(rng.choice(games)), rng, rng.choice([0, 0.2, 0.7])))
        pieces = re.findall(r"\w+|\W", rng.choice([text, text, CLUB_NIGHT]))
        places = [
            n for n, piece in enumerate(pieces) if piece == "?" or re.fullmatch(r"\w\w?", piece)
        ]
        for place in rng.sample(places, rng.randint(1, 3)):
            pieces[place] = rng.choice(words if rng.random() < 0.9 else VALUES)
        try:
            game = cb.parse_record("".join(pieces))
        except cb.CribbageError as error:
            assert len(str(error)) < 400
        else:
            read += 1
            again = cb.parse_record(cb.record_text(game))
            assert (again.scores, cb.record_text(again)) == (game.scores, cb.record_text(game))
    assert size / 20 < read < size
