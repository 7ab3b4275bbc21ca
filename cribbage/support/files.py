"""Reading text as editors and spreadsheets really save it, and never writing half a file."""

import os
import re
import secrets
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from cribbage.errors import MalformedError, StorageError, quoted

MAX_BYTES = 1_000_000
MAX_NESTING = 20

# Left to choose among all that it knows, the detector misreads short Western lists.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# Suit signs, curled quotes and accented capitals pass its usual limit of 0.2.
_NOISE_ALLOWED = 1.0

_DOUBLE = '["“”„‟]'
_SINGLE = "['‘’‚‛]"
_VALUE_ENDS = r"(?=[^\S\n]*(?:[,;\]}#=.\n]|\Z))"
# An unclosed string takes the rest of its line or file, so that no text is scanned twice.
_TOML_PIECE = re.compile(
    rf"""
      \#[^\n]*
    | {_DOUBLE}{{3}} (?P<long_double> (?>\\.|.)*? ) (?: {_DOUBLE}{{3}} (?!{_DOUBLE}) | (?P<a>\Z) )
    | {_SINGLE}{{3}} (?P<long_single> .*? ) (?: {_SINGLE}{{3}} (?!{_SINGLE}) | (?P<b>\Z) )
    | {_DOUBLE} (?P<double> (?>\\.|“[^“”"\n]*”|[^\n])*? )
      (?: {_DOUBLE} {_VALUE_ENDS} | (?P<c>(?=\n)|\Z) )
    | {_SINGLE} (?P<single> [^\n]*? ) (?: {_SINGLE} {_VALUE_ENDS} | (?P<d>(?=\n)|\Z) )
    | (?P<space> [^\S\n] )
    | (?P<semicolon> ; )
    """,
    re.VERBOSE | re.DOTALL,
)
_TITLE_ROW = re.compile(r"\A(\s*)[^\s=\[#][^=\n]*(?=\n[^=]*=)")
_DELIMITERS = {"long_double": '"""', "long_single": "'''", "double": '"', "single": "'"}


def read_text(path: str | os.PathLike[str], what: str, limit: int = MAX_BYTES) -> str:
    """The text of a file. `what` names it in errors, as in "record"."""
    if not isinstance(path, str | os.PathLike):
        raise MalformedError(f"A {what} is read from a file's path, not from {quoted(path)}.")
    try:
        with Path(path).open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise MalformedError(f"Cannot read the {what} {path}: {error.strerror}.") from error
    except ValueError as error:
        raise MalformedError(f"Cannot read the {what}: {quoted(path)} is no file name.") from error
    return decode(content, what, limit)


def decode(content: bytes | str, what: str, limit: int = MAX_BYTES) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if not isinstance(content, bytes | bytearray | memoryview | str):
        raise MalformedError(f"A {what} is text, not {quoted(content)}.")
    if len(content) > limit:
        raise MalformedError(f"The {what} is too large: the limit is {limit / 1e6:g} MB.")
    text = content if isinstance(content, str) else _detected(bytes(content))
    if text is None or re.search("[\0\ud800-\udfff]", text):
        raise MalformedError(f"The {what} is not plain text. Save it as text, in UTF-8.")
    # Old Windows programs end a file with Ctrl-Z.
    return re.sub("\r\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def _detected(content: bytes) -> str | None:
    from charset_normalizer import from_bytes  # slow to import, and most pages read no file

    match = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=_NOISE_ALLOWED, preemptive_behaviour=False
    ).best()
    return None if match is None else str(match)


def parse_toml(text: str, what: str) -> dict[str, Any]:
    """Read TOML, even with curled quotes, a title row, or semicolons for commas."""
    if fenced := re.fullmatch(r"(?s)\s*```\w*(\n.*)```\s*", text):  # pasted from a forum
        text = fenced[1]
    _check_nesting(text, what)
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_TOML_PIECE.sub(_straighten, _TITLE_ROW.sub(r"\1", text)))
    except (ValueError, RecursionError) as error:
        raise MalformedError(f"The {what} is not valid TOML: {error}.") from error


def _straighten(piece: re.Match[str]) -> str:
    if piece["space"]:
        return " "
    if piece["semicolon"]:
        return ","
    unclosed = any(piece[group] is not None for group in "abcd")
    for group, delimiter in _DELIMITERS.items():
        if piece[group] is not None and not unclosed:
            return delimiter + piece[group] + delimiter
    return piece[0]


def _check_nesting(text: str, what: str) -> None:
    structure = _TOML_PIECE.sub("", text)
    depth = 0
    for mark in re.findall(r"[\[\]{}]", structure):
        depth = depth + 1 if mark in "[{" else max(depth - 1, 0)
        if depth > MAX_NESTING:
            break
    dotted = max(key.count(".") for key in re.split(r"[\n=,]", structure))
    if max(depth, dotted) > MAX_NESTING:
        raise MalformedError(f"The {what} is nested too deeply: the limit is {MAX_NESTING} levels.")


def write_whole(path: str | os.PathLike[str], content: bytes) -> None:
    """Replace the file in one step, so that a full disk leaves the old one as it was."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise MalformedError(f"{quoted(path)} is not a file's path.")
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from error
