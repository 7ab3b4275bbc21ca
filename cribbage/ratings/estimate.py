"""A rating: one number with its interval, and a figure for each part of the game."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from math import sqrt
from typing import NamedTuple

from cribbage.arena.intervals import Z, wilson
from cribbage.engine import Game
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.ratings.evidence import Evidence, Sums, evidence, together, why_unrated
from cribbage.ratings.scale import MASTER, scale, standing, win_chance
from cribbage.record import PartialGame
from cribbage.support import checks
from cribbage.support.checks import located
from cribbage.wording import counted, scrolling

_A_MISTAKE = 1.0
"""In points: the least that the interval allows for a mistake that has not been seen yet."""


@dataclass(frozen=True)
class Figure:
    """A place on the scale, with its 95% interval."""

    value: int
    interval: tuple[int, int]
    choices: int

    @property
    def standing(self) -> str:
        """Among Quincy's levels, like "between Steady and Sharp"."""
        return standing(self.value)


class Counting(NamedTuple):
    right: int
    counts: int
    interval: tuple[float, float]
    """Of the share that is right."""


Line = tuple[str, str, str]
"""A part of the game, its figure, and the words that go with that."""


@dataclass(frozen=True, repr=False)
class Rating(Figure):
    """How well a player chooses. It prints as text and draws itself in a notebook."""

    games: int
    discarding: Figure | None
    play: Figure | None
    counting: Counting | None
    """None unless the player counted for themselves. It is no part of `value`."""
    left_out: int = 0
    """How many of the games given could not be rated."""

    def win_chance(self, other: "Rating | str | float") -> float:
        """Against another rating, or one of Quincy's levels by name."""
        landmarks, theirs = scale().landmarks, checks.plain(other)
        if isinstance(other, Rating):
            theirs = other.value
        elif isinstance(other, str):
            theirs = landmarks.get(other.strip().lower())
        if type(theirs) not in (int, float) or not abs(theirs) <= 10 * MASTER:
            raise MalformedError(
                f"The opponent is a rating or one of {', '.join(landmarks)}, not {quoted(other)}."
            )
        return win_chance(self.value, theirs)

    def lines(self) -> list[Line]:
        counting: Line = "Counting", "–", "only when you count for yourself, without hints"
        if self.counting:
            right, counts, _ = self.counting
            counting = "Counting", f"{right / counts:.0%}", f"{right} of {counts} right"
        return [_line("Discarding", self.discarding), _line("The play", self.play), counting]

    def __repr__(self) -> str:
        rows = (f"{part:<12}{figure:>4}  {words}" for part, figure, words in self.lines())
        return "\n".join([self._heading(), *rows, self._basis()])

    def _repr_html_(self) -> str:
        left = 'style="text-align:left"'
        rows = "".join(
            f"<tr><th {left}>{part}</th><td>{figure}</td><td {left}>{escape(words)}</td></tr>"
            for part, figure, words in self.lines()
        )
        marks = (f"{level.capitalize()} {value}" for level, value in scale().landmarks.items())
        table = scrolling("Each part of the game", f"<table>{rows}</table>")
        notes = f"{self._basis()} Quincy’s levels: {', '.join(marks)}."
        return f"<p><strong>{self._heading()}</strong></p>{table}<p><small>{notes}</small></p>"

    def _heading(self) -> str:
        return f"Rating {self.value}, {_placed(self)}"

    def _basis(self) -> str:
        left_out = f" {counted(self.left_out, 'game')} could not be rated." * bool(self.left_out)
        return f"From {counted(self.choices, 'choice')} in {counted(self.games, 'game')}.{left_out}"


