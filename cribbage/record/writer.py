"""Writing a game as a record, laid out for a person to read and edit."""

import json
import os
from collections.abc import Iterator
from itertools import takewhile

from cribbage.actions import Claim, CutForDeal, Go, stated_points
from cribbage.cards import cards_text
from cribbage.deal import DealState, MadeClaim
from cribbage.engine import Game
from cribbage.errors import MalformedError, quoted
from cribbage.record.reader import FORMAT, implied_action
from cribbage.rules import Rules
from cribbage.support.files import write_whole


def write_record(game: Game, path: str | os.PathLike[str]) -> None:
    """Write the game so far to a file that `read_record` replays to the same point."""
    write_whole(path, record_text(game).encode("utf-8", "replace"))


def record_text(game: Game) -> str:
    """The text of the game's record."""
    if not isinstance(game, Game):
        raise MalformedError(f"A record is written from a Game, not from {quoted(game)}.")
    sections = [_header(game), _rules(game.rules), *(_deal(game, deal) for deal in game.deals)]
    return "\n".join("".join(line + "\n" for line in section) for section in sections)


def _line(key: str, value: object) -> str:
    # JSON's strings, numbers and lists are TOML's too, except that TOML escapes DEL.
    return f"{key} = " + json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _header(game: Game) -> Iterator[str]:
    yield _line("format", FORMAT)
    yield _line("players", game.players)
    if game.start is not None:
        yield _line("start", game.start)
    if cuts := [cards_text(cut.cards) for cut in game.actions if isinstance(cut, CutForDeal)]:
        yield _line("cuts", cuts)
    if game.first_dealer is not None and not game.deals:
        yield _line("first_dealer", game.first_dealer)


def _rules(rules: Rules) -> Iterator[str]:
    usual = Rules(rules.variant)
    yield "[rules]"
    yield _line("variant", rules.variant)
    for option in ("target", "skunks", "muggins", "club"):
        if getattr(rules, option) != getattr(usual, option):
            yield _line(option, getattr(rules, option))


def _deal(game: Game, deal: DealState) -> Iterator[str]:
    yield "[[deal]]"
    yield _line("dealer", deal.dealer)
    yield _line("dealt", [cards_text(hand) for hand in deal.dealt])
    if deal.from_deck:
        yield _line("from_deck", str(deal.from_deck))
    if any(deal.laid_away):
        yield _line("laid_away", [cards_text(cards) for cards in deal.laid_away])
    if deal.starter:
        yield _line("starter", str(deal.starter))
    if deal.played:
        yield _line("play", cards_text(card for _, card in deal.played))
    if deal.claims:
        yield "claims = ["
        yield from (f"    {{ {', '.join(_claim(made, game.rules))} }}," for made in deal.claims)
        yield "]"
    if deal is game.deals[-1] and implied_action(game):
        since_last_card = takewhile(lambda a: isinstance(a, Go | Claim), reversed(game.actions))
        yield _line("stop_after", len(list(since_last_card)))


def _claim(made: MadeClaim, rules: Rules) -> Iterator[str]:
    due, claim, card = made
    yield _line("seat", claim.seat)
    yield _line("for", due.source)
    if card:
        yield _line("card", str(card))
    yield _line("points", claim.points)
    if claim.caller is None:
        if (rules.muggins or rules.club) and stated_points(due, claim) < due.count.total:
            yield _line("muggins", False)
    elif claim.caller != rules.seat_after(claim.seat):
        yield _line("muggins", claim.caller)
