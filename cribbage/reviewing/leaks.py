"""The mistakes that a person makes again and again, ranked by what they cost."""

from collections import defaultdict
from typing import Any, NamedTuple

from cribbage.coach import MISTAKES
from cribbage.engine import Game
from cribbage.record import PartialGame
from cribbage.reviewing.decisions import decisions, miscounts
from cribbage.reviewing.gaps import choices_unjudged
from cribbage.reviewing.studies import Findings, Study

MISCOUNT = "miscount"
_MISCOUNTING = ("miscounting", "Count in order every time: fifteens, pairs, runs, flush, nobs.")


class Slip(NamedTuple):
    """One mistake, as the cache keeps it."""

    action: int
    kind: str
    points: float
    win: float | None
    costly: bool
    worth: float | None = None
    """What it lost with skunks allowed for, where they count."""


class Leak(NamedTuple):
    kind: str
    name: str
    advice: str
    times: int
    points: float
    """Lost in a game, on average."""
    win: float | None
    """Chance of winning lost in a six-card game, on average. None if none was measured."""
    worst: tuple[str, int]
    """The game and the action of the costliest example."""


def _examine(game: Game | PartialGame, seat: int) -> dict[str, Any] | None:
    slips, six_card, judged = [], False, list(decisions(game, seat))
    for decision in judged:
        grade = decision.grade
        six_card |= grade.win_lost is not None
        if grade.kind:
            points, win = round(grade.points_lost, 3), grade.win_lost and round(grade.win_lost, 5)
            worth = grade.worth_lost if game.rules.skunk_lines else None
            slips.append(Slip(decision.action, grade.kind, points, win, grade.costly, worth))
    slips += [
        Slip(miscount.action, MISCOUNT, miscount.points_lost, None, False)
        for miscount in miscounts(game)
        if miscount.seat == seat and miscount.points_lost
    ]
    if isinstance(game, Game):
        return {"six_card": six_card, "slips": slips}
    # A choice that is not known must not pass for one that was right.
    share = len(judged) / max(1, len(judged) + choices_unjudged(game, seat))
    return {"six_card": six_card, "slips": slips, "share": share} if judged else None


LEAKS = Study("leaks", _examine)


def slips_in(found: dict[str, Any]) -> list[Slip]:
    return [Slip(*slip) for slip in found["slips"]]


def leaks(found: Findings) -> list[Leak]:
    """Each kind of mistake made in these games, the costliest in points first."""
    by_kind: dict[str, list[tuple[Slip, str]]] = defaultdict(list)
    for game, each in found.by_game.items():
        for slip in slips_in(each):
            by_kind[slip.kind].append((slip, game))
    shares = [(each.get("share", 1), each["six_card"]) for each in found.by_game.values()]
    games = max(1, sum(share for share, _ in shares))
    six_card_games = max(1, sum(share for share, six_card in shares if six_card))

    ranked = []
    for kind, slips in by_kind.items():
        name, advice = _MISCOUNTING if kind == MISCOUNT else MISTAKES[kind][2:]
        wins = [slip.win for slip, _ in slips if slip.win is not None]
        points = sum(slip.points for slip, _ in slips) / games
        worst, game = max(slips, key=lambda it: (it[0].worth or it[0].win or 0, it[0].points))
        win = sum(wins) / six_card_games if wins else None
        ranked.append(Leak(kind, name, advice, len(slips), points, win, (game, worst.action)))
    return sorted(ranked, key=lambda leak: (-leak.points, -(leak.win or 0)))
