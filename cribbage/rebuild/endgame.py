"""The last street, learned by self-play. Each round deals hands at every score, keeps from them by
the networks as they stand, and plays them out. From that, each seat learns

- its tactics: to lean towards the cards that won more often than the others in the same hand;
- its results: what a keep and a lead really peg and concede, and what the other hand then shows.

The chance from each score, and how often each hand is kept there, follow from the results.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribbage.analysis import tables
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
from cribbage.analysis.network import Network, layer_names, trained
from cribbage.analysis.ranks import unseen_ranks, ways
from cribbage.analysis.tables import Floats, Ints, Table
from cribbage.players.tactics import COMPANY, OUTPUTS, Turns, sight
from cribbage.rebuild.learning import Learner, untaught
from cribbage.rebuild.recipe import Progress, Recipe
from cribbage.rebuild.self_play import DEALER, PONE, SEATS, Choices, Deals, Played, play
from cribbage.rebuild.street_keeps import (
    after_the_crib,
    dealt,
    over_every_deal,
    results_at,
    scores_in_blocks,
    stake,
    worth_at,
)
from cribbage.rules import LAST_STREET, STANDARD
from cribbage.support.threads import one_thread


class Round(NamedTuple):
    """Each rate of learning falls to nothing by the end of the round."""

    deals: int
    tactics_rate: float
    """At 0 the tactics stay as they are, and only the leads are tried in turn."""
    results_rate: float


_ROUNDS = (Round(400_000, 0.02, 0.03), Round(1_700_000, 0.012, 0.015), Round(6_000_000, 0, 0.008))
_AT_A_TIME = 1000
_TACTICS_WIDTH, _RESULTS_WIDTH = 96, 160
_LOYALTY = 0.008
"""In an even game, the winning chance that it takes to move a habit by one in log odds."""
_CURIOSITY = 0.4
"""Added to each card's chance in weighing its result. Learning only from likely cards lets the log
odds drift, until the tactics are sure of themselves and wrong."""
_FOR_THE_WIN = 10
"""How much more a result's worth matters than getting the result itself right."""
_AGAINST_ODD = 0.4
"""How much a deal against a random keep counts towards the tactics."""
_PATTERNS = 48
"""How often each hand is kept, at every score, is stored as a mix of this many patterns."""


class Survey(NamedTuple):
    wins: Floats
    """[dealer's holes - 1, pone's - 1]: the dealer's chance before the deal."""
    keeps: Floats
    """[seat, its holes - 1, the other's - 1, keep]: how often it is kept."""
    deals: Deals


def _first_guess() -> Floats:
    holes = np.arange(LAST_STREET)
    guess: Floats = 1 / (1 + np.exp(np.subtract.outer(holes, holes) / 5))
    return guess


def survey(
    results: Sequence[Network | None], wins: Floats, deals: int, chance: np.random.Generator
) -> Survey:
    """Goes through the scores. Most `deals` go where the game is in the balance and the end is
    near. With none to make there is time to look more closely."""
    nearness = 1 / (np.arange(LAST_STREET) + 5)
    share = stake(wins) * np.outer(nearness, nearness)
    counts, wins = np.ceil(deals * share / share.sum()).astype(int), wins.copy()
    keeps, made = np.zeros((2, *wins.shape, len(ways(STANDARD.hand_size, unseen_ranks(()))))), []
    for middle, scores in scores_in_blocks(rough=deals > 0):
        found = [results_at(seat, middle, results[seat]) for seat in SEATS]
        for holes in scores:
            pone, dealer = holes[PONE] - 1, holes[DEALER] - 1
            worths = [worth_at(seat, holes, found[seat], wins) for seat in SEATS]
            made.append(dealt(max(1, counts[dealer, pone]), holes, worths, chance))
            if results[PONE] is not None:
                pones, keeps[PONE, pone, dealer] = over_every_deal(PONE, worths[PONE])
                dealers, keeps[DEALER, dealer, pone] = over_every_deal(DEALER, worths[DEALER])
                # What each seat's estimate leaves out, or hopes for, cancels.
                wins[dealer, pone] = (dealers + 1 - pones) / 2
    return Survey(wins, keeps, Deals(*map(np.concatenate, zip(*made, strict=True))))


def tactics_errors(choices: Choices, gains: Floats, weights: Floats) -> Floats:
    """The slope, for each output, of straying from habit less the `gains[turn, rank]` expected."""
    gains = gains - _LOYALTY * choices.added
    heed = choices.chances + _CURIOSITY * (choices.lines >= 0)
    gains -= (heed * gains).sum(axis=1, keepdims=True) / heed.sum(axis=1, keepdims=True)
    by_rank = (-weights[:, None] * heed * gains).astype(np.float32)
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
    inputs = [np.concatenate(layer) for layer in zip(*(it.activations for it in mine), strict=True)]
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
    of = deals.taken(played.deals[lines])
    is_known = (chance.random(len(deals.crib)) < 0.8)[played.deals[lines]]
    discards = np.where(is_known, of.discards[:, seat], NO_DISCARD)
    holes = of.holes[:, seat], of.holes[:, 1 - seat]
    cases = Outset(of.keeps[:, seat], discards, of.starter, of.shows[:, seat], *holes, leads)
    return cases, played.results(deals, seat)[lines]


