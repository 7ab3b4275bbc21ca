"""Playing against a program of your own, which may go wrong."""

import pytest

import cribbage as cb
from cribbage.pages.table import TablePage
from cribbage.storage import Profile
from cribbage.storage.library import Library
from cribbage_widgets import Table
from tests.table.driving import act, play_until, record

SHORT = cb.Rules(target=61)


class Highest:
    def discard(self, view):
        return sorted(view.hand)[: view.rules.cards_laid_away]

    def play(self, view):
        return max(view.legal)


def broken(**methods):
    return type("Highest", (Highest,), methods)()


def table_for(player, profile, rules=SHORT):
    return Table(opponent=player, seed=1, rules=rules, profile=profile)._page


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [SHORT, cb.Rules("four-player", target=61), cb.Rules("five-card", club=True)]
)
def test_it_makes_every_other_seats_moves_and_is_filed_apart(rules):
    profile = Profile.temporary()
    table = table_for(Highest(), profile, rules)
    state, game = play_until(table, "over"), table.sitting.game
    assert state["scene"]["seats"][1]["name"] == "Highest"
    replay = game.replayed(0)
    for action in game.actions:
        if isinstance(action, cb.Play) and action.seat:
            assert action.card is max(replay.view(action.seat).legal)
        replay.apply(action)
    assert record(table, "Your own players")["played"] == 1
    assert record(table, "Steady")["played"] == 0
    assert [entry.level for entry in Library(profile).newest(5)] == ["your own player"]
    assert TablePage(profile).shown()["step"] == "deal"


@pytest.mark.parametrize(
    ("methods", "message", "traced"),
    [
        ({"play": lambda self, view: view.legal[9]}, "IndexError when asked to play", True),
        ({"play": lambda self, view: view.laid_away[0]}, "laid it away", False),
        ({"discard": lambda self, view: ...}, "returned Ellipsis", False),
        ({"discard": lambda self, view: self.discard(view)}, "RecursionError", True),
    ],
)
def test_its_error_is_shown_and_the_mended_player_carries_on(methods, message, traced):
    profile, player = Profile.temporary(), broken(**methods)
    table = table_for(player, profile)
    state = play_until(table, "fault")
    fault, so_far = state["fault"], cb.record_text(table.sitting.game)
    assert message in fault["message"] and state["pace"] is None
    assert (__file__ in fault["traceback"]) == traced and "seating.py" not in fault["traceback"]
    assert act(table, "step")["fault"]["message"] == fault["message"]

    names = {"cb": cb, "Highest": Highest}
    exec(fault["example"], names)
    assert sorted(names["view"].hand) == sorted(table.sitting.game.view(1).hand)

    mended = table_for(Highest(), profile)
    assert cb.record_text(mended.sitting.game) == so_far
    play_until(mended, "counted")
    never_broken = table_for(Highest(), Profile.temporary())
    play_until(never_broken, "counted")
    assert cb.record_text(mended.sitting.game) == cb.record_text(never_broken.sitting.game)


def test_an_error_after_a_finished_count_loses_nothing():
    def play(self, view):
        assert view.pile or not view.played
        return max(view.legal)

    table = table_for(broken(play=play), Profile.temporary())
    play_until(table, "fault")
    assert table.sitting.game.deals[-1].finished_piles
    del type(table._asked.opponent).play
    assert act(table, "step")["fault"] is None
    assert len(table.sitting.game.pile) == 1


def test_players_of_other_names_keep_games_of_their_own():
    profile, other = Profile.temporary(), Highest()
    other.name = "Other"
    play_until(table_for(Highest(), profile), "play")
    assert table_for(other, profile).shown()["step"] == "deal"


def test_it_can_be_met_at_a_position():
    position = "8C 9D 10H 10S; dealer; play 8H; score 112-114"
    table = Table(position=position, opponent=Highest(), profile=Profile.temporary())._page
    assert play_until(table, "over")["scene"]["seats"][1]["name"] == "Highest"
    assert not len(Library(table.profile))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"opponent": Highest}, r"pass Highest\(\)"),
        ({"opponent": "master"}, "not a player"),
        ({"opponent": Highest(), "level": "sharp"}, "without level"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(cb.CribbageError, match=cause):
        Table(**arguments)
