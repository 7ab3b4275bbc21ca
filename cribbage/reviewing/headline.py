"""One sentence on what decided a game. It has to be true in points and in winning chance."""

from typing import NamedTuple

from cribbage.reviewing.decisions import Decision, Miscount
from cribbage.reviewing.graded import GradedGame
from cribbage.reviewing.ledger import Ledger
from cribbage.scene import Viewer
from cribbage.wording import named, percents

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


class Blunder(NamedTuple):
    """A move, with its player's chance of winning had it been right, and as it was made."""

    move: Decision | Miscount
    right: float
    made: float

    @property
    def lost(self) -> float:
        return self.right - self.made


def headline(report: GradedGame) -> str:
    game = report.game
    if game.winner is None:
        return "The game is unfinished, so this is the story so far."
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
    blunders = [
        Blunder(each, each.grade.best.win or 0, each.grade.chosen.win or 0)
        for each in report.all_decisions
        if each.grade.kind
    ]
    blunders += [Blunder(each, *report.count_chances[each.action]) for each in report.all_miscounts]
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


def _blaming(report: GradedGame, blunder: Blunder) -> str:
    move = blunder.move
    if isinstance(move, Miscount):
        count = move.due.count
        did = f"Counting {count.as_stated(move.said)} instead of {count.total}"
    else:
        verb = "Laying away" if move.grade.phase == "discard" else "Playing"
        did = f"{verb} {named(move.grade.chosen.cards)}"
    right, made = percents(blunder.right, blunder.made)
    loser = Viewer.of(report.game).who(move.seat).object
    return (
        f"{did} in deal {move.deal} lost it for {loser}: "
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
