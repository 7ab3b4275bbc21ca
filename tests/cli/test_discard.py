import json

import pytest

from cribbage import analyze_discard
from cribbage.cli import main

DEAL = "5h 5c 6d 7s jc kd"


def test_the_table_has_fifteen_rows_best_first(capsys):
    assert main(["discard", *DEAL.split(), "--pone"]) == 0
    heading, table, _ = capsys.readouterr().out.split("\n\n")
    assert "Their crib" in heading
    assert len(table.splitlines()) == 1 + 15
    assert " ".join(table.splitlines()[1].split()).startswith("5♣ 5♥ 6♦ 7♠ J♣ K♦ 12.22 4.61 7.61")


def test_json_carries_the_question_and_the_answer(capsys):
    options = ["--dealer", "--opponent", "uniform", "--scores", "96", "100", "--json"]
    assert main(["discard", DEAL, *options]) == 0
    printed = json.loads(capsys.readouterr().out)
    best = analyze_discard(DEAL, True, "uniform", (96, 100))[0]
    assert (printed["scores"], printed["opponent"]) == ([96, 100], "uniform")
    assert (printed["options"][0]["net"], printed["options"][0]["win"]) == (best.net, best.win)


@pytest.mark.parametrize(
    "line",
    [
        "5 5 6 7 J K --pone --scores 98-105",
        "5 5 6 7 J K --scores 98 to 105 --pone",
        "--pone --scores 98-105 5 5 6 7 J K",
        "--pone --scores 98 105 5 5 6 7 J K",
        "--scores 98 105 --pone 5 5 6 7 J K",
    ],
)
def test_scores_are_read_before_or_after_the_cards(capsys, line):
    assert main(["discard", "--json", *line.split()]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["scores"], printed["dealt"]) == ([98, 105], [*"5567JK"])


def test_masters_choice_is_named_where_the_first_row_is_not_it(capsys):
    assert main(["discard", DEAL, "--dealer"]) == 0
    heading = capsys.readouterr().out.split("\n\n")[0]
    assert "hand plus crib alone" in heading
    assert "lay away J♣ K♦" in heading
    assert main(["discard", DEAL, "--dealer", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["options"][0]["discard"] == ["6D", "7S"]
    assert printed["masters_choice"]["discard"] == ["JC", "KD"]


def test_five_card_deals_have_ten_options(capsys):
    assert main(["discard", "5 6 7 J K", "--dealer", "--variant", "five-card", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["options"]) == 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([DEAL], "--dealer"),
        ([DEAL, "--pone", "--scores", "98"], "two whole numbers"),
        (["5h 5c", "--dealer"], "6 cards, not 2"),
        ([DEAL, "--pone", "--scores", "70", "3", "--target", "61"], "60"),
        (["5 6 7 J K", "--pone", "--scores", "1", "3", "--variant", "five-card"], "six-card"),
    ],
)
def test_bad_input_exits_2_with_one_line(capsys, arguments, cause):
    assert main(["discard", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
