"""Checks on the arguments of public functions, which take NumPy's values as they do Python's."""

from typing import Any, TypeVar

from cribbage.errors import MalformedError, quoted

_SEED_BITS = 512
_Kind = TypeVar("_Kind")


def plain(value: object) -> Any:
    """A NumPy value or array, or a list of such values, as Python's own. Others are unchanged."""
    if isinstance(value, list | tuple):
        items = [_unwrapped(item) for item in value]
        return items if isinstance(value, list) else tuple(items)
    return _unwrapped(value)


def _unwrapped(value: object) -> object:
    # Known by the method, because importing NumPy would slow every page's start.
    to_list = getattr(type(value), "tolist", None)
    return to_list(value) if to_list else value


def flag(name: str, value: object) -> bool:
    """A yes or no. Text is refused, since `dealer="pone"` would otherwise read as true."""
    answer = value if isinstance(value, bool) else plain(value)
    if not isinstance(answer, int) or answer not in (0, 1):
        raise MalformedError(f"{name} is True or False, not {quoted(value)}.")
    return bool(answer)


def whole_number(name: str, value: object, lowest: int, highest: int) -> int:
    whole = plain(value)
    if not isinstance(whole, int) or isinstance(whole, bool) or not lowest <= whole <= highest:
        raise MalformedError(
            f"{name} is a whole number from {lowest:,} to {highest:,}, not {quoted(value)}."
        )
    return int(whole)


def optional(name: str, value: _Kind | None, kind: type[_Kind]) -> _Kind | None:
    if value is not None and not isinstance(value, kind):
        raise MalformedError(f"{name} is a {kind.__name__}, not {quoted(value)}.")
    return value


def optional_seed(value: object) -> int | None:
    seed = plain(value)
    if seed is None:
        return None
    if not isinstance(seed, int):
        raise MalformedError(f"A seed is a whole number, not {quoted(value)}.")
    if seed.bit_length() > _SEED_BITS:
        raise MalformedError(f"A seed is a whole number of at most {_SEED_BITS} bits.")
    return int(seed)
