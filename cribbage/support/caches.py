"""Caches that can be emptied together."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


class Caches:
    def __init__(self) -> None:
        self._clearers: list[Callable[[], None]] = []

    def keep(self, count: int | None) -> Callable[[Function], Function]:
        """A decorator that keeps a function's last so many results, or all of them."""

        def caching(function: Function) -> Function:
            cached = lru_cache(maxsize=count)(function)
            self._clearers.append(cached.cache_clear)
            return cast(Function, cached)

        return caching

    def clear(self) -> None:
        for clear in self._clearers:
            clear()


workings = Caches()
"""The large arrays behind the last few answers, which only spare the time to make them again."""
