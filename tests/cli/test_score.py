import json
import subprocess
import sys

import pytest

from cribbage.cli import main


def test_the_count_line_by_line(capsys):
    assert main(["score", "5h 5c 5s jd", "--starter", "5d"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].split() == ["5♥", "J♦", "fifteen", "two"]
    assert lines[-2:] == ["J♦        one for his nobs is twenty-nine", "Total: 29"]


def test_json(capsys):
    assert main(["score", "2h", "4h", "8h", "qh", "cut", "kh", "--crib", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["total"] == 5
    assert [item["kind"] for item in answer["items"]] == ["flush"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score", "5h 5h 5s jd", "--starter", "5d"], "5H is there twice"),
        (["score"], "required"),
        (["scoer"], "invalid choice"),
    ],
)
def test_bad_input_exits_2_with_one_line(arguments, cause, capsys):
    assert main(arguments) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert cause in output.err


def test_scoring_loads_no_heavy_library():
    code = "import sys, cribbage; cribbage.score_hand('555J|5'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pandas", "plotly"} & set(loaded)
