"""Where a game was won and lost."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from cribbage.analysis.winning import has_winning_chances
from cribbage.cards import cards_text
from cribbage.engine import Game
from cribbage.engine.legality import check_seat
from cribbage.errors import MalformedError, quoted
from cribbage.record import parse_record, record_text
from cribbage.reviewing.chances import chances, count_chances
from cribbage.reviewing.decisions import Decision, Miscount, decisions, miscounts
from cribbage.reviewing.ledger import Ledger, chance_ledger, luck_by_source, points_ledger
from cribbage.support import checks

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = (
    *("deal", "kind", "chosen", "best", "points_lost", "win_lost"),
    *("verdict", "forced", "mistake", "reason"),
)


class Report:
    """One seat's review of a game. It prints as text and draws itself in a notebook."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.all_decisions = tuple(decisions(game))
        """Every seat's discards and cards, in order."""
        self.all_miscounts = tuple(miscounts(game))
        self.decisions = tuple(each for each in self.all_decisions if each.seat == seat)
        self.miscounts = tuple(each for each in self.all_miscounts if each.seat == seat)

        self.points = points_ledger(game, seat, self.all_decisions, self.all_miscounts)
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
            lost = [(each.seat, self.win_lost_by(each) or 0.0) for each in self.all_miscounts]
            self.win = chance_ledger(game, seat, self.all_decisions, lost, self.chances)

    def win_lost_by(self, miscount: Miscount) -> float | None:
        """The chance of winning that a miscount gave up, in the six-card game."""
        if miscount.action not in self.count_chances:
            return None
        right, made = self.count_chances[miscount.action]
        return right - made

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The decisions that were clearly wrong, the costliest first."""
        wrong = (each for each in self.decisions if not each.grade.too_close)
        return tuple(
            sorted(wrong, key=lambda each: (-(each.grade.win_lost or 0), -each.grade.points_lost))
        )

    def to_frame(self) -> "pd.DataFrame":
        """A row for each discard and each card played. `win_lost` is NaN where there is none."""
        import pandas as pd

        frame = pd.DataFrame([_row(decision) for decision in self.decisions], columns=_COLUMNS)
        return frame.astype({"deal": int, "points_lost": float, "win_lost": float, "forced": bool})

    def to_dict(self) -> dict[str, Any]:
        """The review as plain data, ready for JSON."""
        game = self.game
        return {
            "players": list(game.players),
            "variant": game.rules.variant,
            "seat": self.seat,
            "scores": list(game.scores),
            "winner": game.winner,
            "points": asdict(self.points),
            "luck": asdict(self.luck),
            "win": self.win and asdict(self.win),
            "chances": self.chances and list(self.chances),
            "decisions": [_row(decision) for decision in self.decisions],
            "miscounts": [
                {
                    "deal": miscount.deal,
                    "for": miscount.due.source,
                    "stated": miscount.stated,
                    "worth": miscount.due.count.total,
                    "points_lost": miscount.points_lost,
                    "win_lost": self.win_lost_by(miscount),
                }
                for miscount in self.miscounts
            ],
        }

    def __repr__(self) -> str:
        from cribbage.reviewing.report import report_text

        return report_text(self)

    def _repr_html_(self) -> str:
        from cribbage.reviewing.report import report_html

        return report_html(self)


def review(game: Game, seat: int = 0) -> Report:
    """Grade a seat's discards and plays against Master's, and split the result into luck and skill.

    Each choice is judged on what the seat could know then. The game need not be finished.
    """
    if not isinstance(game, Game):
        raise MalformedError(
            f'review takes a Game, like read_record("game.toml"), not {quoted(game)}.'
        )
    seat = checks.plain(seat)
    check_seat(game, seat)
    # A copy, by way of its record, which leaves out any discard that was taken back.
    return Report(parse_record(record_text(game)), seat)


def _row(decision: Decision) -> dict[str, Any]:
    grade = decision.grade
    chosen, best = (cards_text(choice.cards) for choice in (grade.chosen, grade.best))
    values = (
        *(decision.deal, grade.phase, chosen, best, grade.points_lost, grade.win_lost),
        *(grade.verdict, grade.forced, grade.kind, grade.reason),
    )
    return dict(zip(_COLUMNS, values, strict=True))
