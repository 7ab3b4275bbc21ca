"""Reads the coach's sentences back, and checks each against the position by brute force.

A sentence that no pattern here knows is a failure, so new wording cannot go unchecked.
"""

from tests.coach.claims import board, discard, play  # noqa: F401  (each adds its checks)
from tests.coach.claims.reading import Position, check

__all__ = ["Position", "check"]
