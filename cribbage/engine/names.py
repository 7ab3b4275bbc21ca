"""How sentences name the players and the sides."""

from cribbage.engine.game import Game

YOU = "You"


def whose(name: str) -> str:
    return "Your" if name == YOU else f"{name}’s"


def side_name(game: Game, side: int) -> str:
    return " & ".join(game.players[side :: game.rules.sides])