def results_errors(chances: Floats, results: Ints, worths: Floats) -> Floats:
    """The slope of the surprise at each result, and of the error in the winning chance shown."""
    each = np.arange(len(results))
    shown = np.einsum("cr,cr->c", chances, worths)
    error = _FOR_THE_WIN * (shown - worths[each, results]) / (shown * (1 - shown) + 0.02)
    errors: Floats = chances * (1 + error[:, None] * (worths - shown[:, None]))
    errors[each, results] -= 1
    return errors


def _learn_results(
    learner: Learner, seat: int, cases: Outset, results: Ints, wins: Floats, rate: float
) -> None:
    ends = sliding_window_view(after_the_crib(seat, wins), (MINE, THEIRS))
    worths = np.zeros((len(results), RESULTS), dtype=np.float32)
    played = ends[LAST_STREET - cases.my_holes + cases.show, LAST_STREET - cases.their_holes]
    worths[:, :I_PEG_OUT], worths[:, I_PEG_OUT] = played.reshape(len(results), -1), 1
    activations = learner.network.activations(result_inputs(seat == DEALER, cases))
    chances = result_chances(seat == DEALER, cases, activations[-1])
    learner.learn(activations, results_errors(chances, results, worths), rate)


def _learners(chance: np.random.Generator) -> tuple[list[Learner], list[Learner]]:
    one = np.ones(1, dtype=np.intp)
    seen = sight(Turns(*[one] * len(Turns._fields))).inputs.shape[1]
    known = [result_inputs(seat == DEALER, Outset(*[one] * len(Outset._fields))) for seat in SEATS]
    return (
        [Learner(untaught(seen, _TACTICS_WIDTH, OUTPUTS, chance)) for _ in SEATS],
        [Learner(untaught(it.shape[1], _RESULTS_WIDTH, RESULTS, chance)) for it in known],
    )


def _table(tactics: list[Learner], results: list[Learner], found: Survey) -> Table:
    by_chance = ways(STANDARD.hand_size, unseen_ranks(()))
    by_chance /= by_chance.sum()
    # Square roots, so that what is lost is spread evenly over likely and unlikely keeps.
    mixes, sizes, patterns = np.linalg.svd(np.sqrt(found.keeps).reshape(-1, len(by_chance)), False)
    table: Table = {
        "dealer_wins": found.wins.astype(np.float32),
        "keep_mixes": (mixes * sizes)[:, :_PATTERNS].reshape(2, *found.wins.shape, -1),
        "keep_patterns": patterns[:_PATTERNS] / np.sqrt(by_chance),
    }
    for name, learners in (("tactics", tactics), ("results", results)):
        for seat in SEATS:
            names = layer_names(name, seat == DEALER)
            table |= dict(zip(names, learners[seat].network.layers, strict=True))
    return {key: it if key == "dealer_wins" else it.astype(np.float16) for key, it in table.items()}


def teach(
    tactics: list[Learner],
    results: list[Learner],
    found: Survey,
    stage: Round,
    chance: np.random.Generator,
    progress: Progress,
) -> None:
    order = chance.permutation(len(found.deals.crib))
    batches = np.array_split(order, len(order) // _AT_A_TIME)
    shares = np.linspace(1, 0, len(batches)).tolist()
    for rows, share in progress(zip(batches, shares, strict=True), total=len(batches)):
        tactics_rate, rate = share * stage.tactics_rate, share * stage.results_rate
        deals, players = found.deals.taken(rows), [learner.network for learner in tactics]
        played = play(deals, players, chance, branching=8 if stage.tactics_rate else 1)
        for seat in SEATS:
            if stage.tactics_rate:
                _learn_tactics(tactics[seat], seat, deals, played, found.wins, tactics_rate)
            _learn_results(
                results[seat], seat, *lessons(seat, deals, played, chance), found.wins, rate
            )


@one_thread()
def _build(progress: Progress) -> Table:
    chance = np.random.default_rng(0)
    tactics, results = _learners(chance)
    wins, networks = _first_guess(), [learner.network for learner in results]
    for stage in _ROUNDS:
        found = survey([None] * 2 if stage is _ROUNDS[0] else networks, wins, stage.deals, chance)
        teach(tactics, results, found, stage, chance, progress)
        wins = found.wins
    return _table(tactics, results, survey(networks, wins, 0, chance))


def _probe() -> Floats:
    chance, holes, wins = np.random.default_rng(0), (7, 5), tables.load("endgame")["dealer_wins"]
    results = [trained("results", seat == DEALER) for seat in SEATS]
    worths = [worth_at(it, holes, results_at(it, holes, results[it]), wins) for it in SEATS]
    deals = dealt(12, holes, worths, chance).taken(np.arange(8))
    played = play(deals, [trained("tactics", seat == DEALER) for seat in SEATS], chance)
    figures = [over_every_deal(seat, worths[seat])[0] for seat in SEATS]
    # Scaled down, as the last digits differ from one processor to another.
    figures += [*played.dealer_wins(deals, wins)[:8], *played.pegged[:8].flat]
    return np.array([figure / 100 for figure in figures])


ENDGAME = Recipe("endgame", "how to keep and play in the last street", _build, _probe)
