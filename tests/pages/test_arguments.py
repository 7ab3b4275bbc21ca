"""Whatever a view sends, a page takes it or refuses it with a CribbageError."""

import inspect
import json
import random

import pytest

from cribbage import CribbageError, MalformedError
from cribbage.pages.page import requests
from cribbage.pages.shell import ROUTES, open_route
from cribbage.storage import Profile
from cribbage.storage.library import Library
from tests.kit.counter import CounterPage

NUMBERS = [0, 1, 2, -1, 30, 10**30, -(10**30), 0.5, float("nan"), True, False, None]
TEXTS = ["", " ", "x", "5H", "5H 5H", "AAAA", "\0", "\ud800", "é" * 5000, "count", "train", "learn"]
LISTS = [[], ["5H"], ["5H", "5H"], ["x", "\ud800"], [1], [None], [["5H"]]]
MAPPINGS = [{}, {"x": "y"}, {"level": []}, {"seats": 3}, {"lesson": "\0"}, {"skill": "\ud800"}]
JUNK = [*NUMBERS, *TEXTS, *LISTS, *MAPPINGS]
PLACES = [
    *((route, {}) for route in ROUTES),
    ("learn", {"lesson": "fifteens"}),
    ("train", {"drill": "count"}),
    pytest.param("review", {"game": "sample"}, marks=pytest.mark.slow),
]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"type": "add"}, "points is missing"),
        ({"type": "add", "points": "2"}, "points cannot be"),
        ({"type": "add", "points": True}, "points cannot be"),
        ({"type": "start-again"}, "cannot .start-again"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(request_, cause):
    with pytest.raises(MalformedError, match=cause):
        CounterPage().act(request_)


def test_an_action_cannot_be_sent_as_a_question():
    with pytest.raises(MalformedError, match="This page cannot"):
        CounterPage().ask({"type": "add", "points": 2})


def junk_for(method, rng):
    """Each value under each name: alone, then with the same and with other junk beside it."""
    names = list(inspect.signature(method).parameters)[1:]
    yield {}
    for value in JUNK * bool(names):
        yield dict.fromkeys(names, value)
        for name in names * (len(names) > 1):
            yield {name: value}
            yield {other: rng.choice(JUNK) for other in names} | {name: value}


@pytest.mark.parametrize(("route", "query"), PLACES, ids=str)
def test_junk_raises_nothing_but_a_cribbage_error(route, query):
    rng, profile, refused = random.Random(1), Profile.temporary(), 0
    if "game" in query:
        query = {"game": Library(profile).samples()[0].id}
    for kind in ("act", "ask"):
        for name, method in requests(type(open_route(route, profile)), kind).items():
            page = open_route(route, profile)
            page.go_to(query)
            for arguments in junk_for(method, rng):
                try:
                    getattr(page, kind)(arguments | {"type": name})
                except CribbageError:
                    refused += 1
                else:
                    json.dumps(page.shown(), allow_nan=False)
    assert refused
