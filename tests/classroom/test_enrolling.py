"""The teacher's way from a class list to pupils: the guess, its corrections, and a second list."""

import base64
import io
import zipfile

import pytest
from openpyxl import Workbook

from cribbage.classroom.roster import read_roster
from cribbage.errors import CribbageError
from tests.classroom.samples import joined, pupil_named


def preview(teacher, content, **corrections):
    if isinstance(content, str):
        return teacher.ask("read-roster", text=content, told=corrections)
    return teacher.ask("read-roster", base64=base64.b64encode(content).decode(), told=corrections)


def nicknames(shown):
    return [person["nickname"] for person in shown["people"] if not person["left_out"]]


def take(teacher, content):
    people = [each for each in preview(teacher, content)["people"] if not each["left_out"]]
    names, in_full = ([each[key] for each in people] for key in ("nickname", "in_full"))
    return teacher.do("add-pupils", names=names, in_full=in_full)


def members(group):
    return [pupil.nickname for pupil in group.pupils.all()]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "Ash, Ida\nElm, Max\n",
        "Pupil\tForm\nAsh, Ida\t8C\nElm, Max\t8C\n",
        "Nom Prénom;Classe\nASH Ida;6e\nELM Max;6e\n",
        "ASH;Ida\nELM;Max\n",
        'Student,ID,Test 1\n"",,Manual Posting\n  Points Possible,,20\n"Ash, Ida",5,17\n'
        '"Elm, Max",6,\n"Student, Test",7,\n',
    ],
)
def test_a_surname_that_comes_first_is_noticed(teacher, text):
    assert nicknames(preview(teacher, text)) == ["Ida", "Max"]


def test_the_teacher_sees_the_rows_and_corrects_the_guess(teacher):
    text = "Ryhmä 8\n\nSuku\tKutsuma\nAsh\tIda\nElm\tMax\n"
    shown = preview(teacher, text, heading=3, columns={"first": 1, "last": 0})
    assert shown["rows"][:3] == [["Ryhmä 8", ""], ["", ""], ["Suku", "Kutsuma"]]
    assert nicknames(shown) == ["Ida", "Max"]
    assert nicknames(preview(teacher, "Name\nIda\n", heading=0)) == ["Name", "Ida"]
    assert nicknames(preview(teacher, "Ash Ida\nElm Max", order="last-first")) == ["Ida", "Max"]
    assert nicknames(preview(teacher, "Ida Ash\nIda Elm", order="first-last")) == ["Ida A", "Ida E"]
    assert nicknames(preview(teacher, "Ida, Red\nMax, Blue", sheet="Comma")) == ["Ida", "Max"]
    seats = preview(teacher, "Ida\tMax\nUna\t\tKit", every_cell=True)
    assert nicknames(seats) == ["Ida", "Max", "Una", "Kit"]


@pytest.mark.parametrize(
    "wrong", [{"heading": -1}, {"columns": {"first": -1}}, {"columns": {"x": 0}}, {"order": "x"}]
)
def test_an_impossible_correction_is_refused(teacher, wrong):
    shown = preview(teacher, "Ida", **wrong)
    assert shown["problem"] and not shown["people"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Michał", "Bożena", "Łucja"]),
        ("cp1251", ["Ольга", "Дмитрий"]),
        ("cp1253", ["Ελένη", "Νίκος"]),
        ("cp932", ["花子", "太郎"]),
    ],
)
def test_another_code_page_is_questioned_and_can_be_chosen(teacher, encoding, names):
    content = "\r\n".join(["Name", *names, ""]).encode(encoding)
    guessed = preview(teacher, content)
    assert guessed.get("problem") or guessed["garbled"]
    assert encoding in dict(guessed["encodings"])
    assert nicknames(preview(teacher, content, encoding=encoding)) == names
    assert read_roster(content, encoding) == names
    with pytest.raises(CribbageError, match="UTF-8"):
        read_roster(content)
    assert "not saved as" in preview(teacher, content, encoding="utf-8")["problem"]


def test_a_workbook_opens_at_the_sheet_with_the_names(teacher):
    content = workbook(
        Hidden=[["Surname", "Forename"], ["Old", "Una"]],
        Notes=[["Marks for the spring"]],
        Red=[["8C"], [], [None, "No", "Surname", "Forename"], [None, 1, "Ash", "Zoë"]],
        Blue=[["Name"], ["Kit"], [7]],
    )
    shown = preview(teacher, content)
    assert (shown["sheets"], shown["layout"]["heading"]) == (["Notes", "Red", "Blue"], 3)
    assert nicknames(shown) == read_roster(content) == ["Zoë"]
    assert nicknames(preview(teacher, content, sheet="Blue")) == ["Kit", "7"]


def test_a_workbook_has_limits(teacher):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/worksheets/sheet1.xml", " " * 11_000_000)
    assert "10 MB unpacked" in preview(teacher, file.getvalue())["problem"]
    assert "10,000 rows" in preview(teacher, workbook(A=[[]] * 10_000 + [["Ida"]]))["problem"]
    assert "cannot be read" in preview(teacher, workbook(A=[["Ida"]])[:-99])["problem"]
    with pytest.raises(CribbageError, match="1 MB"):
        teacher.ask("read-roster", base64=None, told={})


@pytest.mark.parametrize("rows", ["Ida,Ash\nIda,Elm", "Ida,Elm\nIda,Ash"])
def test_a_second_list_adds_only_the_new_namesake(group, teacher, rows):
    take(teacher, "First name,Surname\nIda,Ash\nMax,Oak")
    teacher.do("rename-pupil", pupil=pupil_named(group, "Max").id, name="Maxie")
    assert [take(teacher, f"First name,Surname\n{rows}\nMax,Oak") for _ in range(2)] == [1, 0]
    assert members(group) == ["Ida", "Ida E", "Maxie"]


def test_lists_of_other_shapes_find_the_same_pupils(group, teacher):
    take(teacher, "First name,Surname\nIda,Ash")
    assert [take(teacher, text) for text in ("Ida Ash", "Ash, Ida", "ida")] == [0, 0, 0]
    assert take(teacher, "First name,Surname\nIda,Elm") == 1
    assert members(group) == ["Ida", "Ida E"]


def test_a_pupil_who_was_never_listed_answers_for_one_namesake(school, group, teacher):
    joined(school, group, "Ida")
    assert take(teacher, "First name,Surname\nIda,Ash\nIda,Elm") == 1
    assert members(group) == ["Ida", "Ida E"]


def test_pupils_are_added_all_or_none(group, teacher):
    for names, cause in [
        ("Ida\nida", "Two pupils"),
        ("Ida\n ", "Ida Elm"),
        ("Ida\n" + "x" * 41, "long"),
    ]:
        with pytest.raises(CribbageError, match=cause):
            teacher.do("add-pupils", names=names.split("\n"), in_full=["Ida Ash", "Ida Elm"])
    assert not members(group)


def test_no_surname_is_stored(school, teacher):
    assert take(teacher, "First name,Surname\nIda,Unmistakable") == 1
    assert not any(b"nmistakable" in path.read_bytes() for path in school.folder.glob("*.sqlite3*"))
