"""The shipped puzzles are what they claim to be, and can be made again."""

import random
from collections import Counter

import pytest

from cribbage import Position, StorageError, parse_position
from cribbage.cards import cards_text
from cribbage.cli import main
from cribbage.notation import real_cards
from cribbage.players.judge import best_discard, best_play
from cribbage.puzzles import collection, finding, proving
from cribbage.puzzles.collection import HARDEST, KINDS, THEMES, puzzles
from cribbage.rebuild import puzzles as recipe
from cribbage.rebuild.puzzles import PUZZLES, generate


def test_there_are_enough_of_every_kind_and_difficulty():
    shipped = list(puzzles())
    assert len({puzzle.position for puzzle in shipped}) == len(shipped) >= 2000
    kinds = Counter(puzzle.kind for puzzle in shipped)
    assert all(kinds[kind] >= len(shipped) / 7 for kind in KINDS)
    assert {puzzle.difficulty for puzzle in shipped} == set(range(1, HARDEST + 1))
    assert {puzzle.theme for puzzle in shipped} <= THEMES.keys()


def test_the_set_is_not_stale():
    assert main(["rebuild", "--check", "puzzles"]) == 0


def test_a_wrong_answer_or_a_damaged_file_is_noticed(few, replace_set):
    replace_set([few[0]._replace(answer=few[0].tempting)])
    assert PUZZLES.is_stale()
    collection.PATH.write_text("position\n5H,5C\n")
    assert PUZZLES.is_stale()
    with pytest.raises(StorageError, match="cribbage rebuild puzzles"):
        list(puzzles())


@pytest.mark.slow
def test_every_answer_is_the_judges_first_choice_and_every_id_is_as_a_link_reads_it():
    for puzzle in puzzles():
        position = parse_position(puzzle.position)
        view = position.view()
        first = [best_play(view)] if view.starter else sorted(best_discard(view))
        assert (str(position), cards_text(first)) == (puzzle.position, puzzle.answer)


@pytest.mark.slow
def test_a_run_is_the_same_with_any_workers_and_goes_on_where_it_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(recipe, "_BLOCK", 1)
    games = {"card": 3}
    monkeypatch.setenv("CRIBBAGE_CACHE", str(tmp_path / "two"))
    shared = generate(games, workers=2)
    monkeypatch.setenv("CRIBBAGE_CACHE", str(tmp_path / "one"))
    generate({"card": 2})
    searched, choices_met = [], finding.choices_met
    monkeypatch.setattr(finding, "choices_met", lambda n: searched.append(n) or choices_met(n))
    assert generate(games) == shared != []
    assert searched == [2]
    arisen = {str(Position.of(view)) for number in range(3) for view in choices_met(number)}
    assert {puzzle.position for puzzle in shared} <= arisen


@pytest.mark.parametrize(("gap", "fewest", "most"), [(0, 0, 12), (0.5, 90, 100)])
def test_the_stopping_rule_passes_real_gaps_and_seldom_a_tie(monkeypatch, gap, fewest, most):
    rng, (answer, rival) = random.Random(1), real_cards("5H 6H")
    monkeypatch.setattr(
        proving, "play_out", lambda *asked: [[rng.gauss(gap, 1), 0] for _ in asked[-1]]
    )
    rule = {"errors": 2, "most_games": 120, "give_up": True}
    found = [proving.leads(None, (answer,), [(rival,)], 0, **rule) for _ in range(100)]
    assert fewest <= sum(each[rival,].is_clear(2) for each in found) <= most
