import random
import subprocess
import sys

import pytest

from cribbage import Game, IllegalError, Rules, analyze_discard, parse_cards, score_hand
from cribbage.actions import Cut, Deal, Discard, Phase, Play
from cribbage.coach import grade, hint_count, hint_discard, hint_play, ranked
from cribbage.rules import VARIANTS
from cribbage.scoring import count_play
from tests.coach.positions import discarding, playing
from tests.games import at_the_lead, lay, random_steps


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("dealer", [True, False])
def test_the_averages_are_those_of_the_analysis(variant, dealer):
    rules = Rules(variant)
    cards = parse_cards("5H 5C 6D 7S JC KD")[: rules.cards_dealt]
    hint = hint_discard(discarding(cards, dealer, (0,) * rules.sides, rules))
    option = analyze_discard(cards, dealer, rules=rules).option(hint.cards)
    whose = "your" if dealer else "their"
    assert hint.details[0] == f"On average: hand {option.hand:.1f}, {whose} crib {option.crib:.1f}"
    assert ("Chance of winning" in hint.details[1]) == (variant == "six-card")


def test_a_hint_says_when_the_board_changes_the_answer():
    cards = "5H 5C 6D 7S JC KD"
    early, late = (hint_discard(discarding(cards, False, at)) for at in [(0, 0), (112, 116)])
    assert early.cards != late.cards
    assert "board" not in early.text
    assert "The board changes the answer" in late.text


def with_other_hidden_cards(game, seat, rng):
    """The same deal as the seat sees it, with every card that it cannot see exchanged."""
    view = game.view(seat)
    hidden = list(view.unseen)
    swap = dict(zip(view.unseen, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    other = Game(game.rules, first_dealer=game.deals[0].dealer)
    for action in game.actions:
        if isinstance(action, Deal):
            other.apply(Deal(tuple(map(swapped, action.hands)), swap.get(action.from_deck)))
        elif isinstance(action, Discard) and action.seat in other.to_discard:
            other.apply(Discard(action.seat, swapped(game.deals[0].laid_away[action.seat])))
        elif isinstance(action, Cut | Play):
            other.apply(action)
    return other


@pytest.mark.parametrize("variant", VARIANTS)
def test_changing_the_hidden_cards_changes_no_hint(variant):
    rng, compared = random.Random(4), 0
    for seed in range(4):
        for game in random_steps(Rules(variant), seed):
            if game.deals and (game.deals[0].goes or game.phase is Phase.SHOW):
                break  # after a go, other hidden cards might make the go illegal
            if game.phase is Phase.PLAY and game.view(game.turn).legal:
                hint = hint_play
            elif game.phase is Phase.DISCARD and isinstance(game.actions[-1], Deal):
                hint = hint_discard
            else:
                continue
            other = with_other_hidden_cards(game, game.turn, rng)
            assert other.deals[0].dealt != game.deals[0].dealt
            if other.turn == game.turn and other.pile == game.pile:
                first = hint(game.view(game.turn))
                ranked.cache_clear()
                assert hint(other.view(game.turn)) == first
                compared += 1
    assert compared >= 12


def test_the_hint_takes_a_fifteen_and_says_so():
    hint = hint_play(playing("KS 9C 3D 2H", "5D 8C 9H QH", "KS"))
    assert hint.text.startswith("Play the 5. It makes fifteen for 2.")


def test_the_hint_with_no_card_to_lay_is_to_say_go():
    game = lay(at_the_lead("KS QH 9C 8D", "TD 9D 2H 3S"), "KS TD")
    game.apply(Play(0, parse_cards("QH")[0]))
    blocked = game.view(1)
    assert hint_play(blocked).cards == ()
    assert "say go" in hint_play(blocked).text


@pytest.mark.parametrize(
    ("cards", "text"),
    [
        (
            "4H 5C 6D 6S | JC",
            "Look for three fifteens, a pair and two runs of three. The runs make a double run.",
        ),
        ("2H 4H 8H JH | KH", "Look for a flush and his nobs."),
        ("2H 4C 8D QS | KH", "I can find no fifteen, pair or run here, and nothing else either."),
    ],
)
def test_a_counting_hint_says_where_the_points_lie(cards, text):
    count = score_hand(cards)
    hint = hint_count(count)
    assert hint.text == text
    assert set(hint.cards) == {card for item in count.items for card in item.cards}


def test_a_counting_hint_in_the_play():
    assert hint_count(count_play(parse_cards("5H 5C 5D"))).text == (
        "Look for a fifteen and three of a kind."
    )


@pytest.mark.parametrize(
    ("view", "cards", "kind"),
    [
        (discarding("4H 5C 6D 6S 9C KD"), "4H 6D", "weak-hand"),
        (discarding("AH 3C 5D 7S 7C 9D", dealer=False), "5D 7S", "weak-hand"),
        (discarding("5H 5C 2D 2S 8C KD", dealer=False), "5H 5C", "feeding-crib"),
        (playing("KS 9C 3D 2H", "5D 8C 9H QH", "KS"), "9H", "missed-points"),
        (playing("5S 9C 3D KH", "5D 8C 9H QH", ""), "5S", "risky-lead"),
        (playing("2S 9C 3D KH", "3C 8C KD QH", "2S"), "3C", "risky-count"),
    ],
)
def test_textbook_mistakes_get_their_names(view, cards, kind):
    graded = grade(view, cards)
    assert graded.kind == kind
    assert graded.points_lost > 0
    assert graded.win_lost > 0


def test_an_equal_card_is_as_good_as_masters():
    view = playing("4S 4C KD 9H", "5D 8C 9D QH", "")
    assert [grade(view, card).verdict for card in ("4S", "4C")] == ["best", "best"]


def test_points_thrown_away_count_even_in_a_lost_game():
    graded = grade(discarding("4H 5C 6D 6S 9C KD", scores=(10, 95)), "5C 6D")
    assert graded.win_lost < 0.004
    assert (graded.verdict, graded.kind) == ("slip", "weak-hand")


@pytest.mark.parametrize("cards", ["4H", "4H 2C", "", "4H 5C 6D"])
def test_only_a_real_choice_can_be_graded(cards):
    with pytest.raises(IllegalError, match="is not a discard"):
        grade(discarding("4H 5C 6D 6S 9C KD"), cards)


def test_a_hint_for_the_wrong_phase_is_refused():
    with pytest.raises(IllegalError, match="after the starter"):
        hint_play(discarding("4H 5C 6D 6S 9C KD"))
    with pytest.raises(IllegalError, match="nothing to lay away"):
        hint_discard(playing("5S 9C 3D KH", "5D 8C 9H QH", ""))


def test_hints_and_reviews_load_neither_pandas_nor_plotly():
    code = (
        "import sys, cribbage as cb, cribbage.coach, cribbage.reviewing;"
        "cribbage.coach.hint_discard(cb.View(0, 0, (0, 0), cb.Rules(), cb.DECK[:6]));"
        "assert not {'pandas', 'plotly'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
