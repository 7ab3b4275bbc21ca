"""How two histories of one person become one, table by table.

The result is the same in either order, and merging either of them in again changes nothing.
No rule lowers progress, or drops a game or an answer.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from cribbage.record import parse_record

Row = dict[str, Any]
Tables = dict[str, list[Row]]
Rule = Callable[[Row, Row], Sequence[Row]]
"""From two versions of a row: the one that keeps the key, then any to keep under another."""


def merged(mine: Tables, theirs: Tables, keys: Mapping[str, Sequence[str]]) -> Tables:
    """`keys` names the columns that identify a row of each table."""
    both = {table: mine[table] + theirs[table] for table in keys}
    # An answer may get a new id, so its skills travel inside it.
    both |= {"attempts": [*_with_skills(mine), *_with_skills(theirs)], "attempt_skills": []}
    result = {table: _joined(both[table], keys[table], RULES[table]) for table in keys}
    skills = [it | {"attempt": row["id"]} for row in result["attempts"] for it in row.pop("skills")]
    return result | {"attempt_skills": _joined(skills, keys["attempt_skills"], _later)}


def _with_skills(tables: Tables) -> list[Row]:
    skills = defaultdict(list)
    for row in sorted(tables["attempt_skills"], key=_age):
        skills[row["attempt"]].append(row | {"attempt": None})
    return [row | {"skills": skills[row["id"]]} for row in tables["attempts"]]


def _joined(rows: Iterable[Row], key: Sequence[str], rule: Rule) -> list[Row]:
    kept: dict[tuple[Any, ...], Row] = {}
    # Sorted, so that not even three versions of a row can depend on whose came first.
    waiting = sorted(rows, key=_age, reverse=True)
    while waiting:
        row = waiting.pop()
        place = tuple(row[column] for column in key)
        if kept.setdefault(place, row) != row:
            kept[place], *displaced = rule(kept[place], row)
            waiting += displaced
    return list(kept.values())


def _age(row: Row) -> tuple[float, str]:
    """The text settles a tie."""
    return row["updated"], json.dumps(row, sort_keys=True)


def _later(one: Row, other: Row) -> list[Row]:
    return [max(one, other, key=_age)]


def _earlier(one: Row, other: Row) -> list[Row]:
    return [min(one, other, key=_age)]


def _further_lesson(one: Row, other: Row) -> list[Row]:
    """The place is that of whoever got further, and the result is that of the first finish."""

    def standing(row: Row) -> tuple[Any, ...]:
        rest = ("done", "updated", "step", "frame", "tries_here", "steps", "wrong_tries")
        return row["finished"] is not None, *(row[column] for column in rest)

    further = max(one, other, key=standing)
    finishes = [
        (r["finished"], r["wrong_tries"]) for r in (one, other) if r["finished"] is not None
    ]
    finished, wrong_tries = min(finishes, default=(None, further["wrong_tries"]))
    return [further | {"finished": finished, "wrong_tries": wrong_tries}]


def _further_game(one: Row, other: Row) -> list[Row]:
    """A game that was played on differently in two places becomes two games."""
    actions = {row["record"]: parse_record(row["record"]).actions for row in (one, other)}
    behind, ahead = sorted(
        (one, other),
        key=lambda row: (row["finished"] is not None, len(actions[row["record"]]), _age(row)),
    )
    for turn, (own, others) in enumerate(
        zip_longest(*(actions[r["record"]] for r in (behind, ahead)))
    ):
        if own is not None and own != others:
            # Named after where it parts, so that it has the same id however far it has gone.
            parting = f"{behind['id']} {turn} {own!r}"
            return [ahead, behind | {"id": hashlib.sha256(parting.encode()).hexdigest()[:32]}]
    return [ahead]


def _both_answers(one: Row, other: Row) -> list[Row]:
    """A lesson's step has one id everywhere. The first answer keeps it, and its place in a set."""

    def answer(row: Row) -> tuple[float, str]:
        return _age(row | {"drill_set": None, "skills": None})

    first, second = sorted((one, other), key=lambda row: (answer(row), _age(row)))
    if answer(first) == answer(second):
        return [first | {"skills": first["skills"] + second["skills"]}]
    return [first, second | {"id": f"{second['id']} at {second['updated']!r}", "drill_set": None}]


RULES: dict[str, Rule] = {
    "games": _further_game,
    "lesson_progress": _further_lesson,
    "attempts": _both_answers,
    # The first try stands. The other is still among the attempts.
    "puzzle_answers": _earlier,
    # These never change, so two versions of a row are the same.
    "attempt_skills": _later,
    "timed_rounds": _later,
    # These are choices, or a schedule, where the last word stands.
    "table_settings": _later,
    "trainer_settings": _later,
    "added_games": _later,
    "game_marks": _later,
    "revisits": _later,
    "drafts": _later,
}
