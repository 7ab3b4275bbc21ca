"""Puzzles as an assignment."""

import csv
import io

import pytest

from cribbage import CribbageError
from cribbage.classroom import exports
from cribbage.classroom.school import School
from tests.classroom.samples import Teacher, device_of, joined, page_for
from tests.puzzles.solving import answer, do, outcome

ORDER = {"type": "assign-puzzles", "theme": "discard", "hardness": 2, "length": 3}


def test_a_class_gets_the_same_puzzles_and_plain_marks(few, replace_set):
    school = School()
    group = school.create_class("Period 3")
    teacher = Teacher(school, group)
    with pytest.raises(CribbageError, match="only 3 of the 5"):
        teacher.do(**ORDER | {"theme": "card", "length": 5})
    teacher.do(**ORDER)
    teacher.do(**ORDER)
    work, set_again = group.assignments.all()
    replace_set(few[:1])  # the assignment does not depend on what is shipped

    def reloaded(name):
        page = page_for(school, device_of(group, name))
        do(page, "open", assignment=work.id)
        return page.inner

    met = {}
    for name, marks in (("North", [True, False, True]), ("East", [False])):
        joined(school, group, name)
        for right in marks:
            page, other_tab = reloaded(name), reloaded(name)
            met.setdefault(name, []).append(page.sitting.puzzle)
            answer(page, right)
            with pytest.raises(CribbageError, match="another tab"):
                answer(other_tab, not right)
            page = reloaded(name)
            assert outcome(page)["right"] is right
            do(page, "next")
    assert met["East"] == met["North"][:1]
    assert [puzzle.difficulty for puzzle in met["North"]] == [2, 2, 2]
    assert do(reloaded("North"), "look-again", number=2)["marks"] == [True, False, True]
    with pytest.raises(CribbageError, match="that you have answered"):
        do(reloaded("East"), "look-again", number=3)

    rows = teacher.see("assignments", assignment=work.id)["assignment"]["rows"]
    assert [done["text"] for _, done in rows] == ["2 of 3 solved", "0 of 1 solved, 2 to go"]
    assert teacher.see("assignments", assignment=set_again.id)["assignment"]["rows"] == []
    book = csv.DictReader(io.StringIO(exports.export(group, "assignments").lstrip("\ufeff")))
    solved = {row["Nickname"]: row["Discards, difficulty 2: puzzles solved"] for row in book}
    assert solved == {"North": "2", "East": "0"}
