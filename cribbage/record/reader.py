"""Reading a record, by replaying it move by move."""

import os
from dataclasses import fields
from typing import Any

from cribbage.actions import Claim, Cut, CutForDeal, Deal, Discard, Go, Phase, Play
from cribbage.cards import Card, cards_text
from cribbage.engine import Game
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.notation import real_cards
from cribbage.rules import Rules
from cribbage.support.checks import check_keys, located, optional, required, tables
from cribbage.support.files import decode, parse_toml, read_text

FORMAT = 1


def implied_action(game: Game) -> Go | Claim | None:
    """The go or the count that must come next. A record does not list these."""
    if game.due is not None:
        return Claim(game.due.seat)
    if game.phase is Phase.PLAY and game.turn is not None:
        return None if game.deals[-1].playable(game.turn) else Go(game.turn)
    return None


_RECORD_KEYS = ("format", "players", "start", "cuts", "first_dealer", "rules", "deal")
_DEAL_KEYS = (
    *("dealer", "dealt", "from_deck", "laid_away", "starter", "play"),
    *("claims", "stop_after"),
)
_CLAIM_KEYS = ("seat", "for", "card", "points", "muggins")

_Table = dict[str, Any]
_Claims = dict[tuple[int, str, Card | None], Claim]


def read_record(path: str | os.PathLike[str]) -> Game:
    """The game in a record file. An illegal record is refused, naming the deal and the card."""
    return parse_record(read_text(path, "record"))


def parse_record(text: str | bytes) -> Game:
    """The game in the text of a record."""
    record = parse_toml(decode(text, "record"), "record")
    _check_format(record)
    check_keys(record, _RECORD_KEYS)
    deals = tables(record, "deal")
    game = _new_game(record, deals)
    for number, deal in enumerate(deals, 1):
        if game.winner is not None:
            raise IllegalError(f"Deal {number}: the game was already won in deal {number - 1}.")
        with located(f"Deal {number}"):
            _replay_deal(game, deal)
            if number < len(deals) and game.phase not in (Phase.DEAL, Phase.OVER):
                raise IllegalError(f"{_unfinished(game)} Only the last deal may stop part-way.")
    return game


def _check_format(record: _Table) -> None:
    if "format" not in record:
        raise MalformedError(f"This is not a game record: those begin with format = {FORMAT}.")
    version = required(record, "format", int)
    if version != FORMAT:
        advice = " Update Cribbage Tutor to open it." if version > FORMAT else ""
        raise MalformedError(f"The record is in format {quoted(version)}, not {FORMAT}.{advice}")


def _new_game(record: _Table, deals: list[_Table]) -> Game:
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
    with located("cuts"):
        for cut in cuts:
            game.apply(CutForDeal(real_cards(cut)))
        if deals and game.dealer is None:
            raise IllegalError("The last cut is a tie, so the players must cut again.")
    return game


def _replay_deal(game: Game, deal: _Table) -> None:
    check_keys(deal, _DEAL_KEYS)
    _check_dealer(game, optional(deal, "dealer", int))
    game.apply(Deal(_by_seat(game, deal, "dealt"), _one_card(deal, "from_deck")))
    if "laid_away" in deal:
        for seat, cards in enumerate(_by_seat(game, deal, "laid_away")):
            if cards:
                game.apply(Discard(seat, cards))
    if starter := _one_card(deal, "starter"):
        game.apply(Cut(starter))
    with located("play"):
        play = real_cards(deal.get("play", ""))
    claims = _claims(game, deal)
    _replay_play(game, play, claims)
    stop_after = optional(deal, "stop_after", int)
    if stop_after is not None and stop_after < 0:
        raise MalformedError(f"stop_after is 0 or more, not {quoted(stop_after)}.")
    _take_implied_actions(game, claims, stop_after)
    if claims and game.winner is None:
        seat, source, card = next(iter(claims))
        counted = f"{source} {card}" if card else source
        raise IllegalError(f"There is a claim by {game.players[seat]} for a {counted} not counted.")


def _replay_play(game: Game, play: tuple[Card, ...], claims: _Claims) -> None:
    for card in play:
        _take_implied_actions(game, claims)
        if game.winner is not None:
            # People note a whole play even when it was won part-way. The rest must be legal.
            _replay_play(_without_scores(game), play, {})
            return
        if game.phase is Phase.DEAL:
            raise IllegalError(f"{card} cannot be played: the play is already over.")
        game.apply(Play(game.turn or 0, card))


def _without_scores(game: Game) -> Game:
    """The current deal as it stood at the cut, in a game too young to end."""
    deal, rules = game.deals[-1], game.rules
    fresh = Game(rules, game.players, (0,) * rules.sides, deal.dealer)
    fresh.apply(Deal(deal.dealt, deal.from_deck))
    for seat, cards in enumerate(deal.laid_away):
        fresh.apply(Discard(seat, cards))
    assert deal.starter is not None
    fresh.apply(Cut(deal.starter))
    return fresh


def _take_implied_actions(game: Game, claims: _Claims, limit: int | None = None) -> None:
    taken = 0
    while taken != limit and (action := implied_action(game)):
        if due := game.due:
            card = game.pile[-1] if due.count.in_play else None
            action = claims.pop((due.seat, due.source, card), action)
        game.apply(action)
        taken += 1


def _check_dealer(game: Game, dealer: int | None) -> None:
    if dealer is not None and dealer != game.dealer:
        game.rules.check_seat(dealer)
        assert game.dealer is not None
        rule = "the deal passes in turn" if game.deals else "the first dealer is already settled"
        raise IllegalError(
            f"The dealer must be {game.dealer} ({game.players[game.dealer]}), not {dealer}: {rule}."
        )


def _by_seat(game: Game, deal: _Table, key: str) -> tuple[tuple[Card, ...], ...]:
    entries = required(deal, key, list)
    if len(entries) != game.rules.seats:
        raise MalformedError(
            f"{key} needs {game.rules.seats} entries, one for each player, not {len(entries)}."
        )
    with located(key):
        return tuple(real_cards(entry) for entry in entries)


def _one_card(table: _Table, key: str) -> Card | None:
    text = optional(table, key, str) or ""
    with located(key):
        cards = real_cards(text)
    if len(cards) > 1:
        raise MalformedError(f"{key} is one card, not {cards_text(cards)}.")
    return cards[0] if cards else None


def _claims(game: Game, deal: _Table) -> _Claims:
    claims: _Claims = {}
    for number, entry in enumerate(tables(deal, "claims"), 1):
        with located(f"claim {number}"):
            check_keys(entry, _CLAIM_KEYS)
            seat = required(entry, "seat", int)
            game.rules.check_seat(seat)
            source = required(entry, "for", str)
            if source not in ("hand", "crib", "play", "go"):
                raise MalformedError(f"for is hand, crib, play or go, not {quoted(source)}.")
            key = (seat, source, _one_card(entry, "card"))
            if key in claims:
                raise IllegalError(f"That {source} is claimed twice.")
            caller = entry.get("muggins", True)
            if isinstance(caller, bool):
                caller = game.rules.seat_after(seat) if caller else None
            claims[key] = Claim(seat, required(entry, "points", int), caller)
    return claims


def _unfinished(game: Game) -> str:
    if game.phase is Phase.DISCARD:
        return "laid_away is not complete."
    if game.phase is Phase.CUT:
        return "The starter is missing."
    left = [card for hand in game.deals[-1].held for card in hand]
    if game.phase is Phase.PLAY:
        return f"The play stops with {cards_text(left)} still in hand."
    return "The counting is not finished."
