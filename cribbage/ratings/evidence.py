"""What a game says about one of its players, as sums that can be stored and added up."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from cribbage.engine import Game
from cribbage.ratings.losses import counts, losses
from cribbage.record import PartialGame
from cribbage.rules import has_winning_chances

PARTS = ("discard", "play")


class Sums(NamedTuple):
    """Of the points lost by each choice of one kind."""

    choices: int = 0
    lost: float = 0.0
    squares: float = 0.0

    @property
    def mean(self) -> float:
        return self.lost / self.choices


class Evidence(NamedTuple):
    games: int
    parts: dict[str, Sums]
    counts: int
    counts_right: int
    mistakes: dict[str, float]
    """The points lost to each kind of mistake, if they were named."""

    @staticmethod
    def from_json(stored: list[Any]) -> "Evidence":
        found = Evidence(*stored)
        return found._replace(parts={part: Sums(*sums) for part, sums in found.parts.items()})


def why_unrated(game: Game | PartialGame) -> str | None:
    if not has_winning_chances(game.rules):
        return "only the six-card game for two is rated"
    if isinstance(game, Game) and game.start is not None:
        return "a game from a set-up position is not rated"
    return None


def evidence(game: Game | PartialGame, seat: int, name_mistakes: bool = False) -> Evidence | None:
    """None if the game is not rated, or the seat chose nothing by itself."""
    found = [] if why_unrated(game) else list(losses(game, seat, name_mistakes))
    if not found:
        return None
    parts, mistakes = {}, defaultdict[str, float](float)
    for part in PARTS:
        lost = [loss.points for loss in found if loss.moment.kind == part]
        parts[part] = Sums(len(lost), sum(lost), sum(each**2 for each in lost))
    for loss in found:
        if loss.mistake:
            mistakes[loss.mistake] += loss.points
    right = list(counts(game, seat))
    return Evidence(1, parts, len(right), sum(right), dict(mistakes))


def together(each: Iterable[Evidence]) -> Evidence:
    games, parts, counted, right, named = zip(*each, strict=True)
    mistakes = defaultdict[str, float](float)
    for kind, points in (item for found in named for item in found.items()):
        mistakes[kind] += points
    sums = {part: Sums(*map(sum, zip(*(it[part] for it in parts), strict=True))) for part in PARTS}
    return Evidence(sum(games), sums, sum(counted), sum(right), dict(mistakes))
