"""Checks on what a game starts with."""

from collections.abc import Sequence

from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.rules import Rules

MAX_NAME = 100


def checked_players(players: Sequence[str] | None, rules: Rules) -> tuple[str, ...]:
    if players is None:
        return tuple(f"Player {seat + 1}" for seat in range(rules.seats))
    if not isinstance(players, list | tuple) or not all(isinstance(p, str) for p in players):
        raise MalformedError(
            f'players is a list of names, like ["You", "Quincy"], not {quoted(players)}.'
        )
    if len(players) != rules.seats:
        raise IllegalError(f"A {rules.variant} game has {rules.seats} players, not {len(players)}.")
    if any(len(name) > MAX_NAME for name in players):
        raise MalformedError(f"A player's name is too long: the limit is {MAX_NAME} letters.")
    return tuple(players)


def checked_start(start: Sequence[int] | None, rules: Rules) -> tuple[int, ...] | None:
    if start is None:
        return None
    if not isinstance(start, list | tuple) or any(type(score) is not int for score in start):
        raise MalformedError(f"start is a list of scores, like [40, 52], not {quoted(start)}.")
    if len(start) != rules.sides:
        raise IllegalError(f"start needs {rules.sides} scores, one a side, not {len(start)}.")
    for score in start:
        if not 0 <= score < rules.target:
            raise IllegalError(
                f"A game to {rules.target} cannot start at {quoted(score)}: "
                f"start takes scores from 0 to {rules.target - 1}."
            )
    return tuple(start)
