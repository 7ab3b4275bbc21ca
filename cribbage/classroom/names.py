"""Nicknames and titles. They may be in any script, and are only ever treated as text."""

import re
import unicodedata
from functools import lru_cache

from cribbage.errors import MalformedError, quoted

LONGEST_NAME = 40

# Persian spelling and emoji need these. Other invisible characters only disguise a name.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(text: str) -> str:
    """On one line, with single spaces and nothing invisible."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = "".join(character for character in spaced if _is_kept(character))
    return " ".join(kept.split()).strip(_JOINERS + " ")


def is_visible(text: str) -> bool:
    return any(unicodedata.category(character)[0] in "LNSP" for character in text)


def checked_name(text: str, what: str, longest: int = LONGEST_NAME) -> str:
    name = tidy(text[: 10 * LONGEST_NAME])
    if not is_visible(name):
        raise MalformedError(f"Type a {what}.")
    if len(name) > longest:
        raise MalformedError(
            f"The {what} {quoted(name)} is too long: the limit is {longest} characters."
        )
    return name


def folded(name: str) -> str:
    """What two names have in common when they read as the same."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(character for character in plain if character not in _JOINERS)


@lru_cache(maxsize=2048)
def list_order(name: str) -> str:
    """Sorts Émile beside Emma, and Player 2 before Player 10."""
    letters = unicodedata.normalize("NFKD", folded(name))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(LONGEST_NAME), plain)


def _is_kept(character: str) -> bool:
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs") or character in _BLANK_LETTERS
    return character in _JOINERS or not hidden
