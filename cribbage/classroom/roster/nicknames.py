"""A nickname for each person on a list, and which of them are in the class already."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping

from cribbage.classroom.names import LONGEST_NAME, folded, tidy
from cribbage.classroom.roster.people import Person


def fingerprint(in_full: str) -> str:
    """Recognises a name on a later list, in either order, without keeping the surname."""
    words = sorted(re.split(r"[\s,]+", folded(tidy(in_full))))
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


def told_apart(people: list[Person], in_use: Iterable[str] = ()) -> list[str]:
    """First names, with as much of the surname as tells namesakes apart, or else a number."""
    taken = set(map(folded, in_use))
    names = [person.name for person in people]
    for length in (1, LONGEST_NAME):
        uses = Counter([*map(folded, names), *taken])
        names = [
            _with_surname(person, length) if uses[folded(name)] > 1 else name
            for name, person in zip(names, people, strict=True)
        ]
    chosen = []
    for name in names:
        candidate, number = tidy(name[:LONGEST_NAME]), 1
        while folded(candidate) in taken:
            number += 1
            candidate = tidy(f"{name[: LONGEST_NAME - 4]} {number}")
        taken.add(folded(candidate))
        chosen.append(candidate)
    return chosen


def recognised(people: list[Person], members: Mapping[str, str | None]) -> dict[int, str]:
    """By place on the list, the nicknames of those who are in the class.

    `members` gives the class's nicknames, each with the fingerprint that it was listed under.
    A member answers for one person at most, and the surest signs are tried first.
    """
    free = {folded(name): name for name in members}
    found: dict[int, str] = {}
    listed: dict[str | None, list[str]] = {}
    for name, mark in members.items():
        listed.setdefault(mark, []).append(name)
    for at, person in enumerate(people):
        if same := listed.get(fingerprint(person.in_full)):
            found[at] = free.pop(folded(same.pop(0)))

    ways = [
        [person.in_full for person in people],
        [_with_surname(person, LONGEST_NAME) for person in people],
        told_apart(people),
        [_with_surname(person, 1) for person in people],
        [person.name for person in people],
    ]
    for names in ways:
        for at, (person, name) in enumerate(zip(people, names, strict=True)):
            member = free.get(folded(tidy(name[:LONGEST_NAME])))
            # One who was listed with another surname is somebody else.
            if (
                at not in found
                and member
                and (not person.surname or members[member] in (None, fingerprint(member)))
            ):
                found[at] = free.pop(folded(member))
    return found


def _with_surname(person: Person, length: int) -> str:
    return f"{person.name} {person.surname[:length]}".strip()
