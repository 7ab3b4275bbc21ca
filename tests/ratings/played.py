"""Short games to rate."""

from functools import cache

from cribbage import Rules, quincy
from cribbage.arena import play_game
from cribbage.storage import Profile
from cribbage.storage.games import GameStore

SHORT = Rules(target=61)


@cache
def game_of(level, seed=1, rules=SHORT):
    """Seat 0 plays at this level, against Steady."""
    return play_game([quincy(level, seed), *[quincy("steady")] * (rules.seats - 1)], seed, rules)


def profile_with(games, profile=None):
    profile = profile or Profile.temporary()
    for game in games:
        GameStore(profile).save(game, level="steady")
    return profile


def rating_on(page):
    """Asks as the view does, until the answer is whole."""
    while (found := page.ask({"type": "rating"}))["waiting"]:
        pass
    return found
