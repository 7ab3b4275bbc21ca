"""Counting under tournament rules: points that are lost, and a false claim of game."""

import pytest

import cribbage as cb
from cribbage.actions import Claim
from cribbage.reviewing import review
from cribbage.reviewing.summary import miscounted
from tests.games import at_the_lead, lay
from tests.table.driving import table_with

TOURNAMENT = {"scoring": "tournament"}


def holding_two(scores, **options):
    """Seat 0 is to count a hand of two, with these scores on the board."""
    hands, play = ("2H 4C 8D QS", "3S 7C 9H KD"), "2H 7C 4C 3S QS 9H 8D KD"

    def played(start):
        return lay(at_the_lead(*hands, starter="QD", rules=cb.Rules(**options), start=start), play)

    pegged = played((0, 0)).scores
    game = played(tuple(score - points for score, points in zip(scores, pegged, strict=True)))
    assert (game.scores, game.due.seat, game.due.count.total) == (scores, 0, 2)
    return game


@pytest.mark.parametrize(
    ("options", "scores", "claim", "after"),
    [
        (TOURNAMENT, (116, 100), 14, (103, 103)),
        (TOURNAMENT | {"muggins": True}, (116, 100), 5, (103, 103)),
        (TOURNAMENT, (116, 100), 4, (118, 100)),
        (TOURNAMENT, (116, 119), 14, (118, 121)),
        (TOURNAMENT, (119, 100), 14, (121, 100)),
        (TOURNAMENT, (116, 100), 19, (116, 100)),
        (TOURNAMENT, (119, 100), 1, (120, 100)),
        (TOURNAMENT | {"muggins": True}, (50, 50), 0, (50, 52)),
        ({}, (116, 100), 14, (118, 100)),
        ({}, (50, 50), 0, (52, 50)),
        ({"muggins": True}, (116, 100), 14, (118, 100)),
    ],
)
def test_what_a_claim_pegs(options, scores, claim, after):
    game = holding_two(scores, **options)
    game.apply(Claim(0, claim, 1))
    assert game.scores == after == cb.parse_record(cb.record_text(game)).scores
    ranks_only = cb.record_text(game).replace('starter = "QD"', 'starter = "Q"')
    assert cb.parse_record(ranks_only).scores == after


def test_a_false_claim_is_told_at_the_table_and_in_review():
    table = table_with(holding_two((116, 100), **TOURNAMENT), counting="self")
    table.act({"type": "claim", "points": 14})
    state, game = table.shown(), table.sitting.game
    assert state["caption"].endswith(
        "Quincy pegs 3 for the overcount. You move back 15 for a false claim of game."
    )
    assert (
        state["scene"]["board"]["lanes"][0]["front"] == 103 and state["scores"][-1]["points"] == -15
    )
    (miscount,) = review(game).miscounts
    assert miscount.points_lost == 18 and "false claim of game" in miscounted(game, miscount)
    assert len(cb.deals(game)) == 2
