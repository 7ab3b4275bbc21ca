"""The chance of winning the six-card game, from a score or after a discard.

The table comes from Master's play against itself (`cribbage.rebuild.winning`), so these are the
chances between two strong, equal players. A game to 61 is the second half of one to 121.
"""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from numbers import Integral

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribbage.analysis import tables
from cribbage.analysis.endgame import in_last_street
from cribbage.analysis.endings import DealEnding, crib_fractions, split_endings
from cribbage.analysis.hands import discard_rows, hand_scores, keep_rows, splits
from cribbage.analysis.outlook import adding, keep_means, outcomes, usual_cribs, usual_hands
from cribbage.analysis.ranks import (
    JACK_RANK,
    RANK_COUNT,
    SCORE_COUNT,
    SUIT_COUNT,
    row_of,
    unseen_ranks,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Card, Hand
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.rules import HEELS, LONG_GAME, STANDARD, Rules, check_rules, has_winning_chances
from cribbage.support import checks
from cribbage.support.threads import one_thread

_HAND_SCORES = 25
_DEALERS_SCORES = 37
"""The few hands, or hands and cribs, that score more are counted with the highest of these."""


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


def _check_game(dealer: object, rules: Rules) -> None:
    check_rules(rules)
    checks.flag("dealer", dealer)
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
    mine, theirs = map(int, scores)
    chances = split_chances(dealt, dealer, (mine, theirs), rules, opponent)
    gone = [discard for _, discard in splits(dealt)]
    return chances[[gone.index(tuple(sorted(discard))) for discard in discards]]


@one_thread()
def split_chances(
    dealt: Hand, dealer: bool, scores: tuple[int, int], rules: Rules, opponent: str
) -> Floats:
    """The same for every split, unchecked. Points come in order: heels, the play, the shows."""
    holes = rules.target - scores[0], rules.target - scores[1]
    if in_last_street(holes):
        return split_endings(dealt, dealer, holes, opponent).wins(outcomes(dealer, scores, rules))
    keeps = keep_rows(dealt, rules.cards_laid_away)
    table = tables.load("pegging")
    pegging = table["spread"][int(dealer)].take(keeps, axis=0).astype(np.float32)
    pegging /= pegging.sum(axis=(1, 2), keepdims=True)
    races = table["races"][int(dealer)].take(keeps, axis=0)

    heels = (HEELS, 0) if dealer else (0, HEELS)
    cuts = unseen_ranks(dealt) / unseen_ranks(dealt).sum()
    reach = pegging.shape[1] + heels[0], pegging.shape[2] + heels[1]
    plain, with_jack = _after_the_play(dealt, dealer, cuts, reach, scores, rules, opponent)
    chances = _through_the_play(pegging, races, holes, plain, 1 - cuts[JACK_RANK])
    holes = holes[0] - heels[0], holes[1] - heels[1]
    if min(holes) > 0:
        with_jack = with_jack[:, heels[0] :, heels[1] :]
        chances += _through_the_play(pegging, races, holes, with_jack, cuts[JACK_RANK])
    elif dealer:
        chances += cuts[JACK_RANK]
    return chances.astype(float).clip(0, 1)


def _through_the_play(
    pegging: Floats, races: Floats, holes: tuple[int, int], after: Floats, share: float
) -> Floats:
    """Each keep's chance, from its chance after each result of the play, for a share of cuts."""
    mine, theirs = holes
    playing_on = pegging[:, :mine, :theirs]
    _, rows, columns = playing_on.shape
    chances: Floats = np.einsum("kab,kab->k", playing_on, after[:, :rows, :columns])
    if mine < pegging.shape[1]:
        first = races[:, min(mine, races.shape[1]) - 1, min(theirs, races.shape[2]) - 1]
        chances += share * pegging[:, mine:, :theirs].sum(axis=(1, 2))
        chances += share * pegging[:, mine:, theirs:].sum(axis=(1, 2)) * first
    return chances


def _after_the_play(
    dealt: Hand,
    dealer: bool,
    cuts: Floats,
    reach: tuple[int, int],
    scores: tuple[int, int],
    rules: Rules,
    opponent: str,
) -> Floats:
    """[whether a jack is cut, split, my pegging, theirs]: the chance of that cut and of winning."""
    shows, more = _shows_and_fractions(dealt, dealer, cuts, opponent)
    rows, columns = shows.shape[2:]
    ends = outcomes(dealer, scores, rules)[: reach[0] + rows, : reach[1] + columns]
    # By [their pegging, my total, their show], so that each result of the play is one stretch.
    strips = sliding_window_view(ends, columns, axis=1).swapaxes(0, 1)
    possible = np.flatnonzero(shows.any(axis=(0, 1, 3)))
    windows = strips.take(np.arange(reach[0] + 1)[:, None] + possible, axis=1)
    width = len(possible) * columns
    chances = windows.reshape(-1, width) @ shows.take(possible, axis=2).reshape(-1, width).T
    chances = chances.reshape(reach[1] + 1, reach[0] + 1, *shows.shape[:2]).transpose(2, 3, 1, 0)

    level = chances[..., :-1, :-1]
    shifted: Floats = level + more[0, :, None, None] * (chances[..., 1:, :-1] - level)
    shifted += more[1, :, None, None] * (chances[..., :-1, 1:] - level)
    return shifted


def _shows_and_fractions(
    dealt: Hand, dealer: bool, cuts: Floats, opponent: str
) -> tuple[Floats, Floats]:
    """`_shows` goes by the starter's rank alone, and by the usual crib for each discard. What the
    exact averages add to that is a fraction of a hole: [me or them, split]."""
    discards = discard_rows(dealt, STANDARD.cards_laid_away)
    by_starter = hand_scores(dealt)
    hands = reduce(np.minimum, (by_starter[:, suit::SUIT_COUNT] for suit in range(SUIT_COUNT)))
    cribs = usual_cribs(dealer).take(discards, axis=0)
    to_me = keep_means(dealt, STANDARD) - hands @ cuts
    to_crib = crib_fractions(dealt, dealer, opponent)
    more = np.array([to_me + to_crib * dealer, to_crib * (not dealer)], dtype=np.float32)
    return _shows(hands, cribs, discards, dealer, cuts), more


def _shows(hands: Ints, cribs: Floats, discards: Ints, dealer: bool, cuts: Floats) -> Floats:
    """[whether a jack is cut, split, my show, theirs]: the chance of all three together."""
    if dealer:
        totals = np.zeros((hands.size, 2 * SCORE_COUNT), dtype=np.float32)
        starts = np.arange(0, totals.size, totals.shape[1]) + hands.ravel()
        totals.put(starts[:, None] + np.arange(SCORE_COUNT), cribs)
        mine: Floats = totals.reshape(*hands.shape, -1) @ _capped(2 * SCORE_COUNT, _DEALERS_SCORES)
        theirs: Floats = usual_hands(False) @ _capped(SCORE_COUNT, _HAND_SCORES)
    else:
        mine = _capped(SCORE_COUNT, _HAND_SCORES).take(hands, axis=0)
        theirs = _dealers_shows().take(discards, axis=0)
    is_jack = np.arange(RANK_COUNT) == JACK_RANK
    by_cut = (cuts * np.array([~is_jack, is_jack])).astype(np.float32)
    shows: Floats = (mine.transpose(0, 2, 1) * by_cut[:, None, None]) @ theirs
    return shows


@cache
def _capped(scores: int, kept: int) -> Floats:
    """The matrix that counts every score past the last one kept as that one."""
    return adding(np.ones(1), scores, kept).copy()


@tables.derived
def _dealers_shows() -> Floats:
    """[my discard as pone, starter's rank, total]: the dealer's hand and crib together."""
    hands = adding(usual_hands(True), SCORE_COUNT, _DEALERS_SCORES)
    totals: Floats = np.einsum("drc,rct->drt", usual_cribs(False), hands)
    return totals


@one_thread()
def deal_endings(dealt: Hand, dealer: bool, holes: tuple[int, int]) -> Callable[[Hand], DealEnding]:
    """`split_chances` run forwards: from a discard to its endings, with so many holes to go."""
    keeps, gone = zip(*splits(dealt), strict=True)
    if in_last_street(holes):
        found = split_endings(dealt, dealer, holes, "skilled")
        return lambda discard: found.of(gone.index(discard))
    cuts = unseen_ranks(dealt) / unseen_ranks(dealt).sum()
    shows, more = _shows_and_fractions(dealt, dealer, cuts, "skilled")
    table, heels = tables.load("pegging"), (HEELS, 0) if dealer else (0, HEELS)

    @cache
    def ending(discard: Hand) -> DealEnding:
        split = gone.index(discard)
        keep = int(dealer), row_of(keeps[split])
        pegging = table["spread"][keep] / table["spread"][keep].sum()
        shape = np.add(pegging.shape, shows.shape[2:]) + HEELS
        totals, out = np.zeros(shape), 0.0
        for jack, ahead in enumerate([(0, 0), heels]):
            share = cuts[JACK_RANK] if jack else 1 - cuts[JACK_RANK]
            left = holes[0] - ahead[0], holes[1] - ahead[1]
            if min(left) <= 0:
                out += share * dealer
                continue
            race = pegging[None], table["races"][keep][None], left, np.zeros_like(pegging)[None]
            out += _through_the_play(*race, share).item()
            steps = pegging[: left[0], : left[1]], shows[jack, split].astype(float)
            played, shown = (np.fft.rfft2(step, tuple(shape)) for step in steps)
            totals += np.roll(np.fft.irfft2(played * shown, tuple(shape)), ahead, (0, 1))
        mine, theirs = more[:, split].tolist()
        moved = mine * np.roll(totals, 1, 0) + theirs * np.roll(totals, 1, 1)
        totals = (1 - mine - theirs) * totals + moved
        return DealEnding(float(out), float(1 - out - totals.sum()), totals)

    return ending
