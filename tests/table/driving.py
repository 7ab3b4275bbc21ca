"""Plays at a table as a page would: from the snapshot alone."""

import random
from dataclasses import asdict

from cribbage import Game, Rules
from cribbage.actions import Deal, Discard
from cribbage.notation import real_cards
from cribbage.pages.table import TablePage
from cribbage.scoring import count_hand, count_play
from cribbage.storage import Profile
from cribbage.storage.games import MAIN_SLOT, GameStore
from cribbage.table.settings import Arguments, TableSettings
from cribbage.table.sitting import Sitting
from tests.games import at_the_lead, lay

GAMES = {
    "six-card": {},
    "short, I count": {"target": 61, "counting": "self", "muggins": True, "skunks": True},
    "club": {"target": 61, "counting": "club", "level": "gentle"},
    "five-card": {"variant": "five-card", "target": 61, "skunks": True},
    "three players": {"variant": "three-player", "seats": ["", None, None]},
    "partners, club": {
        "variant": "four-player",
        "seats": ["", None, None, None],
        "counting": "club",
        "level": "gentle",
    },
    "two people": {"seats": ["North", "South"], "target": 61, "counting": "self"},
    "two of three, club": {
        "variant": "three-player",
        "target": 61,
        "seats": [None, "North", "South"],
        "counting": "club",
    },
}


def new_table(seed=1, profile=None, **choices):
    """A table at the user's own slot, with a seed's cards."""
    table = TablePage(profile or Profile.temporary(), Arguments(seed=seed, named_slot=MAIN_SLOT))
    table.act({"type": "new-game", "choices": asdict(TableSettings()) | choices})
    return table


def table_with(game, profile=None, people=(0,), seed=1, **choices):
    """A table that resumes this game, as if it had been played there."""
    profile = profile or Profile.temporary()
    settings = TableSettings().playing(game.rules).changed(choices)
    names = settings.seating()[0]
    named = Game(game.rules, names, game.start, game.first_dealer)
    for action in game.actions:
        named.apply(action)
    sitting, store = Sitting(named, seed, list(people)), GameStore(profile)
    store.save_settings(MAIN_SLOT, settings.to_json())
    store.save(named, level="steady", game_id=sitting.id, slot=MAIN_SLOT, state=sitting.state())
    return TablePage(profile)


def near_the_end(rules=None, to_go=12):
    rules = rules or Rules()
    return Game(rules, start=(rules.target - to_go,) * rules.sides, first_dealer=0)


def at_the_show(rules=None, start=None):
    """You hold 14 with the jack of clubs, and count first."""
    game = at_the_lead("4H 5C 6D 6S", "7H 8S TC QH", starter="JC", rules=rules, start=start)
    return lay(game, "4H 8S 6D 7H 6S TC 5C QH")


def to_discard(dealer, start=None):
    game = Game(start=start, first_dealer=dealer)
    game.apply(Deal((real_cards("5H 5C 5S JD 2C 9D"), real_cards("3D 7H 8S TC QH KH"))))
    game.apply(Discard(1, real_cards("3D KH")))
    return game


def act(table, kind, **details):
    table.act({"type": kind, **details})
    return table.shown()


def record(table, level="Steady", game=None):
    """One row of the statistics, for the game on the table unless another is named."""
    rows = table.ask({"type": "statistics"})[game or table.shown()["title"].split(" · ")[0]]
    return next(row for row in rows if row["level"] == level)


def held(state):
    return state["scene"]["hand"]


def turned_up(state):
    """The hand or crib that is spread for the show, if one is."""
    return next(iter(state["scene"]["rows"]), None)


def true_total(state):
    """What is being counted, as far as the page can tell: a go is left out."""
    if show := turned_up(state):
        starter = real_cards(show["starter"])[0]
        return count_hand(real_cards(show["cards"]), starter, show["crib"]).total
    return count_play(real_cards(state["scene"]["pile"]["cards"])).total


def next_move(state, rng=None):
    """A move that the page offers. With `rng`, any of them; otherwise always the plainest."""
    step = state["step"]
    pick = rng.sample if rng else lambda cards, size: cards[:size]
    if rng and state["can_undo"] and rng.random() < 0.2:
        return {"type": "undo"}
    if state["pace"] and not (rng and step == "discard" and rng.random() < 0.5):
        return {"type": "step"}
    if step == "discard":
        return {"type": step, "cards": pick(held(state), state["lay_away"])}
    if step == "play":
        return {"type": step, "cards": pick(state["legal"], 1)}
    total = step in ("claim", "challenge") and true_total(state)
    if step == "claim":
        slip = rng.choice([0, 0, -2, 1]) if rng else 0
        return {"type": step, "points": min(max(total + slip, 0), 29)}
    if step == "challenge" and rng and rng.random() < 0.5:
        return {"type": "muggins", "seat": rng.choice(state["challengers"]), "points": total}
    if step == "coach":
        return {"type": rng.choice(["keep", "take-back"]) if rng else "keep"}
    return {"type": {"cover": "uncover", "deal": step, "cut": step, "go": step}.get(step, "next")}


def states(table, seed=None):
    """Plays the game out, yielding the snapshot before each move and at the end."""
    rng = None if seed is None else random.Random(seed)
    while (state := table.shown())["step"] != "over":
        yield state
        table.act(next_move(state, rng))
    yield state


def play_until(table, wanted, seed=None):
    """Plays on to the first snapshot that is `wanted`: a step's name, or a test."""
    test = wanted if callable(wanted) else lambda state: state["step"] == wanted
    return next(state for state in states(table, seed) if test(state))
