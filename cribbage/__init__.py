"""Cribbage: scoring, games, computer players and exact analysis.

The names listed here are the public interface. Each loads on first use, so that importing the
package does not wait for NumPy or pandas.
"""

from importlib import import_module

__version__ = "0.1.0"

_HOMES = {
    "analysis": ("analyze_discard", "crib_averages", "hand_distribution"),
    "analysis.winning": ("win_probability",),
    "arena": ("match",),
    "cards": ("DECK", "Card"),
    "engine": ("Game",),
    "errors": ("CribbageError", "IllegalError", "MalformedError", "StorageError"),
    "notation": ("parse_cards",),
    "players": ("quincy",),
    "protocol": ("Player", "View"),
    "record": ("parse_record", "read_record", "record_text", "write_record"),
    "reviewing": ("review",),
    "rules": ("Rules",),
    "scoring": ("Count", "score_hand", "score_play"),
}
_HOME_OF = {name: module for module, names in _HOMES.items() for name in names}
__all__ = sorted(_HOME_OF)


def __getattr__(name: str) -> object:
    if name not in _HOME_OF:
        raise AttributeError(f"module 'cribbage' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"cribbage.{_HOME_OF[name]}"), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