def rating(games: Game | PartialGame | Iterable[Game | PartialGame], seat: int = 0) -> Rating:
    """How well this seat chose, in one game or many. Higher is stronger, and Master is 2000.

    Forced and helped moves do not count. Nor do games other than six-card cribbage for two, or
    those from a set-up position.
    """
    seat, found, causes = checks.plain(seat), [], []
    for number, game in enumerate(_checked(games), 1):
        with located(f"Game {number}"):
            game.rules.check_seat(seat)
        if each := evidence(game, seat):
            found.append(each)
        else:
            causes.append(why_unrated(game) or f"seat {seat} made no unaided choice that is known")
    if not found:
        why = ", and ".join(dict.fromkeys(causes)) or "no games were given"
        raise IllegalError(f"There is nothing to rate: {why}.")
    return rating_of(together(found), len(causes))


def rating_of(found: Evidence, left_out: int = 0) -> Rating:
    ruler = scale()
    costs = {p: _cost(sums, ruler.weights[p]) for p, sums in found.parts.items() if sums.choices}
    figures = {
        part: _figure([ruler.like(part, it) for it in _range([cost])], found.parts[part].choices)
        for part, cost in costs.items()
    }
    mean, most, least = _range(costs.values())
    values = [MASTER - mean, MASTER - most, MASTER - least]
    for missing in found.parts.keys() - costs.keys():
        # The part that is known is the best guess, but the other could be Gentle's or Master's.
        (known,) = figures.values()
        worst = min(known.interval[0], values[1] - ruler.cost("gentle", missing))
        values = [known.value, worst, values[2]]
    whole = _figure(values, sum(each.choices for each in figures.values()))
    right, counts = found.counts_right, found.counts
    counting = Counting(right, counts, wilson(right / counts, counts)) if counts else None
    parts = figures.get("discard"), figures.get("play"), counting
    return Rating(whole.value, whole.interval, whole.choices, found.games, *parts, left_out)


class _Cost(NamedTuple):
    """What one part of the game takes off Master's rating."""

    mean: float
    variance: float
    one_more: float
    """What one more mistake, of the player's usual size, would add."""


def _cost(sums: Sums, weight: float) -> _Cost:
    each = weight / sums.choices
    usual = max(_A_MISTAKE, sums.squares / sums.lost if sums.lost else 0)
    spread = sums.squares - sums.lost**2 / (sums.choices + 1)
    return _Cost(each * sums.lost, each**2 * spread, each * usual)


def _range(costs: Iterable[_Cost]) -> tuple[float, float, float]:
    """Their sum, and the most and the least that it may really be.

    A few large mistakes make most of it, so a short run more often flatters than wrongs a player.
    Fay and Feuer's gamma interval allows for that, with one more mistake at its upper end.
    """
    means, variances, more = zip(*costs, strict=True)
    mean, variance, extra = sum(means), sum(variances), max(more)
    return mean, _gamma(mean + extra, variance + extra**2, Z), _gamma(mean, variance, -Z)


def _gamma(mean: float, variance: float, z: float) -> float:
    """A quantile, by Wilson and Hilferty's cube."""
    ninth = variance / (9 * mean**2) if mean else 0
    return mean * max(0.0, 1 - ninth + z * sqrt(ninth)) ** 3


def _figure(values: list[float], choices: int) -> Figure:
    value, low, high = map(round, values)
    return Figure(value, (low, high), choices)


def _placed(figure: Figure) -> str:
    return f"{figure.standing} ({figure.interval[0]} to {figure.interval[1]})"


def _line(part: str, figure: Figure | None) -> Line:
    if figure is None:
        return part, "–", "no choices to judge"
    return part, str(figure.value), _placed(figure)


def _checked(games: object) -> Iterable[Game | PartialGame]:
    is_many = isinstance(games, Iterable) and not isinstance(games, str | bytes)
    for game in games if is_many else [games]:  # type: ignore[attr-defined]
        if not isinstance(game, Game | PartialGame):
            raise MalformedError(
                f"A rating takes a Game or a list of them, not {quoted(game)}. "
                "Read a record with read_record or parse_record first."
            )
        yield game
