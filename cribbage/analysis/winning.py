"""The chance of winning the six-card game, from a score or after a discard.

The table comes from Master's play against itself (`cribbage.rebuild.winning`), so these are the
chances between two strong, equal players. A game to 61 is the second half of one to 121.
"""

from collections.abc import Sequence
from numbers import Integral

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribbage.analysis import tables
from cribbage.analysis.hands import hand_scores, splits, starter_odds
from cribbage.analysis.outlook import adding, cribs_of, outcomes, their_hand
from cribbage.analysis.pegging_table import keep_row
from cribbage.analysis.ranks import JACK_RANK, RANK_COUNT, SCORE_COUNT, SUIT_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Card
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.rules import HEELS, LONG_GAME, STANDARD, Rules

_MOST_SHOWN = 40
"""A hand and a crib that together score more are counted as this."""


def has_winning_chances(rules: Rules) -> bool:
    return rules.variant == STANDARD.variant


def winning_table(dealer: bool = True, rules: Rules = STANDARD) -> Floats:
    """[my score, theirs]: my chance at the start of a deal, for every score short of the game."""
    _check_game(dealer, rules)
    start = LONG_GAME - rules.target
    dealer_wins: Floats = tables.load("winning")["dealer_wins"][start:, start:].astype(float)
    return dealer_wins if dealer else 1 - dealer_wins.T


def win_probability(mine: int, theirs: int, dealer: bool = True, rules: Rules = STANDARD) -> float:
    """My chance of winning from this score at the start of a deal, which I deal if `dealer`."""
    _check_game(dealer, rules)
    _check_scores((mine, theirs), rules.target, rules)
    if mine == theirs == rules.target:
        raise IllegalError(f"Both sides cannot be on {rules.target}: the first there has won.")
    if rules.target in (mine, theirs):
        return float(mine == rules.target)
    # The start of my deal is the end of theirs.
    return float(outcomes(not dealer, (int(mine), int(theirs)), rules)[0, 0])


def _check_game(dealer: object, rules: object) -> None:
    if not isinstance(rules, Rules):
        raise MalformedError(f"rules is a Rules, like Rules(target=61), not {quoted(rules)}.")
    if not isinstance(dealer, bool | np.bool_):
        raise MalformedError(f"dealer is True or False, not {quoted(dealer)}.")
    if not has_winning_chances(rules):
        raise IllegalError(
            f"Winning chances are known only for the six-card game, not for {rules.variant}."
        )


def _check_scores(scores: object, highest: int, rules: Rules) -> None:
    if not isinstance(scores, tuple | list) or len(scores) != 2:
        raise MalformedError(f"scores is (mine, theirs), like (96, 100), not {quoted(scores)}.")
    for score in scores:
        if not isinstance(score, Integral) or isinstance(score, bool):
            raise MalformedError(f"A score is a whole number, not {quoted(score)}.")
        if not 0 <= int(score) <= highest:
            raise IllegalError(
                f"In a game to {rules.target} a score here runs from 0 to {highest}, "
                f"not {quoted(score)}."
            )


def discard_chances(
    cards: Sequence[Card],
    discards: Sequence[Sequence[Card]],
    dealer: bool,
    scores: Sequence[int],
    rules: Rules = STANDARD,
    opponent: str = "skilled",
) -> Floats:
    """My chance of winning after each of these discards from six cards, at (mine, theirs)."""
    _check_game(dealer, rules)
    _check_scores(scores, rules.target - 1, rules)
    dealt = tuple(sorted(cards))
    keeps, gone = zip(*splits(dealt), strict=True)
    rows = np.array([keep_row(keep) for keep in keeps])
    shows = _shows(dealt, dealer, opponent)

    mine, theirs = map(int, scores)
    after_heels = (mine + HEELS, theirs) if dealer else (mine, theirs + HEELS)
    chances = _after_the_cut(rows, shows[0], dealer, (mine, theirs), rules)
    if max(after_heels) < rules.target:
        chances += _after_the_cut(rows, shows[1], dealer, after_heels, rules)
    elif dealer:
        chances += shows[1].sum(axis=(1, 2))
    wanted = [gone.index(tuple(sorted(discard))) for discard in discards]
    return chances[wanted].astype(float).clip(0, 1)


def _shows(dealt: tuple[Card, ...], dealer: bool, opponent: str) -> Floats:
    """[whether a jack is cut, split, my show, theirs]: the chance of all three together."""
    cuts = starter_odds(dealt).astype(np.float32)[:, None]
    hands, cribs = hand_scores(dealt), cribs_of(dealt, dealer, opponent)
    count = len(hands)
    theirs = their_hand(dealt, not dealer)
    if dealer:
        padded = np.pad(cribs * cuts, ((0, 0), (0, 0), (SCORE_COUNT, _MOST_SHOWN)))
        totals = sliding_window_view(padded, 2 * SCORE_COUNT, axis=2)
        mine = totals[np.arange(count)[:, None], np.arange(len(cuts)), SCORE_COUNT - hands]
        mine[..., _MOST_SHOWN] += mine[..., _MOST_SHOWN + 1 :].sum(axis=-1)
        mine = mine[..., : _MOST_SHOWN + 1]
        theirs = np.broadcast_to(theirs.repeat(SUIT_COUNT, axis=0), cribs.shape)
    else:
        mine = np.eye(SCORE_COUNT, dtype=np.float32)[hands] * cuts
        by_rank = cribs.reshape(count, RANK_COUNT, SUIT_COUNT, SCORE_COUNT)
        theirs = by_rank @ adding(theirs, SCORE_COUNT, _MOST_SHOWN + 1)
        theirs = theirs.reshape(count, len(cuts), -1)
    mine = mine.transpose(0, 2, 1)
    jacks = slice(JACK_RANK * SUIT_COUNT, (JACK_RANK + 1) * SUIT_COUNT)
    with_jack = mine[..., jacks] @ theirs[:, jacks]
    return np.stack([mine @ theirs - with_jack, with_jack])


def _after_the_cut(
    keeps: Ints, shows: Floats, dealer: bool, scores: tuple[int, int], rules: Rules
) -> Floats:
    """Each keep's chance of winning, scaled by the total of its `shows`."""
    table, place = tables.load("pegging"), int(dealer)
    pegging = table["spread"][place, keeps].astype(np.float32)
    pegging /= pegging.sum(axis=(1, 2), keepdims=True)
    my_holes, their_holes = (rules.target - score for score in scores)
    races = table["races"][place, keeps]
    first = races[:, min(my_holes, races.shape[1]) - 1, min(their_holes, races.shape[2]) - 1]
    pegged_out = pegging[:, my_holes:, :their_holes].sum(axis=(1, 2))
    pegged_out += pegging[:, my_holes:, their_holes:].sum(axis=(1, 2)) * first

    playing_on = pegging[:, :my_holes, :their_holes]
    rows, columns = np.add(playing_on.shape[1:], shows.shape[1:]) - 1
    endings = sliding_window_view(outcomes(dealer, scores, rules)[:rows, :columns], shows.shape[1:])
    by_pegging = shows.reshape(len(keeps), -1) @ endings.reshape(playing_on[0].size, -1).T
    shown = (by_pegging * playing_on.reshape(len(keeps), -1)).sum(axis=1)
    chances: Floats = shown + pegged_out * shows.sum(axis=(1, 2))
    return chances
