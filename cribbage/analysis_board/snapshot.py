"""All that the analysis board draws."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cribbage.actions import Phase
from cribbage.analysis_board.answers import state_of_play
from cribbage.analysis_board.moves import Move, analyze, chances_of_reaching
from cribbage.analysis_board.reading import Clue, clues, likely_replies
from cribbage.analysis_board.rollouts import PlayedMove, moves_to_try, stand_ins
from cribbage.cards import Card, Hand
from cribbage.coach import reasons
from cribbage.coach.choices import VERDICTS, Verdict
from cribbage.coach.facts import Fact
from cribbage.coach.grading import grade_besides
from cribbage.coach.measures import Measure, measure_of, skunk_odds
from cribbage.coach.words import a_rank, score
from cribbage.notation import GO
from cribbage.players import TABLE_LEVELS
from cribbage.position import DEALERS, Position
from cribbage.position_line import DEALER_WORDS
from cribbage.rules import VARIANTS, Rules, has_winning_chances
from cribbage.scene import Scene, Viewer, scene_of
from cribbage.scoring import count_play
from cribbage.view import View, is_discard
from cribbage.wording import listed, percent, sentences

_NAMES = {
    2: ("You", "Opponent"),
    3: ("You", "Left", "Right"),
    4: ("You", "Left", "Partner", "Right"),
}
_MOVES_ROLLED = 5
_LARGEST_TARGET = 24
_NOTICEABLE = 0.05


class MoveRow(NamedTuple):
    cards: Hand
    points: float
    worth: str | None
    """The figure that ranks it, in the board's measure."""
    odds: str
    """The other chances: of winning if that is not the measure, and of a skunk each way."""
    verdict: Verdict
    label: str
    reason: str
    reaches: list[float]
    """For a discard, the chance that the hand kept counts at least each total from 0."""


class RolledRow(NamedTuple):
    """A move played out, in the board's measure."""

    cards: Hand
    value: float
    interval: tuple[float, float]
    judged: float | None
    odds: str


class ReplyRow(NamedTuple):
    move: str
    """A rank, or "go"."""
    chance: str
    scores: str


class ClueRow(NamedTuple):
    label: str
    chances: list[float]


class Reading(NamedTuple):
    title: str
    summary: str
    rows: list[ClueRow]


class Tried(NamedTuple):
    who: str
    cards: list[str]


class GameShape(NamedTuple):
    variant: str
    sides: int
    laid_away: int
    dealers: list[str]


class Parts(NamedTuple):
    """The position as the form has it."""

    cards: dict[str, list[str]]
    dealer: str
    scores: list[str]
    game: str
    stakes: str


class BoardSnapshot(NamedTuple):
    position: str
    parts: Parts
    games: list[GameShape]
    scene: Scene
    line: list[Tried]
    heading: str
    notes: list[str]
    moves: list[MoveRow]
    replies: list[ReplyRow]
    readings: list[Reading]
    reaches: list[float]
    """In the play, while the starter is not known: as for a discard."""
    target: int
    """The total to ask that of at first."""
    can_play: bool
    stops_early: bool
    """Whether a rollout ends with the deal."""
    measure: Measure
    levels: tuple[str, ...] = TABLE_LEVELS
    refused: tuple[str, str] | None = None
    """The text of an address that could not be read, and why."""


def snapshot(positions: Sequence[Position], line: Sequence[str]) -> BoardSnapshot:
    """Of the last position. `line` has the move that led on from each of the others."""
    position = positions[-1]
    moves, view, rules = analyze(position), position.next_view(), position.rules
    names, in_play = _NAMES[rules.seats], position.phase in (Phase.CUT, Phase.PLAY)
    scene = scene_of(position, Viewer(names, rules))
    if scene.stock and len(names) == 2 and not view.owns_crib and position.hand:
        scene = replace(scene, stock=scene.stock._replace(crib_label="Their crib"))
    reaches = chances_of_reaching(view, view.kept) if in_play and not view.starter else []
    told = reasons.setting(view) if moves else []  # by the first move's reason, for them all
    rows = [_row(view, move, told if place else []) for place, move in enumerate(moves)]
    return BoardSnapshot(
        position=str(position),
        parts=_parts(position),
        games=[_shape(Rules(variant)) for variant in VARIANTS],
        scene=replace(scene, marked=moves[0].cards if moves and view.legal else ()),
        line=[
            Tried(names[before.turn or 0], move.split())
            for before, move in zip(positions, line, strict=False)
        ],
        heading=state_of_play(position),
        notes=moves.notes,
        moves=rows,
        replies=_replies(position) if in_play else [],
        readings=_readings(position) if in_play else [],
        reaches=reaches,
        target=_target(
            rules.target - view.scores[0], rows[0].reaches if rows and not in_play else reaches
        ),
        can_play=in_play or position.phase is Phase.DISCARD,
        stops_early=has_winning_chances(rules),
        measure=measure_of(rules),
    )


