"""Deals that Master plays against itself, from which its tables are made."""

from collections.abc import Sequence

from cribbage.actions import Phase
from cribbage.arena.seating import take_turn
from cribbage.engine import Game
from cribbage.rules import STANDARD
from cribbage.view import Player

ROUGHLY = 1e-3
"""Self-play estimates lines less likely than this, to get through its thousands of deals."""


def one_deal(player: Player, seed: str, start: Sequence[int] | None = None) -> Game:
    """A six-card game after its first deal, which seat 0 dealt."""
    game = Game(STANDARD, start=start, first_dealer=0)
    while game.winner is None and not (game.deals and game.phase is Phase.DEAL):
        take_turn(game, (player, player), seed)
    return game
