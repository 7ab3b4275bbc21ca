"""Every move from a position, with the judge's figures and the coach's reason."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from cribbage.actions import Phase
from cribbage.analysis.outlook import nobs_among
from cribbage.analysis.ranks import SCORE_COUNT
from cribbage.analysis.tables import Floats
from cribbage.analysis_board.answers import Answer, assumptions, skunk_cells, state_of_play
from cribbage.analysis_board.reading import likely_cards, likely_replies
from cribbage.cards import DECK, RANKS, SUITS, Card, Hand
from cribbage.coach import Choice, grade, ranked
from cribbage.coach.choices import Verdict, kept, verdict
from cribbage.coach.measures import expected_after
from cribbage.players.judge import skunk_chances
from cribbage.position import Position, as_position
from cribbage.scoring import BEST_HAND, count_hand
from cribbage.support import checks
from cribbage.support.checks import Json
from cribbage.view import View, is_discard
from cribbage.wording import labels, percent, signed

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Move:
    """The cards to lay away, or the one card to lay."""

    cards: Hand
    points: float
    """Net points: hand, crib and pegging for a discard, and the rest of the play for a card."""
    win: float | None
    """The chance of winning the game. None outside the six-card game."""
    verdict: Verdict
    _view: View = field(repr=False, compare=False)
    _choice: Choice = field(repr=False, compare=False)

    @cached_property
    def reason(self) -> str:
        return grade(self._view, self.cards).reason

    @property
    def expected(self) -> float | None:
        """Games won less games lost, or game points in a tournament. None unless skunks count."""
        return expected_after(self._choice, self._view.rules)

    @property
    def skunk(self) -> float | None:
        """The chance of skunking them, whether or not that counts. None where `win` is."""
        return None if self.win is None else _skunks(self._view)[self.cards][0]

    @property
    def skunked(self) -> float | None:
        """The chance of being skunked."""
        return None if self.win is None else _skunks(self._view)[self.cards][1]

    def at_least(self, points: int) -> float:
        """The chance that the hand kept counts this much in the show."""
        points = checks.whole_number("points", points, 0, BEST_HAND)
        return self.reaches[points]

    @cached_property
    def reaches(self) -> list[float]:
        """`at_least` for each total from 0."""
        view = self._view
        return chances_of_reaching(
            view, kept(view, self._choice) if is_discard(view) else view.kept
        )


@lru_cache(maxsize=8)
def _skunks(view: View) -> dict[Hand, tuple[float, float]]:
    """They take searches of their own, unless they count or both sides are past the line."""
    if view.rules.skunk_lines or min(view.scores) > view.rules.played_for("skunks").skunk_lines[0]:
        return {choice.cards: (choice.skunk, choice.skunked) for choice in ranked(view)}
    return skunk_chances(view)


def chances_of_reaching(view: View, keep: Hand) -> list[float]:
    """[total]: the chance that the keep counts at least that, over what is not known of the cut."""
    seen = [*view.kept, *view.laid_away, *(card for seat, card in view.played if seat != view.seat)]
    taken = Counter(card.rank for card in seen)
    cuts = [card for card in DECK if card not in seen]
    of_rank = Counter(card.rank for card in cuts)
    if starter := view.starter:
        cuts = [card for card in cuts if card.rank == starter.rank and starter.suit in card.suit]
    weights: Floats = np.zeros(SCORE_COUNT + 1)
    for cut in cuts:
        weight = (len(SUITS) - taken[cut.rank]) / of_rank[cut.rank]
        total, nobs = count_hand(keep, cut).total, 0 if keep[0].suit else nobs_among(keep, cut)
        weights[total : total + 2] += weight * (1 - nobs), weight * nobs
    reaching = weights[::-1].cumsum()[:0:-1]
    chances: list[float] = (reaching / reaching[0]).tolist()
    return chances


class Moves(Answer[Move]):
    """Your moves, best first. There are none when the position does not ask you to choose."""

    @property
    def notes(self) -> list[str]:
        """What was not given, and what was done about it."""
        return assumptions(self.position)

    @property
    def opponent(self) -> "pd.Series[float]":
        """By rank, the chance that the player on your left still holds one."""
        import pandas as pd

        ranks = pd.Index(list(RANKS), name="rank")
        return pd.Series(likely_cards(self.position), ranks, name="chance")

    @property
    def replies(self) -> dict[str, float]:
        """On another player's turn: each rank that they may lay, or "go", with its chance."""
        return {str(move): chance for move, chance in likely_replies(self.position).items()}

    def to_dict(self) -> Json:
        opponent = dict(zip(RANKS, likely_cards(self.position).tolist(), strict=True))
        more = {"replies": self.replies, "opponent": opponent, "notes": self.notes}
        return super().to_dict() | more

    def _columns(self) -> tuple[str, ...]:
        expected = ["expected"] if self.position.rules.skunk_lines else []
        return "cards", "points", "win", "skunk", "skunked", *expected, "verdict", "reason"

    def _heading(self) -> str:
        return state_of_play(self.position)

    def _cells(self, move: Move) -> dict[str, str]:
        win = {} if move.win is None else {"Win": percent(move.win, 1)}
        return {
            "Move": labels(move.cards),
            "Points": signed(move.points),
            **win,
            **skunk_cells(self, move),
            "Why": move.reason,
        }

    def _remarks(self) -> list[str]:
        position, lines = self.position, []
        if replies := likely_replies(position):
            lines.append(f"They play: {_by_chance(replies)}.")
        if position.phase in (Phase.CUT, Phase.PLAY) and (chances := likely_cards(position)).any():
            held = {Card(rank): it for rank, it in zip(RANKS, chances.tolist(), strict=True) if it}
            who = "They hold" if position.rules.seats == 2 else "The player on your left holds"
            lines.append(f"{who}: {_by_chance(held)}.")
        return [*lines, *self.notes]


def _by_chance(chances: dict[Card, float] | dict[Card | str, float]) -> str:
    likeliest = sorted(chances.items(), key=lambda each: -each[1])
    return ", ".join(f"{getattr(it, 'label', it)} ({percent(chance)})" for it, chance in likeliest)


def choices_in(position: Position) -> tuple[Choice, ...]:
    view = position.next_view()
    return ranked(view) if position.phase is Phase.DISCARD or view.legal else ()


def analyze(position: Position | str) -> Moves:
    """Every discard or every card that can be laid, as Master ranks them.

    >>> moves = analyze("8 9 10 10; dealer; play 8; score 34-36")
    >>> [(move.cards[0].label, move.verdict) for move in moves]
    [('10', 'best'), ('8', 'close'), ('9', 'costly')]
    """
    position = as_position(position)
    view, choices = position.next_view(), choices_in(position)
    moves = (
        Move(each.cards, each.points, each.win, verdict(view, each, choices[0]), view, each)
        for each in choices
    )
    return Moves(position, tuple(moves))
