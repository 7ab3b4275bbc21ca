"""Plays thousands of last-street deals at once. Seat 0 is pone and seat 1 deals.

At each choice, every card that was not chosen is played out too, against the same hidden cards.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cribbage.analysis.endgame import I_PEG_OUT, MINE, THEIRS, THEY_PEG_OUT
from cribbage.analysis.network import Network
from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.players.habits import NOTHING, OPENING, fitted_habits
from cribbage.players.holdings import FIRST, MOST_HELD, NO_CARDS, holdings
from cribbage.players.piles import EMPTY, END_COUNT, piles
from cribbage.players.tactics import (
    FIRMEST,
    FIRMNESS,
    INSIGHT,
    Turns,
    needs_of,
    pegging_out,
    rank_counts,
    sight,
    weights_in,
)
from cribbage.rules import LAST_STREET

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
    usual: Floats
    """The odds by habit."""
    ending: Floats
    """What multiplies those of a card that ends the game."""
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


def _unplayed(deals: Deals) -> Ints:
    lines = np.zeros((len(deals.crib), _PEGGED + 2), dtype=np.intp)
    lines[:, _DEAL], lines[:, _HELD:_LAID] = np.arange(len(lines)), FIRST[MOST_HELD] + deals.keeps
    return lines


def _moves(lines: Ints) -> Ints:
    """[line, slot]: the ranks that the seat in turn can lay, padded with -1."""
    hands = lines[np.arange(len(lines)), _HELD + lines[:, _TURN]]
    moves: Ints = holdings().moves[hands, piles().room.take(lines[:, _STATE])]
    return moves


def play(
    deals: Deals,
    tactics: Sequence[Network],
    chance: np.random.Generator,
    branching: int = 8,
    ends: Floats | None = None,
) -> Played:
    """Other cards are tried for the first `branching` cards of each play.

    Given the `ends` that `face_up` needs, a seat's later cards are laid as Master is expected to.
    """
    count, lines, noted = len(deals.crib), _unplayed(deals), []
    for card, luck in enumerate(chance.random((2 * MOST_HELD, count), dtype=np.float32)):
        ranks = np.zeros(len(lines), dtype=np.intp)
        for seat in SEATS:
            (turns,) = (lines[: len(ranks), _TURN] == seat).nonzero()
            moves = _moves(lines[turns])
            ranks[turns], turns = moves[:, 0], turns[moves[:, 1] >= 0]
            if not len(turns):
                continue
            choices = choices_in(lines[turns], deals, seat, tactics[seat])
            chances = choices.chances
            if ends is not None and card > 1:
                dealers = face_up(lines[turns], deals, ends)
                chances = like_master(choices, 1 - dealers if seat == DEALER else dealers)
            sums = chances.cumsum(axis=1)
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
    return as_played(lines, noted)


def choices_in(lines: Ints, deals: Deals, seat: int, network: Network) -> Choices:
    deal, state, hands = lines[:, _DEAL], lines[:, _STATE], lines[:, _HELD + seat]
    holes = deals.holes[deal] - lines[:, _PEGGED:]
    laid = lines[:, _LAID + seat], lines[:, _LAID + 1 - seat]
    turns = Turns(state, holes[:, seat], holes[:, 1 - seat], *laid)
    seen, held = sight(turns), rank_counts().take(hands, axis=0)
    activations = network.activations(seen.inputs)
    needs = needs_of(turns.holes, deals.shows[deal, seat])
    company, by_need = weights_in(activations[-1], seen.traits)
    added = (held[:, None] @ company)[:, 0] + by_need[np.arange(len(lines)), needs]
    habits = fitted_habits()
    if laid[0][0] == laid[1][0] == NO_CARDS:
        in_hand = habits.in_hand[OPENING].take(hands - FIRST[MOST_HELD], axis=0)
    else:
        in_hand = habits.by_holding.take(hands, axis=0)
    usual, ending = habits.on_pile.take(state, axis=0) * in_hand, pegging_out(turns)
    odds = np.exp(added.clip(-FIRMEST, FIRMEST)) * usual * ending
    chances, tried = odds / odds.sum(axis=1, keepdims=True), np.full((len(lines), RANK_COUNT), -1)
    weights = usual, ending, added
    return Choices(seat, activations, deal, seen.traits, held, needs, *weights, chances, tried)


def like_master(choices: Choices, others: Floats) -> Floats:
    """[turn, rank]: as `Tactics` has it, given the other seat's chance with the cards face up."""
    log_odds = FIRMNESS * (np.log(choices.usual + NOTHING) + choices.added) - INSIGHT * others
    odds = (choices.usual > 0) * choices.ending * np.exp(log_odds.clip(-FIRMEST, FIRMEST))
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances


def face_up(lines: Ints, deals: Deals, ends: Floats) -> Floats:
    """[line, rank]: the dealer's chance once it is laid, if both see all the cards.

    `ends` is that chance by [the dealer's place in the street, pone's] with only the crib to count.
    """
    rows, ranks, values = _after_each(lines, deals, ends)
    by_rank = np.zeros((len(lines), RANK_COUNT), dtype=np.float32)
    by_rank[rows, ranks] = values
    return by_rank


def _after_each(lines: Ints, deals: Deals, ends: Floats) -> tuple[Ints, Ints, Floats]:
    rows, slots = ((moves := _moves(lines)) >= 0).nonzero()
    after = after_laying(lines.take(rows, axis=0), ranks := moves[rows, slots], deals)
    left = deals.holes.take(after[:, _DEAL], axis=0) - after[:, _PEGGED:]
    places = (LAST_STREET - left + deals.shows.take(after[:, _DEAL], axis=0)).T
    values = np.where(left[:, DEALER] <= 0, 1, ends[places[DEALER], places[PONE]])
    if len(on := (after[:, _TURN] != _OVER).nonzero()[0]):
        parents, _, later = _after_each(after.take(on, axis=0), deals, ends)
        signs = 2 * after[on, _TURN] - 1
        firsts = np.diff(parents, prepend=-1).nonzero()[0]
        values[on] = signs * np.maximum.reduceat(later * signs.take(parents), firsts)
    return rows, ranks, values


def replayed(deals: Deals, cards: Ints) -> Iterator[Ints]:
    """The lines before each of `cards[deal, place]`, which are padded with -1, and at the end."""
    lines = _unplayed(deals)
    for ranks in cards.T:
        yield lines
        lines = lines.copy()
        lines[ranks >= 0] = after_laying(lines[ranks >= 0], ranks[ranks >= 0], deals)
    yield lines


def in_turn(lines: Ints, seat: int) -> NDArray[np.bool_]:
    return np.equal(lines[:, _TURN], seat)


def as_played(lines: Ints, choices: Sequence[Choices] = ()) -> Played:
    return Played(lines[:, _DEAL], lines[:, _PEGGED:], list(choices))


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
