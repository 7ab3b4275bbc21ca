"""The verdict on a count, with words for what it left out and for what is not there."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from cribbage.cards import RANKS, SUIT_NAMES, Card
from cribbage.count import Item
from cribbage.counting.hands import Hand
from cribbage.wording import listed, number_word, sentence

CRIB_FLUSH = "a crib scores a flush only when the starter is of that suit too"
ACE_IS_LOW = "an ace is always low, so it never follows a king in a run"
STARTER_JACK = "a jack turned as the starter is not his nobs: that jack has to be held"
NINETEEN_IS_NOTHING = "no hand can score 19, so players say “nineteen” to mean nothing at all"

SEEMS_HELD = 0.8
"""The most credit that a wrong total gives: however well it is explained, that is a guess."""
MAY_HAVE_FAILED = 0.5


@dataclass(frozen=True)
class Verdict:
    right: bool
    reason: str
    cards: tuple[Card, ...] = ()
    """The cards that the reason speaks of."""
    items: tuple[Item, ...] = ()
    """What a right tap scored, or what a wrong answer missed."""
    mistake: str | None = None
    """A key for `mistake_label`."""
    credit: Mapping[str, float] = field(default_factory=dict)
    """For each skill that was exercised: 1 if it held, 0 if it failed, between if in doubt."""


def named(cards: Iterable[Card], among: Sequence[Card] = ()) -> str:
    """Cards in words, like "4, 5 and the king". One with a twin `among` shows its suit."""

    def name(card: Card) -> str:
        if card.suit and sum(other.rank == card.rank for other in among) > 1:
            return card.label
        return card.rank_name if card.rank_name.isdigit() else f"the {card.rank_name}"

    return listed(map(name, cards))


def fact(item: Item, hand: Hand) -> str:
    """One combination, as a clause: "4, 5 and 6 make fifteen"."""
    names = named(item.cards, hand.all_cards)
    match item.kind:
        case "fifteen" | "run":
            return f"{names} make {item.name}"
        case "pair":
            return f"{names} are a pair"
        case "flush":
            suit = SUIT_NAMES[item.cards[0].suit]
            return f"{number_word(item.points)} {suit} make a flush"
    return f"the {item.cards[0].name} is of the starter's suit, which is one for his nobs"


def left_out(item: Item, found: Sequence[Item], hand: Hand) -> str:
    """What was missed, set beside the ones like it that were found."""
    alike = [other for other in found if other.kind == item.kind]
    if not alike:
        kinds = list(dict.fromkeys(other.kind for other in found))
        opening = f"you found {listed(_the(kind, found) for kind in kinds)}, but " if found else ""
        return sentence(opening + fact(item, hand))
    seen = _some(item.kind, len(alike))
    shared = set.intersection(*(set(other.cards) for other in alike)) - set(item.cards)
    if shared and item.kind != "pair":
        how_many = {1: "the", 2: "both"}.get(len(alike), number_word(len(alike)))
        anchor = named([max(shared)], hand.all_cards)
        anchor = anchor if anchor.startswith("the ") else f"the {anchor}"
        seen = f"{how_many} {item.kind}{'s' * (len(alike) > 1)} with {anchor}"
    return f"You found {seen}, but {named(item.cards, hand.all_cards)} make one too."


def inventory(items: Sequence[Item]) -> str:
    """What there is to find, like "two fifteens, a pair and a run of three"."""
    phrases = []
    for (kind, points), number in Counter((item.kind, item.points) for item in items).items():
        length = f" of {number_word(points)}" if kind in ("run", "flush") else ""
        phrases.append("his nobs" if kind == "nobs" else _some(kind, number) + length)
    return listed(phrases)


def wrong_jack(jack: Card, starter: Card) -> str:
    return (
        f"his nobs is the jack of the starter's suit, {SUIT_NAMES[starter.suit]}, "
        f"and this is the {jack.name}"
    )


def starter_in_flush(hand: Hand) -> str:
    return (
        f"a flush needs all {number_word(len(hand.cards))} cards of the {hand.noun} in one suit. "
        "The starter can add to a flush, but cannot complete one"
    )


def inside_run(run: Item, hand: Hand) -> str:
    return (
        f"{named(run.cards, hand.all_cards)} are one run of {number_word(run.points)}. "
        "The shorter runs inside it do not count"
    )


def turns_the_corner(cards: Collection[Card]) -> bool:
    """Whether the cards would hold a run if an ace could follow a king."""
    ranks = {card.rank for card in cards}
    return {1, len(RANKS)} <= ranks and bool({2, len(RANKS) - 1} & ranks)


def near_fifteen(hand: Hand) -> tuple[Card, ...]:
    """The fewest cards that come within one of fifteen without making it."""
    for size in range(2, len(hand.all_cards) + 1):
        for cards in combinations(sorted(hand.all_cards), size):
            if sum(card.value for card in cards) in (14, 16):
                return cards
    return ()


def _some(kind: str, number: int) -> str:
    return f"a {kind}" if number == 1 else f"{number_word(number)} {kind}s"


def _the(kind: str, found: Sequence[Item]) -> str:
    several = sum(item.kind == kind for item in found) > 1
    return "his nobs" if kind == "nobs" else f"the {kind}{'s' * several}"
