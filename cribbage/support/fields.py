"""Typed values from the tables of a TOML file, with errors that say where and why."""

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
