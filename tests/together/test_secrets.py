"""Every byte that goes to a seat, searched for cards that it may not see and for the seed."""

import random

import pytest

from tests.together.people import SHORT, cards_in, may_see, play_on, seated, table_of

TWO, FOUR = ["friend"] * 2, ["friend"] * 4
TABLES = {
    "six-card": (TWO, {"help": "coach"}),
    "club": (TWO, {"counting": "club", "stakes": "tournament"}),
    "five-card": (TWO, {"variant": "five-card", "counting": "self"}),
    "three": (["friend", "computer", "friend"], {"variant": "three-player"}),
    "partners": (FOUR, {"variant": "four-player", "counting": "self", "muggins": True}),
}
_OTHERS_SLOW = [
    pytest.param(*it, id=name, marks=[pytest.mark.slow] * (name != "six-card"))
    for name, it in TABLES.items()
]


@pytest.mark.parametrize(("sitters", "terms"), _OTHERS_SLOW)
def test_no_seat_is_sent_a_hidden_card_or_the_seed(sitters, terms):
    code, people = seated(sitters, **SHORT | terms)
    seats = [seat for seat, kind in enumerate(sitters) if kind == "friend"]
    tables, named, chance = people[0].page._tables, set(), random.Random(1)
    seed = str(table_of(code).playing.seed)

    def search():
        game = tables.find(code).playing.game
        for seat, person in zip(seats, people, strict=True):
            if person.state["can_hint"] and chance.random() < 0.1:
                person.press("hint")
            assert cards_in(person.heard) <= may_see(game, seat)
            assert not any(seed[:12] in text for text in person.heard)
            named.update(cards_in(person.heard))
            person.heard.clear()

    play_on(people, chance=chance, after_each=search)
    assert len(named) > 25 and len(seed) > 30
