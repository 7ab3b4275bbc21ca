"""The shipped tables are what the code would build today."""

import shutil

import numpy as np
import pytest

from cribbage import StorageError, analyze_discard
from cribbage.analysis import tables
from cribbage.cli import main
from cribbage.rebuild import RECIPES, scores
from cribbage.rebuild.discards import DISCARDS
from cribbage.rebuild.scores import RANK_SCORES


@pytest.fixture
def copies(tmp_path, monkeypatch):
    """The tables, in a folder where a test may change them."""
    monkeypatch.setattr(tables, "FOLDER", shutil.copytree(tables.FOLDER, tmp_path / "tables"))
    tables.forget()
    yield tables.FOLDER
    tables.forget()


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.name)
def test_the_table_is_not_stale(recipe):
    assert not recipe.is_stale(), f"run `cribbage rebuild {recipe.name}`"


def test_every_table_has_a_recipe():
    assert {path.stem for path in tables.FOLDER.iterdir()} == {recipe.name for recipe in RECIPES}


def test_a_change_in_the_rules_is_noticed(monkeypatch):
    points = scores.rank_points
    monkeypatch.setattr(scores, "rank_points", lambda r: points(r) + (r == [1, 2, 3, 4, 13]))
    assert RANK_SCORES.is_stale()


def test_one_changed_discard_is_noticed(copies):
    table = {name: array.copy() for name, array in tables.load("discards").items()}
    table["2_of_6_pone"][9000] = (table["2_of_6_pone"][9000] + 7) % 15
    tables.save("discards", table)
    assert DISCARDS.is_stale()


def test_a_damaged_table_is_reported_and_rebuilt(copies, capsys):
    shipped = tables.load("rank-scores")
    tables.path_of("rank-scores").write_bytes(tables.path_of("rank-scores").read_bytes()[:999])
    tables.forget()
    with pytest.raises(StorageError, match="cribbage rebuild rank-scores"):
        analyze_discard("5H 5C 6D 7S JC KD")
    assert main(["rebuild", "--check", "rank-scores"]) == 2
    assert "Out of date: rank-scores" in capsys.readouterr().err

    assert main(["rebuild", "rank-scores"]) == 0
    assert "0/2" in capsys.readouterr().err  # the progress bar
    assert np.array_equal(tables.load("rank-scores")["of_5"], shipped["of_5"])
    assert main(["rebuild", "--check", "rank-scores"]) == 0


def test_an_unknown_table_is_refused(capsys):
    assert main(["rebuild", "cribs"]) == 2
    assert "choose rank-scores" in capsys.readouterr().err
