"""What can be done in a game, and the scores that come of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from cribbage.cards import Card, Hand
from cribbage.count import Count
from cribbage.notation import one_card, parse_cards
from cribbage.rules import FALSE_CLAIM_PENALTY, Rules


class Phase(StrEnum):
    """What the game is waiting for."""

    CUT_FOR_DEAL = "cut-for-deal"
    DEAL = "deal"
    DISCARD = "discard"
    CUT = "cut"
    PLAY = "play"
    CALL = "call"  # club counting: points just made in the play have to be claimed
    SHOW = "show"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class CutForDeal:
    cards: tuple[Card, ...]
    """One for each seat."""


@dataclass(frozen=True, slots=True)
class Deal:
    hands: tuple[tuple[Card, ...], ...]
    """One for each seat."""
    from_deck: Card | None = None


@dataclass(frozen=True, slots=True)
class Discard:
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Return a seat's cards from the crib, which is allowed until the starter is cut."""

    seat: int


@dataclass(frozen=True, slots=True)
class Cut:
    starter: Card


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Go:
    seat: int


@dataclass(frozen=True, slots=True)
class Claim:
    """Peg the count that is due: a hand, the crib or, in club counting, points in the play."""

    seat: int
    points: int | None = None
    """The total that the player states. None lets the game count."""
    caller: int | None = None
    """Under muggins, the opponent who takes what a low claim missed. With None, nobody does."""


Action = CutForDeal | Deal | Discard | TakeBack | Cut | Play | Go | Claim


def with_cards(action: Action) -> Action:
    """The same action, with any cards that were given as text read as `Card`s."""
    match action:
        case Play(seat, card) if not isinstance(card, Card):
            return Play(seat, one_card(card))
        case Cut(starter) if not isinstance(starter, Card):
            return Cut(one_card(starter))
        case Discard(seat, cards):
            return Discard(seat, _read(cards))
        case CutForDeal(cards):
            return CutForDeal(_read(cards))
        case Deal(list() | tuple() as hands, from_deck):
            return Deal(tuple(map(_read, hands)), one_card(from_deck) if from_deck else None)
    return action


def _read(cards: Hand) -> Hand:
    is_text = isinstance(cards, str | list | tuple) and str in map(type, cards)
    return parse_cards(cards) if is_text else cards


Source = Literal[
    "head-start", "heels", "play", "go", "hand", "crib", "muggins", "overcount", "penalty"
]


@dataclass(frozen=True, slots=True)
class Event:
    """One score. A hand or crib worth nothing makes one too, and a penalty a negative one."""

    deal: int
    """An index into `Game.deals`."""
    seat: int
    source: Source
    points: int
    """Holes pegged. Less than `worth` only when the game ends on this score."""
    worth: int
    count: Count | None = None
    """The true count behind a score in the play or the show."""
    claim: int | None = None
    """The total that the player stated, if they counted for themselves."""


@dataclass(frozen=True, slots=True)
class Due:
    """A count that waits for its `Claim`."""

    seat: int
    source: Source
    count: Count


class Moment(NamedTuple):
    """One thing that a seat is asked for. Unlike an action's index, it is the same in a record."""

    deal: int
    """Counted from 1."""
    seat: int
    kind: str
    """A "discard", a card to "play", a go or points to "call", a "hand" or a "crib"."""
    after: int = 0
    """In the play, how many cards had been laid in this deal."""


Helped = dict[Moment, Hand]
"""Where a player had help, each with what they had chosen before it came, if anything."""


def stated_points(due: Due, claim: Claim) -> int:
    """The points that a claim asks for."""
    return due.count.total if claim.points is None else due.count.meant_by(claim.points)


def settle(
    due: Due, claim: Claim, rules: Rules, scores: Sequence[int] | None = None
) -> list[tuple[int, Source, int]]:
    """Who pegs what for a stated total: each (seat, source, points), the claimant's first.

    Without the `scores`, the claim is taken to be no claim of game.
    """
    true, stated = due.count.total, stated_points(due, claim)
    is_strict = rules.scoring == "tournament"
    if stated < true and (rules.has_muggins or is_strict):
        if claim.caller is None or not rules.has_muggins:
            return [(due.seat, due.source, stated)]
        return [(due.seat, due.source, stated), (claim.caller, "muggins", true - stated)]
    opponent = rules.seat_after(due.seat) if claim.caller is None else claim.caller
    if is_strict and scores:
        to_go = rules.target - scores[rules.side_of(due.seat)]
        if true < to_go <= stated:
            return [
                (due.seat, due.source, true),
                (opponent, "overcount", to_go - true),
                (due.seat, "penalty", -FALSE_CLAIM_PENALTY),
            ]
    if stated > true and rules.club:
        return [(due.seat, due.source, true), (opponent, "overcount", stated - true)]
    return [(due.seat, due.source, true)]
