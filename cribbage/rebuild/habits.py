"""The habits that Master expects of an opponent, fitted to its own play and to nobody else's.

It begins by expecting an opponent who mostly takes what points there are, and plays itself. The
weights that best predict the cards it laid become the next opponent, and it plays again.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints, Table
from cribbage.cards import Card, Hand
from cribbage.players import quincy
from cribbage.players.habits import Habits, Weights, situation
from cribbage.players.holdings import MOST_HELD, holding_of, holdings
from cribbage.players.judge import ranked, searched
from cribbage.players.piles import PASS, piles
from cribbage.players.simple import only_choice
from cribbage.players.tallies import for_points
from cribbage.rebuild.recipe import ROUGHLY, Progress, Recipe, one_deal
from cribbage.rules import MAX_COUNT
from cribbage.view import View

_ROUNDS = (1000, 4000)
"""Deals in each round."""
_CAUTION = 4.0
"""Draws each weight towards the first guess, so that rare cases lead to no firm belief."""
_STEPS = 150

_SHAPES = Weights(
    points=np.zeros(15),
    room=np.zeros(MAX_COUNT + 1),
    danger=np.zeros(1),
    company=np.zeros((MOST_HELD + 1, RANK_COUNT, RANK_COUNT)),
)
_STARTS = np.cumsum([0, *(part.size for part in _SHAPES)])
_FIRST_GUESS = _SHAPES._replace(
    points=1.5 * np.minimum(np.arange(15.0), 6), danger=np.array([-4.0])
)


@dataclass
class _Noted:
    """Plays for points, and notes each real choice as its (pile, holding, size, rank laid)."""

    habits: Habits
    choices: list[tuple[int, int, int, int]] = field(default_factory=list)

    def discard(self, view: View) -> Hand:
        return quincy("sharp").discard(view)

    def play(self, view: View) -> Card:
        if forced := only_choice(view):
            return forced
        card = ranked(view, searched(view, for_points(), self.habits, ROUGHLY))[0]
        state = piles().state_of(view.pile)
        case = situation(state, len(view.hand))
        self.choices.append((state, holding_of(view.hand), case, card.rank - 1))
        return card


def _unpacked(vector: Floats) -> Weights:
    parts = np.split(vector, _STARTS[1:-1])
    return Weights(*(part.reshape(like.shape) for part, like in zip(parts, _SHAPES, strict=True)))


def _features(choices: Ints) -> tuple[Ints, Floats]:
    """[feature, choice, slot]: which weight each feature of each card has, and its amount."""
    table, held = piles(), holdings()
    states, hands, cases = choices.T[:3, :, None]
    ranks = held.slots.T[hands[:, 0]]
    after = table.after[states, ranks]
    features = [
        (_STARTS[0] + table.points[states, ranks], np.ones(ranks.shape)),
        (_STARTS[1] + table.room[after], np.ones(ranks.shape)),
        (np.full(ranks.shape, _STARTS[2]), table.danger[after]),
    ]
    others = held.without[hands, ranks]
    for _ in range(MOST_HELD - 1):
        other = held.slots[0, others]
        cell = np.ravel_multi_index((cases, ranks, other), _SHAPES.company.shape, mode="clip")
        features.append((_STARTS[3] + cell, other != PASS))
        others = held.without[others, other]
    cells, amounts = zip(*features, strict=True)
    return np.array(cells), np.array(amounts, dtype=float)


def fit(choices: Ints) -> Weights:
    """A multinomial logit, by gradient ascent with momentum."""
    cells, amounts = _features(choices)
    states, hands, _, laid = choices.T
    moves = holdings().moves[hands, piles().room[states]]
    legal, chosen = moves >= 0, moves == laid[:, None]
    # A step is scaled by how much evidence bears on each weight.
    evidence = np.bincount(cells.ravel(), (amounts**2 * legal).ravel(), _STARTS[-1]) / 2 + _CAUTION
    guess = np.concatenate([part.ravel() for part in _FIRST_GUESS])
    vector, momentum = guess, np.zeros(_STARTS[-1])
    for _ in range(_STEPS):
        odds = np.exp((vector[cells] * amounts).sum(axis=0)) * legal
        surprise = chosen - odds / odds.sum(axis=1, keepdims=True)
        slope = np.bincount(cells.ravel(), (amounts * surprise).ravel(), _STARTS[-1])
        momentum = 0.9 * momentum + (slope - _CAUTION * (vector - guess)) / evidence
        vector = vector + momentum
    return _unpacked(vector)


def choices_made(weights: Weights, seeds: Iterable[str]) -> Ints:
    player = _Noted(Habits(weights))
    for seed in seeds:
        one_deal(player, seed)
    return np.array(player.choices)


def _build(progress: Progress) -> Table:
    weights = _FIRST_GUESS
    for number, deals in enumerate(_ROUNDS):
        seeds = (f"habits/{number}/{deal}" for deal in progress(range(deals)))
        weights = fit(choices_made(weights, seeds))
    return weights._asdict()


def _probe() -> Floats:
    weights = fit(choices_made(_FIRST_GUESS, (f"habits/probe/{deal}" for deal in range(8))))
    return np.concatenate([part.ravel() for part in weights])


HABITS = Recipe("habits", "how likely a skilled player is to lay each card", _build, _probe)
