"""The odds of a reply, against the essay's own tables and against hands that are really dealt."""

import random

import numpy as np
import pytest

from cribbage import IllegalError, Position, parse_cards, quincy, score_play
from cribbage.analysis import advice
from cribbage.analysis.replies import replies
from cribbage.cards import BARE_RANKS, DECK


def test_leads_and_pairs_are_as_the_essay_charts_them():
    leads, third = advice.lead_costs(), advice.pairing_values()["risk", "any lead"]
    for card in BARE_RANKS:
        assert replies((card,)).points == pytest.approx(leads.loc[str(card), "points"])
        assert replies((card,)).can_score == pytest.approx(leads.loc[str(card), "either"])
        assert replies((card, card)).held[card.rank - 1] == pytest.approx(third[str(card)])


def test_a_run_is_answered_as_often_as_sharps_dealt_hands_could():
    chance, sharp, pegged = random.Random(1), quincy("sharp"), []
    unseen = [card for card in DECK if str(card) not in ("6C", "8C")]
    for _ in range(2500):
        dealt = chance.sample(unseen, 6)
        away = sharp.discard(Position(dealt, dealer=True).view())
        kept = [card for card in dealt if card not in away]
        for seven in (card for card in kept if card.rank == 7):
            others = (card for card in kept if card != seven)
            pegged.append(max(score_play(f"6C {seven} 8C {card}").total for card in others))
    found = replies(parse_cards("6 7 8"))
    assert found.can_score == pytest.approx(np.mean(np.array(pegged) > 0), abs=0.04)
    assert found.points == pytest.approx(np.mean(pegged), abs=0.18)


@pytest.mark.parametrize(
    ("pile", "cause"),
    [("K Q J A", "make 31"), ("A A A A 2 2 2 2", "nobody has one left"), ("A A A A A", "four")],
)
def test_a_pile_that_nobody_can_answer_is_refused(pile, cause):
    with pytest.raises(IllegalError, match=cause):
        replies([card for rank in pile.split() for card in parse_cards(rank)])
