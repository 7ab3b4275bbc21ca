"""The value of every discard and every play, going only by what a View shows.

Master plays the first option. Hints, the coach, reviews, drills and lessons all grade by these.
"""

from dataclasses import dataclass, replace

from cribbage.analysis.cribs import crib_means
from cribbage.analysis.hands import hand_means, splits
from cribbage.analysis.pegging_table import pegging_by_place
from cribbage.analysis.winning import discard_chances, has_winning_chances
from cribbage.cards import Card
from cribbage.errors import IllegalError
from cribbage.players.beliefs import Belief, inferred
from cribbage.players.habits import Habits, fitted_habits
from cribbage.players.holdings import holding_of, joined
from cribbage.players.payoffs import Payoff, for_points, for_winning
from cribbage.players.piles import next_count, piles
from cribbage.players.playouts import stakes
from cribbage.players.sampling import sample_plays
from cribbage.players.search import Position, Search
from cribbage.players.simple import pegs, wins_at_once
from cribbage.protocol import View

POINTS_MARGIN = 0.2
WIN_MARGIN = 0.004
"""Options closer than this are within the model's error. `benchmarks.margins` measures it."""
_SAMPLES = 1000
_DIGITS = 4


@dataclass(frozen=True)
class Option:
    """One choice, and what it is worth on average."""

    cards: tuple[Card, ...]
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


def too_close(best: Option, other: Option) -> bool:
    """Whether the model cannot tell that one option is better than the other."""
    if best.win is not None and other.win is not None:
        return abs(best.win - other.win) < WIN_MARGIN
    return abs(best.points - other.points) < POINTS_MARGIN


def judge_discards(view: View) -> tuple[Option, ...]:
    """Every way to lay away, best first."""
    options = discards_for_points(view)
    if not has_winning_chances(view.rules):
        return options
    scores = view.scores[view.side], view.scores[1 - view.side]
    discards = [option.cards for option in options]
    chances = discard_chances(view.hand, discards, view.owns_crib, scores, view.rules).tolist()
    # Rounded, so that points decide when the game is as good as over.
    wins = [round(chance, 5) for chance in chances]
    order = sorted(range(len(options)), key=wins.__getitem__, reverse=True)
    return tuple(replace(options[index], win=wins[index]) for index in order)


def discards_for_points(view: View) -> tuple[Option, ...]:
    """Every way to lay away, most points first, whatever the score."""
    check_discard(view)
    rules, dealt = view.rules, tuple(sorted(view.hand))
    hands = hand_means(dealt, rules).tolist()
    cribs = crib_means(dealt, view.owns_crib, rules).tolist()
    place = rules.seats_after(view.dealer).index(view.seat)
    crib_stake = stakes(view.seat, rules)[view.dealer]
    options = []
    for (keep, discard), hand, crib in zip(splits(dealt, rules), hands, cribs, strict=True):
        pegged, conceded = pegging_by_place(keep, place, rules)
        points = hand + crib_stake * crib + pegged - conceded
        options.append(Option(discard, points, None, hand, crib, pegged - conceded))
    return tuple(sorted(options, key=lambda option: -round(option.points, 9)))


def check_discard(view: View) -> None:
    if len(view.hand) != view.rules.cards_dealt:
        raise IllegalError(
            f"A discard is from {view.rules.cards_dealt} cards, not {len(view.hand)}."
        )


def check_play(view: View) -> None:
    if not view.legal:
        raise IllegalError("There is no card to choose: none can be laid now.")


def judge_plays(view: View) -> tuple[Option, ...]:
    """Every card that can be laid, best first."""
    check_play(view)
    habits = fitted_habits()
    beliefs = _beliefs(view, habits)
    wins = None
    if len(beliefs) > 1:
        points, replies = sample_plays(view, beliefs, _SAMPLES)
    else:
        (belief,) = beliefs.values()
        points, replies = (
            _search(view, belief, for_points(), habits),
            _replies(view, belief, habits),
        )
        if _plays_to_win(view):
            wins = _search(view, belief, for_winning(view), habits)
    return tuple(
        Option(
            cards=(card,),
            points=points[card.rank - 1],
            win=round(min(max(0.0, wins[card.rank - 1]), 1.0), _DIGITS) if wins else None,
            pegging=points[card.rank - 1],
            now=pegs(view, card),
            reply=replies[card.rank - 1],
        )
        for card in ranked(view, wins or points)
    )


def best_play(view: View) -> Card:
    """The first of `judge_plays`, without working out what only explains it."""
    if not _plays_to_win(view):
        return judge_plays(view)[0].cards[0]
    habits = fitted_habits()
    (belief,) = _beliefs(view, habits).values()
    return ranked(view, _search(view, belief, for_winning(view), habits))[0]


def points_by_rank(view: View, habits: Habits) -> dict[int, float]:
    """Net points for each rank (0 to 12), against one opponent who has these habits."""
    (belief,) = _beliefs(view, habits).values()
    return _search(view, belief, for_points(), habits)


def ranked(view: View, values: dict[int, float]) -> list[Card]:
    """The legal cards, best first. A card that ends the game comes before any other."""
    return sorted(
        sorted(view.legal),
        key=lambda card: (wins_at_once(view, card), values[card.rank - 1]),
        reverse=True,
    )


def _plays_to_win(view: View) -> bool:
    """A View put together for a drill may have no starter or discard, and so no show to count."""
    return has_winning_chances(view.rules) and bool(view.starter and view.laid_away)


def _beliefs(view: View, habits: Habits) -> dict[int, Belief]:
    return {seat: inferred(view, seat, habits) for seat in view.rules.seats_after(view.seat)[:-1]}


def _search(view: View, belief: Belief, payoff: Payoff, habits: Habits) -> dict[int, float]:
    shown = tuple(card for seat, card in view.played if seat != view.seat)
    state = piles().state_of(view.pile)
    position = Position(state, holding_of(view.hand), shown, next_count(view.rules))
    return Search(position, belief, payoff, habits).by_card()


def _replies(view: View, belief: Belief, habits: Habits) -> dict[int, float]:
    table, replies = piles(), {}
    for card in view.legal:
        state = table.state_of((*view.pile, card))
        replies[card.rank - 1] = 0.0
        if belief.size:
            chances = belief.odds @ habits.chances(state, belief.size, joined((), belief.size))
            replies[card.rank - 1] = float(chances @ table.points[state, : len(chances)])
    return replies
