"""How the board bends a player's habits, in a deal that began in the last street.

A network, taught by self-play (`rebuild.endgame`), looks at what both seats can see, and gives
weights like those of `Habits`: for the cards that a card is held with, and for how far short of the
game hole the hand leaves its holder. So one look serves for every hand that they might hold.
"""

from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.endgame import HOLES
from cribbage.analysis.network import trained
from cribbage.analysis.ranks import RANK_COUNT, multiset_counts, multisets, rank_scores
from cribbage.analysis.tables import Floats, Ints
from cribbage.players.habits import NOTHING, TO_WIN, fitted_habits, situation
from cribbage.players.holdings import FIRST, MOST_HELD, NO_CARDS, holding_of, holdings
from cribbage.players.piles import piles
from cribbage.players.watching import holes_to_go, street_holes, watch
from cribbage.rules import LAST_STREET, MAX_COUNT
from cribbage.view import View

_NEEDS = np.array([0, 1, 2, 3, 4, 4, 5, 5, 5, 6])
"""[holes that the hand leaves to go]: the group of players who behave alike."""
NEEDS = int(_NEEDS[-1]) + 1
TRAITS = 3
COMPANY = RANK_COUNT**2
OUTPUTS = COMPANY + NEEDS * (RANK_COUNT + TRAITS)
_ROOMS = np.eye(MAX_COUNT + 1, dtype=np.float32)
_MOST_ON_A_CARD = 8
_FIRMEST = 15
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


def bends(outputs: Floats, traits: Floats, held: Floats, needs: Ints) -> Floats:
    """[turn, hand, rank]: the log odds that the board adds. `held` is [(turn,) hand, rank]."""
    company = outputs[:, :COMPANY].reshape(-1, RANK_COUNT, RANK_COUNT)
    weights = outputs[:, COMPANY:].reshape(len(outputs), NEEDS, -1)
    by_need = weights[..., :RANK_COUNT] + weights[..., RANK_COUNT:] @ traits
    rows = needs + NEEDS * np.arange(len(outputs))[:, None]
    added: Floats = held @ company
    added += by_need.reshape(-1, RANK_COUNT).take(rows, axis=0)
    return added


def bent(added: Floats, on_pile: Floats, in_hand: Floats, turns: Turns) -> Floats:
    """[turn, hand, rank]: the chance of each card, from the odds by habit and what `bends` adds."""
    wins = piles().points.take(turns.state, axis=0)[:, :RANK_COUNT] >= turns.holes[:, None]
    added = added.clip(-_FIRMEST, _FIRMEST)
    odds = np.exp(added, out=added)
    odds *= (on_pile * np.where(wins, np.float32(TO_WIN**3), np.float32(1)))[:, None]
    odds *= in_hand
    odds /= (odds @ np.ones(RANK_COUNT, dtype=np.float32) + NOTHING)[..., None]
    return odds


class Tactics:
    """What one seat expects of the other, from one moment of such a deal."""

    def __init__(self, view: View) -> None:
        self._view, self._network = view, trained("tactics", not view.owns_crib)
        self._shows = _shows(view.starter.rank - 1 if view.starter else None)

    def ahead(self, states: Ints, my_hands: Ints, shown: Ints, pegged: Ints, size: int) -> Floats:
        """[turn, multiset, rank]: the chance that they lay it from each hand of that size, at turns
        to come. `pegged` is [me or them, turn], from now on."""
        mine, theirs = holes_to_go(self._view)
        turns = Turns(states, theirs - pegged[1], mine - pegged[0], shown, self._laid[my_hands])
        keeps = shown[:, None]
        for ranks in multisets(size).T:
            keeps = holdings().adding[keeps, ranks]
        seen = sight(turns)
        held = np.arange(FIRST[size], FIRST[size + 1])
        return self._chances(turns, self._network(seen.inputs), seen.traits, size, held, keeps)

    def so_far(self, hands: list[Ints]) -> list[Floats]:
        """For each card that they have laid, its chance from each of the `hands` they had then."""
        view, rows, ranks = self._view, [], []
        mine, theirs = holes_to_go(view)
        holes, laid = [theirs, mine], [NO_CARDS, NO_CARDS]
        for seat, _, _, points in watch(view).cards:
            holes[seat == view.seat] += points
        for seat, card, state, points in watch(view).cards:
            if not (who := seat == view.seat):
                rows.append((state, *holes, *laid))
                ranks.append(card.rank - 1)
            holes[who] -= points
            laid[who] = holdings().adding.item(laid[who], card.rank - 1)
        if not rows:
            return []
        columns, found = np.array(rows).T, []
        seen = sight(Turns(*columns))
        outputs = self._network(seen.inputs)
        for place, (held, rank) in enumerate(zip(hands, ranks, strict=True)):
            one, size = slice(place, place + 1), MOST_HELD - place
            turn = Turns(*columns[:, one]), outputs[one], seen.traits[one]
            found.append(self._chances(*turn, size, held, hands[0][None])[0, :, rank])
        return found

    def _chances(
        self, turns: Turns, outputs: Floats, traits: Floats, size: int, held: Ints, keeps: Ints
    ) -> Floats:
        habits, needs = fitted_habits(), needs_of(turns.holes[:, None], self._shows.take(keeps))
        added = bends(outputs, traits, rank_counts().take(held, axis=0), needs)
        in_hand = habits.in_hand[situation(turns.state[0], size)].take(held - FIRST[size], axis=0)
        return bent(added, habits.on_pile.take(turns.state, axis=0), in_hand, turns)

    @cached_property
    def _laid(self) -> Ints:
        """[what is left of my hand]: the cards that I have laid by then."""
        hand, laid = self._view.hand, np.zeros(FIRST[-1], dtype=np.int16)
        before = self._view.kept[: -len(hand) or None]
        for size in range(len(hand) + 1):
            for gone in combinations(range(len(hand)), size):
                left = [card for place, card in enumerate(hand) if place not in gone]
                laid[holding_of(left)] = holding_of([*before, *(hand[place] for place in gone)])
        return laid


def tactics_at(view: View) -> Tactics | None:
    return Tactics(view) if street_holes(view) else None


@tables.derived
def _shows(starter: int | None) -> Ints:
    """[keep as a holding]: what its ranks score with the starter's, or else with a usual one."""
    scores = rank_scores(MOST_HELD + 1)[tuple(multisets(MOST_HELD).T)]
    shows = np.median(scores, axis=1) if starter is None else scores[:, starter]
    return np.pad(shows.astype(np.int8), (FIRST[MOST_HELD], 0))
