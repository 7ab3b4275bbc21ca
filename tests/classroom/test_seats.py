import pytest

from cribbage.classroom.seats import OWNERS_PAGES, ClassFullError, Seat, Seats
from cribbage.classroom.visitor import Visitor


def seat(device, address="127.0.0.1", is_owner=False):
    return Seat(Visitor(device, address), is_owner)


@pytest.fixture
def full():
    seats = Seats(3)
    for device in "abc":
        assert seats.take(seat(device), signed_in=()) is None
    return seats


def test_past_the_cap_the_class_is_full_until_a_seat_is_freed(full):
    with pytest.raises(ClassFullError):
        full.take(seat("d"), signed_in="abc")
    full.free(full.taken[1])
    assert full.take(seat("d"), signed_in="abc") is None


def test_a_reload_takes_the_seat_of_its_own_old_page(full):
    assert full.take(seat("b"), signed_in="abc").visitor.device == "b"
    assert len(full.taken) == 3


def test_the_teacher_always_gets_in_and_unseats_no_pupil(full):
    displaced = [full.take(seat("t", is_owner=True), "abc") for _ in range(10)]
    assert all(each.is_owner for each in displaced[OWNERS_PAGES:])
    assert len(full.taken) == 3 + OWNERS_PAGES


def test_pupils_who_are_still_typing_keep_their_seats(full):
    with pytest.raises(ClassFullError):
        full.take(seat("d"), signed_in=())


def test_a_page_that_never_joins_gives_way(full):
    assert full.take(seat("d"), signed_in="ad").visitor.device == "b"
    full.taken[1].taken -= 200
    assert full.take(seat("e"), signed_in="ad").visitor.device == "c"


def test_one_visitor_cannot_hold_every_seat(full):
    assert full.take(seat("d", "192.0.2.7"), signed_in=()).visitor.device == "a"
    with pytest.raises(ClassFullError):
        full.take(seat("another cookie"), signed_in=())
