"""The value of every discard and every play, going only by what a View shows.

Master plays the first option. Hints, the coach, reviews, drills and lessons all grade by these.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from cribbage.analysis.endgame import in_last_street
from cribbage.analysis.master import as_dealt, ranked_discards, with_suits
from cribbage.analysis.races import Prospects, prospects
from cribbage.analysis.ranks import RANK_COUNT, unseen_ranks
from cribbage.analysis.tables import Floats
from cribbage.cards import BARE_RANKS, Card, Hand
from cribbage.players.beliefs import Belief, inferred
from cribbage.players.consistency import check_discard, check_play
from cribbage.players.habits import Habits, fitted_habits
from cribbage.players.hedging import BLIND, hedged
from cribbage.players.holdings import holding_of
from cribbage.players.leads import book_leads, is_street_lead, leads_for_points, street_leads
from cribbage.players.margins import POINTS_MARGIN, WIN_MARGIN, win_margin
from cribbage.players.payoffs import for_winning
from cribbage.players.piles import ending, piles
from cribbage.players.replies import next_card
from cribbage.players.sampling import sample_plays, sampled_replies
from cribbage.players.search import UNLIKELY, Root, Search
from cribbage.players.simple import pegs, wins_at_once
from cribbage.players.stakes import races, standing
from cribbage.players.tactics import tactics_at
from cribbage.players.tallies import Payoff, for_points
from cribbage.players.watching import holes_to_go, street_holes
from cribbage.rules import LAST_STREET, has_winning_chances
from cribbage.support.threads import one_thread
from cribbage.view import PartialView, View, is_discard

_SAMPLES = 1000
_DIGITS = 4
_ROUGH = 6 * UNLIKELY
"""For searches whose errors are averaged away."""
# Sums differ by up to this much with the order in which a processor, or a browser, adds them.
_NOISE_IN_POINTS, _NOISE_IN_CHANCES = 2e-6, 2e-7


@dataclass(frozen=True)
class Option:
    """One choice, and what it is worth on average."""

    cards: Hand
    points: float
    """Net points: the whole deal's for a discard, the rest of the play's for a card."""
    win: float | None
    """The chance of winning the game. None outside the six-card game."""
    hand: float = 0.0
    crib: float = 0.0
    """Positive whoever owns it. Of three players, a rival's crib counts half in `points`."""
    pegging: float = 0.0
    """Points pegged less points conceded."""
    now: int = 0
    """What the card pegs at once, go aside."""
    reply: float = 0.0
    """What the next player's card pegs on it."""
    bonus: float = 0.0
    """What skunks add to `win`, where they count."""
    skunk: float = 0.0
    skunked: float = 0.0
    """The chances of giving and of taking one. Where they do not count, see `skunk_chances`."""
    margin: float = WIN_MARGIN
    """A gap in `worth` smaller than this is within the judge's error."""

    @property
    def worth(self) -> float | None:
        """What ranks the options: 0 for a plain loss, and 1 for a plain win."""
        return None if self.win is None else self.win + self.bonus


def too_close(best: Option, other: Option) -> bool:
    """Whether the model cannot tell that one option is better than the other."""
    if best.worth is not None and other.worth is not None:
        return abs(best.worth - other.worth) < best.margin
    return abs(best.points - other.points) < POINTS_MARGIN


def judge_discards(view: View) -> tuple[Option, ...]:
    """Every way to lay away, best first."""
    return tuple(_discards(view, has_winning_chances(view.rules)))


def discards_for_points(view: View) -> tuple[Option, ...]:
    """Every way to lay away, most points first, whatever the score."""
    return tuple(_discards(view, to_win=False))


def best_discard(view: View) -> Hand:
    """The first of `judge_discards`."""
    return next(_discards(view, has_winning_chances(view.rules))).cards


def _discards(view: View, to_win: bool) -> Iterator[Option]:
    check_discard(view)
    place = view.rules.seats_after(view.dealer).index(view.seat)
    scores = standing(view) if to_win else None
    dealt, found, margin = tuple(sorted(view.hand)), set(), win_margin(view)
    for valued in ranked_discards(with_suits(dealt), place, view.owns_crib, scores, view.rules):
        if (cards := as_dealt(valued.cards, dealt)) not in found:  # without suits, some are alike
            found.add(cards)
            yield Option(**valued._replace(cards=cards)._asdict(), margin=margin)


