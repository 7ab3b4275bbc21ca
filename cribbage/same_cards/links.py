"""A finished game and its seed, as a word that fits in an address."""

import base64
import json
import re
import zlib
from typing import NamedTuple

from cribbage.actions import Cut, CutForDeal, Deal
from cribbage.engine import Game
from cribbage.engine.shuffling import chance_action
from cribbage.errors import CribbageError, MalformedError
from cribbage.record import record_text
from cribbage.record.reader import parse_whole_record
from cribbage.table.settings import COMPUTERS, LEVELS
from cribbage.table.sitting import Sitting

_FORMAT = 1
_MOST_BYTES = 50_000
_DAMAGED = "This link is not whole. Ask your friend to send it again, and copy all of it."


class Sent(NamedTuple):
    seed: int
    level: str
    game: Game


def can_send(sitting: Sitting) -> bool:
    """One person has played a whole game against one of Quincy's levels."""
    is_whole = sitting.game.winner is not None and sitting.game.start is None
    return (
        is_whole
        and sitting.people == [0]
        and len(sitting.levels) == 1
        and sitting.levels[0] in LEVELS
    )


def packed(sitting: Sitting) -> str:
    """The sender's name stays behind."""
    game = sitting.game.replayed()
    game.players = ("You", *COMPUTERS)[: game.rules.seats]
    text = json.dumps([_FORMAT, sitting.seed, sitting.levels[0], record_text(game)])
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def word_in(link: str) -> str:
    """From a whole link, however it was wrapped or quoted, or from the word alone."""
    found = re.search(
        r"(?:^|[?&]cards=)([\w-]{20,})", "".join(link[:_MOST_BYTES].split()), re.ASCII
    )
    if not found:
        raise MalformedError(
            "That is not a link to a friend’s cards. Copy all of it, and try again."
        )
    return found[1]


def unpacked(word: str) -> Sent:
    try:
        text = zlib.decompressobj().decompress(base64.urlsafe_b64decode(word + "=="), _MOST_BYTES)
        version, seed, level, record = json.loads(text)
        sent = Sent(seed, level, parse_whole_record(record)) if version == _FORMAT else None
        is_sound = sent is None or (type(seed) is int and level in LEVELS and _is_from_seed(sent))
    except (ValueError, TypeError, RecursionError, zlib.error, CribbageError) as error:
        raise MalformedError(_DAMAGED) from error
    if sent is None:
        raise MalformedError(
            "This link is from a newer Cribbage Tutor. Update this one to open it."
        )
    if not is_sound:
        raise MalformedError(_DAMAGED)
    return sent


def _is_from_seed(sent: Sent) -> bool:
    game = Game(sent.game.rules)
    for action in sent.game.actions:
        if isinstance(action, CutForDeal | Deal | Cut) and action != chance_action(game, sent.seed):
            return False
        game.apply(action)
    return game.winner is not None and game.scores == sent.game.scores
