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
        ("North, South, East", ["North", "South", "East"]),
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


EXPORTS = {
    "marks with rows about the tests": (
        "Last Name,First Name,Email,Test\nDate,,,3 May\nPoints,,,20\nAsh,Ida,i@example.org,9\n"
        "Elm,Max,m@example.org,\nClass average,,,9\n"
    ),
    "a meeting in sections": (
        "1. Summary\nTitle\tCards\nStart\t3/5/27\n\n2. Participants\nName\tFirst Join\tRole\n"
        "Una\t9:00\tOrganizer\nIda\t9:01\tAttendee\nMax\t9:02\tPresenter\n\n3. Activities\n"
        "Name\tJoin Time\tLeave Time\nIda\t9:01\t9:09\nMax\t9:02\t9:50\n\n4. Engagement\n"
        "Name\tKind\tTime\nIda\tRaised hand\t9:05\n"
    ),
    "a meeting's log": "Full Name,User Action,Timestamp\nIda,Joined,1\nIda,Left,2\nMax,Joined,3",
    "a row for each course": "Student ID,Name,Course\n1,Ida,Art\n1,Ida,Music\n2,Max,Art",
    "a row for each visit": "Name (Original Name),Email\nIda,i@x.org\nMax,m@x.org\nIda,i@x.org",
    "two names in one heading": "First name / Surname\tRoles\nIda\tStudent\nMax\tStudent",
    "roles and no headings": "Ida,Student\nMax,Student\n",
    "preferred and legal": "Surname,Legal Forename,Preferred Forename\nAsh,Idalia,Ida\nElm,Max,",
    "preferred alone": "Preferred Surname,Preferred Forename\nAsh,Ida\nElm,Max",
    "name beside surname": "Surname,Name\nAsh,Ida\nElm,Max",
    "surnames that are words": "Surname,Given name\nSum,Ida\nDate,Max",
    "from a chat": "```csv\nName\nIda\nMax\n```\n",
    "a numbered list": "1. Ida\n2) Max",
    "the top of an email": "Ida <i@example.org>; Max <m@example.org>",
    "Czech": "Třída;Příjmení;Jméno\n8C;Ash;Ida\n8C;Elm;Max",
    "Ukrainian": "Прізвище;Ім’я\nAsh;Ida\nElm;Max",
    "Turkish": "No;Adı;Soyadı\n1;Ida;Ash\n2;Max;Elm",
    "Spanish": "Apellidos;Nombre del alumno\nAsh;Ida\nElm;Max",
    "unknown words over numbers": "Rhif,Enw\n1,Ida\n2,Max",
    "numbered, between a title and a sum": "Form Red\n1,Ida\n2,Max\nTotal,2",
    "two forms": "Form 8C\nName,Age\nIda,12\n\nForm Red\nName,Age\nMax,13\n\nPage 1 of 1",
}


@pytest.mark.parametrize("kind", EXPORTS)
def test_exports_give_their_pupils_and_nothing_else(kind):
    assert read_roster(EXPORTS[kind]) == ["Ida", "Max"]


def test_a_pupil_may_be_called_what_a_sum_or_a_heading_is():
    assert read_roster("Ida\nAdi\nIme\nHo") == ["Ida", "Adi", "Ime", "Ho"]
    assert read_roster("Name\nSum\nMax\nPage\nTotal: 3") == ["Sum", "Max", "Page"]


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


PIECES = ["Name", "First name", "Surname", "sep=", *",;\t\"“\n\r'= \u200d\u0301", "a", "É", "1"]


@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_file_gives_usable_names_or_a_reason(content):
    try:
        names = read_roster(content)
    except CribbageError:
        return
    assert [checked_name(name, "nickname") for name in names] == names
    assert len(set(map(folded, names))) == len(names) > 0
