"""What the reader and the writer of records agree on."""

from cribbage.actions import Claim, Go, Phase
from cribbage.engine import Game

FORMAT = 1


def implied_action(game: Game) -> Go | Claim | None:
    """The go or the count that must come next. A record does not list these."""
    if game.due is not None:
        return Claim(game.due.seat)
    if game.phase is Phase.PLAY and game.turn is not None:
        return None if game.deals[-1].playable(game.turn) else Go(game.turn)
    return None
