"""The judge's winning chance for a choice, taken apart by how the six-card game ends.

Master needs none of this to move. The coach uses it to say why one choice wins more often.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from cribbage.analysis.endings import DealEnding
from cribbage.analysis.hands import splits
from cribbage.analysis.master import as_dealt, with_suits
from cribbage.analysis.outlook import REACH, outcomes
from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.analysis.winning import deal_endings
from cribbage.cards import Hand
from cribbage.players.beliefs import mixed
from cribbage.players.hedging import BLIND_SHARE
from cribbage.players.judge import Option, search_terms
from cribbage.players.leads import is_street_lead, lead_endings
from cribbage.players.payoffs import for_ending, for_winning
from cribbage.players.search import Search
from cribbage.players.stakes import standing
from cribbage.players.tallies import Payoff
from cribbage.players.watching import holes_to_go, street_holes
from cribbage.support.caches import workings
from cribbage.support.threads import one_thread
from cribbage.view import View, is_discard

_PEGGING_REACH = 24
_COUNTING_REACH = 45
"""From further away, going out is too rare to be worth a search, and counts as a later deal."""
_SURE = 0.999
_POSSIBLE = 1e-5
_MY_POINTS, _THEIR_POINTS = np.indices((REACH, REACH), dtype=np.float32)


class Replies(NamedTuple):
    """Some cards that the opponent might lay next."""

    ranks: tuple[int, ...] = ()
    chance: float = 0.0


class Forecast(NamedTuple):
    """The chance of each ending. The wins add up to the option's `win`, and all six to 1."""

    you_peg_out: float
    they_peg_out: float
    """Two for his heels counts as pegging."""
    you_count_out: float
    they_count_out: float
    you_win_later: float
    they_win_later: float = 0.0
    fatal: Replies = Replies()
    """After these they are sure to peg out, at once or by what must follow."""
    welcome: Replies = Replies()
    """After these you are."""
    out_after_go: float = 0.0
    """The chance that they cannot answer this card, and you then peg out."""


def forecast(view: View, option: Option) -> Forecast:
    """How the game ends after this choice, with Master playing on."""
    assert option.win is not None
    model = _model(view)
    raw = model.forecast(option)
    # The judge's figure may be rounded, or an average over starters. Each ending bears its share.
    won = raw.you_peg_out + raw.you_count_out + raw.you_win_later
    wins = option.win / won if won > _POSSIBLE else 0
    losses = (1 - option.win) / max(1 - won, raw.they_peg_out + raw.they_count_out, _POSSIBLE)
    pegged, counted = raw.you_peg_out * wins, raw.you_count_out * wins
    outpegged, outcounted = raw.they_peg_out * losses, raw.they_count_out * losses
    return Forecast(
        pegged,
        outpegged,
        counted,
        outcounted,
        max(0.0, option.win - pegged - counted),
        max(0.0, 1 - option.win - outpegged - outcounted),
        raw.fatal._replace(chance=raw.fatal.chance * losses),
        raw.welcome._replace(chance=raw.welcome.chance * wins),
        raw.out_after_go * wins,
    )


def out_after_reply(view: View, option: Option) -> tuple[Floats, Floats]:
    """[their next rank]: its chance, and the chance of both it and their going out this deal."""
    model = _model(view)
    assert isinstance(model, _Plays | _Hedged)
    return model.out_after_reply(option)


def worth_of_holes(view: View, option: Option) -> tuple[float, float]:
    """The winning chance that one more point gains, and that one more of theirs costs."""
    return _model(view).worth_of_holes(option)


def points_to_come(view: View, option: Option) -> tuple[float, float]:
    """What each side takes on average in the rest of the deal, when nobody pegs out."""
    model = _model(view)
    raw = model.forecast(option)
    shown = max(1 - raw.you_peg_out - raw.they_peg_out, _POSSIBLE)
    mine, theirs = model.points(option)
    return mine / shown, theirs / shown


class _Board:
    """[points I take, points they take] by the end of the show: what each total comes to."""

    def __init__(self, view: View) -> None:
        self.holes = holes_to_go(view)
        self.wins = outcomes(view.owns_crib, standing(view), view.rules)
        mine, theirs = self.holes[0] <= _MY_POINTS, self.holes[1] <= _THEIR_POINTS
        self.you_out = (mine & ~theirs if view.owns_crib else mine).astype(np.float32)
        self.they_out = (theirs if view.owns_crib else theirs & ~mine).astype(np.float32)

    def slopes(self) -> list[Floats]:
        """What one more point does to `wins`: one of mine, and one of theirs."""
        return [np.gradient(self.wins, axis=axis) for axis in (0, 1)]