@one_thread()
def judge_plays(view: View) -> tuple[Option, ...]:
    """Every card that can be laid, best first."""
    check_play(view)
    habits = fitted_habits()
    beliefs = _beliefs(view, habits)
    worths: dict[int, float] = {}
    figures: dict[int, dict[str, Any]] = {}
    if len(beliefs) > 1:
        # Counted from this seat, so that a position has one answer wherever its player sits.
        points, replies = sample_plays(view, beliefs, _SAMPLES, first=view.seat)
    else:
        (belief,) = beliefs.values()
        points = (
            leads_for_points(view) or Search(root_of(view), belief, for_points(), habits).by_card()
        )
        replies = {card.rank - 1: reply_points(view, card) for card in view.legal}
        if _plays_to_win(view):
            worths, figures = _for_the_stakes(view)
    return tuple(
        Option(
            cards=(card,),
            points=points[card.rank - 1],
            pegging=points[card.rank - 1],
            now=pegs(view, card),
            reply=replies[card.rank - 1],
            margin=win_margin(view),
            **figures.get(card.rank - 1, {"win": None}),
        )
        for card in ranked(view, worths or points, as_chances=bool(worths))
    )


@one_thread()
def skunk_chances(view: View) -> dict[Hand, tuple[float, float]]:
    """For each option in the six-card game, the chances of giving a skunk and of taking one.

    Each is the chance if both sides play for it, whether or not it counts.
    """
    counting = replace(view, rules=replace(view.rules, scoring="tournament"))
    options = judge_discards(counting) if is_discard(view) else judge_plays(counting)
    return {option.cards: (option.skunk, option.skunked) for option in options}


@one_thread()
def best_play(view: View) -> Card:
    """The first of `judge_plays`, without working out what only explains it."""
    if view.rules.seats > 2 or isinstance(view, PartialView):
        return judge_plays(view)[0].cards[0]
    if not _plays_to_win(view):
        return ranked(view, book_leads(view) or searched(view, for_points(), fitted_habits()))[0]
    if view.rules.skunk_lines or in_last_street(holes_to_go(view)):
        return ranked(view, _for_the_stakes(view)[0], as_chances=True)[0]
    if book := book_leads(view):
        return ranked(view, book)[0]
    return ranked(view, worth_of_cards(view), as_chances=True)[0]


def searched(
    view: View, payoff: Payoff, habits: Habits, unlikely: float = UNLIKELY
) -> dict[int, float]:
    """The value of each rank (0 to 12), against one opponent who has these habits."""
    (belief,) = _beliefs(view, habits).values()
    return Search(root_of(view), belief, payoff, habits, unlikely).by_card()


def ranked(view: View, values: dict[int, float], as_chances: bool = False) -> list[Card]:
    """The legal cards, best first. A card that ends the game comes before any other.

    Of cards that are worth the same the lowest is first, on every machine.
    """
    noise = _NOISE_IN_CHANCES if as_chances else _NOISE_IN_POINTS
    worth = {card: values[card.rank - 1] for card in sorted(view.legal)}
    order, winners = [], [card for card in worth if wins_at_once(view, card)]
    while worth:
        rivals = [card for card in winners if card in worth] or list(worth)
        enough = max(worth[card] for card in rivals) - noise
        order.append(next(card for card in rivals if worth[card] >= enough))
        del worth[order[-1]]
    return order


def _plays_to_win(view: View) -> bool:
    """A View put together for a drill may have no starter or discard, and so no show to count."""
    has_show = bool(view.starter and view.laid_away) or isinstance(view, PartialView)
    return has_winning_chances(view.rules) and has_show


