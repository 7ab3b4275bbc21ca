import json
import re

import pytest

import cribbage as cb
from cribbage.exercises import check, hint, load_players, tournament
from cribbage.exercises.catalogue import EXERCISES
from cribbage.exercises.handouts import HANDOUTS, SOLUTIONS, handout

NOTEBOOKS = sorted(SOLUTIONS.glob("*.ipynb"))


def code_cells(path):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code"]


def test_the_solutions_answer_every_exercise_rightly():
    """nbval runs the notebooks and holds them to these stored outputs."""
    answered = []
    for cell in (cell for path in NOTEBOOKS for cell in code_cells(path)):
        if checked := re.match(r'check\("(.+?)"', cell["source"][-1]):
            answered.append(checked[1])
            assert "".join(cell["outputs"][0]["data"]["text/plain"]).startswith("✓ Right.")
    assert answered == list(EXERCISES)


@pytest.mark.parametrize("solution", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_handout_is_current_and_holds_no_answer(solution):
    text = (HANDOUTS / solution.name).read_text(encoding="utf-8")
    assert text == handout(solution), "run `python -m cribbage.exercises.handouts`"
    assert not re.search("# solution|For the teacher|Right", text)


@pytest.mark.parametrize("name", EXERCISES)
def test_nonsense_gets_a_reason_and_every_exercise_has_a_hint(name):
    for answer in (..., None, "six", -1, float("nan"), [], lambda *_: None, lambda *_: 1 / 0):
        assert not check(name, answer)
    assert repr(hint(name)).startswith("Hint 1 of")
    with pytest.raises(cb.MalformedError, match="numbered 1 to"):
        hint(name, 9)


def two_card_fifteens(cards):
    return sum(a.value + b.value == 15 for a in cards for b in cards) // 2


@pytest.mark.parametrize(
    ("name", "answer", "reason"),
    [
        ("pairs", 12, "Order does not matter"),
        ("all-hands", 2_598_960, "which is the starter"),
        ("starters", 40, "cards are hidden"),
        ("fifteens", two_card_fifteens, "Given 5H 5C 5S JD 5D, your function returned 4"),
        ("best-keep", lambda dealt: dealt[:4], "averages"),
        ("with-the-crib", "8D 9D", "in your crib"),
        ("simulate", lambda hands: [4] * hands, "all the same"),
        ("lay-away", lambda view: view.hand[:2], "but laying away"),
        ("peg", lambda view: view.legal[0], "pegs"),
        ("beat-gentle", cb.quincy("random"), "You won"),
    ],
)
def test_a_usual_slip_gets_its_own_reason(name, answer, reason):
    feedback = check(name, answer)
    assert not feedback
    assert reason in repr(feedback)


def test_only_a_player_who_leads_a_short_match_gets_a_longer_one(monkeypatch):
    monkeypatch.setattr("cribbage.exercises.own_player._GAMES", (6, 60))
    assert check("beat-gentle", cb.quincy("steady"))  # six games prove nothing
    assert "of 6 games" in repr(check("beat-beginner", cb.quincy("random")))


def test_a_pupils_error_stays_text():
    def broken(cards):
        raise ValueError("<b>oops</b>")

    assert "&lt;b&gt;oops" in check("fifteens", broken)._repr_html_()


def test_a_tournament_of_handed_in_notebooks_survives_broken_entries(tmp_path, capsys):
    name = "4-your-own-player.ipynb"
    (tmp_path / "finished.ipynb").write_bytes((SOLUTIONS / name).read_bytes())
    (tmp_path / "blank.ipynb").write_bytes((HANDOUTS / name).read_bytes())
    (tmp_path / "typo.py").write_text("class MyPlayer(", encoding="utf-8")
    players = {"random": cb.quincy("random"), **load_players(tmp_path)}
    assert "typo.py is left out: SyntaxError" in capsys.readouterr().out
    table = tournament(players, games=10, progress=False)
    assert table.index.tolist() == ["finished", "random", "blank"]
    assert table.games.tolist() == [10, 10, 0]
    assert table.wins.sum() == 10
    assert "returned Ellipsis" in table.problem["blank"]
