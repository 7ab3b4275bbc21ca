"""The rating at the table and on the progress page."""

import pytest

import cribbage as cb
from cribbage.arena import play_game
from cribbage.coach import ranked
from cribbage.pages.progress import ProgressPage
from cribbage.pages.table import TablePage
from cribbage.ratings import history
from cribbage.reviewing import studies
from cribbage.storage import Profile
from cribbage.storage.library import Library
from cribbage.table.settings import Arguments
from tests.ratings.played import game_of, profile_with, rating_on
from tests.table.driving import act, new_table, play_until, table_with


def values(found):
    return {each["label"]: each["value"] for each in found["figures"]}


def test_the_table_gives_this_game_and_the_running_rating_and_offers_a_level():
    earlier, game = game_of("master"), game_of("random")
    table = table_with(game, profile_with([earlier]))
    table.sitting.levels = ["master"]
    found = rating_on(table)
    both = cb.rating([earlier, game]).value
    assert values(found) == {"This game": cb.rating(game).value, "Your rating": both}
    level = found["next_level"]["level"]
    table.sitting.levels = [level]
    assert rating_on(table)["next_level"] is None
    assert act(table, "play-level", level=level)["step"] == "deal"
    assert table.settings.level == level != "master"


def test_people_who_share_a_device_keep_their_own_moves():
    game = game_of("random")
    table = table_with(game, people=(0, 1), seats=["North", "South"])
    table.act({"type": "change-settings", "changes": {}})  # which files it as shared
    north, south = (cb.rating(game, seat).value for seat in (0, 1))
    assert values(rating_on(table)) == {"North’s rating": north, "South’s rating": south}
    assert rating_on(ProgressPage(table.profile))["report"] is None
    Library(table.profile).mark(table.sitting.id, 1)
    assert rating_on(ProgressPage(table.profile))["report"]["rating"]["value"] == south


def test_a_game_from_a_position_is_not_rated():
    table = TablePage(
        Profile.temporary(), Arguments(seed=1, position=cb.Position(scores=(119, 119)))
    )
    assert not play_until(table, "over")["rated"]
    with pytest.raises(cb.IllegalError, match="no game to rate"):
        rating_on(table)
    assert rating_on(ProgressPage(table.profile))["report"] is None


def test_the_rating_follows_the_latest_games_and_older_ones_are_not_examined(monkeypatch):
    monkeypatch.setattr(history, "WINDOW", 2)
    monkeypatch.setattr(history, "LOOKED_AT", 3)
    games = [game_of(level) for level in ("gentle", "random", "master", "master")]
    profile = profile_with(games)
    for date, saved in enumerate(profile.database.query("SELECT id FROM games ORDER BY rowid")):
        profile.database.execute("UPDATE games SET finished = ? WHERE id = ?", (date + 1, *saved))
    report = rating_on(ProgressPage(profile))["report"]
    assert [point[0] for point in report["history"]] == [cb.rating(games[1:3]).value, 2000]
    assert report["way_up"] is None
    assert len(profile.database.query("SELECT * FROM review_cache")) == 3


def test_figures_from_another_judge_are_worked_out_again(monkeypatch):
    profile = profile_with([game_of("master")])
    assert history.look_further(profile).games
    monkeypatch.setattr(studies, "_tables_checksum", lambda: 0)
    stale = history.History(profile)
    assert (stale.games, stale.is_settled) == ({}, False)


class Generous:
    """Master, but for feeding the opponent's crib where the hand can spare it."""

    play = cb.quincy("master").play

    def discard(self, view):
        best, *others = ranked(view)
        gifts = [it for it in others if it.crib - best.crib > max(1, 2 * (best.hand - it.hand))]
        return (best if view.owns_crib or not gifts else gifts[-1]).cards


@pytest.mark.slow
def test_what_would_raise_it_most_is_the_fault_that_was_planted():
    games = [play_game([Generous(), cb.quincy()], seed) for seed in range(4)]
    profile = profile_with(games)
    report = rating_on(ProgressPage(profile))["report"]
    assert report["way_up"]["skill"] == "feeding-crib"
    missing = 2000 - report["rating"]["value"]
    assert missing / 2 < history.History(profile).most_to_gain().gain <= missing + 1


def test_a_link_to_a_level_loses_no_game():
    table = new_table(variant="five-card", target=61)
    play_until(table, "play")
    for _ in range(2):
        linked = TablePage(table.profile)
        linked.go_to({"level": "sharp"})
        assert (linked.settings.level, linked.sitting.game.rules) == ("sharp", cb.Rules())
        assert [each["id"] for each in linked.ask({"type": "waiting"})] == [table.sitting.id]
        play_until(linked, "discard")
    with pytest.raises(cb.MalformedError, match="level is one of"):
        linked.go_to({"level": "wizard"})