def _for_the_stakes(view: View) -> tuple[dict[int, float], dict[int, dict[str, Any]]]:
    """What ranks each card, and its `Prospects`."""
    worths, results = Counter[int](), []
    for name, weight, plain in races(view):
        ranks, chances, beyond = _chances(plain)
        at_once = [card.rank - 1 for card in plain.legal if wins_at_once(plain, card)]
        worths.update(dict(zip(ranks, (weight * (chances + beyond)).tolist(), strict=True)))
        chances = np.where(np.isin(ranks, at_once), 1, chances.round(_DIGITS))
        results.append((name, weight, chances))
    rows = np.transpose(prospects(results)).tolist()
    figures = (dict(zip(Prospects._fields, row, strict=True)) for row in rows)
    return dict(worths), dict(zip(worths, figures, strict=True))


def worth_of_cards(view: View, unlikely: float = UNLIKELY) -> dict[int, float]:
    """Each rank's chance in a plain game, and a speck for its points."""
    wins = against_master(view, unlikely)
    return hedged(wins, against_the_blind(view, unlikely)) if street_holes(view) else wins


def against_master(view: View, unlikely: float = UNLIKELY) -> dict[int, float]:
    if is_street_lead(view):
        return street_leads(view)
    search = Search(*search_terms(view, for_winning(view)), unlikely)
    wins = search.by_card()
    if book := book_leads(view):
        best, worth = max(wins.values()), search.worth_of_a_point()
        return {rank: best - worth * (max(book.values()) - book[rank]) for rank in book}
    return wins


def against_the_blind(view: View, unlikely: float = UNLIKELY) -> dict[int, float]:
    """Against a player who keeps and plays as if the end were far off."""
    return Search(*search_terms(view, for_winning(view), blind=True), unlikely).by_card()


def search_terms(
    view: View, payoff: Payoff, blind: bool = False
) -> tuple[Root, Belief, Payoff, Habits]:
    """What a `Search` is given, against the one opponent or the other."""
    habits = fitted_habits()
    belief = inferred(view, 1 - view.seat, habits, BLIND if blind else None)
    # The blind one has too small a say to be worth a close search.
    return root_of(view, blind), belief, payoff._replace(care=1) if blind else payoff, habits


def _chances(view: View, unlikely: float = UNLIKELY) -> tuple[list[int], Floats, Floats]:
    """The ranks, the chance shown for each, and the tie-break that lies past certainty."""
    if not view.starter and min(holes_to_go(view)) <= LAST_STREET:
        # Near the end the starter changes how the rest is played, so each gets a search of its own.
        cuts = unseen_ranks((*view.hand, *view.laid_away, *(card for _, card in view.played)))
        (left,) = cuts.nonzero()
        found = [_chances(replace(view, starter=BARE_RANKS[rank]), _ROUGH) for rank in left]
        chances, beyond = np.average([each[1:] for each in found], axis=0, weights=cuts[left])
        return found[0][0], chances, beyond
    values = worth_of_cards(view, unlikely)
    raw = np.array(list(values.values()))
    return list(values), raw.clip(0, 1), raw - raw.clip(0, 1)


def _beliefs(view: View, habits: Habits) -> dict[int, Belief]:
    return {seat: inferred(view, seat, habits) for seat in view.rules.seats_after(view.seat)[:-1]}


def root_of(view: View, blind: bool = False) -> Root:
    shown = tuple(card for seat, card in view.played if seat != view.seat)
    state, hand = piles().state_of(view.pile), holding_of(view.hand)
    return Root(state, hand, shown, ending(view.rules), None if blind else tactics_at(view))


def reply_points(view: View, card: Card) -> float:
    """What the next seat's card pegs on this one, on average."""
    points = piles().points[piles().state_of((*view.pile, card)), :RANK_COUNT]
    return float(points @ reply_odds(view, card))


@lru_cache(maxsize=16)
def reply_odds(view: View, card: Card) -> Floats:
    """[rank]: the chance that the next seat lays it on this card, as `Option.reply` has it."""
    seat, habits = view.rules.seats_after(view.seat)[0], fitted_habits()
    belief, state = inferred(view, seat, habits), piles().state_of((*view.pile, card))
    if not belief.size:
        return np.zeros(RANK_COUNT)
    if view.rules.seats == 2:
        return next_card(view, seat, belief, card)
    return sampled_replies(state, belief, _SAMPLES, seat)
