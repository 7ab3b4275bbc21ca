"""Plays thousands of last-street deals at once. Seat 0 is pone and seat 1 deals.

At each choice, every card that was not chosen is played out too, against the same hidden cards.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cribbage.analysis.endgame import I_PEG_OUT, MINE, THEIRS, THEY_PEG_OUT
from cribbage.analysis.network import Network
from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.players.habits import OPENING, fitted_habits
from cribbage.players.holdings import FIRST, MOST_HELD, NO_CARDS, holdings
from cribbage.players.piles import EMPTY, END_COUNT, piles
from cribbage.players.tactics import Turns, bends, bent, needs_of, rank_counts, sight

PONE, DEALER = SEATS = 0, 1


class Deals(NamedTuple):
    """Deals as the play begins, [deal] or [deal, seat]. Cards are rows of `multisets`."""

    holes: Ints
    """To go, after any heels."""
    keeps: Ints
    discards: Ints
    shows: Ints
    odd: Ints
    """Whether the keep was made at random, to find out what such keeps are worth."""
    starter: Ints
    crib: Ints

    def taken(self, rows: Ints) -> "Deals":
        return Deals(*(part.take(rows, axis=0).astype(np.intp) for part in self))


class Choices(NamedTuple):
    """Some turns of one seat, and how its network saw them."""

    seat: int
    activations: list[Floats]
    deals: Ints
    traits: Floats
    held: Floats
    needs: Ints
    added: Floats
    chances: Floats
    lines: Ints
    """[turn, rank]: the line in which it was laid, or -1."""


class Played(NamedTuple):
    """Every line. The first are the deals as they were really played, in order."""

    deals: Ints
    pegged: Ints
    """[line, seat]"""
    choices: list[Choices]

    def results(self, deals: Deals, seat: int) -> Ints:
        """[line]: as `analysis.endgame` numbers them."""
        out = self.pegged >= deals.holes[self.deals]
        theirs = self.pegged[:, 1 - seat] + deals.shows[self.deals, 1 - seat]
        usual = self.pegged[:, seat].clip(max=MINE - 1) * THEIRS + theirs.clip(max=THEIRS - 1)
        return np.select([out[:, seat], out[:, 1 - seat]], [I_PEG_OUT, THEY_PEG_OUT], usual)

    def dealer_wins(self, deals: Deals, next_dealers: Floats) -> Floats:
        """[line], given the next dealer's chance by [their holes - 1, the other's - 1]."""
        left = deals.holes[self.deals] - self.pegged
        pone, dealer = (left - deals.shows[self.deals]).T
        dealer = dealer - deals.crib[self.deals]
        later = 1 - next_dealers[(pone - 1).clip(0), (dealer - 1).clip(0)]
        return np.select([left[:, DEALER] <= 0, pone <= 0, dealer <= 0], [1, 0, 1], later)


# The lines are one array, with a row for each. The last three names each begin a pair of columns.
_DEAL, _STATE, _TURN, _HELD, _LAID, _PEGGED = 0, 1, 2, 3, 5, 7
_OVER = -1


def play(
    deals: Deals, tactics: Sequence[Network], chance: np.random.Generator, branching: int = 8
) -> Played:
    """Other cards are tried for the first `branching` cards of each play."""
    count = len(deals.crib)
    lines = np.zeros((count, _PEGGED + 2), dtype=np.intp)
    lines[:, _DEAL], lines[:, _HELD:_LAID] = np.arange(count), FIRST[MOST_HELD] + deals.keeps
    noted = []
    for card, luck in enumerate(chance.random((2 * MOST_HELD, count), dtype=np.float32)):
        ranks = np.zeros(len(lines), dtype=np.intp)
        for seat in SEATS:
            (turns,) = (lines[: len(ranks), _TURN] == seat).nonzero()
            rooms = piles().room.take(lines[turns, _STATE])
            moves = holdings().moves[lines[turns, _HELD + seat], rooms]
            ranks[turns], turns = moves[:, 0], turns[moves[:, 1] >= 0]
            if not len(turns):
                continue
            choices = choices_in(lines[turns], deals, seat, tactics[seat])
            sums = choices.chances.cumsum(axis=1)
            ranks[turns] = (sums <= (luck[choices.deals] * sums[:, -1])[:, None]).sum(axis=1)
            if card < branching and (real := turns.searchsorted(count)):
                untried = choices.chances[:real] > 0
                untried[np.arange(real), ranks[turns[:real]]] = False
                rows, others = untried.nonzero()
                choices.lines[np.arange(real), ranks[turns[:real]]] = turns[:real]
                choices.lines[rows, others] = len(lines) + np.arange(len(rows))
                noted.append(_first(choices, real))
                branches = after_laying(lines[turns[rows]], others, deals)
                lines = np.concatenate([lines, branches])
        (playing,) = (lines[: len(ranks), _TURN] != _OVER).nonzero()
        lines[playing] = after_laying(lines[playing], ranks[playing], deals)
    return Played(lines[:, _DEAL], lines[:, _PEGGED:], noted)


def choices_in(lines: Ints, deals: Deals, seat: int, network: Network) -> Choices:
    deal, state, hands = lines[:, _DEAL], lines[:, _STATE], lines[:, _HELD + seat]
    holes = deals.holes[deal] - lines[:, _PEGGED:]
    laid = lines[:, _LAID + seat], lines[:, _LAID + 1 - seat]
    turns = Turns(state, holes[:, seat], holes[:, 1 - seat], *laid)
    seen, held = sight(turns), rank_counts().take(hands, axis=0)
    activations = network.activations(seen.inputs)
    needs = needs_of(turns.holes, deals.shows[deal, seat])
    added = bends(activations[-1], seen.traits, held[:, None], needs[:, None])
    habits = fitted_habits()
    if laid[0][0] == laid[1][0] == NO_CARDS:
        in_hand = habits.in_hand[OPENING].take(hands - FIRST[MOST_HELD], axis=0)
    else:
        in_hand = habits.by_holding.take(hands, axis=0)
    chances = bent(added, habits.on_pile.take(state, axis=0), in_hand[:, None], turns)[:, 0]
    tried = np.full((len(lines), RANK_COUNT), -1)
    return Choices(seat, activations, deal, seen.traits, held, needs, added[:, 0], chances, tried)


def _first(choices: Choices, count: int) -> Choices:
    arrays = {name: getattr(choices, name)[:count] for name in Choices._fields[2:]}
    return Choices(choices.seat, [layer[:count] for layer in choices.activations], **arrays)


def after_laying(lines: Ints, ranks: Ints, deals: Deals) -> Ints:
    """Each line once its card is laid, and any go is taken."""
    table, cards = piles(), holdings()
    each, seat, state = np.arange(len(lines)), lines[:, _TURN].copy(), lines[:, _STATE]
    mine, theirs = cards.without[lines[each, _HELD + seat], ranks], lines[each, _HELD + 1 - seat]
    lines[each, _HELD + seat] = mine
    lines[each, _LAID + seat] = cards.adding[lines[each, _LAID + seat], ranks]
    points, state = table.points[state, ranks], table.after[state, ranks]
    they_can, i_can = (cards.lowest.take(hand) <= table.room.take(state) for hand in (theirs, mine))
    ended = ~(they_can | i_can)
    lines[each, _PEGGED + seat] += points + ended * table.points[state, END_COUNT]
    lines[:, _STATE] = np.where(ended, EMPTY, state)
    lines[:, _TURN] = np.where(they_can | ended & (theirs != NO_CARDS), 1 - seat, seat)
    is_out = lines[each, _PEGGED + seat] >= deals.holes[lines[:, _DEAL], seat]
    lines[is_out | (mine + theirs == NO_CARDS), _TURN] = _OVER
    return lines
