"""Whose a game is, and that it counts once."""

import pytest

import cribbage as cb
from cribbage.pages.review import ReviewPage
from cribbage.storage import Profile
from cribbage.storage.backup import Import, export_all
from cribbage.storage.games import SHARED, GameStore
from cribbage.storage.library import Library
from cribbage.trainer.from_games import missed_counts
from cribbage.trainer.learner import Learner
from tests.reviewing.test_page import GAME, RECORD, after
from tests.trainer.games import careless_game


@pytest.fixture
def profile():
    return Profile.temporary()


def counted(profile):
    """How many games Leaks covers. The odds must cover as many."""
    desk = ReviewPage(profile=profile)
    panels = [after(desk, "tab", tab=tab) for tab in ("leaks", "fairness")]
    (games,) = {panel["games"] + panel["waiting"] for panel in panels}
    return games


def mark(profile, game_id, own, seat=0):
    desk = ReviewPage(game_id, seat, profile)
    return after(desk, "own", own=own)


def claim_record(profile, text):
    game_id = after(ReviewPage(profile=profile), "add", text=text)["heading"]["id"]
    mark(profile, game_id, True)
    return game_id


@pytest.mark.parametrize(
    "text",
    [
        RECORD,
        RECORD.replace(GAME.players[0], "North"),
        cb.record_text(GAME.replayed(7)),
    ],
    ids=["as exported", "renamed", "cut short"],
)
def test_ones_own_game_pasted_back_counts_once(profile, text):
    GameStore(profile).save(GAME, level="steady")
    claim_record(profile, text)
    assert counted(profile) == 1


def test_a_game_played_on_one_machine_and_pasted_on_another_is_one_game(profile):
    elsewhere = Profile.temporary()
    copy = claim_record(elsewhere, RECORD)
    GameStore(profile).save(GAME, level="steady")
    Import(profile, export_all(elsewhere)).finish()
    assert counted(profile) == 1
    mark(profile, copy, False)
    assert counted(profile) == 0


def test_a_guests_game_leaves_the_leaks_and_statistics_and_can_come_back(profile):
    store = GameStore(profile)
    game_id = store.save(GAME, level="steady").id
    assert mark(profile, game_id, False)["heading"]["own"] is False
    assert (counted(profile), store.totals(Library(profile).seats_marked())) == (0, [])
    claimed = mark(profile, game_id, True)
    assert (claimed["heading"]["own"], claimed["seat"]) == (True, 0)
    assert (counted(profile), store.totals(Library(profile).seats_marked())[0]["played"]) == (1, 1)


def test_a_shared_game_is_nobodys_until_a_seat_is_claimed(profile):
    game_id = GameStore(profile).save(GAME, level=SHARED, people=(0, 1)).id
    assert counted(profile) == 0
    mark(profile, game_id, True, seat=1)
    assert counted(profile) == 1
    assert after(ReviewPage(profile=profile), "open", id=game_id)["seat"] == 1


def test_a_mark_travels_in_an_export_and_the_last_word_stands(profile, monkeypatch):
    game_id = GameStore(profile).save(GAME, level="steady").id
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 4e9)
        mark(profile, game_id, False)
    export, elsewhere = export_all(profile), Profile.temporary()
    Import(elsewhere, export).finish()
    assert counted(elsewhere) == 0
    mark(elsewhere, game_id, True)
    Import(elsewhere, export).finish()
    assert counted(elsewhere) == 1


def test_the_trainer_asks_only_about_the_seat_that_was_the_persons(profile):
    game = careless_game()
    game_id, learner = GameStore(profile).save(game, level="steady").id, Learner(profile)

    def seats_asked_about():
        while learner.gather_from_games():
            pass
        due = learner.schedule.due(100)
        assert len(due) == learner.schedule.count_due().from_games
        played = cb.review(game).game
        return {played.actions[int(each.id.split("/")[1])].seat for each in due}

    assert seats_asked_about() == {0}
    mark(profile, game_id, False)
    assert (seats_asked_about(), missed_counts(profile)) == (set(), [])
    mark(profile, game_id, True)
    assert seats_asked_about() == {0}
    mark(profile, game_id, True, seat=1)
    assert 0 not in seats_asked_about()


def test_a_review_left_open_lets_go_of_an_erased_game(profile):
    page = ReviewPage(GameStore(profile).save(GAME, level="steady").id, profile=profile)
    profile.erase()
    page.start_again()
    assert page.shown()["total"] == 0
    with pytest.raises(cb.CribbageError):
        page.act({"type": "own", "own": True})
