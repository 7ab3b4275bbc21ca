"""A review in words and rounded figures, for the page, the command line and notebooks alike.

The headline says what decided the game. It has to be true in points and in winning chance.
"""

from collections import Counter
from typing import NamedTuple

from cribbage.actions import Claim
from cribbage.coach.measures import Loss, measure_of
from cribbage.engine import Game
from cribbage.record import PartialGame
from cribbage.reviewing.decisions import Decision, Miscount
from cribbage.reviewing.graded import Choices, GradedGame
from cribbage.reviewing.ledger import Ledger
from cribbage.rules import FALSE_CLAIM_PENALTY, Rules
from cribbage.scene import Viewer
from cribbage.wording import named, percents, points, sentences, signed

_EVEN_POINTS = 1.0
_EVEN_CHANCE = 0.05
_DECISIVE = 0.2
"""The least chance of winning that one move must give up to be said to have lost a game."""
_CARDS, _PLAY, _START = "the cards", "better play", "the lead at the start"
_ASIDES = {
    _PLAY: (": the play was about even", ": better play went unrewarded"),
    _CARDS: (", with about even cards", ", against the run of the cards"),
}
"""For what did not win the game: when it was level, and when it favoured the loser."""

POINTS_ONLY = "Winning chances are known only for the six-card game, so this review is in points."

KNOWN_IN_PART = "Only part of this game is known, so its result is not split into luck and skill."


class Line(NamedTuple):
    label: str
    value: float
    text: str
    level: bool = False
    """Whether the value is a standing, at the start or the end, and not a change."""


def outcome(game: Game | PartialGame, seat: int) -> str:
    """ "You won 121–108", with the seat's own score first."""
    side = game.rules.side_of(seat)
    scores = "–".join(map(str, (game.scores[side], *game.scores[:side], *game.scores[side + 1 :])))
    verb = "stopped at" if game.winner is None else "won" if game.winner == side else "lost"
    return f"{Viewer.of(game).side(side).subject} {verb} {scores}"


def accuracy(report: Choices) -> str:
    counts = Counter(each.grade.verdict for each in report.decisions if not each.grade.forced)
    sound, choices = counts["best"] + counts["close"], counts.total()
    fine = "Master’s or too close to call"
    if choices == 1:
        said = f"The one real choice was {fine if sound else 'a mistake'}."
    elif choices:
        were = "was" if sound == 1 else "were"
        said = f"{sound} of {choices} real choices {were} {fine}."
    else:
        said = (
            "No real choice could be judged." if report.unjudged else "No real choices were made."
        )
    if wrong := len(report.miscounts):
        said += " One count was wrong." if wrong == 1 else f" {wrong} counts were wrong."
    return said


def cost(points_lost: float, loss: Loss | None, rules: Rules, briefly: bool = False) -> str:
    """ "2.1 points, 4.3% chance of winning", or "2.1 points, 0.12 games"."""
    lost = f"{points_lost:.1f} points"
    if loss is None:
        return lost
    if not briefly:
        return f"{lost}, {loss.said(rules)}"
    return f"{lost} · " * (not rules.skunk_lines) + loss.said(rules, briefly)


def choice_cost(decision: Decision, briefly: bool = False) -> str:
    grade = decision.grade
    return cost(grade.points_lost, Loss.of(grade.best, grade.chosen), decision.view.rules, briefly)


def count_cost(report: GradedGame, miscount: Miscount, briefly: bool = False) -> str:
    loss = report.losses.get(miscount.action)
    return cost(miscount.points_lost, loss, report.game.rules, briefly)


