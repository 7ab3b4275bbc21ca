"""Many keeps for each seat, at one score and with one starter, each played against all the others.

One deal says little about a keep, as the other hand decides most of them. But a plan depends only
on its own seat's cards, so one search for each keep pays for a deal against every other.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.endgame import NO_LEAD, RESULTS, Outset, result_chances
from cribbage.analysis.network import trained
from cribbage.analysis.ranks import DECK_SIZE, JACK_RANK, RANK_COUNT, SUIT_COUNT, multiset_counts
from cribbage.analysis.tables import Floats, Ints, Table
from cribbage.arena.workers import worker_pool
from cribbage.cards import DECK
from cribbage.players.judge import best_play
from cribbage.rebuild.masters_deals import GOOD, playing_by
from cribbage.rebuild.plans import plan, played_by
from cribbage.rebuild.recipe import Progress
from cribbage.rebuild.self_play import DEALER, PONE, SEATS, Deals, Played
from cribbage.rebuild.street_keeps import (
    Worth,
    after_the_crib,
    keep_facts,
    laid_away_last,
    results_at,
    score_in_doubt,
    worth_at,
)
from cribbage.rebuild.teaching import usual_worths
from cribbage.rules import HEELS, LONG_GAME, STANDARD
from cribbage.support.threads import one_thread
from cribbage.view import View

BEST, NEARLY = 36, 12
"""So many of each seat's keeps are the best in their deals. The rest only come near it, and are
played to find out their worth, but never count as the opponent."""
_CHOSEN_FROM = 40
_ANYWHERE = 120
_FINISH, _DECIDED = 14, 0.46
"""Beside the meetings held anywhere, there is one at every score this near home that is not so far
from an even game. Master's choices change from hole to hole there."""
_KEPT = STANDARD.hand_size