class _Counted:
    """For choices whose endings have all been added up."""

    def __init__(self, view: View, ending: Callable[[Hand], DealEnding]) -> None:
        self._board, self._ending = _Board(view), ending

    def _mean(self, option: Option, ends: Floats) -> float:
        totals = self._ending(option.cards).totals
        return float((totals * ends[: totals.shape[0], : totals.shape[1]]).sum())

    def forecast(self, option: Option) -> Forecast:
        board, ending = self._board, self._ending(option.cards)
        counts = self._mean(option, board.you_out), self._mean(option, board.they_out)
        later = self._mean(option, board.wins - board.you_out)
        ends = _chances(ending.you_peg_out, ending.they_peg_out, *counts, later)
        return Forecast(ends[0], ends[1], ends[2], ends[3], ends[4])

    def worth_of_holes(self, option: Option) -> tuple[float, float]:
        mine, theirs = (self._mean(option, slope) for slope in self._board.slopes())
        return mine, -theirs

    def points(self, option: Option) -> tuple[float, float]:
        return self._mean(option, _MY_POINTS), self._mean(option, _THEIR_POINTS)


def _discards(view: View) -> _Counted:
    dealt = with_suits(tuple(sorted(view.hand)))
    ending = deal_endings(dealt, view.owns_crib, holes_to_go(view))
    suited = {as_dealt(gone, view.hand): gone for _, gone in splits(dealt)}
    return _Counted(view, lambda cards: ending(suited[cards]))


class _Traced(Search):
    """A search that notes its choices, or makes the ones that another has noted.

    Which lines a search follows does not depend on the payoff's values. So the same choices can
    be made again under another payoff, to measure something else about the same play.
    """

    def __init__(
        self, view: View, payoff: Payoff, blind: bool, following: list[Ints] | None = None
    ) -> None:
        super().__init__(*search_terms(view, payoff, blind))
        self.choices: list[Ints] = []
        self._following: Iterator[Ints] | None = None if following is None else iter(following)

    def _best(self, values: Floats, firsts: Ints) -> Floats:  # type: ignore[override]
        if self._following is not None:
            return values.take(next(self._following))
        best = np.maximum.reduceat(values, firsts)
        (places,) = (values == best.repeat(np.diff(firsts, append=len(values)))).nonzero()
        self.choices.append(places.take(places.searchsorted(firsts)))
        return best

    @cached_property
    def values(self) -> dict[int, float]:
        with one_thread():
            return self.by_card()

    def by_reply(self, rank: int) -> tuple[Floats, Floats]:
        """[their next rank], after one of mine: its chance, and its part of the value."""
        place = list(self.values).index(rank)
        if not self._size:
            return np.zeros(RANK_COUNT), np.zeros(RANK_COUNT)
        moves, _ = self._lay(self._root)
        chances, baselines = (
            self._next_card(moves, self._weights * worth, self._size)[0][place].astype(float)
            for worth in (1, self._payoff.values.take(self._shows))
        )
        cells, gains = self._first_replies
        mine = slice(place * RANK_COUNT, (place + 1) * RANK_COUNT)
        return chances, baselines + np.bincount(cells, gains, mine.stop)[mine]


