"""The errors that input can cause."""

import reprlib

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 40


class CribbageError(ValueError):
    """Something given to the library cannot be used. The message names the cause."""


class MalformedError(CribbageError):
    """Input that cannot be read: a misspelt card, a broken file, an unknown option."""


class IllegalError(CribbageError):
    """Input that reads well but breaks a rule: a card held twice, a play past 31."""


class StorageError(CribbageError):
    """Saved data cannot be read or written. Nothing was overwritten."""


def quoted(value: object) -> str:
    """A user's value for a message: on one line, and cut short if it is long."""
    try:
        return _SHORT.repr(value)
    except ValueError:  # Python refuses to print a number of thousands of digits
        return "a huge number"
