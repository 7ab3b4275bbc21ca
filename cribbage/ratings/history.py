"""A person's rating, from the latest of their own games."""

from typing import NamedTuple

from cribbage.coach import MISTAKES
from cribbage.ratings.estimate import Rating, rating_of
from cribbage.ratings.evidence import Evidence, evidence, together
from cribbage.ratings.scale import scale
from cribbage.reviewing.studies import Study, catch_up, findings
from cribbage.storage import Profile
from cribbage.storage.games import GameStore

WINDOW = 20
"""A rating is of so many games, so that it follows a player who improves."""
LOOKED_AT = 100
"""Games further back than this are not examined, however many are stored."""

RATING = Study("rating", lambda game, seat: evidence(game, seat, name_mistakes=True))


class Gain(NamedTuple):
    mistake: str
    """A key of `MISTAKES`."""
    gain: int
    """How much higher the rating would be without it."""


class History:
    """As far as the games have been examined, which is from the newest back."""

    def __init__(self, profile: Profile) -> None:
        found = findings(profile, RATING, LOOKED_AT)
        examined = list(found.by_game)[: found.in_a_row]
        unsure = GameStore(profile).helped_somewhere(examined)
        self.games = {
            game: Evidence.from_json(found.by_game[game]) for game in examined if game not in unsure
        }
        """By id, newest first."""
        self.waiting = found.waiting
        self._all_seen = found.games < LOOKED_AT

    @property
    def is_settled(self) -> bool:
        """Whether examining the rest would leave today's rating as it is."""
        return len(self.games) >= WINDOW or not self.waiting

    def rating(self, games_ago: int = 0) -> Rating:
        return rating_of(self._window(games_ago))

    def over_time(self) -> list[Rating]:
        """After each game, oldest first. It starts where nothing earlier would have counted."""
        is_whole = not self.waiting and self._all_seen
        points = len(self.games) if is_whole else max(1, len(self.games) - WINDOW + 1)
        return [self.rating(games_ago) for games_ago in reversed(range(points))]

    def most_to_gain(self) -> Gain | None:
        found = self._window(0)

        def gain(kind: str) -> Gain:
            part = MISTAKES[kind].phase
            per_choice = found.mistakes[kind] / found.parts[part].choices
            return Gain(kind, round(scale().weights[part] * per_choice))

        gains = (each for each in map(gain, found.mistakes) if each.gain)
        return max(gains, key=lambda each: each.gain, default=None)

    def _window(self, games_ago: int) -> Evidence:
        return together(list(self.games.values())[games_ago : games_ago + WINDOW])


def look_further(profile: Profile, seconds: float = 0.1) -> History:
    """Examine a game or two more. All at once would hold up the page."""
    catch_up(profile, RATING, LOOKED_AT, seconds)
    return History(profile)
