"""Moments at the table that a page has to draw. Each is saved in the profile that it is given."""

from cribbage import Rules
from tests.games import at_the_lead, lay
from tests.table.driving import GAMES, near_the_end, new_table, play_until, table_with

LONG_NAMES = ["Christabella", "Maximilianus", "Bartholomeus", "Wilhelmina W"]


def reach(wanted, game="six-card", then=(), seed=1, **choices):
    def scene(profile):
        table = new_table(seed, profile, **GAMES[game] | choices | {"speed": "wait"})
        play_until(table, wanted)
        for action in then:
            table.act({"type": action})
        return table

    return scene


def choosing(state):
    return state["step"] == "discard" and not state["pace"] and state["deal"] > 2


def mid_play(state):
    return state["step"] == "play" and state["deal"] > 2 and state["scene"]["pile"]["cards"][1:]


def big_count(state):
    return state["step"] == "counted" and 3 < len(state["tally"]["count"]["items"]) < 7


def best_hand(profile, claim=None, hint=False):
    game = at_the_lead("5H 5C 5S JD", "2C 3D 7H 8S", starter="5D", rules=Rules(muggins=True))
    table = table_with(lay(game, "5H 2C 5C 3D 5S 7H JD 8S"), profile, speed="wait")
    if hint:
        table.act({"type": "hint"})
    if claim is not None:
        table.act({"type": "claim", "points": claim})
    return table


def longest_pile(profile):
    hands = ("AH 2H 3H 4H", "AC 2C 3C KC", "AD 2D 3D KD", "AS 2S 3S KS")
    game = at_the_lead(*hands, rules=Rules("four-player"), start=(40, 50))
    return table_with(lay(game, "AH AC AD AS 2H 2C 2D 2S 3H 3C 3D 3S"), profile, speed="wait")


def coached(profile):
    table = new_table(1, profile, coach=True, speed="wait")
    play_until(table, "coach")
    return table


def won(profile):
    game = at_the_lead("5H 5C 5S JD", "2C 3D 7H 8S", rules=Rules(skunks=True), start=(118, 70))
    table = table_with(game, profile, speed="wait")
    play_until(table, "over")
    return table


def ended(profile):
    table = table_with(near_the_end(Rules("three-player")), profile, speed="wait")
    play_until(table, "over")
    return table


SCENES = {
    "cut-for-deal": reach("deal"),
    "discard": reach(choosing, skunks=True),
    "my-cut": reach("cut"),
    "his-cut": reach(lambda state: state["pace"] == "cut"),
    "play": reach(mid_play),
    "go": reach("go"),
    "pile-ended": reach("pile"),
    "show": reach(big_count),
    "claim": best_hand,
    "muggins": lambda profile: best_hand(profile, claim=24),
    "coach": coached,
    "won": won,
    "five-card": reach(mid_play, "five-card", best_of=3),
    "three-players": reach(mid_play, "three players"),
    "three-players-over": ended,
    "partners-cut": reach("deal", "partners, club"),
    "partners-call": reach(lambda state: state["step"] == "claim", "partners, club"),
    "partners-challenge": reach(
        lambda state: state["scene"]["rows"] and state["challengers"], "partners, club"
    ),
    "partners-longest-pile": longest_pile,
    "screen": reach("cover", "two people"),
    "four-people": reach(mid_play, "partners, club", seats=LONG_NAMES),
}
