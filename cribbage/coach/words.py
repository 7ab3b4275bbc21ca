"""Cards and figures as Quincy says them."""

from collections.abc import Sequence

from cribbage.cards import RANK_NAMES, Card
from cribbage.spoken import Item, listed, number_word


def the_cards(cards: Sequence[Card], hand: Sequence[Card]) -> str:
    """ "The 9 and the king". A suit is named only when the hand has another of that rank."""
    staying = {card.rank for card in hand if card not in cards}
    if len(cards) == 2 and cards[0].rank == cards[1].rank and cards[0].rank not in staying:
        return f"both {cards[0].rank_name}s"
    return listed(
        [f"the {card.name if card.rank in staying else card.rank_name}" for card in sorted(cards)]
    )


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (1, 8) else 'a'} {RANK_NAMES[rank - 1]}"


def scored(item: Item) -> str:
    """The name of one score: "fifteen", "three of a kind", "a run of four"."""
    size = number_word(len(item.cards))
    names = {
        "pair": "a pair" if len(item.cards) == 2 else f"{size} of a kind",
        "run": f"a run of {size}",
        "flush": "a flush",
        "nobs": "his nobs",
        "go": "the last card",
    }
    return names.get(item.kind, item.kind)


def labels(cards: Sequence[Card]) -> str:
    return " ".join(card.label for card in sorted(cards))


def points(number: int) -> str:
    return f"{number} point{'' if number == 1 else 's'}"


def signed(number: float) -> str:
    """One decimal with its sign, and never "−0.0"."""
    return f"{round(number, 1) + 0.0:+.1f}".replace("-", "−")


def percent(chance: float, decimals: int = 0) -> str:
    """A chance that is not quite certain is never rounded to 0% or 100%."""
    least = 10.0**-decimals
    if 1e-9 < chance < least / 200:
        return f"under {least:.{decimals}f}%"
    if 1e-9 < 1 - chance < least / 200:
        return f"over {100 - least:.{decimals}f}%"
    return f"{chance:.{decimals}%}"


def percents(first: float, second: float) -> tuple[str, str]:
    """Two chances, with a decimal if that is needed to tell them apart."""
    decimals = 0 if abs(first - second) >= 0.02 else 1
    return percent(first, decimals), percent(second, decimals)


def sentences(*parts: str | None) -> str:
    """The parts that are not empty, each beginning with a capital."""
    return " ".join(part[0].upper() + part[1:] for part in parts if part)
