"""What an analysis and a rollout share: a list of moves that shows as text, a table or a frame."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from cribbage.actions import Phase
from cribbage.cards import cards_text
from cribbage.coach.measures import NOTICEABLE, measure_of, ranking
from cribbage.position import Position
from cribbage.rules import has_winning_chances
from cribbage.support.checks import Json
from cribbage.wording import listed, percent, scrolling

if TYPE_CHECKING:
    import pandas as pd

Row = TypeVar("Row")
_WIDTH = 78
_LONG = "Why"
"""The column that goes on lines of its own."""


def state_of_play(position: Position) -> str:
    """What the position asks."""
    phase, view = position.phase, position.next_view()
    if phase is Phase.OVER:
        return "The game is over." if view.scores[0] < view.rules.target else "You have won."
    if phase is Phase.SHOW:
        return "The play is over, and the hands are counted next."
    if not position.hand:
        return "The cards have not been dealt."
    if phase is Phase.DISCARD:
        return f"Your discard, to {'your' if view.owns_crib else 'their'} crib."
    whose = (
        "Your" if position.turn == 0 else "Their" if view.rules.seats == 2 else "Another player’s"
    )
    if position.turn == 0 and not view.legal:
        return f"You cannot play at {view.count}, so you say go."
    return f"{whose} turn, at a count of {view.count}." if view.pile else f"{whose} lead."


def assumptions(position: Position) -> list[str]:
    if position.phase not in (Phase.DISCARD, Phase.CUT, Phase.PLAY):
        return []
    suits = [] if position.hand[0].suit else ["suits"]
    if not has_winning_chances(position.rules):
        no_flush = ["No suits are given, so no flush is counted."] * len(suits)
        return ["Moves go by points: winning chances are known only for six-card.", *no_flush]
    missing = []
    if position.phase is not Phase.DISCARD:
        parts = {"your discard": position.laid_away, "the starter": position.starter}
        missing = [name for name, given in parts.items() if not given]
    notes = []
    if missing or suits:
        notes.append(f"Not given, and so averaged over: {listed([*missing, *suits])}.")
        notes[-1] += " Your hand is taken to have no flush." * len(suits)
    if position.rules.skunk_lines:
        notes.append(ranking(position.rules))
    if position.scores is None:
        notes.append("No score is given, so this is taken as the first deal.")
    return notes


def skunk_cells(answer: "Answer[Any]", move: Any) -> dict[str, str]:
    """The chance of a skunk each way unless it is negligible, and what the move is then worth."""
    cells = {
        name.capitalize(): percent(getattr(move, name), 1)
        for name in ("skunk", "skunked")
        if any((getattr(each, name) or 0) >= NOTICEABLE for each in answer)
    }
    if move.expected is not None:
        measure = measure_of(answer.position.rules)
        cells[measure.unit.capitalize()] = measure.text(move.expected, 1)
    return cells


@dataclass(frozen=True, repr=False)
class Answer(Sequence[Row], Generic[Row]):
    position: Position
    _moves: tuple[Row, ...]

    @overload
    def __getitem__(self, place: int) -> Row: ...
    @overload
    def __getitem__(self, place: slice) -> Sequence[Row]: ...
    def __getitem__(self, place: int | slice) -> Row | Sequence[Row]:
        return self._moves[place]

    def __len__(self) -> int:
        return len(self._moves)

    def to_dict(self) -> Json:
        rows = [{name: getattr(move, name) for name in self._columns()} for move in self]
        moves = [row | {"cards": cards_text(row["cards"])} for row in rows]
        return {"position": str(self.position), "moves": moves}

    def to_frame(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(Answer.to_dict(self)["moves"], columns=list(self._columns()))

    def __repr__(self) -> str:
        """Plain and narrow, for a terminal or a forum."""
        lines = [str(self.position), self._heading()]
        rows = [self._cells(move) for move in self]
        names = [name for name in rows[0] if name != _LONG] if rows else []
        widths = {name: max(len(name), *(len(row[name]) for row in rows)) for name in names}
        for number, row in enumerate([{name: name for name in names}, *rows] if rows else []):
            figures = (row[name].rjust(widths[name]) for name in names[1:])
            lines += [""] * (not number)
            lines.append("  ".join([row[names[0]].ljust(widths[names[0]]), *figures]))
            lines += textwrap.wrap(
                row.get(_LONG, ""), _WIDTH, initial_indent="    ", subsequent_indent="    "
            )
        remarks = [textwrap.fill(remark, _WIDTH) for remark in self._remarks()]
        return "\n".join([*lines, *[""] * bool(remarks), *remarks])

    def _repr_html_(self) -> str:
        rows = [self._cells(move) for move in self]
        style = 'style="text-align:left;vertical-align:top"'
        head = "".join(f"<th {style}>{name}</th>" for name in (rows[0] if rows else ()))
        body = "".join(
            f"<tr>{''.join(f'<td {style}>{escape(cell)}</td>' for cell in row.values())}</tr>"
            for row in rows
        )
        table = scrolling("Every move", f"<table><tr>{head}</tr>{body}</table>") if rows else ""
        remarks = "".join(f"<p><small>{escape(remark)}</small></p>" for remark in self._remarks())
        return f"<p><code>{escape(str(self.position))}</code> {self._heading()}</p>{table}{remarks}"

    def _columns(self) -> tuple[str, ...]:
        raise NotImplementedError

    def _heading(self) -> str:
        raise NotImplementedError

    def _cells(self, move: Row) -> dict[str, str]:
        raise NotImplementedError

    def _remarks(self) -> list[str]:
        raise NotImplementedError
