"""Reading a position's line of text, as it is written here or as people say it."""

import re
from collections.abc import Sequence
from typing import Any

from cribbage.errors import MalformedError, quoted
from cribbage.notation import MAX_CHARACTERS
from cribbage.rules import VARIANTS, Rules

DEALER_WORDS: dict[bool | str, str] = {
    True: "dealer",
    False: "pone",
    "left": "left deals",
    "partner": "partner deals",
}
_SWITCHES = ("skunks", "muggins", "club")
_OPTIONS = (*_SWITCHES, "tournament")
_LONGEST_SCORE = 9
_CLAUSE = re.compile(
    rf"""\b( hand | laid\ away | starter | play | shown | scores? | to(?=\ (?:61|121)\b(?!\s*\d))
    | {"|".join(map(re.escape, (*DEALER_WORDS.values(), *VARIANTS, *_OPTIONS)))} )(?![a-z])""",
    re.VERBOSE | re.IGNORECASE,
)
_DASH = r"\ ?(?:[-–—:/]|to)\ ?"
_NO_CARD = r"(?:0|1|1[1-9]|[2-9][0-9]|1[0-9][0-9])\b"
_SCORES = rf"{_NO_CARD}{_DASH}[0-9]|[0-9]+{_DASH}{_NO_CARD}"
_AS_PEOPLE_SAY = {
    "no cards": "",
    r"\btournament scoring\b": "tournament",
    r"\b(?:i (?:hold|have|kept)|holding)\b": "hand",
    r"\bmy lead\b": ";",
    r"\b(?:my (?:crib|deal)|i deal)\b": "dealer",
    r"\b(?:(?:their|his|her) (?:crib|deal)|they deal|non-?dealer)\b": "pone",
    r"\b(?:discard(?:ed|s)?|threw|tossed)\b": "laid away",
    r"\b(?:cut|turn-?up)\b": "starter",
    r"\b(?:played|(?:they|i) (?:led|lead)(?: an?(?= \w))?(?= (?:[0-9]|[ajqkt]\b)))\b": "play",
    rf"\bat(?= [0-9]+{_DASH}[0-9]+)": "score",
    # Two numbers that cannot both be cards need no word before them.
    rf"((?:dealer|pone)[ ,;]*|[;,] ?)(?={_SCORES})": r"\1 score ",
}


def arguments_in(text: str) -> dict[str, Any]:
    """What the line says, as the arguments of a `Position`."""
    if not isinstance(text, str):
        raise MalformedError(f"A position is one line of text, not {quoted(text)}.")
    line = " ".join(text[: MAX_CHARACTERS + 1].split())
    if len(text) > MAX_CHARACTERS:
        raise MalformedError(f"That is too long: the limit is {MAX_CHARACTERS} letters.")
    for spoken, word in _AS_PEOPLE_SAY.items():
        line = re.sub(spoken, word, line, flags=re.IGNORECASE)
    pieces = _CLAUSE.split(line)
    given: dict[str, str] = {}
    for word, rest in zip(["hand", *pieces[1::2]], pieces[::2], strict=True):
        word = word.lower().replace("scores", "score")
        if given.get(word):
            raise MalformedError(f"The position gives “{word}” twice.")
        given[word] = rest.strip(" ;,.:")
    for word in given.keys() & {*DEALER_WORDS.values(), *VARIANTS, *_OPTIONS}:
        if given[word]:
            raise MalformedError(
                f"{quoted(given[word])} needs a word before it: play, starter, laid away or score."
            )
    dealers = [dealer for dealer, word in DEALER_WORDS.items() if word in given]
    variants = [variant for variant in VARIANTS if variant in given]
    if len(dealers) > 1 or len(variants) > 1:
        raise MalformedError("A position names one dealer and one game.")
    options: dict[str, Any] = {option: option in given for option in _SWITCHES}
    options["scoring"] = "tournament" if "tournament" in given else "games"
    rules = Rules(*variants, target=scores_in(given.get("to", "0"))[0], **options)
    return {
        "hand": given["hand"],
        "dealer": dealers[0] if dealers else _dealer_by_the_lead(text, rules, "play" in given),
        "play": given.get("play", ""),
        "scores": scores_in(given["score"]) if "score" in given else None,
        "laid_away": given.get("laid away", ""),
        "starter": given.get("starter"),
        "shown": filter(None, given.get("shown", "").split("/")),
        "rules": rules,
    }


def _dealer_by_the_lead(text: str, rules: Rules, has_play: bool) -> bool | None:
    """Whoever makes the first lead is pone. Of two players, that also says who deals."""
    if re.search(r"(?i)\bi lea?d\b" + (not has_play) * r"|\bmy lead\b", text):
        return False
    return True if rules.seats == 2 and re.search(r"(?i)\bthey lea?d\b", text) else None


def typed_scores(fields: Sequence[str]) -> tuple[int, ...] | None:
    """From a form with a field for each side. None if they are all left empty."""
    written = [text.strip() for text in fields]
    if not any(written):
        return None
    for score in written:
        if not score:
            which = "both scores, or neither" if len(written) == 2 else "every score, or none"
            raise MalformedError(f"Give {which}.")
        if not score.isdecimal() or len(score) > _LONGEST_SCORE:
            raise MalformedError(f"A score is a whole number, like 96, not {quoted(score)}.")
    return tuple(map(int, written))


def scores_in(text: str) -> list[int]:
    if not re.fullmatch(r"(?:[0-9]{1,3}\b(?:\W|to)*)+", text):
        raise MalformedError(f"A score is whole numbers, like 34-36, not {quoted(text)}.")
    return [int(number) for number in re.findall("[0-9]+", text)]
