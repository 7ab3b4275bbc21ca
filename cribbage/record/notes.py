"""One deal of a record as it was written down, gaps and all."""

from dataclasses import dataclass
from typing import NamedTuple

from cribbage.actions import Claim
from cribbage.cards import ANY_TEN, Card, Hand
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.notation import GO, Call, Cards, parse_noted_play, parse_remembered
from cribbage.rules import Rules
from cribbage.scoring import BEST_HAND
from cribbage.support.checks import Json, check_keys, located, optional, required, tables
from cribbage.wording import counted

DEAL_KEYS = (
    *("dealer", "dealt", "from_deck", "laid_away", "kept", "starter", "play"),
    *("claims", "stop_after", "end"),
)
_CLAIM_KEYS = ("seat", "for", "card", "points", "muggins")


class NotedClaim(NamedTuple):
    source: str
    card: Card | None
    """For a call in the play, the card last laid."""
    claim: Claim


@dataclass(frozen=True)
class Notes:
    """Each seat's cards are those that were named, so there may be too few."""

    dealt: tuple[Hand, ...]
    laid_away: tuple[Hand, ...]
    kept: tuple[Hand, ...]
    from_deck: Card | None
    starter: Card | None
    play: tuple[Card | Call | str, ...]
    claims: tuple[NotedClaim, ...]
    stop_after: int | None
    end: tuple[int, ...] | None

    @property
    def laid(self) -> list[Card | str]:
        """The cards of the play, with `UNKNOWN` for each that is not known."""
        return [each for each in self.play if each != GO and not isinstance(each, Call)]


def read_notes(deal: Json, rules: Rules) -> Notes:
    check_keys(deal, DEAL_KEYS)
    with located("play"):
        play = tuple(parse_noted_play(deal.get("play", "")))
        _check_named(play)
    notes = Notes(
        dealt=_hands(deal, "dealt", rules, rules.cards_dealt),
        laid_away=_hands(deal, "laid_away", rules, rules.cards_laid_away),
        kept=_hands(deal, "kept", rules, rules.hand_size),
        from_deck=one_card(deal, "from_deck"),
        starter=one_card(deal, "starter"),
        play=play,
        claims=read_claims(deal, rules),
        stop_after=read_stop_after(deal),
        end=_end(deal, rules),
    )
    if notes.from_deck and not rules.crib_from_deck:
        raise IllegalError(f"The {rules.variant} crib takes no card from the deck.")
    if (laid := len(notes.laid)) > (most := rules.seats * rules.hand_size):
        raise IllegalError(f"The play has {laid} cards, but only {most} were kept.")
    return notes


def by_seat(deal: Json, key: str, rules: Rules) -> list[Cards]:
    entries = required(deal, key, list)
    if len(entries) != rules.seats:
        raise MalformedError(
            f"{key} needs {rules.seats} entries, one for each player, not {len(entries)}."
        )
    return entries


def one_card(table: Json, key: str) -> Card | None:
    text = optional(table, key, str) or ""
    with located(key):
        return next(iter(_known(text, 1)), None)


def read_stop_after(deal: Json) -> int | None:
    stop_after = optional(deal, "stop_after", int)
    if stop_after is not None and stop_after < 0:
        raise MalformedError(f"stop_after is 0 or more, not {quoted(stop_after)}.")
    return stop_after


def read_claims(deal: Json, rules: Rules) -> tuple[NotedClaim, ...]:
    claims: list[NotedClaim] = []
    for number, entry in enumerate(tables(deal, "claims"), 1):
        with located(f"claim {number}"):
            new = _claim(entry, rules)
            same = (new.source, new.card, new.claim.seat)
            may_recur = new.card and not new.card.suit
            if not may_recur and any((c.source, c.card, c.claim.seat) == same for c in claims):
                raise IllegalError(f"That {new.source} is claimed twice.")
            claims.append(new)
    return tuple(claims)


def _claim(entry: Json, rules: Rules) -> NotedClaim:
    check_keys(entry, _CLAIM_KEYS)
    seat = required(entry, "seat", int)
    rules.check_seat(seat)
    source = required(entry, "for", str)
    if source not in ("hand", "crib", "play", "go"):
        raise MalformedError(f"for is hand, crib, play or go, not {quoted(source)}.")
    caller = entry.get("muggins", True)
    if isinstance(caller, bool):
        caller = rules.seat_after(seat) if caller else None
    card = one_card(entry, "card")
    return NotedClaim(source, card, Claim(seat, required(entry, "points", int), caller))


def _hands(deal: Json, key: str, rules: Rules, size: int) -> tuple[Hand, ...]:
    entries = by_seat(deal, key, rules) if key in deal else [""] * rules.seats
    with located(key):
        return tuple(_known(entry, size) for entry in entries)


def _known(written: Cards, size: int) -> Hand:
    cards = parse_remembered(written)
    _check_named(cards)
    known = tuple(filter(None, cards))
    # One ? may stand for a whole hand, and some people write ?? for a card.
    if len(cards) not in ((size,) if known else (0, 1, size, 2 * size)):
        advice = " Write ? for each that is not known." if len(cards) < size else ""
        raise (IllegalError if size > 1 else MalformedError)(
            f"{quoted(written)} is {counted(len(cards), 'card')}, not {size}.{advice}"
        )
    return known


def _check_named(cards: tuple[object, ...]) -> None:
    if ANY_TEN in cards:
        raise MalformedError("It matters which ten-card x is. Write 10, J, Q or K, or else ?.")


def _end(deal: Json, rules: Rules) -> tuple[int, ...] | None:
    end = optional(deal, "end", list)
    if end is None:
        return None
    if len(end) != rules.sides or any(type(score) is not int for score in end):
        raise MalformedError(
            f"end is {rules.sides} scores, one a side, like {[35, 19, 28][: rules.sides]}, "
            f"not {quoted(end)}."
        )
    for score in end:
        # A sheet may have the whole of the count that won.
        if not 0 <= score < rules.target + BEST_HAND:
            raise IllegalError(f"A game to {rules.target} has no score of {quoted(score)}.")
    if sum(score >= rules.target for score in end) > 1:
        raise IllegalError(f"Only one side can reach {rules.target}: the game ends when it does.")
    return tuple(min(score, rules.target) for score in end)
