"""Short codes that are read off a projector and typed by children."""

import re
import secrets
import unicodedata
from collections.abc import Callable

# No vowels, so no code spells a word, and nothing that looks like something else (0 O, 1 I, VV W).
ALPHABET = "CDFHJKMNPRTWX34679"
CLASS_CODE_LENGTH = 5
PERSONAL_CODE_LENGTH = 6


def new_code(length: int, is_taken: Callable[[str], bool]) -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(length))
        if not is_taken(code):
            return code


def read_code(typed: str, length: int) -> str | None:
    """The code that was meant, whatever its case and spacing. None if it cannot be one."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed[:100])).upper()
    return code if len(code) == length and set(code) <= set(ALPHABET) else None


def new_id() -> str:
    return secrets.token_hex(8)