def miscounted(game: Game, miscount: Miscount) -> str:
    """What was said, what was there, and why it cost what it did."""
    count = miscount.due.count
    what = "card" if count.in_play else miscount.due.source
    worth = count.total or "nothing"
    said = f"Counted {count.as_stated(miscount.said)} for a {what} that was worth {worth}."
    if not miscount.points_lost:
        return f"{said} The true total was pegged, so it cost nothing."
    out, claim = abs(count.total - miscount.stated), game.actions[miscount.action]
    if any(each.source == "penalty" for each in game.replayed(miscount.action).apply(claim)):
        return f"{said} That was a false claim of game, which costs {FALSE_CLAIM_PENALTY} holes."
    if miscount.stated > count.total and not game.rules.club:
        return f"{said} It was a false claim of game, and the holes overclaimed lost it."
    if miscount.stated > count.total:
        return f"{said} An opponent pegged the {points(out)} too many."
    if isinstance(claim, Claim) and claim.caller is not None and game.rules.has_muggins:
        taker = Viewer.of(game).who(claim.caller).object
        return (
            f"{said} Muggins gave the {points(out)} missed to {taker}, "
            f"which moved the lead by {miscount.points_lost:g}."
        )
    return f"{said} That left {points(out)} unpegged."


def points_lines(report: GradedGame) -> list[Line]:
    several = report.game.rules.sides > 2
    result = "Lead over the others’ average" if several else "Lead on the board"
    lines = _lines(report, report.points, "Lead at the start", result, 1, "", 1)
    return lines if report.points.start else lines[1:]


def ledger_name(rules: Rules) -> str:
    """What `chance_lines` are in."""
    return measure_of(rules).unit.capitalize() or "Winning chance"


def chance_lines(report: GradedGame) -> list[Line]:
    """In winning chance or, where skunks count, in games or game points."""
    if report.win is None:
        return []
    goes_on, measure = report.game.winner is None, measure_of(report.game.rules)
    if report.expected:
        labels = "Expected at the start", "Expected now" if goes_on else "Result"
        lines = _lines(report, report.expected, *labels, 1, "", 2)
        return [it._replace(text=measure.text(it.value)) if it.level else it for it in lines]
    result = "Chance now" if goes_on else "Result"
    start, *changes, end = _lines(report, report.win, "Chance at the start", result, 100, "%", 1)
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
    report: GradedGame, ledger: Ledger, start: str, result: str, scale: int, unit: str, places: int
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
        (label, round(scale * value, places))
        for label, value in ((start, ledger.start), *skills, (result, ledger.result))
    )
    # Luck takes the rounding, so that the figures as shown add up too.
    luck = round(last[1] - first[1] - sum(value for _, value in middle), places)
    rows = (first, ("Luck", luck), *middle, last)
    return [Line(*row, signed(row[1], places) + unit, row in (first, last)) for row in rows]


class Blunder(NamedTuple):
    """A move, with a chance of its player's had it been right, and as it was made."""

    move: Decision | Miscount
    right: float
    made: float

    @property
    def lost(self) -> float:
        return self.right - self.made


def headline(report: GradedGame) -> str:
    if report.game.winner is None:
        return "The game is unfinished, so this is the story so far."
    return sentences(_who_won(report), _skunk_story(report))


def _skunk_story(report: GradedGame) -> str | None:
    """The mistake that did most to bring about a skunk, or to let one slip."""
    game = report.game
    if not report.expected:
        return None
    skunked = game.rules.lines_missed(min(game.scores)) > 0
    blunders = [
        Blunder(move, *(odds.skunked if skunked else odds.skunk for odds in loss))
        for move, loss in _errors(report)
        if (move.seat != game.winner) == skunked
    ]
    worse = -1 if skunked else 1
    worst = max(blunders, key=lambda each: worse * each.lost, default=None)
    if worst is None or worse * worst.lost < _DECISIVE:
        return None
    right, made = percents(worst.right, worst.made)
    whose = Viewer.of(game).who(worst.move.seat).whose.replace("Your", "your")
    change = (
        f"raised {whose} risk of being skunked" if skunked else f"cut {whose} chance of a skunk"
    )
    return f"{_deed(worst.move)} {change} from {right} to {made}."


