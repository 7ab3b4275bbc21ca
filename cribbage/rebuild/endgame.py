"""The last street, learned by self-play.

First the networks play themselves, in rounds: each deals hands at every score, keeps from them by
the networks as they stand, plays them out, and learns (`teaching`). Then Master plays itself by a
draft of the table, and the networks learn what it does and how that turns out (`imitation`).

The chance from each score, and how often each hand is kept there, follow from the results.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.endgame import (
    RESULTS,
    Outset,
    result_inputs,
)
from cribbage.analysis.network import Network, layer_names, trained
from cribbage.analysis.ranks import unseen_ranks, ways
from cribbage.analysis.tables import Floats, Table
from cribbage.players.tactics import OUTPUTS, Turns, sight
from cribbage.rebuild.imitation import corrected, imitated
from cribbage.rebuild.learning import Learner, untaught
from cribbage.rebuild.masters_deals import masters_deals, noted_by, together
from cribbage.rebuild.recipe import Progress, Recipe
from cribbage.rebuild.self_play import DEALER, PONE, SEATS, Deals, play
from cribbage.rebuild.street_keeps import (
    dealt,
    over_every_deal,
    results_at,
    scores_in_blocks,
    stake,
    worth_at,
)
from cribbage.rebuild.teaching import Round, teach
from cribbage.rules import LAST_STREET, STANDARD
from cribbage.support.threads import one_thread

_ROUNDS = (Round(400_000, 0.02, 0.03), Round(1_700_000, 0.012, 0.015), Round(6_000_000, 0, 0.008))
_LIKE_MASTER = Round(2_600_000, 0, 0.005, like_master=True)
_MASTERS_DEALS = (range(14_000), range(14_000, 37_000), range(37_000, 75_000))
"""Each lot is played by what all the earlier ones have taught."""
_TACTICS_WIDTH, _RESULTS_WIDTH = 96, 160
_PATTERNS = 128
"""How often each hand is kept, at every score, is stored as a mix of this many patterns."""
_NEARNESS = 1 / np.outer(np.arange(LAST_STREET) + 5, np.arange(LAST_STREET) + 5)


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
    share = stake(wins) * _NEARNESS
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


def _learners(chance: np.random.Generator) -> tuple[list[Learner], list[Learner]]:
    one = np.ones(1, dtype=np.intp)
    seen = sight(Turns(*[one] * len(Turns._fields))).inputs.shape[1]
    known = [result_inputs(seat == DEALER, Outset(*[one] * len(Outset._fields))) for seat in SEATS]
    return (
        [Learner(untaught(seen, _TACTICS_WIDTH, OUTPUTS, chance)) for _ in SEATS],
        [Learner(untaught(it.shape[1], _RESULTS_WIDTH, RESULTS, chance)) for it in known],
    )


def _table(tactics: Sequence[Network], results: Sequence[Network], found: Survey) -> Table:
    by_chance = ways(STANDARD.hand_size, unseen_ranks(()))
    by_chance /= by_chance.sum()
    # Square roots, so that what is lost is spread evenly over likely and unlikely keeps.
    roots = np.sqrt(found.keeps)
    # Keeps change most from score to score near home, so those scores have most say.
    weighted = (roots * np.sqrt(_NEARNESS)[..., None]).reshape(-1, len(by_chance))
    patterns = np.linalg.svd(weighted, full_matrices=False).Vh[:_PATTERNS]
    table: Table = {
        "dealer_wins": found.wins.astype(np.float32),
        # Rounded to few values, which halves what a phone has to download.
        "keep_mixes": (1024 * roots @ patterns.T).round() / 1024,
        "keep_patterns": (32 * patterns / np.sqrt(by_chance)).round() / 32,
    }
    for name, networks in (("tactics", tactics), ("results", results)):
        for seat in SEATS:
            names = layer_names(name, seat == DEALER)
            table |= dict(zip(names, networks[seat].layers, strict=True))
    return {key: it if key == "dealer_wins" else it.astype(np.float16) for key, it in table.items()}


@one_thread()
def _build(progress: Progress) -> Table:
    chance = np.random.default_rng(0)
    learners = _learners(chance)
    tactics, results = ([learner.network for learner in pair] for pair in learners)
    wins = _first_guess()
    for stage in _ROUNDS:
        found = survey([None] * 2 if stage is _ROUNDS[0] else results, wins, stage.deals, chance)
        teach(*learners, found.deals, wins := found.wins, stage, chance, progress)
    table, lots = _table(tactics, results, survey(results, wins, 0, chance)), []
    for numbers in _MASTERS_DEALS:
        lots.append(masters_deals(table, numbers, progress))
        notes = together(lots)
        masters = imitated(tactics, notes, chance)
        if len(lots) == 1:
            found = survey(results, wins, _LIKE_MASTER.deals, chance)
            players = [Learner(network) for network in masters]
            teach(players, learners[1], found.deals, found.wins, _LIKE_MASTER, chance, progress)
        truer = corrected(results, notes, chance)
        table = _table(masters, truer, survey(truer, table["dealer_wins"].astype(float), 0, chance))
    return table


def _probe() -> Floats:
    chance, holes, wins = np.random.default_rng(0), (7, 5), tables.load("endgame")["dealer_wins"]
    results = [trained("results", seat == DEALER) for seat in SEATS]
    worths = [worth_at(it, holes, results_at(it, holes, results[it]), wins) for it in SEATS]
    deals = dealt(12, holes, worths, chance).taken(np.arange(8))
    played = play(deals, [trained("tactics", seat == DEALER) for seat in SEATS], chance)
    figures = [over_every_deal(seat, worths[seat])[0] for seat in SEATS]
    notes = noted_by(tables.load("endgame"), [f"endgame/probe/{number}" for number in range(3)])
    figures += np.nanmean(notes.values[:, 1], axis=1).tolist()
    # Scaled down, as the last digits differ from one processor to another.
    figures += [*played.dealer_wins(deals, wins)[:8], *played.pegged[:8].flat]
    return np.array([figure / 100 for figure in figures])


ENDGAME = Recipe("endgame", "how to keep and play in the last street", _build, _probe)
