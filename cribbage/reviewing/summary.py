"""A review in words and rounded figures, for the page, the command line and notebooks alike."""

from collections import Counter
from typing import NamedTuple

from cribbage.actions import Claim
from cribbage.engine import Game
from cribbage.reviewing.decisions import Miscount
from cribbage.reviewing.graded import GradedGame
from cribbage.reviewing.ledger import Ledger
from cribbage.scene import Viewer
from cribbage.wording import points, signed

VERDICTS = {"best": "Best", "close": "Too close to call", "slip": "Slip", "costly": "Costly"}
POINTS_ONLY = "Winning chances are known only for the six-card game, so this review is in points."


class Line(NamedTuple):
    label: str
    value: float
    text: str
    level: bool = False
    """Whether the value is a standing, at the start or the end, and not a change."""


def outcome(game: Game, seat: int) -> str:
    """ "You won 121–108", with the seat's own score first."""
    side = game.rules.side_of(seat)
    scores = "–".join(map(str, (game.scores[side], *game.scores[:side], *game.scores[side + 1 :])))
    verb = "stopped at" if game.winner is None else "won" if game.winner == side else "lost"
    return f"{Viewer.of(game).side(side).subject} {verb} {scores}"


def accuracy(report: GradedGame) -> str:
    counts = Counter(each.grade.verdict for each in report.decisions if not each.grade.forced)
    sound, choices = counts["best"] + counts["close"], counts.total()
    fine = "Master’s or too close to call"
    if choices == 1:
        said = f"The one real choice was {fine if sound else 'a mistake'}."
    elif choices:
        were = "was" if sound == 1 else "were"
        said = f"{sound} of {choices} real choices {were} {fine}."
    else:
        said = "No real choices were made."
    if wrong := len(report.miscounts):
        said += " One count was wrong." if wrong == 1 else f" {wrong} counts were wrong."
    return said


def cost(points_lost: float, win_lost: float | None) -> str:
    """ "2.1 points, 4.3% chance of winning"."""
    lost = f"{points_lost:.1f} points"
    return lost if win_lost is None else f"{lost}, {win_lost:.1%} chance of winning"


def miscounted(game: Game, miscount: Miscount) -> str:
    """What was said, what was there, and why it cost what it did."""
    count = miscount.due.count
    what = "card" if count.in_play else miscount.due.source
    worth = count.total or "nothing"
    said = f"Counted {count.as_stated(miscount.said)} for a {what} that was worth {worth}."
    if not miscount.points_lost:
        return f"{said} The true total was pegged, so it cost nothing."
    out = abs(count.total - miscount.stated)
    if miscount.stated > count.total:
        return f"{said} An opponent pegged the {points(out)} too many."
    claim = game.actions[miscount.action]
    if isinstance(claim, Claim) and claim.caller is not None:
        taker = Viewer.of(game).who(claim.caller).object
        return (
            f"{said} Muggins gave the {points(out)} missed to {taker}, "
            f"which moved the lead by {miscount.points_lost:g}."
        )
    return f"{said} That left {points(out)} unpegged."


def points_lines(report: GradedGame) -> list[Line]:
    several = report.game.rules.sides > 2
    result = "Lead over the others’ average" if several else "Lead on the board"
    lines = _lines(report, report.points, "Lead at the start", result, 1, "")
    return lines if report.points.start else lines[1:]


def chance_lines(report: GradedGame) -> list[Line]:
    if report.win is None:
        return []
    result = "Chance now" if report.game.winner is None else "Result"
    start, *changes, end = _lines(report, report.win, "Chance at the start", result, 100, "%")
    return [_unsigned(start), *changes, _unsigned(end)]


def luck_lines(report: GradedGame) -> list[Line]:
    """The parts of the luck in `points_lines`."""
    luck = next(line.value for line in points_lines(report) if line.label == "Luck")
    parts = {
        "The hands dealt": round(report.luck.deals, 1),
        "The cuts": round(report.luck.cuts, 1),
        "The cribs": round(report.luck.cribs, 1),
    }
    parts["The play, and who counted first"] = luck - sum(parts.values())
    return [Line(label, value, signed(value)) for label, value in parts.items()]


def _unsigned(line: Line) -> Line:
    return line._replace(text=f"{line.value:.1f}%")


def _lines(
    report: GradedGame, ledger: Ledger, start: str, result: str, scale: int, unit: str
) -> list[Line]:
    game, seat = report.game, report.seat
    who = Viewer.of(game).who
    others = [who(other) for other in game.rules.seats_after(seat)[:-1]]
    skills = [(f"{who(seat).whose} mistakes", ledger.own)]
    if game.rules.seats > game.rules.sides:
        skills.append(("Partner’s mistakes", ledger.partner))
    rivals = others[0].whose if len(others) == 1 else "Opponents’"
    skills.append((f"{rivals} mistakes", ledger.opponents))

    first, *middle, last = (
        (label, round(scale * value, 1))
        for label, value in ((start, ledger.start), *skills, (result, ledger.result))
    )
    # Luck takes the rounding, so that the figures as shown add up too.
    luck = round(last[1] - first[1] - sum(value for _, value in middle), 1)
    rows = (first, ("Luck", luck), *middle, last)
    return [Line(*row, signed(row[1]) + unit, row in (first, last)) for row in rows]
