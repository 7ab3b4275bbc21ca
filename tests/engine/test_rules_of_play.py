"""Single positions, among them those that other cribbage programs got wrong."""

import pytest

from cribbage import Card, Game, IllegalError, MalformedError, Rules
from cribbage.actions import Claim, Cut, CutForDeal, Discard, Go, Phase, Play, TakeBack
from cribbage.engine.shuffling import chance_action
from cribbage.notation import real_cards
from tests.games import at_the_lead, lay

PONE, DEALER = 0, 1


def pegged(game):
    return [(event.seat, event.source, event.points) for event in game.events]


def goes(game):
    return [(go.seat, go.count) for go in game.deals[-1].goes]


def test_31_on_the_final_card_pegs_no_go():
    game = lay(at_the_lead("KS 4C 9H 8D", "7D 9C 6C 8S"), "KS 7D 4C 9C 9H 6C 8D 8S")
    assert pegged(game)[-1] == (DEALER, "play", 4)
    assert game.scores == (0, 7)


def test_go_is_said_once_in_a_count():
    game = lay(at_the_lead("KS QH 9C 8D", "5D 2C 2H AS"), "KS 5D QH 2C 2H AS 9C 8D")
    assert goes(game) == [(PONE, 27)]
    assert game.scores == (1, 5)


def test_no_go_from_an_empty_hand():
    game = lay(at_the_lead("KS QH 9C TD", "AS 2C 3D 5H"), "KS AS QH 2C 3D 5H 9C TD")
    assert goes(game) == [(PONE, 23)]
    assert game.scores == (1, 2)


def test_when_neither_can_play_only_one_says_go():
    game = lay(at_the_lead("KS 8C QH JH", "9D TD KD QD"), "KS 9D 8C")
    assert goes(game) == [(DEALER, 27)]
    assert pegged(game) == [(PONE, "go", 1)]
    assert (game.turn, game.pile) == (DEALER, ())


def test_no_pair_across_counts():
    game = lay(at_the_lead("TC KH 9H 8H", "QD KS 9D 8D"), "TC QD KH KS")
    assert pegged(game) == [(PONE, "go", 1)]


def test_heels_can_win_the_game():
    game = at_the_lead("KS 4C 9H 8D", "7D 9C 6C 8S", starter="JD", start=(120, 119))
    assert (game.winner, game.scores, game.phase) == (DEALER, (120, 121), Phase.OVER)


def test_nothing_is_counted_past_the_end():
    game = at_the_lead("4H 5C 6D 6S", "KD KH QS 9H", starter="TC", start=(115, 118))
    lay(game, "4H KD 6D QS 6S KH 5C 9H")
    assert game.scores == (115, 120)
    (event,) = game.apply(Claim(PONE))
    assert (event.points, event.worth) == (6, 14)
    assert (game.winner, game.scores) == (PONE, (121, 120))
    with pytest.raises(IllegalError, match="game is over"):
        game.apply(Claim(DEALER))


@pytest.mark.parametrize(
    ("rules", "loser", "games"),
    [
        *((Rules(skunks=True), *case) for case in [(60, 4), (61, 2), (90, 2), (91, 1)]),
        (Rules(), 10, 1),
        (Rules(skunks=True, target=61), 30, 2),
        (Rules(skunks=True, target=61), 31, 1),
    ],
)
def test_skunk_lines(rules, loser, games):
    start = (loser, rules.target - 1)
    game = at_the_lead("KS 4C 9H 8D", "7D 9C 6C 8S", starter="JD", rules=rules, start=start)
    assert game.games_won == games


def test_the_lower_cut_deals_and_a_tie_cuts_again():
    game = Game()
    game.apply(CutForDeal(real_cards("7H 7C")))
    assert game.phase is Phase.CUT_FOR_DEAL
    game.apply(CutForDeal(real_cards("KH AC")))
    assert (game.phase, game.dealer) == (Phase.DEAL, 1)


def test_cards_come_back_from_the_crib_until_the_cut():
    game = Game(first_dealer=1)
    game.apply(chance_action(game, 1))
    hands = [game.view(seat).hand for seat in (0, 1)]
    for seat in (0, 1):
        game.apply(Discard(seat, hands[seat][:2]))
    game.apply(TakeBack(0))
    assert (game.phase, game.view(0).hand) == (Phase.DISCARD, hands[0])
    game.apply(Discard(0, hands[0][2:4]))
    with pytest.raises(IllegalError, match="was dealt"):
        game.apply(Cut(hands[1][0]))
    game.apply(chance_action(game, 1))
    with pytest.raises(IllegalError, match="starter is cut"):
        game.apply(TakeBack(0))


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (Play(DEALER, Card("KD")), "KD would make 37"),
        (Play(DEALER, Card("9D")), "9D has already been played"),
        (Play(DEALER, Card("QH")), "QH cannot be played: it is not held by Player 2"),
        (Play(PONE, Card("QH")), "turn of Player 2"),
        (Go(DEALER), "AD fits"),
    ],
)
def test_an_illegal_move_names_the_card_and_the_rule(action, message):
    game = lay(at_the_lead("KS 8C QH JH", "9D AD KD QD"), "KS 9D 8C")
    with pytest.raises(IllegalError, match=message):
        game.apply(action)


