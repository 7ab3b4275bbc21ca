"""Presses that are made at the same moment, each from the snapshot that its person last saw."""

import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import cribbage as cb
from cribbage.actions import Claim
from tests.together.people import SHORT, next_press, play_on, seated, table_of
from tests.together.test_playing_apart import shown


def at_once(*presses):
    """In threads, so that they really meet in the database. Says which took effect."""
    barrier = Barrier(len(presses))

    def make(person, press):
        barrier.wait()
        return bool(person.attempt(**press).get("ok"))

    with ThreadPoolExecutor(len(presses)) as pool:
        return list(pool.map(make, *zip(*presses, strict=True)))


@pytest.mark.parametrize("seed", range(6))
def test_every_discard_made_together_stands(seed):
    chance = random.Random(seed)
    code, people = seated(["friend"] * 4, variant="four-player")
    play_on(people, "discard")
    presses = [(it, next_press(it.state, chance)) for it in people]
    assert at_once(*presses) == [True] * 4
    laid_away = table_of(code).playing.game.deals[-1].laid_away
    assert [list(map(str, cards)) for cards in laid_away] == [it["cards"] for _, it in presses]


@pytest.mark.parametrize("seed", range(6))
def test_next_from_both_moves_on_one_count_however_often_it_is_pressed(seed):
    chance = random.Random(seed)
    code, people = shown()
    at_once(*((it, {"type": "step"}) for it in people))
    counted = len(table_of(code).playing.game.events)
    assert table_of(code).playing.game.events[-1].worth == 14
    stale = [(it, list(it.listen()._pages)) for it in people]
    at_once(*((it, {"type": "next"}) for it in people))
    for person, pages in chance.choices(stale, k=4):
        person._pages = pages
        assert not person.attempt("next").get("ok")
    assert len(table_of(code).playing.game.events) == counted + 1


@pytest.mark.parametrize("seed", range(6))
def test_muggins_called_as_the_claim_is_made_neither_robs_nor_spoils_it(seed):
    claimed = random.Random(seed).randrange(14)
    code, (north, east) = shown(counting="self", muggins=True)
    before = table_of(code).playing.game.scores
    at_once(
        (north, {"type": "claim", "points": claimed}), (east, {"type": "muggins", "points": 14})
    )
    assert table_of(code).playing.game.scores == before
    at_once(
        (north.listen(), {"type": "claim", "points": 14}),
        (east.listen(), {"type": "muggins", "points": 14}),
    )
    game = table_of(code).playing.game
    assert game.actions[-1] == Claim(0, claimed, 1)
    assert game.scores == (before[0] + claimed, before[1] + 14 - claimed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_a_whole_game_of_stale_and_simultaneous_presses_ends_alike_for_all(seed):
    chance = random.Random(seed)
    sitters = ["friend", "friend", "computer"][: 2 + seed % 2]
    variant = "three-player" if sitters[2:] else "five-card"
    code, people = seated(sitters, variant=variant, counting="self", muggins=True, **SHORT)
    while not all(it.state["step"] == "over" for it in people):
        presses = [(it, press) for it in people if (press := next_press(it.state, chance))]
        if presses:
            at_once(*presses)
        chance.choice(people).listen()
    game = table_of(code).playing.game
    assert cb.parse_record(cb.record_text(game)).events == game.events
    for person in people:
        assert [lane["front"] for lane in person.state["scene"]["board"]["lanes"]] == [*game.scores]
