"""What the table shows when somebody's own player goes wrong."""

import traceback
from typing import NamedTuple

from cribbage.engine import Game

_FRAMES = 8
"""The innermost. Endless recursion would give a thousand."""


class Fault(NamedTuple):
    message: str
    traceback: str
    """Empty for an illegal move."""
    example: str
    """Python that asks the player for the same move."""


def fault_of(error: Exception, game: Game, player: object) -> Fault | None:
    """None unless it is a player's."""
    from cribbage.arena import PlayerError

    if not isinstance(error, PlayerError) or error.seat is None:
        return None
    lines, cause = [], error.__cause__
    if cause and cause.__traceback__:
        own_frames = cause.__traceback__.tb_next  # the first is the table's asking
        lines = traceback.format_exception(type(cause), cause, own_frames, limit=-_FRAMES)
    kind = type(player)
    made = f"{kind.__name__}()" if kind.__init__ is object.__init__ else "your_player"
    example = (
        f'view = cb.parse_position("{game.position(error.seat)}").view()\n'
        f"{made}.{'discard' if game.to_discard else 'play'}(view)"
    )
    return Fault(str(error), "".join(lines).rstrip(), example)