def pone_to_count_fourteen(rules, start=(0, 0)):
    game = at_the_lead("4H 5C 6D 6S", "KD KH QS 9H", starter="TC", rules=rules, start=start)
    return lay(game, "4H KD 6D QS 6S KH 5C 9H")


@pytest.mark.parametrize(
    ("muggins", "stated", "points"),
    [
        (False, 14, [(PONE, "hand", 14)]),
        (False, 10, [(PONE, "hand", 14)]),
        (False, 16, [(PONE, "hand", 14)]),
        (True, 14, [(PONE, "hand", 14)]),
        (True, 10, [(PONE, "hand", 10), (DEALER, "muggins", 4)]),
        (True, 19, [(PONE, "hand", 0), (DEALER, "muggins", 14)]),
        (True, 16, [(PONE, "hand", 14)]),
    ],
)
def test_counting_your_own_hand(muggins, stated, points):
    game = pone_to_count_fourteen(Rules(muggins=muggins))
    events = game.apply(Claim(PONE, stated, caller=DEALER))
    assert [(event.seat, event.source, event.points) for event in events] == points


@pytest.mark.parametrize(("stated", "winner"), [(6, PONE), (5, DEALER)])
def test_either_peg_can_end_the_game_the_claimants_first(stated, winner):
    game = pone_to_count_fourteen(Rules(muggins=True), start=(115, 118))
    game.apply(Claim(PONE, stated, caller=DEALER))
    assert game.winner == winner


def test_club_counting_covers_the_play_but_never_heels():
    game = at_the_lead("KS 4C 9H 8D", "5D 9C 6C 8S", starter="JD", rules=Rules(club=True))
    assert (game.phase, game.scores) == (Phase.PLAY, (0, 2))
    game.apply(Play(PONE, Card("KS")))
    game.apply(Claim(PONE, 1))  # an overcount: the excess goes to the opponent
    assert game.scores == (0, 3)
    game.apply(Play(DEALER, Card("5D")))
    game.apply(Claim(DEALER, 0, caller=PONE))  # a missed fifteen
    assert game.scores == (2, 3)


def test_five_card_gives_the_first_pone_three_and_has_one_count():
    rules = Rules("five-card")
    game = Game(rules, first_dealer=1)
    game.apply(chance_action(game, 1))
    assert game.scores == (3, 0)
    game = lay(at_the_lead("KS 8C QH", "9D TD KD", rules=rules), "KS 9D 8C")
    assert (game.phase, game.scores) == (Phase.SHOW, (1, 0))


def test_a_go_passes_round_three_seats():
    rules = Rules("three-player")
    game = at_the_lead("KS QS 9S 8S", "KH QH 9H 8H", "7D AD 2D TD", rules=rules)
    lay(game, "KS QH 7D AD 2D")
    assert goes(game) == [(0, 27), (1, 27)]
    assert (pegged(game), game.turn) == ([(2, "go", 1)], 0)


def test_partners_share_a_score_and_the_dealer_shows_last():
    rules = Rules("four-player")
    game = at_the_lead("KS QS 9S 8S", "QH KH 9H 8H", "7D KD 9D TD", "KC QC 9C 8C", rules=rules)
    lay(game, "KS QH 7D")
    assert goes(game) == [(3, 27), (0, 27), (1, 27)]
    assert (game.scores, game.turn) == ((1, 0), 3)
    while game.phase is Phase.PLAY:
        lay(game, game.view(game.turn).legal[0])
    shown = [game.apply(Claim(game.turn))[0] for _ in range(5)]
    assert [(event.seat, event.source) for event in shown] == [
        *((seat, "hand") for seat in range(4)),
        (3, "crib"),
    ]


@pytest.mark.parametrize(
    "make",
    [
        lambda: Rules("seven-card"),
        lambda: Rules(skunks="yes"),
        lambda: Game("six-card"),
        lambda: Game(players="ab"),
        lambda: Game(start=("1", 2)),
        lambda: Game(first_dealer=2),
        lambda: Game().apply("deal"),
    ],
)
def test_malformed_arguments(make):
    with pytest.raises(MalformedError):
        make()
