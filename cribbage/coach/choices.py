"""Master's view of a decision, which every hint and grade starts from."""

from functools import lru_cache
from operator import attrgetter
from typing import Literal

from cribbage.cards import Hand
from cribbage.errors import IllegalError
from cribbage.players.consistency import check_view
from cribbage.players.judge import Option, judge_discards, judge_plays, too_close
from cribbage.players.margins import POINTS_MARGIN
from cribbage.players.stakes import races
from cribbage.players.watching import holes_to_go
from cribbage.view import View, is_discard

Choice = Option
Verdict = Literal["best", "close", "slip", "costly"]
VERDICTS = {"best": "Best", "close": "Too close to call", "slip": "Slip", "costly": "Costly"}

COSTLY_POINTS = 1.5
COSTLY_WIN = 0.04
_SAME = 1e-9
_BEYOND_THIS_DEAL = 30
LONG_SHOT = 0.1
_NEXT_TO_NOTHING = 0.02


@lru_cache(maxsize=64)  # a hint, the coach and a drill often ask about the same position
def ranked(view: View) -> tuple[Choice, ...]:
    """Every discard, or every card that can be laid, with Master's choice first."""
    check_view(view)
    if not is_discard(view):
        return judge_plays(view)
    if view.laid_away or not view.hand:
        raise IllegalError("This seat has no card to choose just now.")
    return judge_discards(view)


def verdict(view: View, chosen: Choice, best: Choice) -> Verdict:
    points, lost = best.points - chosen.points, worth_lost(chosen, best) or 0.0
    if pegs_out(view, chosen) or (
        abs(points) < _SAME and lost < _SAME and not pegs_out(view, best)
    ):
        return "best"
    if best.win is None and pegs_out(view, best):
        return "costly"
    if not told_apart(best, chosen):
        # In a one-sided game nothing changes who wins, yet points thrown away are still a lesson.
        wasted = points >= COSTLY_POINTS and all(
            holes_to_go(race.view)[0] > _BEYOND_THIS_DEAL for race in races(view)
        )
        return "slip" if wasted else "close"
    return "costly" if points >= COSTLY_POINTS or lost >= COSTLY_WIN else "slip"


def told_apart(best: Choice, other: Choice) -> bool:
    """Whether the judge is sure that one is the better.

    In a tournament a skunk against you weighs little. Once the game is lost it is all that is left,
    and a gap in its chance is then as clear as it is where a skunk costs a game.
    """
    if not too_close(best, other):
        return True
    if best.win is None or other.win is None or best.win > LONG_SHOT:
        return False
    risk = other.skunked - best.skunked
    return risk >= 2 * best.margin and other.win - best.win < _NEXT_TO_NOTHING * risk


def tied(view: View, choice: Choice) -> bool:
    """Whether a choice is as good as Master's. Hints and grades know no other kind of tie."""
    return verdict(view, choice, ranked(view)[0]) in ("best", "close")


def mistakes(view: View) -> list[Choice]:
    """The choices that are not, best first."""
    return [choice for choice in ranked(view) if not tied(view, choice)]


def win_lost(chosen: Choice, best: Choice) -> float | None:
    return None if best.win is None or chosen.win is None else max(0.0, best.win - chosen.win)


def worth_lost(chosen: Choice, best: Choice) -> float | None:
    if best.worth is None or chosen.worth is None:
        return None
    return max(0.0, best.worth - chosen.worth)


def pegs_out(view: View, choice: Choice) -> bool:
    return choice.now >= holes_to_go(view)[0]


def kept(view: View, choice: Choice) -> Hand:
    """The cards left in the hand."""
    cards = list(view.hand)
    for card in choice.cards:
        cards.remove(card)
    return tuple(cards)


def greedier(choices: tuple[Choice, ...]) -> Choice | None:
    """The choice that makes clearly more points than Master's, if the board changes the answer."""
    richest = max(choices, key=attrgetter("points"))
    return richest if richest.points - choices[0].points > POINTS_MARGIN else None
