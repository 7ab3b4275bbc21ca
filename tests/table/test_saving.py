"""Reloads, second tabs, killed processes and failing disks."""

import multiprocessing
import random
import time
from contextlib import suppress

import pytest

from cribbage import CribbageError, StorageError
from cribbage.pages.table import TablePage
from cribbage.storage import Database, Profile
from cribbage.storage.games import GameStore
from tests.games import few_then_many
from tests.table import endless
from tests.table.driving import act, new_table, play_until, record, turned_up

KILLS = 200


def lanes(table):
    return table.shown()["scene"]["board"]["lanes"]


def test_leaving_after_a_claim_or_the_crib_pegs_once_and_deals_once():
    table = new_table(profile=Profile.local(), counting="self", muggins=True)
    play_until(table, "claim")
    act(table, "claim", points=1)
    assert lanes(TablePage(Profile.local())) == lanes(table)
    play_until(table, lambda state: state["step"] == "counted" and turned_up(state)["crib"])
    resumed = TablePage(Profile.local())
    assert (act(resumed, "next")["deal"], lanes(resumed)) == (2, lanes(table))


def test_the_cut_for_deal_survives_a_reload():
    cuts = [TablePage(Profile.local()).shown()["cuts"] for _ in range(3)]
    assert cuts[0] == cuts[1] == cuts[2]


def test_two_tabs_cannot_score_twice():
    first = new_table(profile=Profile.local(), counting="self")
    play_until(first, "claim")
    second = TablePage(Profile.local())
    state = act(first, "claim", points=4)
    with pytest.raises(CribbageError, match="another tab"):
        act(second, "claim", points=4)
    assert second.shown() == state
    act(second, "next")
    revision = first.revision
    first.heartbeat()
    assert first.revision > revision
    assert first.shown() == second.shown()


def test_a_move_from_an_older_view_is_refused_even_if_the_clock_goes_back(monkeypatch):
    first = new_table(profile=Profile.local())
    second = TablePage(Profile.local())
    monkeypatch.setattr(time, "time", lambda: 5.0)
    state = act(first, "deal")
    with pytest.raises(CribbageError, match="another tab"):
        act(second, "deal")
    assert second.shown() == state


def test_a_stale_tab_cannot_bring_back_a_game_that_was_given_up():
    first = new_table(profile=Profile.local())
    play_until(first, "computer")
    second = TablePage(Profile.local())
    state = act(first, "new-game")
    assert act(second, "step") == state


def test_finished_games_are_kept_and_others_make_way():
    profile = Profile.temporary()
    table = new_table(profile=profile, target=61)
    game_id = play_until(table, "over")["game"]
    for _ in range(3):
        act(table, "new-game")
    assert GameStore(profile).get(game_id).game().winner is not None
    assert len(profile.database.query("SELECT id FROM games")) == 2


def test_a_game_that_cannot_be_read_is_kept_and_a_new_one_offered():
    profile = Profile.temporary()
    act(new_table(profile=profile), "deal")
    profile.database.execute("UPDATE games SET record = 'format = ['")
    table = TablePage(profile)
    assert "could not be read" in table.shown()["talk"]["text"]
    act(table, "deal")
    assert len(profile.database.query("SELECT id FROM games")) == 2


def make_read_only(profile):
    profile.database.query("PRAGMA query_only = ON")


def test_play_goes_on_unsaved_when_the_disk_fails():
    profile = Profile.local()
    table = new_table(profile=profile, target=61)
    saved = play_until(table, "play")
    make_read_only(profile)
    play_until(table, "over")
    assert "nothing is saved" in profile.problem
    assert record(table)["played"] == 1
    assert TablePage(Profile.local()).shown() == saved


def test_a_move_that_a_class_could_not_save_is_not_made(tmp_path):
    profile = Profile(Database(tmp_path / "class.sqlite3"), "pupil")
    table = new_table(profile=profile)
    state = play_until(table, "play")
    make_read_only(profile)
    with pytest.raises(StorageError):
        act(table, "play", cards=state["legal"][:1])
    assert table.shown() == state


def test_a_refused_save_never_shows_one_person_anothers_cards(tmp_path):
    profile = Profile(Database(tmp_path / "class.sqlite3"))
    table = new_table(profile=profile, seats=["North", "South"])
    state = play_until(table, "play")
    make_read_only(profile)
    with pytest.raises(StorageError):
        act(table, "play", cards=state["legal"][:1])
    front = table.shown()["scene"]["seats"][0]
    assert front["name"] == state["scene"]["seats"][0]["name"]


@few_then_many(8, KILLS)
def test_a_killed_process_resumes_at_the_last_acknowledged_move(tmp_path, size):
    # The same game over and over, so each moment is known beforehand by its number.
    rehearsal, moments = TablePage(Profile.temporary(), endless.SETUP), []
    while len(moments) < 2 or endless.picture(rehearsal) != moments[0]:
        moments.append(endless.picture(rehearsal))
        endless.move(rehearsal)
    quick = "forkserver" in multiprocessing.get_all_start_methods()
    processes = multiprocessing.get_context("forkserver" if quick else "spawn")
    if quick:
        processes.set_forkserver_preload(
            ["pytest", endless.__name__, "cribbage.arena.seating", "cribbage.players"]
        )
    path, rng, reached = tmp_path / "killed.sqlite3", random.Random(1), 0
    for _ in range(size):
        page, kernel = processes.Pipe(duplex=False)
        process = processes.Process(target=endless.play_for_ever, args=(path, kernel))
        process.start()
        kernel.close()
        moves = rng.randrange(3)
        for _ in range(1 + moves):
            page.recv_bytes()
        reached += moves
        time.sleep(rng.uniform(0, 0.004))
        process.kill()
        process.join()
        with suppress(EOFError, OSError), page:
            while page.recv_bytes():
                reached += 1
        resumed = endless.picture(endless.open_table(path))
        # A move may have been saved in the instant before its answer was sent.
        reached += resumed != moments[reached % len(moments)]
        assert resumed == moments[reached % len(moments)]
    assert reached > len(moments) or size < KILLS, "the kills did not span a whole game"
