"""Writing a game as a record, laid out for a person to read and edit."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from cribbage.actions import Claim, CutForDeal, Go, stated_points
from cribbage.cards import Hand, cards_text
from cribbage.deal import DealState, MadeClaim
from cribbage.engine import Game
from cribbage.errors import MalformedError, quoted
from cribbage.notation import UNKNOWN
from cribbage.record.helped import helped_lines
from cribbage.record.notes import NotedClaim
from cribbage.record.partial_deal import PartialDeal
from cribbage.record.partial_game import PartialGame
from cribbage.record.reader import FORMAT
from cribbage.record.replay import implied_action
from cribbage.rules import Rules
from cribbage.support.files import write_whole


def write_record(game: Game | PartialGame, path: str | os.PathLike[str]) -> None:
    """Write the game so far to a file that `read_record` replays to the same point."""
    write_whole(path, record_text(game).encode("utf-8", "replace"))


def record_text(game: Game | PartialGame) -> str:
    """The text of the game's record."""
    if isinstance(game, PartialGame):
        header, deals = _header(game.opening, True), map(_noted_deal, game.deals)
    elif isinstance(game, Game):
        header, deals = _header(game, bool(game.deals)), map(partial(_deal, game), game.deals)
    else:
        raise MalformedError(f"A record is written from a Game, not from {quoted(game)}.")
    sections = [header, _rules(game.rules), *deals]
    return "\n".join("".join(line + "\n" for line in section) for section in sections)


def _line(key: str, value: object) -> str:
    # JSON's strings, numbers and lists are TOML's too, except that TOML escapes DEL.
    return f"{key} = " + json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _header(game: Game, has_deals: bool) -> Iterator[str]:
    yield _line("format", FORMAT)
    yield _line("players", game.players)
    if game.start is not None:
        yield _line("start", game.start)
    if cuts := [cards_text(cut.cards) for cut in game.actions if isinstance(cut, CutForDeal)]:
        yield _line("cuts", cuts)
    if game.first_dealer is not None and not has_deals:
        yield _line("first_dealer", game.first_dealer)
    yield from helped_lines(game.helped)


def _rules(rules: Rules) -> Iterator[str]:
    usual = Rules(rules.variant)
    yield "[rules]"
    yield _line("variant", rules.variant)
    for option in ("target", "skunks", "muggins", "club", "scoring"):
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
    yield from _claims([_as_noted(made, game.rules) for made in deal.claims], game.rules)
    if deal is game.deals[-1] and implied_action(game):
        since_last_card = takewhile(lambda a: isinstance(a, Go | Claim), reversed(game.actions))
        yield _line("stop_after", len(list(since_last_card)))


def _noted_deal(deal: PartialDeal) -> Iterator[str]:
    """Only what was written down, and nothing that was worked out from it."""
    notes, rules = deal.notes, deal.rules
    yield "[[deal]]"
    yield _line("dealer", deal.dealer)
    for key, hands, size in (
        ("dealt", notes.dealt, rules.cards_dealt),
        ("laid_away", notes.laid_away, rules.cards_laid_away),
        ("kept", notes.kept, rules.hand_size),
    ):
        if any(hands) or (key == "dealt" and not notes.end):
            yield _line(key, [_with_gaps(hand, size) for hand in hands])
    for key, card in (("from_deck", notes.from_deck), ("starter", notes.starter)):
        if card:
            yield _line(key, str(card))
    if notes.play:
        yield _line("play", " ".join(map(str, notes.play)))
    yield from _claims(notes.claims, rules)
    if notes.stop_after is not None:
        yield _line("stop_after", notes.stop_after)
    if notes.end:
        yield _line("end", notes.end)


def _with_gaps(hand: Hand, size: int) -> str:
    return cards_text(hand) + f" {UNKNOWN}" * (size - len(hand)) if hand else UNKNOWN


def _as_noted(made: MadeClaim, rules: Rules) -> NotedClaim:
    """That nobody called muggins is worth noting only if somebody could have."""
    due, claim, card = made
    could_call = rules.has_muggins and stated_points(due, claim) < due.count.total
    if claim.caller is None and not could_call:
        claim = replace(claim, caller=rules.seat_after(claim.seat))
    return NotedClaim(due.source, card, claim)


def _claims(claims: Sequence[NotedClaim], rules: Rules) -> Iterator[str]:
    if claims:
        yield "claims = ["
        yield from (f"    {{ {', '.join(_claim(noted, rules))} }}," for noted in claims)
        yield "]"


def _claim(noted: NotedClaim, rules: Rules) -> Iterator[str]:
    source, card, claim = noted
    yield _line("seat", claim.seat)
    yield _line("for", source)
    if card:
        yield _line("card", str(card))
    yield _line("points", claim.points)
    if claim.caller != rules.seat_after(claim.seat):
        yield _line("muggins", False if claim.caller is None else claim.caller)
