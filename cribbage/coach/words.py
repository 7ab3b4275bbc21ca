"""Cards and figures as Quincy says them."""

from collections.abc import Sequence
from itertools import groupby

from cribbage.cards import RANK_NAMES, Card
from cribbage.count import Count
from cribbage.view import View, is_discard
from cribbage.wording import listed, named

_TEN_CARDS = [10, 11, 12, 13]
_SHORT_LIST = 3


def the_cards(cards: Sequence[Card], hand: Sequence[Card]) -> str:
    """ "The 9 and the king". If the hand has another of either rank, both suits are named."""
    staying = {card.rank for card in hand if card not in cards}
    if any(card.rank in staying for card in cards):
        return named(sorted(cards))
    if len(cards) == 2 and cards[0].rank == cards[1].rank:
        return f"both {cards[0].rank_name}s"
    return listed([f"the {card.rank_name}" for card in sorted(cards)])


def move(view: View, cards: Sequence[Card]) -> str:
    """ "lay away the 9 and the king", "lead the 4" or "play the 4"."""
    verb = "lay away" if is_discard(view) else "play" if view.pile else "lead"
    return f"{verb} {the_cards(cards, view.hand)}"


def any_of(ranks: Sequence[int], after: Card | None = None) -> str:
    """ "a 4, a 5 or a 7", "another 9", "any ten-card" or "anything but an ace"."""
    ranks, every = sorted(ranks), range(1, len(RANK_NAMES) + 1)
    if after and ranks == [after.rank]:
        return f"another {after.rank_name}"
    if len(ranks) == len(every):
        return "any card"
    if len(ranks) > len(every) - _SHORT_LIST:
        return f"anything but {any_of([rank for rank in every if rank not in ranks])}"
    names = []
    for _, group in groupby(enumerate(ranks), lambda each: each[1] - each[0]):
        run = [rank for _, rank in group]
        if run == _TEN_CARDS:
            names.append("any ten-card")
        elif len(run) > _SHORT_LIST:
            names.append(f"anything from {a_rank(run[0])} to {a_rank(run[-1])}")
        else:
            names.extend(map(a_rank, run))
    return listed(names, "or")


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (1, 8) else 'a'} {RANK_NAMES[rank - 1]}"


def score(count: Count) -> str:
    """ "fifteen and a pair for 4"."""
    return f"{listed([item.name for item in count.items])} for {count.total}"
