"""Checks on the arguments of the public analysis functions."""

import numpy as np

from cribbage.errors import MalformedError, quoted


def flag(name: str, value: object) -> bool:
    """A yes or no. Text is refused, since `dealer="pone"` would otherwise read as true."""
    if not isinstance(value, int | np.bool_ | np.integer) or value not in (0, 1):
        raise MalformedError(f"{name} is True or False, not {quoted(value)}.")
    return bool(value)


def whole_number(name: str, value: object, lowest: int, highest: int) -> int:
    whole = int(value) if isinstance(value, int | np.integer) else None
    if whole is None or isinstance(value, bool) or not lowest <= whole <= highest:
        raise MalformedError(
            f"{name} is a whole number from {lowest:,} to {highest:,}, not {quoted(value)}."
        )
    return whole
