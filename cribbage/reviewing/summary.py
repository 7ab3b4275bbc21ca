"""A review in words and rounded figures, for the page, the command line and notebooks alike."""

from collections import Counter
from typing import NamedTuple

from cribbage.coach import Grade
from cribbage.coach.words import signed
from cribbage.engine import Game
from cribbage.engine.names import YOU, side_name, whose
from cribbage.reviewing.ledger import Ledger
from cribbage.reviewing.report import Report

VERDICTS = {
    "best": "Best",
    "close": "Too close to call",
    "slip": "Slip",
    "costly": "Costly",
}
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
    return f"{side_name(game, side)} {verb} {scores}"


def verdict(report: Report) -> str:
    """Whether luck or skill decided the game."""
    game, ledger = report.game, report.points
    if game.winner is None:
        return "The game is unfinished, so this is the story so far."
    towards = 1 if game.winner == game.rules.side_of(report.seat) else -1
    luck, skill = towards * ledger.luck, towards * ledger.skill
    winner = side_name(game, game.winner)
    winner = "you" if winner == YOU else winner.replace(f"{YOU} &", "you &")
    if skill < 1:
        play = "the play was about even" if skill > -1 else "better play went unrewarded"
        return f"The cards won it for {winner}: {play}."
    if luck < 1:
        cards = "with about even cards" if luck > -1 else "against the run of the cards"
        return f"Better play won it for {winner}, {cards}."
    more, less = ("The cards", "better play") if luck > skill else ("Better play", "the cards")
    return f"{more} won it for {winner}, with help from {less}."


def accuracy(report: Report) -> str:
    counts = Counter(each.grade.verdict for each in report.decisions if not each.grade.forced)
    if not counts:
        return "No real choices were made."
    sound = counts["best"] + counts["close"]
    return f"{sound} of {counts.total()} real choices were Master’s or too close to call."


def cost(grade: Grade) -> str:
    """ "2.1 points, 4.3% chance of winning"."""
    points = f"{grade.points_lost:.1f} points"
    return points if grade.win_lost is None else f"{points}, {grade.win_lost:.1%} chance of winning"


def points_lines(report: Report) -> list[Line]:
    several = report.game.rules.sides > 2
    result = "Lead over the others’ average" if several else "Lead on the board"
    lines = _lines(report, report.points, "Lead at the start", result, 1, "")
    return lines if report.points.start else lines[1:]


def chance_lines(report: Report) -> list[Line]:
    if report.win is None:
        return []
    result = "Chance now" if report.game.winner is None else "Result"
    start, *changes, end = _lines(report, report.win, "Chance at the start", result, 100, "%")
    return [_unsigned(start), *changes, _unsigned(end)]


def luck_lines(report: Report) -> list[Line]:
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
    report: Report, ledger: Ledger, start: str, result: str, scale: int, unit: str
) -> list[Line]:
    game, seat = report.game, report.seat
    others = [game.players[other] for other in game.rules.seats_after(seat)[:-1]]
    skills = [(f"{whose(game.players[seat])} mistakes", ledger.own)]
    if game.rules.seats > game.rules.sides:
        skills.append(("Partner’s mistakes", ledger.partner))
    rivals = whose(others[0]) if len(others) == 1 else "Opponents’"
    skills.append((f"{rivals} mistakes", ledger.opponents))

    first, *middle, last = (
        (label, round(scale * value, 1))
        for label, value in ((start, ledger.start), *skills, (result, ledger.result))
    )
    # Luck takes the rounding, so that the figures as shown add up too.
    luck = round(last[1] - first[1] - sum(value for _, value in middle), 1)
    rows = (first, ("Luck", luck), *middle, last)
    return [Line(*row, signed(row[1]) + unit, row in (first, last)) for row in rows]
