import pytest

from cribbage import CribbageError, Game, Rules
from cribbage.storage import Profile, games
from cribbage.storage.games import GameStore, games_in_slot
from tests.games import random_game


@pytest.fixture
def store():
    return GameStore(Profile.temporary())


def test_a_game_comes_back_as_it_was_saved(store):
    game = random_game(Rules("three-player"), 1)
    saved = store.get(store.save(game, level="sharp", people=(1, 2)).id)
    assert (saved.level, saved.people, saved.seat) == ("sharp", (1, 2), 1)
    assert (saved.my_score, saved.their_score) == (game.scores[1], max(game.scores[::2]))
    assert saved.game().events == game.events
    with pytest.raises(CribbageError, match="no saved game 'other'"):
        store.get("other")


def test_finished_games_are_listed_newest_first(store):
    ids = [store.save(random_game(Rules(), seed), level="steady").id for seed in range(3)]
    store.save(Game(), level="steady")
    assert [saved.id for saved in store.finished(limit=2, offset=1)] == ids[1::-1]


def test_the_latest_game_is_the_last_saved_even_if_the_clock_goes_back(store, monkeypatch):
    store.save(Game(), level="steady", slot="a")
    monkeypatch.setattr(games.time, "time", lambda: 5.0)
    second = store.save(Game(), level="steady", slot="a")
    assert store.latest("a") == second


def test_totals_agree_with_the_games(store):
    played = [random_game(Rules(skunks=True), seed) for seed in range(12)]
    for number, game in enumerate(played):
        store.save(game, level="steady", hints=number % 2, take_backs=number % 3)
    (row,) = store.totals({})
    mine = [event for game in played for event in game.events if event.seat == 0]
    assert (row["played"], row["helped"]) == (12, 10)
    assert row["won"] == sum(game.scores[0] == 121 for game in played)
    assert row["skunks"] == sum(game.scores[1] <= 90 for game in played)
    assert row["skunked"] == sum(game.scores[0] <= 90 for game in played)
    assert row["hand_points"] == sum(event.worth for event in mine if event.source == "hand")


def test_profiles_keep_their_games_apart():
    database = Profile.temporary().database
    north, south = (GameStore(Profile(database, name)) for name in ("north", "south"))
    north.save(random_game(Rules(), 1), level="steady", slot="week 1")
    assert (south.latest("week 1"), south.totals({})) == (None, [])
    south.save(Game(), level="steady", slot="week 1")
    assert {saved.profile for saved in games_in_slot(database, "week 1")} == {"north", "south"}
