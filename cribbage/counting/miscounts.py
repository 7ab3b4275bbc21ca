"""The ways in which a hand is miscounted, and which of them gives a particular wrong total."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from cribbage.cards import JACK, RANKS, Card
from cribbage.count import Count, Item
from cribbage.counting import reasons
from cribbage.counting.hands import KINDS, Hand, skill_of
from cribbage.counting.reasons import named
from cribbage.wording import number_word, sentence

OVERCOUNT = "overcount"
"""The mistake of counting points that are not there."""
UNDERCOUNT = "undercount"

# When several skills could explain a low total, the earlier is the likelier.
_EASIEST_TO_MISS = (
    *("nobs", "flush", "fifteen-4", "fifteen-3", "multiple-runs"),
    *("runs", "pairs", "fifteen-2"),
)
_SHORTEST_RUN = 3

COMMON, LESS_COMMON, RARE = range(3)
"""A rare miscount is suspected only where the lesson or the drill is about it."""


class Miscount(NamedTuple):
    change: int
    """What it does to the total."""
    kind: str
    mistake: str
    """The skill that it shows to have failed, or `OVERCOUNT`."""
    reason: str
    cards: tuple[Card, ...]
    rarity: int = COMMON
    missed: tuple[Item, ...] = ()
    """The combinations that it leaves out altogether."""


def explanations(
    hand: Hand,
    stated: int,
    kinds: Collection[str] = KINDS,
    topic: Collection[str] = (),
    doubts: Mapping[str, float] | None = None,
) -> list[Miscount]:
    """Every miscount that gives exactly this total, the likeliest first.

    `topic` holds the kinds of combination, or the skills, that are being taught.
    """

    def on_topic(miscount: Miscount) -> bool:
        return miscount.kind in topic or miscount.mistake in topic

    def unlikeliness(miscount: Miscount) -> tuple[bool, int, float]:
        doubt = (doubts or {}).get(miscount.mistake, 0)
        return not on_topic(miscount), miscount.rarity, -round(doubt, 1)

    change = stated - Count(hand.items(kinds)).total
    fitting = [
        miscount
        for miscount in (_overcounts if change > 0 else _undercounts)(hand, kinds)
        if miscount.change == change
        and miscount.kind in kinds
        and (miscount.rarity < RARE or on_topic(miscount))
    ]
    return sorted(fitting, key=unlikeliness)


def _undercounts(hand: Hand, kinds: Collection[str]) -> Iterator[Miscount]:
    for skill in _EASIEST_TO_MISS:
        if skill == "multiple-runs":
            yield from _misread_runs(hand)
        yield from _overlooked(hand, skill)
    for flush in hand.items(["flush"]):
        if hand.starter in flush.cards and not hand.crib:
            reason = f"The starter is of that suit too, so {reasons.fact(flush, hand)}."
            yield Miscount(-1, "flush", "flush", reason, flush.cards)
    yield from _misvalued(hand)
    if with_starter := tuple(item for item in hand.items(kinds) if hand.starter in item.cards):
        first = with_starter[0]
        reason = f"The starter counts too. Did you see that {reasons.fact(first, hand)}?"
        lost = sum(1 if item.kind == "flush" else item.points for item in with_starter)
        if all(len(item.cards) == _SHORTEST_RUN for item in with_starter if item.kind == "run"):
            yield Miscount(-lost, first.kind, skill_of(first), reason, first.cards, LESS_COMMON)


def _overlooked(hand: Hand, skill: str) -> Iterator[Miscount]:
    """Missing all of the combinations that need this skill, or only some."""
    alike = hand.items_of(skill)
    for start, first in enumerate(alike):
        fact, among = reasons.fact(first, hand), hand.items([first.kind])
        reason = f"Did you see that {fact}?"
        if skill == "multiple-runs":
            reason = f"There are {number_word(len(among))} runs here. Did you see that {fact} too?"
        elif len(among) > 1:
            reason = f"There are {reasons.inventory(among)} here. {reason}"
        missed, rarity = alike[start:], LESS_COMMON if start else COMMON
        yield Miscount(-Count(missed).total, first.kind, skill, reason, first.cards, rarity, missed)


def _misread_runs(hand: Hand) -> Iterator[Miscount]:
    runs = hand.items(["run"])
    if not runs:
        return
    first, skill = runs[0], "multiple-runs" if len(runs) > 1 else "runs"
    if first.points > _SHORTEST_RUN:
        which = "Each run" if len(runs) > 1 else "The run"
        reason = f"{which} is longer than that: {reasons.fact(first, hand)}."
        for counted in range(_SHORTEST_RUN, first.points):
            yield Miscount(len(runs) * (counted - first.points), "run", skill, reason, first.cards)
    if len(runs) > 1:
        cards = tuple(sorted({card for run in runs for card in run.cards}))
        reason = "A twin does not make a run longer: it makes another run. "
        reason += f"There are {reasons.inventory(runs)} here."
        yield Miscount(len(cards) - Count(runs).total, "run", skill, reason, cards, LESS_COMMON)


def _misvalued(hand: Hand) -> Iterator[Miscount]:
    """Seeing every combination of a kind, and giving them too little."""
    pairs = hand.items(["pair"])
    for rank in sorted({pair.cards[0].rank for pair in pairs}):
        cards = tuple(card for card in hand.all_cards if card.rank == rank)
        among = [pair for pair in pairs if pair.cards[0].rank == rank]
        if len(among) > 1:
            reason = f"{named(cards, cards)} hold {reasons.inventory(among)}, and each scores 2"
            change = len(cards) - 2 * len(among)
            yield Miscount(change, "pair", "pairs", sentence(reason), cards, LESS_COMMON)
    for kind in ("fifteen", "pair"):
        if items := hand.items([kind]):
            reason = f"Each {kind} scores 2, and I can see {reasons.inventory(items)}."
            yield Miscount(-len(items), kind, skill_of(items[0]), reason, items[0].cards, RARE)


def _overcounts(hand: Hand, kinds: Collection[str]) -> Iterator[Miscount]:
    items = hand.items(kinds)
    for flush in _false_flushes(hand):
        yield flush
        # Whoever thinks that they have a flush often stops there, or stops looking carefully.
        for missed in [items, *((item,) for item in items)] if items else []:
            rarity = flush.rarity if missed == items else RARE
            reason = f"{flush.reason} But did you see that {reasons.fact(missed[0], hand)}?"
            change = flush.change - Count(missed).total
            yield flush._replace(change=change, reason=reason, rarity=rarity, missed=missed)
    yield from _false_nobs(hand)
    yield from _false_runs(hand)
    if len(runs := hand.items(["run"])) > 1 and "pair" in kinds:
        pairs = hand.items(["pair"])
        twins = tuple(pair for pair in pairs if any(pair.cards[0] in run.cards for run in runs))
        reason = "a pair is counted only once, however many runs it helps to make"
        yield _too_many(Count(twins).total, "run", reason, twins[0].cards, LESS_COMMON)
    tens = tuple({card.rank: card for card in hand.all_cards if card.value == 10}.values())
    if len(tens) > 1:
        reason = f"{named(tens[:2])} are each worth ten, but a pair needs two cards of one rank"
        yield _too_many(2, "pair", reason, tens[:2], LESS_COMMON)


def _false_flushes(hand: Hand) -> Iterator[Miscount]:
    size, starter = len(hand.cards), hand.starter
    if not (starter and starter.suit):
        return
    suited = tuple(card for card in hand.all_cards if card.suit == starter.suit)
    if hand.false_flush:
        for points, rarity in (size, COMMON), (size + 1, LESS_COMMON):
            flush = _too_many(points, "flush", reasons.CRIB_FLUSH, hand.cards, rarity)
            yield flush._replace(mistake="crib-flush")
    elif len(suited) == size:
        for points, rarity in (size, COMMON), (size + 1, LESS_COMMON), (size - 1, RARE):
            yield _too_many(points, "flush", reasons.starter_in_flush(hand), suited, rarity)
    elif len(suited) == 1 and hand.one_suit:
        reason = "the starter is of another suit, so it is not in the flush"
        yield _too_many(1, "flush", reason, suited)


def _false_nobs(hand: Hand) -> Iterator[Miscount]:
    starter = hand.starter
    if not (starter and starter.suit):
        return
    if starter.rank == JACK:
        yield _too_many(1, "nobs", reasons.STARTER_JACK, (starter,))
        heels = "the 2 for turning a jack were pegged at the cut, and are not counted again"
        yield _too_many(2, "nobs", heels, (starter,))
    for card in hand.cards:
        if card.rank == JACK and card.suit not in ("", starter.suit):
            yield _too_many(1, "nobs", reasons.wrong_jack(card, starter), (card, starter))


def _false_runs(hand: Hand) -> Iterator[Miscount]:
    for run in hand.items(["run"])[:1]:
        if run.points > _SHORTEST_RUN:
            # Two runs of three, instead of the run of four or as well as it; or just one more.
            for extra in (2, 6, 3, 4):
                yield _too_many(extra, "run", reasons.inside_run(run, hand), run.cards)
    if reasons.turns_the_corner(hand.all_cards):
        ends = (1, 2, len(RANKS) - 1, len(RANKS))
        corner = tuple(card for card in hand.all_cards if card.rank in ends)
        for points in range(_SHORTEST_RUN, len({card.rank for card in corner}) + 1):
            yield _too_many(points, "run", reasons.ACE_IS_LOW, corner)


def _too_many(
    points: int, kind: str, why: str, cards: tuple[Card, ...], rarity: int = COMMON
) -> Miscount:
    return Miscount(points, kind, OVERCOUNT, f"That is too many: {why}.", cards, rarity)
