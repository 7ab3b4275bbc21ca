"""A shared table as one seat sees it, or as a room that is watching does."""

import time
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cribbage.actions import Phase
from cribbage.scene import Board, Narrator, Scene, Viewer, game_scene
from cribbage.table import sheets
from cribbage.table.settings import Arguments
from cribbage.table.snapshot import (
    Advice,
    TableSnapshot,
    Talk,
    last_move,
    pace_of,
    snapshot,
    title_of,
)
from cribbage.together.presses import PHRASES, Presses
from cribbage.together.table import SharedTable
from cribbage.wording import listed, sentences

_PHRASE_SECONDS = 8


class Person(NamedTuple):
    seat: int
    name: str


class Company(NamedTuple):
    """What the table shows about the people at it."""

    status: str
    away: list[Person]
    """Those for whom Quincy could be asked to play."""
    said: tuple[str, str] | None
    """Who, and what."""
    stood_in: bool
    can_resign: bool
    again: str | None
    """The name of the button that asks for another game."""
    sealed: bool
    """Whether the review has to wait for other tables."""
    terms: list[str]
    phrases: tuple[str, ...] = PHRASES


@dataclass
class SeatSnapshot(TableSnapshot):
    company: Company = field(kw_only=True)


def seat_snapshot(
    table: SharedTable, seat: int, away: list[int], advice: Advice | None, sealed: bool
) -> SeatSnapshot:
    sitting, settings, waiting = table.playing, table.terms.settings, table.waiting_for()
    viewer = Viewer(sitting.game.players, sitting.game.rules, seat, [seat], you=seat)
    state = snapshot(table.seen_from(seat), settings, Arguments(), viewer, advice, "")
    stood_in = seat in table.stand_ins
    state.scene = _with_people(state.scene, table, away)
    state.title = title_of(sitting, settings.level.capitalize(), side=viewer.rules.side_of(seat))
    state.pace = pace_of(sitting, sitting.awaited(settings))
    state.can_hint, state.fixed = Presses(table, seat).can_take_hint(), True
    state.can_undo &= not stood_in
    gone = [each for each in away if each != seat and each in sitting.people]
    if table.is_cut_short:
        state = _cut_short(state, table, viewer)
    elif table.step != "over" and seat not in waiting and (waiting or stood_in):
        state = _waiting(state, table, viewer, stood_in)

    said = table.said if table.said and time.time() - table.said.at < _PHRASE_SECONDS else None
    goes_on = sitting.match_goes_on and not table.is_cut_short
    again = "Next game" if goes_on else "Rematch"
    may_ask = table.has_rematches and table.step == "over" and seat not in table.ready
    company = Company(
        status=_status(table, viewer, gone),
        away=[
            Person(each, viewer.players[each]) for each in gone if not (table.is_over or stood_in)
        ],
        said=said and (viewer.who(said.seat).subject, said.phrase),
        stood_in=stood_in and not table.is_over,
        can_resign=not (table.is_over or stood_in)
        and (len(table.chairs) == 2 or len(sitting.people) > 1),
        again=again if may_ask else None,
        sealed=sealed,
        terms=table.terms.in_words(),
    )
    return SeatSnapshot(**vars(state), company=company)


def _status(table: SharedTable, viewer: Viewer, gone: list[int]) -> str:
    """One short line: who is away, or else whose turn it is."""
    waiting, seat = table.waiting_for(), viewer.seat

    def names(seats: list[int]) -> str:
        return listed(viewer.players[each] for each in seats)

    if gone:
        return f"{names(gone)} {'are' if gone[1:] else 'is'} away."
    if table.step == "over":
        if not table.ready or seat in table.ready:
            return f"Waiting for {names(waiting)}." if table.ready else "The game is over."
        return f"{names(table.ready)} would like another game."
    if seat in table.stand_ins:
        return "Quincy is playing for you."
    if seat in waiting and table.step in ("deal", "counted"):
        return "Go on when you are ready."
    return "Your turn." if seat in waiting else f"Waiting for {names(waiting)}." if waiting else ""


def _waiting(
    state: TableSnapshot, table: SharedTable, viewer: Viewer, stood_in: bool
) -> TableSnapshot:
    """For somebody else to press something."""
    others = listed(viewer.players[each] for each in table.waiting_for())
    talk = state.talk
    if stood_in:
        talk = Talk("I am playing your cards. You can take your seat back at any time.")
    elif table.step == "challenge":
        talk = Talk(
            f"Does {others} agree?" if len(table.waiting_for()) == 1 else f"Do {others} agree?",
            "thinking",
        )
    elif table.step not in ("play", "go", "cut"):  # then Quincy has said whose turn it is
        remark = "" if table.step == "deal" else talk.text
        talk = talk._replace(text=sentences(remark, f"Waiting for {others}."))
    return replace(state, step="waiting", talk=talk, cue="", legal=(), challengers=[])


def _cut_short(state: TableSnapshot, table: SharedTable, viewer: Viewer) -> TableSnapshot:
    game = table.playing.game
    title, won, note = "The game was stopped", False, "Your teacher has ended it."
    if table.resigned is not None:
        title, won = viewer.who(table.resigned).does("resign"), table.resigned != viewer.seat
        taken = "match" if table.playing.best_of > 1 else "game"
        note = f"{viewer.who(1 - table.resigned).does('take')} the {taken}."
    state.result = sheets.Result(title, won, note, *sheets.points_by_source(game))
    state.talk, state.cue = Talk("Thank you for the game."), f"{title}. {note}"
    state = replace(state, tally=None, pace=None, cuts=[], caption="", news=[], advice=None)
    return replace(state, step="over", legal=(), too_high=(), challengers=[], can_undo=False)


def _with_people(scene: Scene, table: SharedTable, away: list[int]) -> Scene:
    """With whose turn it is, and a word for each seat that has no person at it just now."""
    waiting = [] if table.step == "over" else table.waiting_for() or [table.playing.game.turn]
    level = table.terms.level.capitalize() * (len(table.chairs) == 2)
    roles = dict.fromkeys(away, "Away") | dict.fromkeys(table.stand_ins, "Quincy plays")

    def role(number: int, usual: str) -> str:
        is_partner = usual == "Partner"
        return roles.get(number) or (usual if is_partner else level * (number not in table.people))

    seats = (
        s._replace(acting=s.number in waiting, role=role(s.number, s.role)) for s in scene.seats
    )
    return replace(scene, seats=tuple(seats))


class Watched(NamedTuple):
    scene: Scene
    caption: str


def watched(table: SharedTable, away: list[int], with_cards: bool) -> Watched:
    """Only what lies face up. Without cards there are just the pegs."""
    sitting = table.playing
    game, awaited = sitting.game, sitting.awaited(table.terms.settings)
    viewer = Viewer(game.players, game.rules, sees=())
    board, narrator = Board.of(viewer, game.pegs), Narrator(game, viewer)
    if not with_cards or table.step == "over":
        return Watched(Scene(board=board), narrator.outcome())
    is_counted = awaited.step == "counted"
    scene = game_scene(game.replayed(-1) if is_counted else game, viewer, awaited.step == "pile")
    count = sheets.last_counted(game)[0].count if is_counted else None
    scene = replace(_with_people(scene, table, away), board=board, counted=count)
    is_dealt = game.phase is not Phase.DEAL or is_counted
    return Watched(scene, " ".join(last_move(sitting, awaited, viewer).caption) * is_dealt)
