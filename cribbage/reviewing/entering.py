"""A game from a real board as one of its players enters it: a sheet of text, a page a deal.

Whatever is left out is not known, so a field need never be filled with question marks.
"""

import re
from dataclasses import asdict
from typing import NamedTuple

from cribbage.cards import Card
from cribbage.engine import Game
from cribbage.engine.state import MAX_NAME
from cribbage.errors import CribbageError, IllegalError, MalformedError, quoted
from cribbage.notation import MAX_CHARACTERS, UNKNOWN, parse_remembered
from cribbage.record import PartialGame
from cribbage.record.reader import FORMAT, game_of, partial_game_of
from cribbage.reviewing.gaps import Remark, doubts
from cribbage.rules import STANDARD, Rules
from cribbage.scene import Viewer
from cribbage.support.checks import Json, check_keys, located, optional, required, whole_number
from cribbage.wording import counted

MOST_DEALS = 40
_TOTALS = ("total0", "total1", "total2")
_FIELDS = ("hand", "laid_away", "starter", "play", "their_hand", "their_discard", *_TOTALS)
_OTHERS = {2: ["Opponent"], 3: ["Left", "Right"], 4: ["Left", "Partner", "Right"]}


class Sheet(NamedTuple):
    """The person who enters it is seat 0."""

    opponent: str
    variant: str
    target: int
    dealer: int
    """Of the first deal."""
    deals: list[dict[str, str]]
    at: int
    """The deal that is open, counted from 0."""
    stakes: str = "win"

    @property
    def rules(self) -> Rules:
        return Rules(self.variant, target=self.target).played_for(self.stakes)

    @property
    def players(self) -> list[str]:
        name, seats = self.opponent.strip(), self.rules.seats
        return ["You", *([name] if name and seats == 2 else _OTHERS[seats])]

    @property
    def filled(self) -> int:
        """How many deals there are, up to the last in which anything is written."""
        written = (n for n, deal in enumerate(self.deals, 1) if "".join(deal.values()).strip())
        return max(written, default=0)


class Check(NamedTuple):
    """What can be said of a sheet so far."""

    players: list[str]
    sides: list[str]
    problem: Remark | None
    doubts: list[Remark]
    play: str
    """How the play of the open deal stands."""


def blank_sheet() -> Sheet:
    return Sheet("", STANDARD.variant, STANDARD.target, 0, [{}], 0)


def read_sheet(given: Json) -> Sheet:
    """From the view, or from a draft. Its cards may be wrong, but its shape may not."""
    rules = Rules(required(given, "variant", str), target=required(given, "target", int))
    deals = required(given, "deals", list)
    whole_number("The number of deals", len(deals), 1, MOST_DEALS)
    for deal in deals:
        if not isinstance(deal, dict) or not all(isinstance(it, str) for it in deal.values()):
            raise MalformedError(f"A deal is a few lines of text, not {quoted(deal)}.")
        check_keys(deal, _FIELDS)
    return Sheet(
        _tidied(required(given, "opponent", str), MAX_NAME),
        rules.variant,
        rules.target,
        whole_number("dealer", given.get("dealer"), 0, rules.seats - 1),
        [{key: _tidied(text, MAX_CHARACTERS + 1) for key, text in it.items()} for it in deals],
        whole_number("at", given.get("at"), 0, len(deals) - 1),
        rules.played_for(optional(given, "stakes", str) or rules.stakes).stakes,
    )


def sheet_game(sheet: Sheet) -> Game | PartialGame:
    if not sheet.filled:
        raise IllegalError("Nothing is entered yet. Give some cards, or the totals after a deal.")
    return game_of(_record(sheet, sheet.filled))


def checked(sheet: Sheet) -> Check:
    """The deals are read as far as the first that is wrong."""
    viewer = Viewer(sheet.players, sheet.rules)
    sides = [viewer.side_name(side) for side in range(sheet.rules.sides)]
    deals, problem = max(sheet.filled, sheet.at + 1), None
    while deals:
        try:
            game = partial_game_of(_record(sheet, deals))
        except CribbageError as error:
            place = re.match(r"Deal (\d+): ", str(error))
            number = int(place[1]) if place else deals
            if number <= sheet.filled:
                problem = Remark(number, "deal", str(error)[place.end() if place else 0 :])
            deals = number - 1
        else:
            play = _standing(game, sheet.at) if sheet.at < deals else ""
            return Check(sheet.players, sides, problem, list(doubts(game)), play)
    return Check(sheet.players, sides, problem, [], "")


def _standing(game: PartialGame, at: int) -> str:
    deal = game.deals[at]
    if deal.traced < len(deal.notes.laid):
        return "From here it is not known who laid what."
    if deal.turn is None or deal.was_pegged_out:
        return "The play is over."
    whose = Viewer.of(game).who(deal.turn).whose
    return f"The count is {deal.count}. {whose} turn." if deal.count else f"{whose} lead."


def _tidied(text: str, most: int) -> str:
    return text[:most].encode(errors="replace").decode()


def _record(sheet: Sheet, deals: int) -> Json:
    tables = []
    for number, deal in enumerate(sheet.deals[:deals], 1):
        with located(f"Deal {number}"):
            tables.append(_deal(dict.fromkeys(_FIELDS, "") | deal, sheet.rules))
    tables[0]["dealer"] = sheet.dealer
    rules = asdict(sheet.rules)
    return {"format": FORMAT, "players": sheet.players, "rules": rules, "deal": tables}


def _deal(deal: dict[str, str], rules: Rules) -> Json:
    hands = [_hand(deal["hand"], deal["laid_away"], "Your", rules)]
    if rules.seats == 2:
        hands.append(_hand(deal["their_hand"], deal["their_discard"], "Their", rules))
    hands += [(UNKNOWN,) * 3] * (rules.seats - len(hands))
    dealt, laid_away, kept = map(list, zip(*hands, strict=True))
    starter = _padded(_cards(deal["starter"], "The starter", 1), 1)
    table: Json = {"dealt": dealt, "laid_away": laid_away, "starter": starter, "play": deal["play"]}
    if set(kept) != {UNKNOWN}:
        table["kept"] = kept
    totals = [deal[key].strip() for key in _TOTALS[: rules.sides]]
    if any(totals):
        if not all(re.fullmatch("[0-9]{1,3}", total) for total in totals):
            raise MalformedError("Give every side’s total after it, each as a whole number.")
        table["end"] = list(map(int, totals))
    return table


def _hand(hand: str, discard: str, whose: str, rules: Rules) -> tuple[str, str, str]:
    """The cards dealt, laid away and kept. As many as a hand holds are those that were kept."""
    held = _cards(hand, f"{whose} cards", rules.cards_dealt)
    away = _cards(discard, f"{whose} discard", rules.cards_laid_away)
    laid_away = _padded(away, rules.cards_laid_away)
    if len(held) != rules.hand_size:
        return _padded(held, rules.cards_dealt), laid_away, UNKNOWN
    if len(away) == rules.cards_laid_away:
        return _padded(held + away, rules.cards_dealt), laid_away, UNKNOWN
    return UNKNOWN, laid_away, _padded(held, rules.hand_size)


def _cards(text: str, label: str, most: int) -> tuple[Card | None, ...]:
    with located(label):
        cards = parse_remembered(text)
        if len(cards) > most:
            raise IllegalError(f"That is {counted(len(cards), 'card')}, not {most}.")
    return cards


def _padded(cards: tuple[Card | None, ...], size: int) -> str:
    return " ".join(str(card or UNKNOWN) for card in (*cards, *[None] * (size - len(cards))))
