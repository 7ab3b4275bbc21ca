"""A position says what one seat knows, and no more. The engine is the check."""

import random
from dataclasses import replace

import pytest

import cribbage as cb
from cribbage import Phase, Position, Rules, parse_position
from tests.games import EVERY_GAME, few_then_many, random_steps, rules_name


def from_seat_zero(view):
    """The engine's view, with the seats numbered from its own."""

    def turned(seat):
        return (seat - view.seat) % view.rules.seats

    return replace(
        view,
        seat=0,
        dealer=turned(view.dealer),
        scores=view.scores[view.side :] + view.scores[: view.side],
        hand=tuple(sorted(view.hand)),
        legal=tuple(sorted(view.legal)),
        laid_away=tuple(sorted(view.laid_away)),
        played=tuple((turned(seat), card) for seat, card in view.played),
        goes=tuple(replace(go, seat=turned(go.seat)) for go in view.goes),
    )


def moments(rules, seeds):
    for seed in seeds:
        for game in random_steps(rules, seed, start=(rules.target - 35,) * rules.sides):
            yield game, seed % rules.seats


@few_then_many(1, 6)
@pytest.mark.parametrize("rules", EVERY_GAME, ids=rules_name)
def test_every_moment_is_written_read_back_and_agrees_with_the_engine(rules, size):
    for game, seat in moments(rules, range(size)):
        position = game.position(seat)
        assert parse_position(str(position)) == position
        assert hash(parse_position(str(position))) == hash(position)
        if game.phase in (Phase.PLAY, Phase.SHOW, Phase.DEAL):
            assert position.view() == from_seat_zero(game.view(seat))
            assert (position.phase, position.turn) == (game.phase, (game.turn - seat) % rules.seats)


@few_then_many(1, 3)
@pytest.mark.parametrize("rules", EVERY_GAME, ids=rules_name)
def test_no_hidden_card_is_in_a_position(rules, size):
    for game, seat in moments(rules, range(size)):
        if game.phase in (Phase.DISCARD, Phase.CUT, Phase.PLAY, Phase.CALL):
            deal = game.deals[-1]
            others = [other for other in range(rules.seats) if other != seat]
            hidden = {card for other in others for card in deal.held[other] + deal.laid_away[other]}
            words = str(game.position(seat)).replace("10", "T").replace(";", "").split()
            assert not {str(card) for card in hidden} & set(words)


@few_then_many(2, 12)
@pytest.mark.parametrize("variant", ["six-card", "five-card"])
def test_between_two_players_the_suits_tell_every_go(variant, size):
    rules, goes = Rules(variant), 0
    for game, seat in moments(rules, range(size)):
        view = game.view(seat)
        if game.phase is Phase.PLAY and view.pile and game.position(seat).play[-1] != "go":
            cards = [card for _, card in view.played]
            typed = Position(view.kept, view.owns_crib, play=cards, rules=rules)
            assert typed.play == game.position(seat).play
            goes += len(view.goes)
    assert goes or rules.single_count


def test_a_question_from_a_forum():
    position = Position("8 9 10 10", dealer=True, play="8", scores=(34, 36))
    assert str(position) == "8 9 10 10; dealer; play 8; score 34-36"
    assert position.view().played == ((1, cb.Card("8")),)
    assert position == parse_position("10 T 9 8, score 34 to 36, Play: 8, dealer")


def test_the_cards_dealt_or_the_cards_kept_give_one_position():
    rest = {"laid_away": "9C KD", "starter": cb.Card("KS"), "play": "4 8S"}
    dealt, kept = (Position(hand, False, **rest) for hand in ("4H 5C 6D 6S 9C KD", "6S 6D 5C 4H"))
    assert dealt == kept
    assert dealt.play == cb.parse_cards("4H 8S")


@pytest.mark.parametrize(
    ("play", "seats"),
    [
        ("K Q 5 2", [1, 0, 1, 0]),
        ("K Q 5 2 2", [1, 0, 1, 0, 1]),
        ("K Q 5 2 go 2", [1, 0, 1, 0, 0]),
        # Had they laid the second 2, the count would be 29 and yours would have to follow it.
        ("K Q 5 2 2 7", [1, 0, 1, 0, 0, 1]),
    ],
)
def test_a_rank_is_theirs_unless_a_go_is_written_or_follows(play, seats):
    view = Position("2 2 9 Q", dealer=True, play=play).view()
    assert [seat for seat, _ in view.played] == seats


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8 9 10 10", "who deals"),
        ("8 9 10; pone", "not 3"),
        ("8 9 10 10; pone; play 7", "your turn"),
        ("8H 9H 10H 10S; dealer; play 8H", "another player’s turn"),
        ("8 9 10 10; dealer; play 8 go", "your 8 fits"),
        ("8 8 8 8; dealer; play 8", "a deck has four"),
        ("A 9 10 10; dealer; play K 10 5 A go 2", "did not play at 26"),
        ("A 2 3 4 5 6; dealer; play K", "after the discard"),
        ("A 2 3 4 5 6; dealer; laid away 7 A", "not one of the cards dealt"),
        ("A 2 3 4; pone; play A A 2 2 3 3 4 4 5", "the play is over"),
        ("A 2 3 4; pone; score 121-121", "Only one side"),
        ("A 2 3 4; pone; score 130-1", "0 to 121"),
        ("A 2 3 4; pone; 4-7", "needs a word"),
        ("A 2 3 4; pone; play 4 (7)", "not the count"),
        ("A 2 3 4; left deals", "True or False"),
        ("A 2 3 x; pone", "which ten-card"),
        ("A 2 3 4; pone; shown A 2 3 4", "after the play"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(cb.CribbageError, match=cause):
        parse_position(text)


@few_then_many((300, 15), (3000, 300))
def test_nothing_but_a_cribbage_error_escapes_the_reader(size):
    (tries, readable), rng, read = size, random.Random(1), 0
    positions = [str(game.position(0)) for rules in EVERY_GAME for game, _ in moments(rules, [1])]
    words = " ".join(positions).split()
    for _ in range(tries):
        text = rng.choice(positions).split()
        text[rng.randrange(len(text))] = rng.choice([rng.choice(words), "", "go", "to 61", "/"])
        try:
            position = parse_position(" ".join(text))
        except cb.CribbageError:
            continue
        assert parse_position(str(position)) == position
        read += 1
    assert read > readable


def test_a_program_plays_a_game_move_by_move():
    game = cb.Game(start=(112, 118), first_dealer=1)
    game.apply(cb.Deal(["4H 5C 6D 6S 9C KD", "2C 3D 7H 8S TC QH"]))
    for action in (cb.Discard(0, "9C KD"), cb.Discard(1, ["2C", "3D"]), cb.Cut("KS")):
        game.apply(action)
    for card in ("4H", "8S", "6D", "7H"):
        game.apply(cb.Play(game.turn, card))
    assert (game.scores, game.position(1).phase) == ((112, 121), Phase.OVER)
    assert cb.parse_record(cb.record_text(game)).actions == game.actions
