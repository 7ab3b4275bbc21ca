"""Master's view of a decision, which every hint and grade starts from."""

from functools import lru_cache
from operator import attrgetter

from cribbage.errors import IllegalError
from cribbage.players.judge import POINTS_MARGIN, Option, judge_discards, judge_plays
from cribbage.protocol import View

Choice = Option


def is_discard(view: View) -> bool:
    return view.starter is None


@lru_cache(maxsize=64)  # a hint, the coach and a drill often ask about the same position
def ranked(view: View) -> tuple[Choice, ...]:
    """Every discard, or every card that can be laid, with Master's choice first."""
    if is_discard(view) and len(view.hand) == view.rules.cards_dealt:
        return judge_discards(view)
    if is_discard(view) or not view.legal:
        raise IllegalError("This seat has no card to choose just now.")
    return judge_plays(view)


def greedier(choices: tuple[Choice, ...]) -> Choice | None:
    """The choice that makes clearly more points than Master's, if the board changes the answer."""
    richest = max(choices, key=attrgetter("points"))
    return richest if richest.points - choices[0].points > POINTS_MARGIN else None


def holes_needed(view: View) -> tuple[int, int]:
    """How far this side is from the game hole, and how far its nearest rival is."""
    rival = max(score for side, score in enumerate(view.scores) if side != view.side)
    return view.rules.target - view.scores[view.side], view.rules.target - rival
