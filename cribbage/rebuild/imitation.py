"""What the networks learn from Master's own deals: which card it lays, and how it then fares."""

from collections.abc import Iterator, Sequence

import numpy as np

from cribbage.analysis.endgame import NO_LEAD, Outset, result_chances, result_inputs
from cribbage.analysis.network import Network, shares
from cribbage.analysis.tables import Floats, Ints
from cribbage.rebuild.learning import Learner
from cribbage.rebuild.masters_deals import Notes
from cribbage.rebuild.self_play import (
    DEALER,
    PONE,
    SEATS,
    Choices,
    as_played,
    choices_in,
    in_turn,
    like_master,
    replayed,
)
from cribbage.rebuild.teaching import learn_from, output_errors, outsets, results_errors, worths_of

_AT_A_TIME = 300
_NEARLY = 0.006
"""A card this much worse than Master's is one that it might as well have laid."""
_MATTERS, _LEAST_WEIGHT = 0.04, 0.15
"""A choice on which less chance than the first hangs counts for less, down to the second."""
_TACTICS_RATE, _TACTICS_PASSES = 0.025, 3
_RESULTS_RATE, _RESULTS_PASSES = 0.003, 2
_HINDSIGHT = 0.7
"""How much the later turns, and in the end the result, count beside what Master saw at a turn."""


def _batches(
    notes: Notes, passes: int, rate: float, chance: np.random.Generator
) -> Iterator[tuple[Notes, float]]:
    """Each with its rate of learning, which falls to nothing."""
    order = np.concatenate([chance.permutation(len(notes.cards)) for _ in range(passes)])
    batches = np.array_split(order, len(order) // _AT_A_TIME + 1)
    for done, rows in enumerate(batches):
        batch = Notes(notes.deals.taken(rows), *(part.take(rows, axis=0) for part in notes[1:]))
        yield batch, rate * (1 - done / len(batches))


def guesses(notes: Notes, seat: int, network: Network) -> Iterator[tuple[Choices, Floats, Floats]]:
    """For the seat's choices at each place: the chance given to each rank, and its value.

    `tactics.INSIGHT` is left out, or the network would learn to undo it.
    """
    for place, lines in zip(
        range(notes.cards.shape[1]), replayed(notes.deals, notes.cards), strict=False
    ):
        values = notes.values[:, place]
        (turns,) = (in_turn(lines, seat) & ~np.isnan(values).all(axis=1)).nonzero()
        if len(turns):
            choices = choices_in(lines[turns], notes.deals, seat, network)
            yield choices, like_master(choices, np.zeros(1)), values[turns]


def _misses(odds: Floats, values: Floats) -> Floats:
    """[turn, rank]: how far the odds are from Master's choice, by how much the choice matters."""
    losses = np.nanmax(values, axis=1, keepdims=True) - values
    most = np.nanmax(losses, axis=1, keepdims=True)
    # In a game that is as good as over, Master still tells its cards apart.
    wanted = shares(np.nan_to_num(-losses / (np.minimum(_NEARLY, most / 4) + 1e-7), nan=-np.inf))
    misses: Floats = (odds - wanted) * (most / _MATTERS).clip(_LEAST_WEIGHT, 1)
    return misses


def _copies(networks: Sequence[Network]) -> list[Learner]:
    return [Learner(Network([layer.copy() for layer in it.layers])) for it in networks]


def imitated(before: Sequence[Network], notes: Notes, chance: np.random.Generator) -> list[Network]:
    """Each seat's tactics, taught to foresee Master's cards."""
    tactics = _copies(before)
    for batch, rate in _batches(notes, _TACTICS_PASSES, _TACTICS_RATE, chance):
        for seat in SEATS:
            found = list(guesses(batch, seat, tactics[seat].network))
            errors = [output_errors(it, _misses(odds, values)) for it, odds, values in found]
            learn_from(tactics[seat], [choices for choices, _, _ in found], errors, rate)
    return [learner.network for learner in tactics]


def how_it_went(notes: Notes, seat: int, hindsight: float) -> tuple[Outset, Floats, Floats]:
    """The seat's outsets, the worth of each result, and the chance that each proved to have.

    That is part luck. What Master saw at its turns has less of it, but takes the tactics on trust.
    """
    *turns, last = replayed(notes.deals, notes.cards)
    worths, gifts = worths_of(notes.ends[:, seat]), notes.gifts.T
    won = worths[np.arange(len(last)), as_played(last).results(notes.deals, seat)]
    for place in range(len(turns) - 1, 0, -1):
        seen = np.fmax.reduce(notes.values[:, place], axis=1).clip(0, 1)
        is_seen = in_turn(turns[place], seat) & ~np.isnan(seen)
        won = np.where(is_seen, seen + hindsight * (won - seen), won)
    rows: Ints = np.arange(len(won))
    leads = np.full_like(rows, NO_LEAD)
    if seat == DEALER:
        return outsets(seat, notes.deals, leads), worths, won - gifts[PONE] - gifts[-1]
    rows, leads, won = np.tile(rows, 2), np.append(leads, notes.cards[:, 0]), won - gifts[DEALER]
    return (
        outsets(seat, notes.deals.taken(rows), leads),
        worths[rows],
        np.append(won + gifts[-1], won),
    )


def corrected(
    before: Sequence[Network], notes: Notes, chance: np.random.Generator
) -> list[Network]:
    """Each seat's results, taught how Master fares.

    Its deals are too few to show how often each result comes. So the winning chance moves, and the
    rest is held as near as it can be to what it was.
    """
    results = _copies(before)
    for batch, rate in _batches(notes, _RESULTS_PASSES, _RESULTS_RATE, chance):
        for seat in SEATS:
            cases, worths, won = how_it_went(batch, seat, _HINDSIGHT)
            inputs = result_inputs(dealer := seat == DEALER, cases)
            activations = results[seat].network.activations(inputs)
            errors = results_errors(result_chances(dealer, cases, activations[-1]), worths, won)
            errors -= result_chances(dealer, cases, before[seat](inputs))
            results[seat].learn(activations, errors, rate)
    return [learner.network for learner in results]
