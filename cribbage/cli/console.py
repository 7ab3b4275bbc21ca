"""Printing where there is no ♠ or −, as in redirected output on Windows."""

import codecs
import io
import sys
import unicodedata

_STAND_INS = dict(zip("♣♦♥♠−–—‘’“”·•×│", "CDHS---''\"\"-*x|", strict=True))


def spell_out_what_cannot_be_printed() -> None:
    codecs.register_error("cribbage", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cribbage")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore")
    plain = unaccented or letter.encode("ascii", "backslashreplace")
    return _STAND_INS.get(letter, plain.decode()), error.start + 1
