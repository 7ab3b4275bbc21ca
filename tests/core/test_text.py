import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage import CribbageError, MalformedError
from cribbage.support.files import MAX_BYTES, decode, parse_toml, read_text

TEXT = 'name = "Zoë"\ncards = ["5H", "6C"]\n'


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "file") == TEXT


MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
SAMPLES = {
    "one name": "Name\nRenée\n",
    "capitals": "ÉLOÏSE;MÜLLER\nZOË;ÇÖL\n",
    "curled quotes": "players = [“Zoë”, “Seán”]\n",
    "signs": "Name;€;£\nÀ;½;°\n",
    "a remark on encodings": "# coding: latin-1\nname = ‘Zoë’\n",
    "one accent in a long file": '{"a": [1, 2]}\n' * 3000 + "Zoë\n" + '{"b": 3}\n' * 5000,
}


@pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
def test_western_text_needs_no_mark(text, encoding):
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize(
    "text", ["", "É", "5♥ 6♣ 7♦ 8♠\n", "李\nИван\nשרה\n😀\n", *SAMPLES.values()], ids=len
)
@pytest.mark.parametrize("encoding", MARKED)
def test_a_mark_is_believed_whatever_follows(text, encoding):
    assert decode(f"\ufeff{text}".encode(encoding), "file") == text


@pytest.mark.parametrize(
    ("curled", "straight"),
    [
        ("a = “5H”", 'a = "5H"'),
        ("a = [”5H”, “6C“] # it’s “fine”", 'a = ["5H", "6C"]'),
        ("a = „5H“", 'a = "5H"'),
        ("a = ‘5H’", 'a = "5H"'),
        ('a = "5H”\nb = “6C"', 'a = "5H"\nb = "6C"'),
        ("a = “Say “go”, then wait.”", 'a = "Say “go”, then wait."'),
        ("a = “it’s # 1”", 'a = "it’s # 1"'),
        ("a = “””\nSay “go”.\n“””", 'a = """\nSay “go”.\n"""'),
        ("a = [“”, “5H”]", 'a = ["", "5H"]'),
        ("a\u00a0=\u00a0{ b = “x” }", 'a = { b = "x" }'),
    ],
)
def test_quotes_that_a_word_processor_curled(curled, straight):
    assert parse_toml(curled, "file") == tomllib.loads(straight)


def test_a_title_row_and_semicolons():
    text = '\nClub night; Zoë’s game\n\na = ["5H; 6C"; “7D”]\nb = [1; 2] # so; there\n'
    assert parse_toml(text, "file") == {"a": ["5H; 6C", "7D"], "b": [1, 2]}
    with pytest.raises(MalformedError, match="line 4"):
        parse_toml("\nA title\na = 1\nNot a title\nb = 2\n", "file")


def test_broken_toml_names_the_line():
    with pytest.raises(MalformedError, match="line 2"):
        parse_toml("a = “fine”\nb = \n", "file")


@pytest.mark.parametrize("text", ["a = " + "[" * 5000, "a = " + "{b=" * 5000, "a." * 5000 + "b=1"])
def test_deep_nesting_is_refused(text):
    with pytest.raises(MalformedError, match="nested too deeply"):
        parse_toml(text, "file")


def test_brackets_and_dots_in_text_are_not_nesting():
    assert parse_toml(f'a = "{"[." * 99}" # {"{" * 99}', "file") == {"a": "[." * 99}


def test_files_that_cannot_be_read(tmp_path):
    (tmp_path / "huge").write_bytes(b" " * (MAX_BYTES + 1))
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    for name, cause in [("huge", "too large"), ("picture", "not plain text"), ("gone", "Cannot")]:
        with pytest.raises(MalformedError, match=cause):
            read_text(tmp_path / name, "record")


@given(st.binary() | st.text("ab=[]{}.,#\n \"'“”‘’\\1"))
def test_any_content_is_read_or_refused(content):
    try:
        assert isinstance(parse_toml(decode(content, "file"), "file"), dict)
    except CribbageError as error:
        assert "file" in str(error)
