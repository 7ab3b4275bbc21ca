import os
import subprocess

import pytest

import cribbage as cb
from tests.browser.servers import CRIBBAGE


def printed(encoding, *arguments):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    result = subprocess.run([*CRIBBAGE, *arguments], env=environment, capture_output=True)
    return (result.stdout + result.stderr).decode(encoding)


def test_a_review_in_cp1252_keeps_its_signs_and_suits(tmp_path):
    cb.match("beginner", "steady", games=2, seed=1, records=tmp_path / "games")
    record = min((tmp_path / "games").iterdir())
    whole = printed("utf-8", "review", record)
    assert "−" in whole and set("♣♦♥♠") & set(whole)
    assert printed("cp1252", "review", record) == whole.translate(str.maketrans("−♣♦♥♠", "-CDHS"))


@pytest.mark.parametrize(("name", "shown"), [("Dvořák", "Dvorak"), ("李", r"\u674e")])
def test_other_letters_are_not_lost(name, shown, tmp_path):
    assert shown in printed("ascii", "review", tmp_path / name)
