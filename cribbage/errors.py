"""The errors that input can cause."""


class CribbageError(ValueError):
    """Something given to the library cannot be used. The message names the cause."""


class MalformedError(CribbageError):
    """Input that cannot be read: a misspelt card, a broken file, an unknown option."""


class IllegalError(CribbageError):
    """Input that reads well but breaks a rule: a card held twice, a play past 31."""


class StorageError(CribbageError):
    """Saved data cannot be read or written. Nothing was overwritten."""
