"""Tournament scoring, from the rules to records, the table and matches."""

import json

import pytest

import cribbage as cb
from cribbage.cli import main
from cribbage.reviewing.entering import blank_sheet, read_sheet, sheet_game
from cribbage.scene import Narrator, Viewer
from cribbage.storage import Profile
from cribbage.storage.games import GameStore
from cribbage.table.settings import Arguments, TableSettings
from cribbage.table.sheets import result_sheet
from cribbage.table.sitting import Sitting
from tests.games import at_the_lead, lay

TOURNAMENT = cb.Rules(scoring="tournament")


def pegged_out(loser, rules=TOURNAMENT):
    game = at_the_lead("5H 2C 3D 9S", "KS 4C 6D 8H", rules=rules, start=(loser, rules.target - 1))
    assert game.game_points == (0, 0)
    return lay(game, "5H KS")


@pytest.mark.parametrize(("loser", "points"), [(0, 3), (60, 3), (90, 3), (91, 2), (120, 2)])
def test_game_points_at_each_line(loser, points):
    for rules in (TOURNAMENT, cb.Rules(scoring="tournament", skunks=True)):
        game = cb.parse_record(cb.record_text(pegged_out(loser, rules)))
        assert (game.rules, game.game_points, game.games_won) == (rules, (0, points), 1)
    plain = pegged_out(loser, cb.Rules())
    assert plain.game_points == (0, points) and "scoring" not in cb.record_text(plain)


def test_the_short_game_has_its_line_at_30():
    rules = cb.Rules(target=61, scoring="tournament")
    assert [pegged_out(loser, rules).game_points for loser in (30, 31)] == [(0, 3), (0, 2)]


def test_a_game_entered_from_its_score_sheet():
    given = blank_sheet()._asdict() | {"deals": [{"total0": "121", "total1": "88"}]}
    game = sheet_game(read_sheet(given | {"stakes": "tournament"}))
    assert cb.parse_record(cb.record_text(game)).rules == TOURNAMENT
    assert game.game_points == (3, 0)
    del given["stakes"]  # as in an older draft
    assert sheet_game(read_sheet(given)).rules == cb.Rules()
    with pytest.raises(cb.MalformedError, match="played for"):
        read_sheet(given | {"stakes": "money"})


def test_a_position_says_that_it_is_in_a_tournament():
    position = cb.Position("4 5 6 J", False, scores=(85, 118), rules=TOURNAMENT)
    assert str(position) == "4 5 6 J; pone; score 85-118; tournament"
    assert cb.parse_position(str(position)) == position
    assert cb.parse_position("4 5 6 J, pone, tournament scoring, at 85-118") == position


def test_the_table_words_the_result_and_counts_the_skunk():
    game = pegged_out(55)
    result = result_sheet(Sitting(game, 1, [0]), Narrator(game, Viewer.of(game)))
    assert result.title == "Player 2 wins by a skunk"
    assert result.note == "Game points: Player 1 0, Player 2 3. The spread is 66."
    store = GameStore(Profile.temporary())
    assert store.save(game, level="steady").game().rules == TOURNAMENT
    store.save(pegged_out(91), level="steady")
    (totals,) = store.totals({})
    assert (totals["played"], totals["skunks"], totals["skunked"]) == (2, 0, 1)


def test_a_tournament_table_is_its_own_and_a_match_goes_by_games():
    asked = Arguments(rules=TOURNAMENT)
    assert asked.asked_for().rules == TOURNAMENT
    assert asked.slot != Arguments(rules=cb.Rules()).slot
    assert TableSettings(scoring="tournament", best_of=3).rules == cb.Rules(skunks=True)


def test_a_match_adds_up_game_points(tmp_path, capsys):
    command = ["match", "steady", "gentle", "--games=6", "--seed=1", "--start=40-80"]
    command += ["--scoring", "tournament"]
    main([*command, "--records", str(tmp_path), "--json"])
    totals = [0, 0]
    for number, path in enumerate(sorted(tmp_path.iterdir())):
        game = cb.read_record(path)
        totals[game.winner != number % 2] += 3 if min(game.scores) < 91 else 2
    assert json.loads(capsys.readouterr().out)["game_points"] == totals and sum(totals) > 12
    main(command)
    assert f"Game points: steady {totals[0]}, gentle {totals[1]}" in capsys.readouterr().out
