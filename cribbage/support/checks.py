"""Checks on what users give, with errors that say where and why.

The arguments of public functions may be NumPy's values as well as Python's. Fields come from the
tables of a TOML or JSON file.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, TypeVar

from cribbage.errors import CribbageError, MalformedError, quoted

T = TypeVar("T")
Json = dict[str, Any]
"""An object whose keys are not known beforehand, or have yet to be checked."""
_KINDS: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    str: "text in quotes",
    list: "a list in square brackets",
    dict: "a table",
}
_SEED_BITS = 512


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


def optional_object(name: str, value: T | None, kind: type[T]) -> T | None:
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


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` before the message of any error raised inside, keeping its kind."""
    try:
        yield
    except CribbageError as error:
        raise type(error)(f"{place}: {error}") from None


def check_keys(table: Mapping[str, Any], known: Collection[str]) -> None:
    """Refuse a key that is not known: it is more likely a slip than a remark."""
    for key in table:
        if key not in known:
            close = get_close_matches(key[:40].lower(), known, n=1)
            advice = f"Did you mean {close[0]}?" if close else f"The keys are {', '.join(known)}."
            raise MalformedError(f"{quoted(key)} is not a key here. {advice}")


def optional(table: Mapping[str, Any], key: str, kind: type[T]) -> T | None:
    value = table.get(key)
    if value is not None and type(value) is not kind:
        raise MalformedError(f"{key} is {_KINDS[kind]}, not {quoted(value)}.")
    return value


def required(table: Mapping[str, Any], key: str, kind: type[T]) -> T:
    value = optional(table, key, kind)
    if value is None:
        raise MalformedError(f"{key} is missing.")
    return value


def tables(table: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    """The tables under `[[key]]`, if any."""
    value = table.get(key, [])
    if not isinstance(value, list) or not all(isinstance(entry, dict) for entry in value):
        raise MalformedError(f"{key} is a list of tables: head each one with [[{key}]].")
    return value
