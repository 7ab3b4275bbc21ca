"""Reading a record: as a `Game` if it can be replayed, and otherwise as a `PartialGame`."""

import os
from contextlib import suppress
from dataclasses import fields
from typing import Any

from cribbage.actions import CutForDeal, Phase
from cribbage.engine import Game
from cribbage.errors import CribbageError, IllegalError, MalformedError, quoted
from cribbage.notation import real_cards
from cribbage.record.helped import read_helped
from cribbage.record.notes import Notes, read_notes
from cribbage.record.partial_game import PartialGame
from cribbage.record.replay import replay_deal, unfinished
from cribbage.rules import Rules
from cribbage.support.checks import Json, check_keys, located, optional, required, tables
from cribbage.support.files import decode, parse_toml, read_text

FORMAT = 1

_RECORD_KEYS = ("format", "players", "start", "cuts", "first_dealer", "helped", "rules", "deal")
_ONLY_THE_LAST = "Only the last deal may stop part-way, unless end gives the scores after it."


# The Any is a PartialGame. Named, it would fail the type check of every program that reads only
# whole records and plays on from them.
def read_record(path: str | os.PathLike[str]) -> Game | Any:
    """The game in a record file. An illegal record is refused, naming the deal and the card."""
    return parse_record(read_text(path, "record"))


def parse_record(text: str | bytes) -> Game | Any:
    """The game in the text of a record: a `Game`, or a `PartialGame` if not all of it is known."""
    return game_of(parse_toml(decode(text, "record"), "record"))


def parse_whole_record(text: str) -> Game:
    """The game in a record that must have every card, as that of a game at the table has."""
    game = parse_record(text)
    if isinstance(game, PartialGame):
        raise MalformedError("This game cannot be replayed, because only part of it is known.")
    return game


def game_of(record: Json) -> Game | PartialGame:
    """The game in the tables of a record."""
    opening, deals = _opened(record)
    if all(map(_is_plain, deals)):
        return _replayed(opening, deals)
    game = partial_game_of(record)
    # Goes, calls and scores that only repeat what the cards say leave it a whole game.
    if not any(any(each.wrong_calls()) or any(each.notes.kept) for each in game.deals):
        with suppress(CribbageError):
            notes = (each.notes for each in game.deals)
            return _replayed(opening, list(map(_cards_alone, deals, notes)))
    return game


def partial_game_of(record: Json) -> PartialGame:
    """The same, read as notes even if nothing is missing from them."""
    opening, deals = _opened(record)
    game = PartialGame(opening)
    for number, deal in enumerate(deals, 1):
        _check_turn(game, deal, number)
        with located(f"Deal {number}"):
            game.add(read_notes(deal, game.rules))
            if number < len(deals) and not ("end" in deal or game.deals[-1].is_counted):
                raise IllegalError(
                    "Not enough is known to count it. Give the sheet’s scores at its end."
                )
    return game


def _opened(record: Json) -> tuple[Game, list[Json]]:
    """The game before its first deal, and the deals."""
    _check_format(record)
    check_keys(record, _RECORD_KEYS)
    deals = tables(record, "deal")
    return _new_game(record, deals), deals


def _replayed(game: Game, deals: list[Json]) -> Game:
    for number, deal in enumerate(deals, 1):
        _check_turn(game, deal, number)
        with located(f"Deal {number}"):
            replay_deal(game, deal)
            is_over = game.phase in (Phase.DEAL, Phase.OVER)
            if not is_over and (number < len(deals) or "end" in deal):
                raise IllegalError(f"{unfinished(game)} {_ONLY_THE_LAST}")
            if deal.get("end", game.scores) != game.scores:
                raise IllegalError("The scores are not those that the cards make.")
    return game


def _is_plain(deal: Json) -> bool:
    """Whether a deal is written as cards with suits, and nothing else."""
    if deal.keys() & {"end", "kept"} or "dealt" not in deal:
        return deal.keys() <= {"dealer"}
    texts = [deal.get(key, "") for key in ("from_deck", "starter", "play")]
    try:
        for text in (*texts, *deal["dealt"], *deal.get("laid_away", ())):
            real_cards(text)
    except (CribbageError, TypeError):
        return False
    return True


def _cards_alone(deal: Json, notes: Notes) -> Json:
    return deal | {"play": notes.laid} | ({"end": notes.end} if notes.end else {})


def _check_format(record: Json) -> None:
    if "format" not in record:
        raise MalformedError(f"This is not a game record: those begin with format = {FORMAT}.")
    version = required(record, "format", int)
    if version != FORMAT:
        advice = " Update Cribbage Tutor to open it." if version > FORMAT else ""
        raise MalformedError(f"The record is in format {quoted(version)}, not {FORMAT}.{advice}")


def _new_game(record: Json, deals: list[Json]) -> Game:
    options = optional(record, "rules", dict) or {}
    with located("[rules]"):
        check_keys(options, [field.name for field in fields(Rules)])
        rules = Rules(**options)
    cuts = optional(record, "cuts", list) or []
    first_dealer = optional(record, "first_dealer", int)
    game = Game(rules, required(record, "players", list), record.get("start"), first_dealer)
    if deals and not cuts and first_dealer is None:
        with located("Deal 1"):
            game = Game(rules, game.players, game.start, required(deals[0], "dealer", int))
    game.helped = read_helped(record, rules)
    with located("cuts"):
        for cut in cuts:
            game.apply(CutForDeal(real_cards(cut)))
        if deals and game.dealer is None:
            raise IllegalError("The last cut is a tie, so the players must cut again.")
    return game


def _check_turn(game: Game | PartialGame, deal: Json, number: int) -> None:
    """That there is a deal to come, and that it is this dealer's."""
    if game.winner is not None:
        raise IllegalError(f"Deal {number}: the game was already won in deal {number - 1}.")
    with located(f"Deal {number}"):
        dealer = optional(deal, "dealer", int)
        if dealer is not None and dealer != game.dealer:
            game.rules.check_seat(dealer)
            assert game.dealer is not None
            rule = (
                "the deal passes in turn" if game.deals else "the first dealer is already settled"
            )
            name = game.players[game.dealer]
            raise IllegalError(f"The dealer must be {game.dealer} ({name}), not {dealer}: {rule}.")
