"""Hosting: who may sit, what a guest can reach, and what the host keeps."""

import pytest

from cribbage.classroom.guesses import PER_DEVICE
from cribbage.errors import CribbageError
from cribbage.invitations import MOST_TABLES, Invitations
from cribbage.storage import Profile
from cribbage.storage.backup import Import, export_all
from cribbage.storage.games import GameStore
from cribbage.storage.library import Library
from cribbage.together.terms import Terms
from tests.together.people import SHORT, guest, host, play_on, seated, table_of


def host_and_guest():
    owner = host()
    owner.do("set-table", terms=SHORT, sitters=["friend", "me"])
    code = owner.outer["tables"][0]["room"]["code"]
    assert owner.outer["tables"][0]["link"] == f"http://127.0.0.1:8121/?table={code}"
    owner.do("sit", table=code, seat=1, nickname="East")
    friend = guest("phone", code)
    friend.do("sit", seat=0, nickname="North")
    return code, owner.beat(), friend


def test_an_occupied_seat_cannot_be_taken_nor_the_hosts():
    code, _ = seated(["friend", "me", "computer"], variant="three-player")
    late = guest("late", code)
    for seat in (0, 1, 2):
        assert late.attempt("sit", 0, seat=seat, nickname="Late")["error"] == "That seat is taken."
    assert "no seat" in late.attempt("sit", 0, seat=-1, nickname="Late")["error"]
    assert late.state is None and "North" not in "".join(late.heard).replace('"name": "North"', "")


def test_a_device_has_one_seat_and_a_nickname_one_owner():
    code = Invitations().set_table(Terms(), ["friend", "friend"])
    first, second = guest("one", code), guest("two", code)
    first.do("sit", seat=0, nickname=" Zoë ")
    assert "already" in first.attempt("sit", 0, seat=1, nickname="Again")["error"]
    for name, cause in [
        ("ZOË", "already"),
        ("you", "confusing"),
        ("quincy", "confusing"),
        ("x" * 13, "12"),
        ("\u200b", "Type"),
    ]:
        assert cause in second.attempt("sit", 0, seat=1, nickname=name)["error"]


def test_a_guest_finds_their_table_again_without_the_link_and_a_guesser_has_to_wait():
    code, _ = seated()
    assert guest("North", code.lower()).state and guest("stranger", "").state is None
    for _ in range(PER_DEVICE):
        assert "no table" in guest("North", "CCCCCCCC").outer["trouble"]
    assert "ask your host" in guest("North", "DDDDDDDD").outer["trouble"]
    assert guest("North", code).state


def test_without_the_key_the_hosts_page_shows_and_does_nothing():
    code, _ = seated()
    intruder = host("a guess")
    assert "error" in intruder.attempt("close-table", 0, table=code)
    assert intruder.outer["locked"] and code not in "".join(intruder.heard) and table_of(code)


def test_a_guests_page_never_opens_the_hosts_data(home):
    _, people = seated(**SHORT)
    play_on(people)
    people[0].press("review")
    assert [path.name for path in home.iterdir()] == ["invitations"]


def test_the_hosts_game_goes_into_their_history_once():
    code, owner, friend = host_and_guest()
    play_on([owner, friend])
    owner.beat().beat()
    profile, game = Profile.local(), table_of(code).playing.game
    ((own, seat),) = Library(profile).own_games()
    assert (seat, Library(profile).get(own).game().events) == (1, game.events)
    (row,) = GameStore(profile).totals({})
    assert (row["level"], row["played"], row["won"]) == ("friend", 1, game.winner == 1)
    elsewhere = Profile.temporary()
    Import(elsewhere, export_all(profile)).finish()
    assert Library(elsewhere).own_games() == [(own, 1)]


def test_a_resigned_game_is_kept_when_its_table_is_closed_but_is_no_statistic():
    code, owner, friend = host_and_guest()
    play_on([owner, friend], "counted")
    friend.press("resign")
    owner.do("close-table", table=code)
    assert friend.listen().outer["trouble"] == "That table has been closed."
    assert [game.seat for game in Library(Profile.local()).own_games()] == [1]
    assert not GameStore(Profile.local()).totals({})


def test_the_host_can_free_the_seat_of_a_guest_who_has_changed_device(wait):
    code, owner, friend = host_and_guest()
    play_on([owner, friend], "discard")
    assert "at the table" in owner.attempt("free-seat", 0, table=code, seat=0)["error"]
    wait(20)
    owner.do("free-seat", table=code, seat=0)
    moved, cards = guest("laptop", code), friend.state["scene"]["hand"]
    assert not friend.attempt("discard", cards=cards[:2]).get("ok") and friend.state is None
    moved.do("sit", seat=0, nickname="North")
    assert moved.state["scene"]["hand"] == cards


def test_computers_take_the_seats_of_those_who_have_not_come():
    code = Invitations().set_table(Terms("four-player"), ["me", "friend", "friend", "friend"])
    owner, friend = host(), guest("phone", code)
    friend.do("sit", seat=2, nickname="South")
    owner.do("sit", table=code, seat=0, nickname="North")
    owner.do("fill-seats", table=code)
    assert table_of(code).playing.game.players == ("North", "Quincy", "South", "Hazel")


def test_limits_and_wrong_options_are_refused_and_old_tables_go(wait):
    invitations = Invitations()
    for terms, sitters in [
        ({}, ["me"]),
        ({}, ["me", "computer"]),
        ({"help": []}, ["me", "friend"]),
        ({"speed": "wait"}, []),
        ({"x": 1}, []),
    ]:
        with pytest.raises(CribbageError):
            invitations.set_table(Terms.read(terms), sitters)
    for _ in range(MOST_TABLES):
        invitations.set_usual_table()
    with pytest.raises(CribbageError, match="20 tables"):
        invitations.set_usual_table()
    wait(31 * 24 * 3600)
    invitations.tidy()
    assert not invitations.tables.all()
