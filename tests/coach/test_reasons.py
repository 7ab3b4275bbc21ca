import random

import pytest

from cribbage import Rules, quincy
from cribbage.arena import play_game
from cribbage.coach import MISTAKES, grade, hint_discard, hint_play, mistake_kinds, ranked
from cribbage.protocol import Discard, Play
from cribbage.reviewing.decisions import replay
from cribbage.rules import VARIANTS
from tests.coach import claims


def views(rules, seeds, start=None):
    for seed in seeds:
        players = [quincy("gentle", seed=seed + seat) for seat in range(rules.seats)]
        game = play_game(players, seed, rules, start=start and start(random.Random(seed)))
        for _, position, action in replay(game):
            if isinstance(action, Discard | Play):
                yield position.view(action.seat)


def check_all_that_is_said(view):
    best, *others = ranked(view)
    hint = hint_play(view) if view.starter else hint_discard(view)
    assert hint.cards == best.cards
    claims.check(hint.text, claims.Position(view, best))
    kinds = set()
    for choice in (best, *others):
        graded = grade(view, choice.cards)
        for text in filter(None, (graded.reason, graded.warning)):
            claims.check(text, claims.Position(view, graded.best, choice))
        assert (graded.kind is None) == graded.too_close == (not graded.warning)
        if graded.kind:
            assert MISTAKES[graded.kind].phase == graded.phase
            kinds.add(graded.kind)
    assert kinds == mistake_kinds(view)
    return kinds


@pytest.mark.parametrize("variant", VARIANTS[1:])
def test_every_sentence_is_true_in_the_other_games(variant):
    for view in views(Rules(variant), [1]):
        assert not {"board-discard", "board-play"} & check_all_that_is_said(view)


def test_every_sentence_is_true_in_the_six_card_game_and_every_kind_occurs():
    def late(rng):
        return rng.randint(95, 118), rng.randint(95, 118)

    positions = [*views(Rules(), range(3)), *views(Rules(), range(10, 30), late)]
    assert set().union(*map(check_all_that_is_said, positions)) == set(MISTAKES)


def test_a_false_sentence_would_be_caught():
    view = next(views(Rules(), [1]))
    position = claims.Position(view, ranked(view)[0])
    with pytest.raises(AssertionError):
        claims.check(
            "Your hand has 29 points already, and averages 9.0 with the starter.", position
        )
    with pytest.raises(AssertionError, match="nothing checks"):
        claims.check("Trust me.", position)
