"""How sentences name the players, the sides and a total that was stated.

People call themselves "Me", "I" or "You", and those words take their own grammar.
"""

from cribbage.count import Count
from cribbage.engine.game import Game
from cribbage.scoring import NINETEEN

YOU = "You"
_I = "I"
_PRONOUNS = {"you": YOU, "yourself": YOU, "i": _I, "me": _I, "myself": _I}


def pronoun(name: str) -> str | None:
    """ "You" or "I", if the name is one of those in any form."""
    return _PRONOUNS.get(name.strip().casefold())


def called(game: Game) -> tuple[str, ...]:
    """Each player as the subject of a sentence. "Me" is "You", unless another player is that."""
    pronouns = [pronoun(name) for name in game.players]
    if YOU not in pronouns and pronouns.count(_I) == 1:
        pronouns[pronouns.index(_I)] = YOU
    return tuple(word or name for word, name in zip(pronouns, game.players, strict=True))


def side_name(game: Game, side: int) -> str:
    """For a label: the names as they were typed."""
    return " & ".join(game.players[side :: game.rules.sides])


def side_called(game: Game, side: int) -> str:
    """A side as the subject of a sentence."""
    first, *partners = called(game)[side :: game.rules.sides]
    return " & ".join([first, *("you" if name == YOU else name for name in partners)])


def as_object(subject: str) -> str:
    """The same player or side, after a verb or a preposition: "you & Hazel"."""
    return " & ".join({YOU: "you", _I: "me"}.get(name, name) for name in subject.split(" & "))


def does(subject: str, verb: str) -> str:
    """Subject and verb in agreement: "You peg", "Quincy pegs", "You & Hazel peg"."""
    return f"{subject} {verb}" if subject in (YOU, _I) or " & " in subject else f"{subject} {verb}s"


def whose(subject: str) -> str:
    return {YOU: "Your", _I: "My"}.get(subject, f"{subject}’s")


def means_nothing(points: int, count: Count) -> bool:
    """Whether this total is the 19 that players say for an empty hand or crib."""
    return points == NINETEEN and not count.in_play


def as_stated(points: int, count: Count) -> str:
    """A total as it was given, with what 19 means."""
    return (
        f"{points} (the players’ word for nothing)" if means_nothing(points, count) else f"{points}"
    )
