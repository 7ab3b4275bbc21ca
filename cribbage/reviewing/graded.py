"""Where a game was won and lost."""

from cribbage.analysis.winning import has_winning_chances
from cribbage.engine import Game
from cribbage.reviewing.chances import chances, count_chances
from cribbage.reviewing.decisions import Decision, Miscount, decisions, miscounts
from cribbage.reviewing.ledger import Ledger, balanced, lead, luck_by_source


class GradedGame:
    """A game with every choice graded, and its result split into luck and skill for one seat."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.all_decisions = tuple(decisions(game))
        """Every seat's discards and cards, in order."""
        self.all_miscounts = tuple(miscounts(game))
        self.decisions = tuple(each for each in self.all_decisions if each.seat == seat)
        self.miscounts = tuple(each for each in self.all_miscounts if each.seat == seat)

        lost = [(each.seat, each.grade.points_lost) for each in self.all_decisions]
        lost += [(each.seat, each.points_lost) for each in self.all_miscounts]
        start = lead(game, seat, game.start or (0,) * game.rules.sides)
        self.points = balanced(game, seat, lost, start, lead(game, seat, game.scores))
        """Luck and skill in points."""
        self.luck = luck_by_source(game, seat, self.all_decisions, self.points.luck)
        self.chances: tuple[float, ...] | None = None
        """The seat's chance of winning before the first action and after each."""
        self.win: Ledger | None = None
        """Luck and skill in chance of winning. Like `chances`, only for the six-card game."""
        self.count_chances: dict[int, tuple[float, float]] = {}
        """By a miscount's action: its player's chance with the right count, and with theirs."""
        if has_winning_chances(game.rules):
            self.count_chances = {m.action: count_chances(game, m) for m in self.all_miscounts}
            self.chances = chances(game, seat, self.all_decisions)
            lost = [(each.seat, each.grade.win_lost or 0.0) for each in self.all_decisions]
            lost += [(each.seat, self.win_lost_by(each) or 0.0) for each in self.all_miscounts]
            self.win = balanced(game, seat, lost, self.chances[0], self.chances[-1])

    def win_lost_by(self, miscount: Miscount) -> float | None:
        """The chance of winning that a miscount gave up, in the six-card game."""
        if miscount.action not in self.count_chances:
            return None
        right, made = self.count_chances[miscount.action]
        return right - made

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The decisions that were clearly wrong, the costliest first."""
        wrong = [each for each in self.decisions if not each.grade.too_close]
        wrong.sort(key=lambda each: (-(each.grade.win_lost or 0), -each.grade.points_lost))
        return tuple(wrong)