def moves_to_roll(position: Position) -> list[Hand]:
    """The judge's best few. In the play, one card stands for all of its rank."""
    return list(dict.fromkeys(stand_ins(position, moves_to_try(position))))[:_MOVES_ROLLED]


def rolled_row(move: PlayedMove) -> RolledRow:
    odds = ""
    if move.skunk is not None and move.skunked is not None:
        odds = " · ".join(
            [f"You win {percent(move.win, 1)}", *skunk_odds(move.skunk, move.skunked)]
        )
    return RolledRow(move.cards, *move.measured, odds)


def _row(view: View, move: Move, told: list[Fact]) -> MoveRow:
    reason = grade_besides(view, move.cards, told).reason
    worth, odds = None, skunk_odds(move.skunk or 0, move.skunked or 0)
    if move.win is not None:
        worth = percent(move.win, 1)
    if move.expected is not None:
        worth, odds = measure_of(view.rules).text(move.expected, 1), [f"you win {worth}", *odds]
    words = move.verdict, VERDICTS[move.verdict], reason
    reaches = move.reaches if is_discard(view) else []
    return MoveRow(move.cards, move.points, worth, sentences(" · ".join(odds)), *words, reaches)


def _target(needed: int, reaches: list[float]) -> int:
    """The holes needed if a hand could supply them, and otherwise what a good cut would give."""
    if 0 < needed <= _LARGEST_TARGET:
        return needed
    return min(next((total for total, it in enumerate(reaches) if it < 0.5), 1), _LARGEST_TARGET)


def _parts(position: Position) -> Parts:
    cards = {
        "hand": position.hand,
        "laid_away": position.laid_away,
        "starter": [position.starter] if position.starter else [],
        "play": position.play,
    }
    return Parts(
        {name: [str(card) for card in given] for name, given in cards.items()},
        DEALER_WORDS[position.dealer or False],
        [str(score) for score in position.scores or ()],
        position.rules.variant,
        position.rules.stakes,
    )


def _shape(rules: Rules) -> GameShape:
    dealers = [DEALER_WORDS[dealer] for dealer in DEALERS[rules.seats]]
    return GameShape(rules.variant, rules.sides, rules.cards_laid_away, dealers)


def _replies(position: Position) -> list[ReplyRow]:
    view = position.next_view()
    if position.turn == 0:
        return [] if view.legal else [ReplyRow(GO, "", "")]
    rows = []
    for move, chance in sorted(likely_replies(position).items(), key=lambda each: -each[1]):
        count = count_play((*view.pile, move)) if isinstance(move, Card) else None
        rows.append(
            ReplyRow(str(move), percent(chance), score(count) if count and count.items else "")
        )
    return rows


def _readings(position: Position) -> list[Reading]:
    names, found = _NAMES[position.rules.seats], []
    for seat in range(1, position.rules.seats):
        seen = clues(position, seat)
        if seen[-1].chances.any():
            whose = "they hold" if len(names) == 2 else f"{names[seat]} holds"
            rows = [ClueRow(_label(clue), clue.chances.tolist()) for clue in seen]
            found.append(Reading(f"What {whose}", _summary(seen), rows))
    return found


def _label(clue: Clue) -> str:
    if isinstance(clue.move, Card):
        return f"Laid {Card.of(clue.move.rank).label}"
    return f"Go at {clue.faced}" if clue.move else "At first"


def _summary(seen: list[Clue]) -> str:
    now = seen[-1].chances
    likeliest = [rank for rank in (-now).argsort(kind="stable")[:3].tolist() if now[rank]]
    named = listed([f"{a_rank(rank + 1)} ({percent(now[rank])})" for rank in likeliest], "or")
    if len(seen) == 1:
        return f"Most likely {named}."
    move, before = seen[-1].move, seen[-2].chances
    rise = int((now - before).argmax())
    change = None
    if move == GO:
        change = f"The go rules out every card that fitted at {seen[-1].faced}."
    elif isinstance(move, Card) and now[rise] - before[rise] >= _NOTICEABLE:
        which = f"another {move.rank_name}" if rise + 1 == move.rank else a_rank(rise + 1)
        rose = f"from {percent(before[rise])} to {percent(now[rise])}"
        change = f"Their {move.rank_name} raised the chance of {which} {rose}."
    return sentences(f"Most likely {named}.", change)