def _errors(report: GradedGame) -> list[tuple[Decision | Miscount, Loss]]:
    wrong: list[Decision | Miscount] = [each for each in report.all_decisions if each.grade.kind]
    return [(each, report.losses[each.action]) for each in (*wrong, *report.all_miscounts)]


def _who_won(report: GradedGame) -> str:
    game = report.game
    assert game.winner is not None
    if blunder := losing_move(report):
        return _blaming(report, blunder)
    towards = _towards_the_winner(report)
    if game.rules.sides > 2 and towards < 0:
        return _against_the_field(report)

    winner = Viewer.of(game).side(game.winner).object
    cause, aside = _story(report.points, towards, 0, _EVEN_POINTS)
    if report.win:
        other_cause, other_aside = _story(report.win, towards, 0.5, _EVEN_CHANCE)
        if other_cause != cause:
            return f"In points {cause} won it for {winner}; in winning chance, {other_cause} did."
        aside = aside if aside == other_aside else ""
    return f"{cause.capitalize()} won it for {winner}{aside}."


def losing_move(report: GradedGame) -> Blunder | None:
    """The move that threw away a game that was being won, if it was never made good."""
    game = report.game
    if game.winner is None or report.win is None or report.chances is None:
        return None
    blunders = [Blunder(move, loss.right.win, loss.made.win) for move, loss in _errors(report)]
    towards = _towards_the_winner(report)
    losers_chances = [1 - chance if towards > 0 else chance for chance in report.chances]
    decisive = [
        each
        for each in blunders
        if each.move.seat != game.winner
        and each.lost >= _DECISIVE
        and each.right > max(0.5, *losers_chances[each.move.action + 1 :])
        # Not if the winner's mistakes gave most of it back, or if other mistakes lost more.
        and each.lost / 2 <= towards * report.win.skill <= 2 * each.lost
    ]
    return max(decisive, key=lambda each: each.lost, default=None)


def _towards_the_winner(report: GradedGame) -> int:
    return 1 if report.game.winner == report.game.rules.side_of(report.seat) else -1


def _deed(move: Decision | Miscount) -> str:
    if isinstance(move, Miscount):
        count = move.due.count
        did = f"Counting {count.as_stated(move.said)} instead of {count.total}"
    else:
        verb = "Laying away" if move.grade.phase == "discard" else "Playing"
        did = f"{verb} {named(move.grade.chosen.cards)}"
    return f"{did} in deal {move.deal}"


def _blaming(report: GradedGame, blunder: Blunder) -> str:
    right, made = percents(blunder.right, blunder.made)
    loser = Viewer.of(report.game).who(blunder.move.seat).object
    return (
        f"{_deed(blunder.move)} lost it for {loser}: "
        f"the chance of winning fell from {right} to {made}."
    )


def _story(ledger: Ledger, towards: int, level: float, even: float) -> tuple[str, str]:
    """What did most for the winner, and a word on the rest. `level` is a start with no lead."""
    parts = {_CARDS: ledger.luck, _PLAY: ledger.skill, _START: ledger.start - level}
    cause = max(parts, key=lambda part: towards * parts[part])
    if cause == _START:
        return cause, ""
    other = _PLAY if cause == _CARDS else _CARDS
    asides = f", with help from {other}", *_ASIDES[other]
    return cause, _by_sign(towards * parts[other], even, asides)


def _against_the_field(report: GradedGame) -> str:
    """With three players the figures set a loser against both others, and not the winner alone."""
    luck = _by_sign(report.points.luck, _EVEN_POINTS, ("better", "about even", "worse"))
    play = _by_sign(report.points.skill, _EVEN_POINTS, ("better", "about as well", "worse"))
    name = Viewer.of(report.game).who(report.seat).subject
    return f"{name} had {luck} cards and played {play}, set against the other two together."


def _by_sign(value: float, even: float, words: tuple[str, str, str]) -> str:
    above, level, below = words
    return above if value >= even else below if value <= -even else level
