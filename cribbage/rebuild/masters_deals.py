"""Last-street deals that Master itself plays, by a draft of the table, with all that it thought.

They cost a hundred times what the networks' own deals do, and show where those go wrong.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.endgame import MINE, THEIRS
from cribbage.analysis.outlook import crib_after, outcomes, with_the_crib
from cribbage.analysis.ranks import RANK_COUNT, row_of
from cribbage.analysis.tables import Floats, Ints, Table
from cribbage.arena.workers import worker_pool
from cribbage.cards import Card, Hand
from cribbage.players.holdings import MOST_HELD
from cribbage.players.judge import against_master, judge_discards, ranked
from cribbage.players.simple import only_choice
from cribbage.players.stakes import standing
from cribbage.players.watching import holes_to_go
from cribbage.rebuild.recipe import Progress, one_deal
from cribbage.rebuild.self_play import DEALER, PONE, SEATS, Deals
from cribbage.rebuild.street_keeps import stake
from cribbage.rules import LAST_STREET, LONG_GAME
from cribbage.scoring import count_hand
from cribbage.support.threads import one_thread
from cribbage.view import View

CARDS = 2 * MOST_HELD
_AT_A_TIME = 500
_NEAR = 15
"""Few deals begin with more holes than this to go, as the play seldom decides them."""
_CURIOUS = 0.4
"""The share of discards and leads that are drawn from the good ones, to find out their worth."""
_GOOD = 0.04
"""Each loss of this much chance makes one less likely to be drawn, by 1 in log odds."""


class Notes(NamedTuple):
    """Each has a row for every deal. Seats are as in `self_play`."""

    deals: Deals
    cards: Ints
    """[deal, place]: the ranks laid, and -1 once the play is over."""
    values: Floats
    """[deal, place, rank]: the chance that Master saw in it. NaN if it was not thought about."""
    ends: Floats
    """[deal, seat, its pegging, the other's pegging and hand]: the seat's chance after those."""
    gifts: Floats
    """[deal, choice]: the chance given up with pone's discard, the dealer's, and the lead."""


def together(parts: Sequence[Notes]) -> Notes:
    deals, *others = zip(*parts, strict=True)
    columns = zip(*deals, strict=True)
    return Notes(Deals(*map(np.concatenate, columns)), *map(np.concatenate, others))


class _Noting:
    """Master in both seats of one deal. Each knows the other, and so does not hedge."""

    def __init__(self, seed: str) -> None:
        self._chance = random.Random(f"{seed}/curious")
        self.splits: dict[int, tuple[Hand, Hand]] = {}
        self.outset: list[View] = []
        self.cards: list[int] = []
        self.values = np.full((CARDS, RANK_COUNT), np.nan, dtype=np.float32)
        self.gifts = np.zeros(len(SEATS) + 1)

    def _drawn(self, chances: Sequence[float], choice: int) -> int:
        """The place of one of these, which come best first."""
        losses, place = chances[0] - np.array(chances), 0
        if self._chance.random() < _CURIOUS:
            (place,) = self._chance.choices(range(len(losses)), np.exp(-losses / _GOOD).tolist())
        self.gifts[choice] = losses[place]
        return place

    def discard(self, view: View) -> Hand:
        options = judge_discards(view)
        gone = options[self._drawn([it.win or 0 for it in options], int(view.owns_crib))].cards
        self.splits[view.seat] = tuple(card for card in view.hand if card not in gone), gone
        return gone

    def play(self, view: View) -> Card:
        place = len(self.cards)
        if not place:
            kept, gone = self.splits[view.dealer]
            self.outset = [
                view,
                replace(view, seat=view.dealer, hand=kept, laid_away=gone, legal=()),
            ]
        if not (card := only_choice(view)):
            values = against_master(view)
            self.values[place, list(values)] = list(values.values())
            order = ranked(view, values, as_chances=True)
            card = order[0 if place else self._drawn([values[it.rank - 1] for it in order], -1)]
        self.cards.append(card.rank - 1)
        return card


def noted(seed: str, start: Sequence[int]) -> Notes | None:
    """One deal from (the dealer's score, pone's), unless his heels ends it."""
    one_deal(master := _Noting(seed), seed, start)
    if not (views := master.outset):
        return None
    starter = views[PONE].starter
    assert starter
    shows, ends = [count_hand(view.hand, starter).total for view in views], []
    for view, show in zip(views, shows, strict=True):
        after = outcomes(view.owns_crib, standing(view), view.rules)[show:]
        crib = crib_after(view.laid_away, starter, view.owns_crib)
        ends.append(with_the_crib(after, crib, view.owns_crib, MINE, THEIRS))
    deal = (
        holes_to_go(views[PONE]),
        [row_of(view.hand) for view in views],
        [row_of(view.laid_away) for view in views],
        shows,
        [False for _ in SEATS],
        starter.rank - 1,
        count_hand(views[PONE].laid_away + views[DEALER].laid_away, starter, crib=True).total,
    )
    cards = master.cards + [-1] * (CARDS - len(master.cards))
    others = cards, master.values, ends, master.gifts
    return Notes(Deals(*(np.array([it]) for it in deal)), *(np.array([it]) for it in others))


@one_thread()
def noted_by(table: Table, seeds: Sequence[str]) -> Notes:
    """A deal for each seed, mostly from where the game is in the balance and the end is near."""
    wins, street = np.zeros((LONG_GAME, LONG_GAME), dtype=np.float32), table["dealer_wins"]
    wins[-LAST_STREET:, -LAST_STREET:] = street[::-1, ::-1].clip(0, 1)
    nearness = 1 / (1 + (np.arange(LAST_STREET) / _NEAR) ** 4)
    odds, found = (stake(street) * np.outer(nearness, nearness)).ravel().tolist(), []
    with tables.trying(endgame=table, winning={"dealer_wins": wins}):
        for seed in seeds:
            (cell,) = random.Random(seed).choices(range(len(odds)), odds)
            found.append(noted(seed, [LONG_GAME - 1 - it for it in divmod(cell, LAST_STREET)]))
    return together([notes for notes in found if notes])


def masters_deals(table: Table, numbers: range, progress: Progress) -> Notes:
    seeds = [f"endgame/{number}" for number in numbers]
    batches = [seeds[first : first + _AT_A_TIME] for first in range(0, len(seeds), _AT_A_TIME)]
    with worker_pool() as pool:
        done = pool.map(partial(noted_by, table), batches)
        return together(list(progress(done, total=len(batches))))
