"""What each seat's networks learn from their own deals:

- its tactics: to lean towards the cards that won more often than the others in the same hand;
- its results: what a keep and a lead really peg and concede, and what the other hand then shows.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribbage.analysis.endgame import (
    I_PEG_OUT,
    MINE,
    NO_DISCARD,
    NO_LEAD,
    RESULTS,
    THEIRS,
    Outset,
    result_chances,
    result_inputs,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.players.tactics import COMPANY, OUTPUTS
from cribbage.rebuild.learning import Learner
from cribbage.rebuild.recipe import Progress
from cribbage.rebuild.self_play import DEALER, PONE, SEATS, Choices, Deals, Played, play
from cribbage.rebuild.street_keeps import after_the_crib, stake
from cribbage.rules import LAST_STREET

_AT_A_TIME = 1000
_LOYALTY = 0.008
"""In an even game, the winning chance that it takes to move a habit by one in log odds."""
_CURIOSITY = 0.4
"""Added to each card's chance in weighing its result. Learning only from likely cards lets the log
odds drift, until the tactics are sure of themselves and wrong."""
_FOR_THE_WIN = 10
"""How much more a result's worth matters than getting the result itself right."""
_AGAINST_ODD = 0.4
"""How much a deal against a random keep counts towards the tactics."""


class Round(NamedTuple):
    """Each rate of learning falls to nothing by the end of the round."""

    deals: int
    tactics_rate: float
    """At 0 the tactics stay as they are, and only the leads are tried in turn."""
    results_rate: float
    like_master: bool = False
    """Whether each seat's cards after its first are laid as Master is expected to lay them."""


def tactics_errors(choices: Choices, gains: Floats, weights: Floats) -> Floats:
    """The slope, for each output, of straying from habit less the `gains[turn, rank]` expected."""
    gains = gains - _LOYALTY * choices.added
    heed = choices.chances + _CURIOSITY * (choices.lines >= 0)
    gains -= (heed * gains).sum(axis=1, keepdims=True) / heed.sum(axis=1, keepdims=True)
    return output_errors(choices, -weights[:, None] * heed * gains)


def output_errors(choices: Choices, by_rank: Floats) -> Floats:
    """The slope for each output, from that for the log odds of each [turn, rank]."""
    by_rank = by_rank.astype(np.float32)
    errors = np.zeros((len(by_rank), OUTPUTS), dtype=np.float32)
    errors[:, :COMPANY] = (choices.held[:, :, None] * by_rank[:, None]).reshape(-1, COMPANY)
    by_need = np.hstack([by_rank, (choices.traits @ by_rank[:, :, None])[..., 0]])
    columns = COMPANY + choices.needs[:, None] * by_need.shape[1] + np.arange(by_need.shape[1])
    np.put_along_axis(errors, columns, by_need, axis=1)
    return errors


def _learn_tactics(
    learner: Learner, seat: int, deals: Deals, played: Played, wins: Floats, rate: float
) -> None:
    pone, dealer = (deals.holes - 1).T
    gains = played.dealer_wins(deals, wins) / stake(wins[dealer, pone])[played.deals]
    gains *= 1 if seat == DEALER else -1
    weights = np.where(deals.odd[:, 1 - seat], _AGAINST_ODD, 1)
    mine = [choices for choices in played.choices if choices.seat == seat]
    errors = [tactics_errors(it, gains[it.lines], weights[it.deals]) for it in mine]
    learn_from(learner, mine, errors, rate)


def learn_from(learner: Learner, seen: list[Choices], errors: list[Floats], rate: float) -> None:
    inputs = [np.concatenate(layer) for layer in zip(*(it.activations for it in seen), strict=True)]
    learner.learn(inputs, np.concatenate(errors), rate)


def lessons(
    seat: int, deals: Deals, played: Played, chance: np.random.Generator
) -> tuple[Outset, Ints]:
    """The seat's outsets against a sensible keep, and their results. Pone has one for each lead."""
    lines, leads = np.arange(len(deals.crib)), np.full(len(deals.crib), NO_LEAD)
    if seat == PONE:
        tried = played.choices[0].lines
        lines, leads = (
            np.append(lines, tried[tried >= 0]),
            np.append(leads, (tried >= 0).nonzero()[1]),
        )
    wanted = deals.odd[played.deals[lines], 1 - seat] == 0
    lines, leads = lines[wanted], leads[wanted]
    is_known = (chance.random(len(deals.crib)) < 0.8)[played.deals[lines]]
    cases = outsets(seat, deals.taken(played.deals[lines]), leads)
    cases = cases._replace(discard=np.where(is_known, cases.discard, NO_DISCARD))
    return cases, played.results(deals, seat)[lines]


def outsets(seat: int, deals: Deals, leads: Ints) -> Outset:
    cards = deals.keeps[:, seat], deals.discards[:, seat], deals.starter, deals.shows[:, seat]
    return Outset(*cards, deals.holes[:, seat], deals.holes[:, 1 - seat], leads)


def results_errors(chances: Floats, worths: Floats, won: Floats) -> Floats:
    """The slope of the error in the winning chance shown. Less the true chance of each result, it
    is also that of the surprise at them."""
    shown = np.einsum("cr,cr->c", chances, worths)
    error = _FOR_THE_WIN * (shown - won) / (shown * (1 - shown) + 0.02)
    errors: Floats = chances * (1 + error[:, None] * (worths - shown[:, None]))
    return errors


def worths_of(played: Floats) -> Floats:
    """[case, result], from the chance after each [case, my pegging, their pegging and hand]."""
    worths = np.zeros((len(played), RESULTS), dtype=np.float32)
    worths[:, :I_PEG_OUT], worths[:, I_PEG_OUT] = played.reshape(len(played), -1), 1
    return worths


def _learn_results(
    learner: Learner, seat: int, cases: Outset, results: Ints, wins: Floats, rate: float
) -> None:
    ends = sliding_window_view(after_the_crib(seat, wins), (MINE, THEIRS))
    places = LAST_STREET - cases.my_holes + cases.show, LAST_STREET - cases.their_holes
    worths, happened = worths_of(ends[places]), (np.arange(len(results)), results)
    activations = learner.network.activations(result_inputs(seat == DEALER, cases))
    chances = result_chances(seat == DEALER, cases, activations[-1])
    errors = results_errors(chances, worths, worths[happened])
    errors[happened] -= 1
    learner.learn(activations, errors, rate)


def teach(
    tactics: list[Learner],
    results: list[Learner],
    dealt: Deals,
    wins: Floats,
    stage: Round,
    chance: np.random.Generator,
    progress: Progress,
) -> None:
    order = chance.permutation(len(dealt.crib))
    batches = np.array_split(order, len(order) // _AT_A_TIME)
    ends = after_the_crib(DEALER, wins) if stage.like_master else None
    shares = np.linspace(1, 0, len(batches)).tolist()
    for rows, share in progress(zip(batches, shares, strict=True), total=len(batches)):
        tactics_rate, rate = share * stage.tactics_rate, share * stage.results_rate
        deals, players = dealt.taken(rows), [learner.network for learner in tactics]
        played = play(deals, players, chance, 8 if stage.tactics_rate else 1, ends)
        for seat in SEATS:
            if stage.tactics_rate:
                _learn_tactics(tactics[seat], seat, deals, played, wins, tactics_rate)
            _learn_results(results[seat], seat, *lessons(seat, deals, played, chance), wins, rate)