class _Plays:
    def __init__(self, view: View, blind: bool = False) -> None:
        self._view, self._board, self._blind = view, _Board(view), blind
        self._search = _Traced(view, for_winning(view), blind)

    def _measure(self, ends: Floats, won: float = 0, lost: float = 0) -> _Traced:
        _ = self._search.values  # which makes the choices
        payoff = for_ending(self._view, ends, won, lost)
        return _Traced(self._view, payoff, self._blind, self._search.choices)

    @cached_property
    def _pegging(self) -> list[_Traced | None]:
        (mine, theirs), nothing = self._board.holes, np.zeros_like(_MY_POINTS)
        return [
            self._measure(nothing, won=1) if mine <= _PEGGING_REACH else None,
            self._measure(nothing, lost=1) if theirs <= _PEGGING_REACH else None,
        ]

    @cached_property
    def _endings(self) -> list[_Traced | None]:
        """In the order of `Forecast`."""
        board, (mine, theirs) = self._board, self._board.holes
        return [
            *self._pegging,
            self._measure(board.you_out) if mine <= _COUNTING_REACH else None,
            self._measure(board.they_out) if theirs <= _COUNTING_REACH else None,
        ]

    @cached_property
    def _points(self) -> tuple[_Traced, _Traced]:
        return self._measure(_MY_POINTS), self._measure(_THEIR_POINTS)

    @cached_property
    def _slopes(self) -> list[_Traced]:
        return [self._measure(slope) for slope in self._board.slopes()]

    def forecast(self, option: Option) -> Forecast:
        rank = option.cards[0].rank - 1
        if option.now >= self._board.holes[0]:
            return Forecast(1, 0, 0, 0, 0)
        if not any(self._endings):
            return Forecast(0, 0, 0, 0, option.win or 0)
        ends = _chances(*(search.values[rank] if search else 0 for search in self._endings))
        (later,) = _chances(self._search.values[rank] - ends[0] - ends[2])
        yours = self._pegging[0]
        after_go = ends[0] - float(yours.by_reply(rank)[1].sum()) if yours else 0
        sure = self.sure_replies(option)
        return Forecast(ends[0], ends[1], ends[2], ends[3], later, 0, *sure, max(0.0, after_go))

    def sure_replies(self, option: Option) -> tuple[Replies, Replies]:
        """The fatal and the welcome."""
        (yours, theirs), rank = self._pegging, option.cards[0].rank - 1
        return _sure_after(theirs, rank), _sure_after(yours, rank)

    def out_after_reply(self, option: Option) -> tuple[Floats, Floats]:
        rank = option.cards[0].rank - 1
        outs = [search.by_reply(rank)[1] for search in self._endings[1::2] if search]
        return self._search.by_reply(rank)[0], sum(outs, np.zeros(RANK_COUNT))

    def worth_of_holes(self, option: Option) -> tuple[float, float]:
        mine, theirs = (search.values[option.cards[0].rank - 1] for search in self._slopes)
        return mine, -theirs

    def points(self, option: Option) -> tuple[float, float]:
        mine, theirs = (search.values[option.cards[0].rank - 1] for search in self._points)
        return mine, theirs


class _Hedged:
    """A card in the last street: against both opponents, mixed as the judge mixes them."""

    def __init__(self, view: View) -> None:
        self._searched, self._blind = _Plays(view), _Plays(view, blind=True)
        # Of a lead the judge asks a network. Only a search can tell which replies end the game.
        self._watchful = _leads(view) if is_street_lead(view) else self._searched

    def forecast(self, option: Option) -> Forecast:
        watchful, blind = self._watchful.forecast(option), self._blind.forecast(option)
        ends = _mix(watchful[:5], blind[:5]).tolist()
        (after_go,) = _mix([watchful.out_after_go], [blind.out_after_go]).tolist()
        replies, sure = self.out_after_reply(option)[0], list[Replies]()
        fatal, welcome = self._searched.sure_replies(option)
        for ranks, most in ((fatal.ranks, ends[1]), (welcome.ranks, ends[0])):
            sure.append(Replies(ranks, min(most, float(sum(replies[rank - 1] for rank in ranks)))))
        return Forecast(ends[0], ends[1], ends[2], ends[3], ends[4], 0, sure[0], sure[1], after_go)

    def out_after_reply(self, option: Option) -> tuple[Floats, Floats]:
        replies, outs = _mix(*(it.out_after_reply(option) for it in (self._searched, self._blind)))
        return replies, outs

    def worth_of_holes(self, option: Option) -> tuple[float, float]:
        mine, theirs = _mix(*(it.worth_of_holes(option) for it in (self._watchful, self._blind)))
        return float(mine), float(theirs)

    def points(self, option: Option) -> tuple[float, float]:
        mine, theirs = _mix(self._watchful.points(option), self._blind.points(option))
        return float(mine), float(theirs)


def _leads(view: View) -> _Counted:
    ranks, found = sorted({card.rank for card in view.hand}), lead_endings(view)
    return _Counted(view, lambda cards: found.of(ranks.index(cards[0].rank)))


def _mix(watchful: ArrayLike, blind: ArrayLike) -> Floats:
    return mixed(np.asarray(watchful), np.asarray(blind), BLIND_SHARE)


def _sure_after(search: _Traced | None, rank: int) -> Replies:
    if search is None:
        return Replies()
    chances, happens = search.by_reply(rank)
    (sure,) = ((chances > _POSSIBLE) & (happens > _SURE * chances)).nonzero()
    return Replies(tuple((sure + 1).tolist()), float(chances[sure].sum()))


def _chances(*estimates: float) -> list[float]:
    """Estimates stray a little past 0 and 1, and rounding leaves dust where there is no chance."""
    return [min(1.0, chance) if chance > _POSSIBLE else 0.0 for chance in estimates]


@workings.keep(4)
def _model(view: View) -> _Counted | _Plays | _Hedged:
    if is_discard(view):
        return _discards(view)
    return _Hedged(view) if street_holes(view) else _Plays(view)
