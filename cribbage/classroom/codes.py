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
    code = _bare(typed)
    return code if len(code) == length and set(code) <= set(ALPHABET) else None


def code_in(nickname: str) -> str | None:
    """What looks like a personal code in a nickname, even one that is a slip of the finger out."""
    whole = _bare(nickname)
    in_alphabet = sum(character in ALPHABET for character in whole)
    has_vowel = re.search("[AEIOUY]", whole)
    if len(whole) <= PERSONAL_CODE_LENGTH + 1 and in_alphabet >= 5 and not has_vowel:
        return whole
    half = f"[{ALPHABET}]{{{PERSONAL_CODE_LENGTH // 2}}}"
    among_words = re.search(rf"\b{half}[ -]?{half}\b", nickname.upper())
    return among_words[0] if among_words else None


def _bare(typed: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed[:100])).upper()


def new_id() -> str:
    return secrets.token_hex(8)
