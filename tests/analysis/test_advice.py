"""The figures for the play, against dealing real cards to the skilled model."""

import random

import numpy as np
import pytest

from cribbage.analysis import advice
from cribbage.analysis.hands import splits
from cribbage.analysis.opponents import skilled_choices
from cribbage.analysis.ranks import multisets
from cribbage.cards import DECK, Card
from cribbage.rules import STANDARD
from cribbage.scoring import count_play

ROWS = {tuple(deal): row for row, deal in enumerate((multisets(6) + 1).tolist())}


def keeps(dealer, without=(), deals=8000):
    shuffler = random.Random(5)
    deck = [card for card in DECK if card not in without]
    choices = skilled_choices(dealer, STANDARD)
    for _ in range(deals):
        dealt = sorted(shuffler.sample(deck, 6))
        keep, _ = splits(dealt)[choices[ROWS[tuple(card.rank for card in dealt)]]]
        yield shuffler.sample(keep, 4)


@pytest.mark.parametrize("lead", [Card("3H"), Card("5H"), Card("KH")])
def test_what_a_lead_gives_away(lead):
    replies = [max(count_play((lead, c)).total for c in keep) for keep in keeps(True, [lead])]
    costs = advice.lead_costs().loc[str(lead)[0]]
    assert costs["points"] == pytest.approx(np.mean(replies), abs=0.04)
    assert costs["either"] == pytest.approx(np.mean(np.array(replies) > 0), abs=0.02)


def test_what_a_count_gives_away():
    hands = [*keeps(True), *keeps(False)]
    risks = advice.count_risks()
    for count, left, value in ((5, 4, 10), (21, 1, 10), (26, 3, 5), (8, 2, 7)):
        caught = np.mean([value in [card.value for card in hand[:left]] for hand in hands])
        assert risks.loc[count, left] == pytest.approx(caught, abs=0.02)
    assert not risks.loc[15:20].any(axis=None)


def test_the_risk_in_pairing_a_lead():
    hands = [[card.rank for card in keep] for keep in keeps(False, [Card("4H")], 30_000)]
    at_random = [hand.count(4) > 1 for hand in hands if hand[0] == 4]
    wily = [h.count(4) > 1 for h in hands if max(h, key=lambda rank: h.count(rank) > 1) == 4]
    values = advice.pairing_values().loc["4"]
    assert values["risk", "any lead"] == pytest.approx(np.mean(at_random), abs=0.04)
    assert values["risk", "leads from pairs"] == pytest.approx(np.mean(wily), abs=0.04)
    assert values["net", "any lead"] == pytest.approx(2 - 6 * values["risk", "any lead"])
    assert values["net", "you hold two"] == pytest.approx(2 + 6 * values["risk", "you hold two"])
