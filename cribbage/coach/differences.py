"""What separates two choices: the judge's own difference, in parts that add up to it."""

from functools import lru_cache
from operator import attrgetter
from typing import Literal, NamedTuple

from cribbage.coach.choices import Choice, pegs_out
from cribbage.players.forecasts import forecast, points_to_come, worth_of_holes
from cribbage.players.leads import book_leads
from cribbage.players.margins import WIN_MARGIN
from cribbage.players.playouts import stakes
from cribbage.players.watching import holes_to_go
from cribbage.rules import LAST_STREET
from cribbage.view import View, is_discard

VISIBLE = 0.1
"""The least difference in points worth a sentence, since averages are said to one decimal."""
_LOPSIDED = 2
_ALIKE = 0.005
_MUCH = 0.25
"""One part is set off against another if it takes back this share of it."""


class Part(NamedTuple):
    name: str
    better: float
    """Its figure after the better choice."""
    worse: float
    gain: float
    """What it adds to the difference."""


class Difference(NamedTuple):
    measure: Literal["points", "endings", "holes", "game"]
    """The parts are in points for the first, and in winning chance for the next two.
    The last is a card that wins on the spot, and has no parts but that."""
    parts: tuple[Part, ...]
    """The part to blame comes first."""

    @property
    def blamed(self) -> Part:
        return self.parts[0]


@lru_cache(maxsize=32)
def difference(view: View, best: Choice, other: Choice) -> Difference:
    """Why the judge puts `best` above `other`, by a clear gap, in a game with one race to run."""
    if pegs_out(view, best):
        return Difference("game", (Part("now", best.now, other.now, best.now - other.now),))
    points = by_points(view, best, other)
    if best.win is None or other.win is None:
        return points
    if not is_discard(view) and book_leads(view):  # these are ranked by points
        return points
    if min(holes_to_go(view)) <= LAST_STREET and (endings := _by_endings(view, best, other)):
        return endings

    worth, gained = worth_of_holes(view, best), best.points - other.points
    # At the mean worth of a hole, do the points come to half of the difference?
    explained = gained >= VISIBLE and gained * sum(worth) >= best.win - other.win
    if explained and max(worth) < _LOPSIDED * min(worth):
        return points
    holes = _by_holes(view, best, other, worth)
    agreed = whose(view, points.blamed) in (None, holes.blamed.name)
    return points if explained and agreed else holes


def by_points(view: View, best: Choice, other: Choice) -> Difference:
    stake = stakes(view.seat, view.rules)
    if is_discard(view):
        hand = _part("hand", best.hand, other.hand)
        crib = _part("crib", best.crib, other.crib, stake[view.dealer])
        pegging = _part("pegging", best.pegging, other.pegging)
        return Difference("points", _after_the_trade(hand, crib, pegging))
    theirs = stake[view.rules.seats_after(view.seat)[0]]
    later = [each.points - each.now - theirs * each.reply for each in (best, other)]
    parts = _largest_first(
        _part("now", best.now, other.now),
        _part("reply", best.reply, other.reply, theirs),
        _part("later", *later),
    )
    return Difference("points", parts)


def whose(view: View, part: Part) -> str | None:
    """Whose holes a part in points is made of. None if it has some of each side's."""
    crib = "yours" if view.owns_crib else "theirs"
    return {"hand": "yours", "now": "yours", "crib": crib, "reply": "theirs"}.get(part.name)


def _by_endings(view: View, best: Choice, other: Choice) -> Difference | None:
    """The wins gained add up to the difference, and so do the losses spared. The account to give
    is the one whose largest part comes sooner in the deal, since the other follows from it."""
    losses, wins = (_account(view, best, other, side) for side in ("they", "you"))
    counts = ("they", "you") if view.owns_crib else ("you", "they")
    if "peg" in losses[0].name and "peg" in wins[0].name:  # a race: take the simpler account
        rest = [abs(sum(part.gain for part in parts[1:])) for parts in (losses, wins)]
        return Difference("endings", wins if rest[1] < rest[0] - _ALIKE else losses)
    shows = [f"{side}_{how}_out" for side in counts for how in ("count", "go")]
    for name in ("they_peg_out", "you_peg_out", *shows):
        for parts in (losses, wins):
            if parts[0].name == name and not _slight(parts):
                return Difference("endings", parts)
    return None


def _slight(parts: tuple[Part, ...]) -> bool:
    """Whether the ending moves by less than the model's error, and later deals by about as much."""
    later = next(part for part in parts if "later" in part.name)
    return parts[0].gain < min(WIN_MARGIN, 2 * later.gain)


def _account(view: View, best: Choice, other: Choice, side: str) -> tuple[Part, ...]:
    """The ways in which one side wins. Counting out instead of pegging out is no gain, so where
    there is much of that, the two are taken as one. So they are for pone's own discard, since
    a hand that would have counted first anyway gains nothing by pegging out."""
    after, sign = (forecast(view, best), forecast(view, other)), 1 if side == "you" else -1
    peg, count, later = (
        _part(name, getattr(after[0], name), getattr(after[1], name), sign)
        for name in (f"{side}_peg_out", f"{side}_count_out", f"{side}_win_later")
    )
    own_discard = side == "you" and is_discard(view) and not view.owns_crib
    if 0 < _MUCH * count.gain < -peg.gain or (own_discard and abs(peg.gain) > _ALIKE):
        out = _part(f"{side}_go_out", peg.better + count.better, peg.worse + count.worse, sign)
        return _largest_first(out, later)
    return _largest_first(peg, count, later)


def _by_holes(view: View, best: Choice, other: Choice, worth: tuple[float, float]) -> Difference:
    """Each side's points at what they are worth. The rest comes from how widely they vary."""
    assert best.win is not None and other.win is not None
    better, worse = points_to_come(view, best), points_to_come(view, other)
    yours = _part("yours", better[0], worse[0], worth[0])
    theirs = _part("theirs", better[1], worse[1], -worth[1])
    rest = best.win - other.win - yours.gain - theirs.gain
    return Difference("holes", _after_the_trade(yours, theirs, Part("spread", rest, 0, rest)))


def _after_the_trade(first: Part, second: Part, third: Part) -> tuple[Part, ...]:
    """Largest first, once the first two are set off against each other: points that only move
    from the hand to the crib are no loss."""
    more, less = _largest_first(first, second)
    traded = less.gain if less.gain < -_MUCH * more.gain else 0
    if third.gain > more.gain + min(traded, 0):
        return third, more, less
    return more, *_largest_first(less, third)


def _part(name: str, better: float, worse: float, weight: float = 1) -> Part:
    return Part(name, better, worse, weight * (better - worse))


def _largest_first(*parts: Part) -> tuple[Part, ...]:
    return tuple(sorted(parts, key=attrgetter("gain"), reverse=True))
