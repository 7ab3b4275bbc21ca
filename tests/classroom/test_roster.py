import base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage.classroom.names import checked_name, folded
from cribbage.classroom.roster import read_roster
from cribbage.errors import CribbageError

NAMES = ["Zoë", "North, Jr", "Player 3"]
TABLE = [
    ["No", "Name", "Email"],
    *([str(n), name, "x@example.org"] for n, name in enumerate(NAMES)),
]


def saved(rows, delimiter, end="\n"):
    def cell(text):
        return f'"{text}"' if delimiter in text else text

    return "".join(delimiter.join(map(cell, row)) + end for row in rows)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_reads_the_same(encoding, delimiter, end):
    empty = ["", "", ""]
    rows = [["Class list, spring"], ["Pupils", "", ""], empty, *TABLE[:2], [], empty, *TABLE[2:]]
    assert read_roster(saved(rows, delimiter, end).encode(encoding)) == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("North\nSouth\n", ["North", "South"]),
        ("Name\nNorth, A\nSouth, B\n", ["North, A", "South, B"]),
        ("Students\nNorth\n", ["North"]),
        ("Class 7\n1;North;a@example.org\n2;South;b@example.org\n", ["North", "South"]),
        ("sep=;\nId;Student Name\n1;North\n", ["North"]),
        ("Id,Name\n1,“North, A”\n", ["North, A"]),
        ("Student,Surname,Preferred name,Forename\n1,X,Nor,North\n2,Y,,South\n", ["Nor", "South"]),
        ("Name;Vorname\nAlt;Nord\nBerg;Nord\nCarl;Süd\n", ["Nord A", "Nord B", "Süd"]),
        (
            "Last name,First name\nAb,North\nAc,North\nAc,North\n",
            ["North Ab", "North Ac", "North Ac 2"],
        ),
        ("Name,Form\nNorth,7\nName,Form\nSouth,7\nTotal,2\n", ["North", "South"]),
        ("Parent name,Name\nElder,North\n", ["North"]),
        ('Name\n" North\u00a0\n Two "\n', ["North Two"]),
        ("Name\n" + "x" * 60, ["x" * 40]),
    ],
)
def test_lists_as_schools_keep_them(text, names):
    assert read_roster(text) == names


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no names"),
        (b"Name;Form\n;\n", "no names"),
        (b"PK\x03\x04...", "choose CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 99)), "not plain text"),
        (b'Name\n"North\nSouth\nWest\n', "quotation mark"),
        (b"x\n" * 501, "at most 500"),
        (b"\n" * 20_000, "too long"),
        (b"x" * 2_000_000, "too large"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_is_refused_with_its_cause(content, cause):
    with pytest.raises(CribbageError, match=cause):
        read_roster(content)


def test_importing_twice_adds_nobody_twice(group, teacher):
    upload = base64.b64encode(saved(TABLE, ";").encode("utf-16")).decode()
    names = "\n".join(teacher.ask("read_roster", base64=upload))
    assert [teacher.do("add_pupils", names=names) for _ in range(2)] == [3, 0]
    with pytest.raises(CribbageError, match="too long"):
        teacher.do("add_pupils", names="West\n" + "x" * 41)
    assert len(group.pupils.all()) == 3


PIECES = ["Name", "First name", "Surname", "sep=", *",;\t\"“\n\r'= \u200d\u0301", "a", "É", "1"]


@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_file_gives_usable_names_or_a_reason(content):
    try:
        names = read_roster(content)
    except CribbageError:
        return
    assert [checked_name(name, "nickname") for name in names] == names
    assert len(set(map(folded, names))) == len(names) > 0
