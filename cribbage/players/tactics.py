"""Which card a good player lays, in a deal that began in the last street.

A network, taught by self-play (`rebuild.endgame`), looks at what both seats can see, and gives
weights like those of `Habits`: for the cards that a card is held with, and for how far short of the
game hole the hand leaves its holder. So one look serves for every hand that they might hold.

Master also reads my cards, and sets traps that no small network foresees. So the odds lean further
towards the cards that would hurt me (`face_up`).
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.endgame import HOLES
from cribbage.analysis.network import trained
from cribbage.analysis.ranks import JACK_RANK, RANK_COUNT, multiset_counts, multisets
from cribbage.analysis.tables import Floats, Ints
from cribbage.players.face_up import face_up
from cribbage.players.habits import NOTHING, TO_WIN, fitted_habits, situation
from cribbage.players.holdings import (
    FIRST,
    MOST_HELD,
    NO_CARDS,
    by_slot,
    holding_of,
    holdings,
    of_size,
)
from cribbage.players.lines import HAND, SHOWN, STATE, TALLY, one_node
from cribbage.players.piles import VALUES, piles
from cribbage.players.tallies import MINE, THEIRS, shows_with
from cribbage.players.watching import street_holes, watch
from cribbage.rules import HEELS, LAST_STREET, MAX_COUNT
from cribbage.support.caches import workings
from cribbage.view import View

_NEEDS = np.array([0, 1, 2, 3, 4, 4, 5, 5, 5, 6])
"""[holes that the hand leaves to go]: the group of players who behave alike."""
NEEDS = int(_NEEDS[-1]) + 1
TRAITS = 3
COMPANY = RANK_COUNT**2
OUTPUTS = COMPANY + NEEDS * (RANK_COUNT + TRAITS)
_ROOMS = np.eye(MAX_COUNT + 1, dtype=np.float32)
_MOST_ON_A_CARD = 8
FIRMNESS = 0.16
"""Scales the log odds of habit and network. They are far less sure of Master than of themselves."""
INSIGHT = 4.0
"""The log odds that a card gains by turning my certain win into a certain loss, set so that the
chances come true in self-play. Their first card gains nothing: too little has been seen by then."""
FIRMEST = 15
"""In log odds: a card that ends the game must still outweigh any other."""


class Turns(NamedTuple):
    """What both seats can see when one is to lay a card, for many cases. Cards are holdings."""

    state: Ints
    holes: Ints
    other_holes: Ints
    laid: Ints
    other_laid: Ints


class Sight(NamedTuple):
    inputs: Floats
    traits: Floats
    """[turn, trait, rank]: what it pegs, what a reply pegs, and how often that pegs out."""


@cache
def rank_counts() -> Floats:
    """[holding, rank]"""
    return np.concatenate([multiset_counts(n) for n in range(MOST_HELD + 1)], dtype=np.float32)


def sight(turns: Turns) -> Sight:
    table = piles()
    after = table.after.take(turns.state, axis=0)[:, :RANK_COUNT]
    traits = np.empty((len(after), TRAITS, RANK_COUNT), dtype=np.float32)
    traits[:, 0] = table.points.take(turns.state, axis=0)[:, :RANK_COUNT].clip(max=6) / 2
    traits[:, 1] = table.danger.take(after)
    needed = turns.other_holes.clip(1, _MOST_ON_A_CARD) - 1
    traits[:, 2] = _replies_that_peg()[after, needed[:, None]] / 2
    traits *= table.room.take(after)[:, None] < table.room.take(turns.state)[:, None, None]
    columns = [
        traits.reshape(len(after), -1),
        _ROOMS.take(table.room.take(turns.state), axis=0),
        *(HOLES.take(it.clip(1, LAST_STREET), axis=0) for it in (turns.holes, turns.other_holes)),
        *(rank_counts().take(laid, axis=0) for laid in (turns.laid, turns.other_laid)),
    ]
    return Sight(np.hstack(columns), traits)


@tables.derived
def _replies_that_peg() -> Ints:
    """[state, points - 1]: how many ranks peg at least so many."""
    points = piles().points[:, :RANK_COUNT]
    at_least = [(points > less).sum(axis=1, dtype=np.int8) for less in range(_MOST_ON_A_CARD)]
    return np.column_stack(at_least)


def needs_of(holes: Ints, shows: Ints) -> Ints:
    return _NEEDS.take(holes - shows, mode="clip")


def weights_in(outputs: Floats, traits: Floats) -> tuple[Floats, Floats]:
    """The log odds that the board adds: [turn, rank held, rank laid], and [turn, need, rank]."""
    company = outputs[:, :COMPANY].reshape(-1, RANK_COUNT, RANK_COUNT)
    weights = outputs[:, COMPANY:].reshape(len(outputs), NEEDS, -1)
    return company, weights[..., :RANK_COUNT] + weights[..., RANK_COUNT:] @ traits


def pegging_out(turns: Turns) -> Floats:
    """[turn, rank]: what multiplies the odds of a card, so that one which ends the game is laid."""
    wins = piles().points.take(turns.state, axis=0)[:, :RANK_COUNT] >= turns.holes[:, None]
    return np.where(wins, np.float32(TO_WIN**3), np.float32(1))


class Tactics(NamedTuple):
    """What one seat expects of the other, from one moment of such a deal."""

    opponent: "_Opponent"
    tally: int
    """What has been pegged so far."""
    past: list[Floats]
    """For each card that they have laid, [multiset that it left]: its chance from that hand."""

    def ahead(self, nodes: Ints, size: int) -> Floats:
        """[node, rank, multiset that it leaves]: the chance that they lay it from that hand, at
        turns to come. The tallies count from now."""
        nodes = nodes.copy()
        nodes[TALLY] = self.opponent.face_up.settled(nodes[TALLY] + self.tally)
        return self.opponent.chances(nodes, size)


class _Opponent:
    """The same for a whole play, which began with (my holes, theirs) to go."""

    def __init__(
        self, dealer: bool, kept: int, starter: int | None, holes: tuple[int, int]
    ) -> None:
        self._network, self._holes = trained("tactics", not dealer), holes
        self._shows, self._laid = shows_with(starter), _laid_from(kept)
        self.face_up = face_up(dealer, holes, self._shows.item(kept), starter)
        self._turns: dict[tuple[int, ...], Floats] = {}

    def at_turn(self, state: int, hand: int, shown: int, tally: int, size: int) -> Floats:
        """`chances` at a turn that is past, and so is asked about at each of mine."""
        if (turn := (state, hand, shown, tally)) not in self._turns:
            self._turns[turn] = self.chances(one_node(*turn), size)[0]
        return self._turns[turn]

    def chances(self, nodes: Ints, size: int) -> Floats:
        states, (mine, theirs) = nodes[STATE], np.divmod(nodes[TALLY], MINE)
        holes = self._holes[1] - theirs, self._holes[0] - mine
        turns = Turns(states, *holes, nodes[SHOWN], self._laid.take(nodes[HAND]))
        log_odds = FIRMNESS * self._leanings(turns, size)
        if 1 < size < MOST_HELD:
            log_odds -= INSIGHT * self.face_up.after_each(nodes, size)
        odds: Floats = np.exp(log_odds.clip(-FIRMEST, FIRMEST, out=log_odds), out=log_odds)
        odds *= (pegging_out(turns) * (piles().room.take(states)[:, None] >= VALUES))[..., None]
        totals = by_slot(odds, size, 0).sum(axis=1) + NOTHING
        odds /= totals.take(holdings().before[size], axis=1)
        return odds

    def _leanings(self, turns: Turns, size: int) -> Floats:
        """[turn, rank, multiset that it leaves]: the log odds of habit and network together."""
        habits, seen, count = fitted_habits(), sight(turns), len(turns.state)
        company, by_need = weights_in(self._network(seen.inputs), seen.traits)
        on_pile = np.log(habits.on_pile.take(turns.state, axis=0) + NOTHING)
        by_need += (on_pile + company.diagonal(axis1=1, axis2=2))[:, None]
        keeps = holdings().adding.take(turns.laid, axis=0)[..., None]
        for ranks in multisets(size - 1).T:
            keeps = holdings().adding.take(keeps * RANK_COUNT + ranks)
        rows = needs_of(turns.holes[:, None, None], self._shows.take(keeps))
        rows += NEEDS * np.arange(count)[:, None, None]
        leanings: Floats = by_need.take(RANK_COUNT * rows + np.arange(RANK_COUNT)[:, None])
        leanings += company.transpose(0, 2, 1) @ rank_counts()[of_size(size - 1)].T
        leanings += np.log(habits.leaving[situation(turns.state[0], size)])
        return leanings


_opponent = workings.keep(4)(_Opponent)


def _laid_from(kept: int) -> Ints:
    """[what is left of that holding]: the cards that have been laid by then."""
    cards, parts = holdings(), [(kept, NO_CARDS)]
    for rank in np.repeat(np.arange(RANK_COUNT), rank_counts()[kept].astype(np.intp)).tolist():
        parts += [(cards.without.item(a, rank), cards.adding.item(b, rank)) for a, b in parts]
    laid = np.zeros(FIRST[-1], dtype=np.int16)
    left, gone = np.transpose(parts)
    laid[left] = gone
    return laid


def tactics_at(view: View) -> Tactics | None:
    if not (at_the_deal := street_holes(view)):
        return None
    holes, starter = list(at_the_deal), view.starter.rank - 1 if view.starter else None
    holes[not view.owns_crib] -= HEELS * (starter == JACK_RANK)
    hand, shown, tally, past = holding_of(view.kept), NO_CARDS, 0, list[Floats]()
    opponent = _opponent(view.owns_crib, hand, starter, (holes[0], holes[1]))
    for seat, card, state, points in watch(view).cards:
        rank = card.rank - 1
        if seat == view.seat:
            hand = holdings().without.item(hand, rank)
        else:
            past.append(opponent.at_turn(state, hand, shown, tally, MOST_HELD - len(past))[rank])
            shown = holdings().adding.item(shown, rank)
        tally += points * (MINE if seat == view.seat else THEIRS)
    return Tactics(opponent, tally, past)
