"""Reasons for a discard. Every sentence states something that can be checked in the position."""

from operator import attrgetter, itemgetter

import numpy as np

from cribbage.analysis.hands import hand_scores, splits, starter_odds
from cribbage.cards import Card
from cribbage.coach.choices import Choice, holes_needed
from cribbage.coach.mistakes import Fault
from cribbage.coach.words import points, sentences
from cribbage.players.playouts import stakes
from cribbage.protocol import View
from cribbage.scoring import count_hand

_VISIBLE = 0.1
"""The least difference in points worth a sentence, since averages are said to one decimal."""
_MOST_OF_IT = 0.7
_LONGEST_RUN = 5
_WITHIN_PEGGING = 8
_WITHIN_A_DEAL = 25
_BIG_HAND = 12


def praise(view: View, choice: Choice, choices: tuple[Choice, ...]) -> str:
    """What is good about a discard."""
    standing = count_hand(_kept(view, choice), None).total
    worth = f"has {points(standing)} already, and" if standing else "has no points yet, but"
    most = ", the most you can keep" if choice.hand >= max(each.hand for each in choices) else ""
    hand = f"Your hand {worth} averages {choice.hand:.1f} with the starter{most}."
    return sentences(hand, _trade(view, choice, choices) or _crib_merit(view, choice.cards))


def fault(view: View, chosen: Choice, best: Choice) -> Fault:
    """The part of the deal in which `chosen` loses most against `best`."""
    parts = [
        (best.hand - chosen.hand, _hand_fault),
        (_crib_gain(view, best, chosen), _crib_fault),
        (best.pegging - chosen.pegging, _pegging_fault),
    ]
    lost, describe = max(parts, key=itemgetter(0))
    found, total = describe(view, chosen, best), best.points - chosen.points
    if lost >= _MOST_OF_IT * total:
        return found
    in_all = f"Hand, crib and play together come to {total:.1f} more."
    return found._replace(comparison=sentences(found.comparison, in_all))


def _hand_fault(view: View, chosen: Choice, best: Choice) -> Fault:
    return Fault(
        "weak-hand",
        f"That leaves a hand that averages {chosen.hand:.1f}. You can keep a better one.",
        f"Your hand would average {_instead(best.hand, chosen.hand)}.",
    )


def _pegging_fault(view: View, chosen: Choice, best: Choice) -> Fault:
    gain = best.pegging - chosen.pegging
    return Fault(
        "pegging-cards",
        "The cards that you would keep do poorly in the play.",
        f"The cards you keep would do about {gain:.1f} better in the play.",
    )


def _crib_fault(view: View, chosen: Choice, best: Choice) -> Fault:
    averages = f"would average {_instead(best.crib, chosen.crib)}."
    richer, poorer = (best, chosen) if view.owns_crib else (chosen, best)
    gift = next((gift for gift in _gifts(richer.cards) if gift not in _gifts(poorer.cards)), None)
    if view.owns_crib:
        return Fault(
            "starving-crib",
            f"The crib is yours, and with that it averages only {chosen.crib:.1f}.",
            (f"With {gift} in it, your" if gift else "Your") + f" crib {averages}",
        )
    return Fault(
        "feeding-crib",
        (f"That puts {gift} in their crib, and it" if gift else "With that, their crib")
        + f" averages {chosen.crib:.1f}. You can give less away.",
        (f"Without {gift} from you, their" if gift else "Their") + f" crib {averages}",
    )


def board_reason(view: View, best: Choice, other: Choice) -> str | None:
    """Why `best` wins more often than `other`, though it makes no more points."""
    mine, theirs = holes_needed(view)
    if min(mine, theirs) <= _WITHIN_PEGGING and best.pegging - other.pegging >= _VISIBLE:
        return "The game may end in the play, and these cards do better there."
    if _chance_of(view, best, mine) > _chance_of(view, other, mine) + 0.01:
        return f"You need {mine} to win, and this hand reaches that with more starters."
    spared = 0 if view.owns_crib else other.crib - best.crib
    if theirs <= _WITHIN_A_DEAL and spared >= _VISIBLE:
        return f"They need only {theirs} to win, and this gives their crib less."
    if mine > theirs:
        if _chance_of(view, best, _BIG_HAND) > _chance_of(view, other, _BIG_HAND) + 0.01:
            return f"You are behind, and this hand reaches {_BIG_HAND} with more starters."
    elif mine < theirs and spared >= _VISIBLE:
        return "You are ahead, and this gives their crib less."
    if theirs < mine and best.hand - other.hand >= _VISIBLE:
        return "You are behind, and this keeps more in your hand."
    return None


def _instead(better: float, worse: float) -> str:
    decimals = 1 if abs(better - worse) > _VISIBLE else 2
    return f"{better:.{decimals}f} instead of {worse:.{decimals}f}"


def _kept(view: View, choice: Choice) -> tuple[Card, ...]:
    return tuple(card for card in view.hand if card not in choice.cards)


def _crib_gain(view: View, choice: Choice, other: Choice) -> float:
    """How much better the crib is for this side after `choice` than after `other`."""
    return (choice.crib - other.crib) * stakes(view.seat, view.rules)[view.dealer]


def _chance_of(view: View, choice: Choice, total: int) -> float:
    """How often the starter brings the kept hand to at least this total."""
    discards = [set(discard) for _, discard in splits(view.hand, view.rules)]
    scores = hand_scores(view.hand, view.rules)[discards.index(set(choice.cards))]
    return float(np.dot(scores >= total, starter_odds(view.hand)))


def _trade(view: View, choice: Choice, choices: tuple[Choice, ...]) -> str | None:
    """What the choice gets in return, when it is not the biggest hand."""
    biggest = max(choices, key=attrgetter("hand"))
    given_up = biggest.hand - choice.hand
    if given_up < _VISIBLE or choice.points < biggest.points:
        return None
    opening = f"You could keep {given_up:.1f} more, but"
    if _crib_gain(view, choice, biggest) < given_up:
        return f"{opening} the crib and the play together make up for it."
    change = abs(choice.crib - biggest.crib)
    if view.owns_crib:
        return f"{opening} this adds {change:.1f} to your crib."
    return f"{opening} that would add {change:.1f} to their crib."


def _gifts(cards: tuple[Card, ...]) -> list[str]:
    """What these cards bring to a crib, best first, in the words that players use."""
    ranks = sorted(card.rank for card in cards)
    gifts = [f"a {item.kind}" for item in count_hand(cards, None, crib=True).items]
    return gifts + ["a 5"] * (5 in ranks) + ["the start of a run"] * (ranks[-1] - ranks[0] == 1)


def _crib_merit(view: View, cards: tuple[Card, ...]) -> str | None:
    gifts = _gifts(cards)
    if view.owns_crib:
        return f"Your crib gets {gifts[0]}." if gifts else None
    if not gifts and len(cards) == 2 and abs(cards[0].rank - cards[1].rank) >= _LONGEST_RUN:
        return "The two that go are too far apart to share a run in their crib."
    return None
