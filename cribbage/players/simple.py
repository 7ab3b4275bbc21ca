"""The choices of the levels that do not search: random, beginner, gentle and steady."""

import random

from cribbage.analysis.hands import parts, splits
from cribbage.analysis.outlook import keep_means
from cribbage.analysis.tables import Floats
from cribbage.cards import Card, Hand, cards_text, rank_value
from cribbage.players.piles import piles
from cribbage.players.playouts import A_POINT, preferences
from cribbage.rules import MAX_COUNT
from cribbage.scoring import count_hand
from cribbage.view import View

_MOST_FOR_A_CARD = 14
_FROM_A_PAIR = A_POINT // 2
"""A card offers no easy pair when Steady could answer that with three of a kind."""


def dice(view: View, seed: int) -> random.Random:
    """Chance for one decision. It depends on nothing but the seed and what the seat can see."""
    seen = cards_text((*sorted(view.hand), *(card for _, card in view.played)))
    return random.Random(f"{seed}/{view.seat}/{view.scores}/{view.starter}/{seen}")


def pegs(view: View, card: Card) -> int:
    table = piles()
    return int(table.points.item(table.state_of(view.pile), card.rank - 1))


def wins_at_once(view: View, card: Card) -> bool:
    holes = view.rules.target - view.scores[view.side]
    return holes <= _MOST_FOR_A_CARD and holes <= pegs(view, card)


def only_choice(view: View) -> Card | None:
    """The card to lay when all that fit are of one rank, so that there is nothing to search."""
    return min(view.legal) if len({card.rank for card in view.legal}) == 1 else None


def best_discard(view: View, values: Floats) -> Hand:
    """The discard with the greatest of `values`, which are in the order of `splits`."""
    _, gone = parts(len(view.hand), view.rules.cards_laid_away)
    # Rounded, so that exact ties fall the same way on every processor.
    return tuple([view.hand[place] for place in gone.places[values.round(9).argmax()]])


def random_discard(view: View, seed: int) -> Hand:
    choices = splits(view.hand, view.rules)
    return choices[int(dice(view, seed).random() * len(choices))][1]


def random_play(view: View, seed: int) -> Card:
    return view.legal[int(dice(view, seed).random() * len(view.legal))]


def beginner_discard(view: View, seed: int) -> Hand:
    roll = dice(view, seed).random
    choices = splits(view.hand, view.rules)
    return max(choices, key=lambda split: count_hand(split[0], None).total + roll())[1]


def beginner_play(view: View, seed: int) -> Card:
    return max(view.legal, key=lambda card: (pegs(view, card), card.rank, card.suit))


def _is_careless(view: View, seed: int) -> bool:
    # Another seed, or the same roll would decide both whether to choose at random and what.
    return dice(view, ~seed).random() < 0.5


def gentle_discard(view: View, seed: int) -> Hand:
    return (random_discard if _is_careless(view, seed) else beginner_discard)(view, seed)


def gentle_play(view: View, seed: int) -> Card:
    return (random_play if _is_careless(view, seed) else beginner_play)(view, seed)


def steady_discard(view: View, seed: int) -> Hand:
    return best_discard(view, keep_means(tuple(view.hand), view.rules))


def steady_play(view: View, seed: int) -> Card:
    liking = preferences()[piles().state_of(view.pile)].tolist()
    ranks = [card.rank for card in view.hand]
    if len(set(ranks)) < len(ranks) and view.rules.seats == 2:
        for rank in set(ranks):
            if ranks.count(rank) > 1 and view.count + 3 * rank_value(rank) <= MAX_COUNT:
                liking[rank - 1] += _FROM_A_PAIR
    choices = view.legal
    if view.rules.target - view.scores[view.side] <= _MOST_FOR_A_CARD:
        choices = tuple([card for card in choices if wins_at_once(view, card)]) or choices
    best = choices[0]
    for card in choices:
        if liking[card.rank - 1] > liking[best.rank - 1]:
            best = card
    return best
