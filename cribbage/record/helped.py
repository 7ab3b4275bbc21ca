"""A record's list of the moves at which a player had help."""

from collections.abc import Iterator

from cribbage.actions import Helped, Moment
from cribbage.cards import cards_text
from cribbage.errors import MalformedError, quoted
from cribbage.notation import parse_cards
from cribbage.rules import Rules
from cribbage.support.checks import Json, check_keys, located, optional, required, tables

_KINDS = ("discard", "play", "call", "hand", "crib")


def read_helped(record: Json, rules: Rules) -> Helped:
    helped: Helped = {}
    for entry in tables(record, "helped"):
        with located("helped"):
            check_keys(entry, ("deal", "seat", "for", "after", "first"))
            deal, seat = required(entry, "deal", int), required(entry, "seat", int)
            rules.check_seat(seat)
            if (kind := required(entry, "for", str)) not in _KINDS:
                raise MalformedError(f"for is one of {', '.join(_KINDS)}, not {quoted(kind)}.")
            moment = Moment(deal, seat, kind, optional(entry, "after", int) or 0)
            helped[moment] = parse_cards(optional(entry, "first", str) or "")
    return helped


def helped_lines(helped: Helped) -> Iterator[str]:
    if helped:
        yield "helped = ["
        for (deal, seat, kind, after), first in helped.items():
            more = f", after = {after}" * (kind in ("play", "call"))
            more += f', first = "{cards_text(first)}"' * bool(first)
            yield f'    {{ deal = {deal}, seat = {seat}, for = "{kind}"{more} }},'
        yield "]"