class Meeting(NamedTuple):
    holes: Ints
    """[seat]: to go, after any heels."""
    starter: int
    cards: Ints
    """[seat, keep, card]: places in the deck, with the two that are laid away last."""
    pegged: Ints
    """[lead, the dealer's keep, seat], in the order of `leads`."""
    led: Ints
    """[pone's keep]: the rank that Master leads from it."""

    def outsets(self, seat: int) -> Outset:
        return _outsets(seat, self.cards[seat], self.holes, self.starter)

    def leads(self) -> tuple[Ints, Ints]:
        """For every lead from each of pone's keeps: the keep, and the rank."""
        keeps, ranks = multiset_counts(_KEPT)[self.outsets(PONE).keep].nonzero()
        return keeps, ranks

    def deals(self) -> tuple[Deals, Ints]:
        """Every lead against each of the dealer's keeps, and [deal, seat]: whose keeps they are.

        Two keeps may share a card, so they have no crib.
        """
        whose = np.array([*product(self.leads()[0], range(self.cards.shape[1]))])
        known = np.array([self.outsets(seat) for seat in SEATS])[SEATS, :, whose]
        keeps, discards, starters, shows, holes, *_ = known.transpose(2, 0, 1)
        nothing = np.zeros_like(whose)
        return Deals(holes, keeps, discards, shows, nothing, starters[:, 0], nothing[:, 0]), whose

    def odds(self) -> Floats:
        """[pone's keep, the dealer's]: the chance that deals of those ranks share no card."""
        pones, dealers = np.eye(RANK_COUNT, dtype=int)[self.cards // SUIT_COUNT].sum(axis=2)
        left = SUIT_COUNT - (np.arange(RANK_COUNT) == self.starter // SUIT_COUNT)
        taken = np.arange(SUIT_COUNT)
        shares = (left - pones)[:, None, :, None] - taken
        shares = shares.clip(0) / np.maximum(left[:, None] - taken, 1)
        odds: Floats = np.where(taken < dealers[:, :, None], shares, 1).prod(axis=(2, 3))
        return odds

    def lessons(self, seat: int) -> tuple[Ints, Floats]:
        """[case, field of an `Outset`], and [case, result]: how often it came.

        Pone has a case for each lead, and two for Master's choice, which a discard has to foresee.
        """
        (deals, _), (keeps, ranks) = self.deals(), self.leads()
        played = Played(np.arange(len(deals.crib)), self.pegged.reshape(-1, 2).astype(int), [])
        results, cases = played.results(deals, seat).reshape(len(keeps), -1), self.outsets(seat)
        (led,) = (ranks == self.led[keeps]).nonzero()
        if seat == DEALER:
            return np.transpose(cases), _shares(results[led[:BEST]].T, self.odds()[:BEST].T)
        rows = np.concatenate([np.arange(len(keeps)), led, led])
        leads = np.append(ranks, [NO_LEAD] * 2 * len(led))
        cases = Outset(*np.array(cases)[:, keeps[rows]])._replace(lead=leads)
        return np.transpose(cases), _shares(results[rows, :BEST], self.odds()[keeps[rows], :BEST])


def _shares(results: Ints, odds: Floats) -> Floats:
    shares = np.zeros((len(results), RESULTS), dtype=np.float32)
    np.add.at(shares, (np.arange(len(results))[:, None], results), odds / odds.sum(axis=1)[:, None])
    return shares


def _outsets(seat: int, cards: Ints, holes: Ints, starter: int) -> Outset:
    same = np.ones(len(cards), dtype=np.intp)
    keeps, discards, shows = keep_facts(cards, same * starter)
    others = holes[seat] * same, holes[1 - seat] * same, NO_LEAD * same
    return Outset(keeps, discards, starter // SUIT_COUNT * same, shows, *others)


def _keeps(seat: int, worth: Worth, holes: Ints, starter: int, chance: np.random.Generator) -> Ints:
    """The best are spread evenly from the weakest to the strongest, which takes out much luck."""
    order = chance.random((_CHOSEN_FROM * BEST + NEARLY, DECK_SIZE - 1)).argsort(axis=1)
    hands = np.delete(np.arange(DECK_SIZE), starter)[order[:, : STANDARD.cards_dealt]]
    best = laid_away_last(seat, worth, hands[NEARLY:], chance)
    cases, wins = _outsets(seat, best, holes, starter), tables.load("endgame")["dealer_wins"]
    strength = np.vecdot(result_chances(seat == DEALER, cases), usual_worths(seat, cases, wins))
    evenly = strength.argsort(kind="stable")[chance.integers(_CHOSEN_FROM) :: _CHOSEN_FROM]
    return np.vstack([best[evenly], laid_away_last(seat, worth, hands[:NEARLY], chance, GOOD)])


def outset_view(seat: int, places: Ints, holes: Ints, starter: int) -> View:
    cards, scores = tuple(DECK[place] for place in places), tuple((LONG_GAME - holes).tolist())
    return View(seat, DEALER, scores, STANDARD, cards[:_KEPT], cards[_KEPT:], DECK[starter])


def met(holes: Ints, starter: int, cards: Ints) -> Meeting:
    views = [outset_view(seat, it, holes, starter) for seat in SEATS for it in cards[seat]]
    count, wins = cards.shape[1], tables.load("endgame")["dealer_wins"]
    led = np.array([best_play(replace(it, legal=it.hand)).rank - 1 for it in views[:count]])
    found = Meeting(holes, starter, cards, np.zeros(0, dtype=np.int8), led)
    (deals, whose), leads = found.deals(), found.leads()[1].repeat(count)
    whose[:, DEALER] += count
    played = played_by([*map(plan, views)], whose, deals, leads, after_the_crib(DEALER, wins))
    return found._replace(pegged=played.pegged.reshape(-1, count, 2).astype(np.int8))


@one_thread()
def _meeting(table: Table, seed: str, score: Sequence[int]) -> Meeting:
    chance = np.random.default_rng(random.Random(seed).getrandbits(64))
    (dealers, pones), starter, cards = score, int(chance.integers(DECK_SIZE)), []
    heels = HEELS * (starter // SUIT_COUNT == JACK_RANK)
    before = pones, max(dealers, heels + 1)
    holes = np.subtract(before, (0, heels))
    with playing_by(table):
        for seat in SEATS:
            results = results_at(seat, before, trained("results", seat == DEALER))
            worth = worth_at(seat, before, results, table["dealer_wins"])
            cards.append(_keeps(seat, worth, holes, starter, chance))
        return met(holes, starter, np.array(cards))


def meetings(table: Table, progress: Progress) -> list[Meeting]:
    """By a draft of the table."""
    wins = table["dealer_wins"]
    close = (np.argwhere(abs(wins[:_FINISH, :_FINISH] - 0.5) < _DECIDED) + 1).tolist()
    seeds = [f"endgame/meeting/0/{number}" for number in range(_ANYWHERE + len(close))]
    scores = [score_in_doubt(wins, seed) for seed in seeds[:_ANYWHERE]] + close
    with worker_pool() as pool:
        return list(progress(pool.map(partial(_meeting, table), seeds, scores), total=len(seeds)))
