"""The analysis board: one position, and a line of moves tried from it."""

import secrets
import time
from contextlib import suppress
from typing import NamedTuple

from cribbage.analysis_board import analyze
from cribbage.analysis_board.rollouts import odds_played_out, summed_up
from cribbage.analysis_board.snapshot import (
    BoardSnapshot,
    RolledRow,
    moves_to_roll,
    rolled_row,
    snapshot,
)
from cribbage.cards import cards_text
from cribbage.coach.measures import Odds
from cribbage.errors import CribbageError, IllegalError, MalformedError, quoted
from cribbage.pages.page import PersonalPage, Query, action, question
from cribbage.pages.table import TablePage
from cribbage.position import Position, as_position, parse_position
from cribbage.position_line import DEALER_WORDS, typed_scores
from cribbage.rules import Rules
from cribbage.storage import Profile
from cribbage.table.settings import Arguments

EXAMPLE = "8 9 10 10; dealer; play 8; score 34-36"
MOST_GAMES = 5000
_SECONDS_AT_A_TIME = 0.2


class Rolled(NamedTuple):
    position: str
    moves: list[RolledRow]
    conclusion: str
    finished: bool


class AnalysisPage(PersonalPage):
    """A position that is refused leaves the page as it was."""

    script = "analysis/view.js"
    _shown: BoardSnapshot | None
    _refused: tuple[str, str] | None

    def __init__(
        self, position: Position | str | None = None, profile: Profile | None = None
    ) -> None:
        first = as_position(EXAMPLE if position is None else position)
        super().__init__(profile)
        self._seed = secrets.randbelow(10**9)
        self._at_first = [first]
        self._show(self._at_first, [])

    @property
    def position(self) -> Position:
        return self._positions[-1]

    def snapshot(self) -> BoardSnapshot:
        if self._shown is None:
            self._shown = snapshot(self._positions, self._line)
        return self._shown._replace(refused=self._refused)

    def address(self) -> Query:
        if self._refused:
            return {"position": self._refused[0]}
        if self._positions is self._at_first:
            return {}
        walked = {"from": str(self._positions[0]), "line": ",".join(self._line)}
        return {"position": str(self.position)} | (walked if self._line else {})

    def go_to(self, query: Query) -> None:
        if "position" not in query:
            return
        try:
            position = parse_position(query["position"])
        except CribbageError as error:
            self._refused = query["position"], str(error)  # so that it can be put right
            return
        self._show([position], [])
        with suppress(CribbageError):
            positions, line = [parse_position(query.get("from", ""))], query.get("line", "")
            for move in line.split(","):
                positions.append(positions[-1].after(move))
            if positions[-1] == position:
                self._show(positions, line.split(","))

    @action
    def read(self, text: str) -> None:
        if not text.strip():
            raise MalformedError(f"Type a position, like {EXAMPLE}.")
        self._show([parse_position(text)], [])

    @action
    def set_up(
        self,
        cards: dict[str, list[str]],
        dealer: str,
        scores: list[str],
        game: str,
        stakes: str = "win",
    ) -> None:
        rules = self.position.rules if game == self.position.rules.variant else Rules(game)
        given = typed_scores(scores)
        if not cards.get("hand"):
            raise MalformedError("Tap the cards that you were dealt, or those that you kept.")
        position = Position(
            cards["hand"],
            next((seat for seat, word in DEALER_WORDS.items() if word == dealer), None),
            play=cards.get("play", ()),
            scores=given,
            laid_away=cards.get("laid_away", ()),
            starter=cards.get("starter") or None,
            rules=rules.played_for(stakes),
        )
        self._show([position], [])

    @action
    def walk(self, cards: list[str]) -> None:
        """One of the moves or replies that are listed."""
        shown = self.snapshot()
        listed = [cards_text(move.cards) for move in shown.moves] + [
            it.move for it in shown.replies
        ]
        if (move := " ".join(cards)) not in listed:
            raise IllegalError(f"{quoted(move)} cannot be played here.")
        self._show([*self._positions, self.position.after(move)], [*self._line, move])

    @action
    def step_back(self, to: int) -> None:
        """To the position after so many moves of the line."""
        if 0 <= to < len(self._line):
            self._show(self._positions[: to + 1], self._line[:to])

    @action
    def play(self, level: str) -> None:
        """A notebook has no table to go to, so one opens here."""
        self.inner = TablePage(self.profile, Arguments(level, position=self.position))

    @action
    def close_table(self) -> None:
        self.inner = None

    @question
    def text(self) -> str:
        return repr(analyze(self.position))

    @question
    def roll(self) -> Rolled:
        """Plays the best moves out for a moment more. The view asks until it is told to stop."""
        position, results = self.position, self._results
        moves, until = moves_to_roll(position), time.monotonic() + _SECONDS_AT_A_TIME
        while len(results) < MOST_GAMES:
            results += odds_played_out(
                position, moves, self._seed, range(len(results), len(results) + 1)
            )
            if time.monotonic() > until:
                break
        played = summed_up(position, moves, results, self._seed)
        rows = list(map(rolled_row, played))
        return Rolled(str(position), rows, played.conclusion, len(results) == MOST_GAMES)

    def _show(self, positions: list[Position], line: list[str]) -> None:
        self._positions, self._line = positions, line
        self._shown = self._refused = None
        self._results: list[list[Odds]] = []
