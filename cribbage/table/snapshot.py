"""Everything that the page is told. No card is named here until its viewer may see it."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from cribbage.actions import Claim, CutForDeal, Discard, Go, Phase, TakeBack
from cribbage.cards import Hand
from cribbage.notation import real_cards
from cribbage.scene import Board, Narrator, Scene, Viewer, game_scene
from cribbage.scene.viewer import pronoun
from cribbage.table import remarks, rulebook, sheets
from cribbage.table.faults import Fault
from cribbage.table.settings import Arguments, TableSettings
from cribbage.table.sitting import Awaited, Sitting, Step
from cribbage.wording import named, sentences

Pace = Literal["discard", "pile", "cut", "play"]

_NOTES = {
    "taken-back": "The move is taken back.",
    "new-count": "The count starts again from nothing.",
}
_MEND_IT = (
    "Nothing is lost. Mend your player, keep its name, and run its cell and this one again: "
    "the game goes on from here."
)


@dataclass
class News:
    lines: list[str] = field(default_factory=list)
    """Everything that the move did, for a screen reader."""
    caption: list[str] = field(default_factory=list)
    """What it scored."""
    remark: remarks.Remark = ("", "calm")


class Advice(NamedTuple):
    """A hint, as the page shows it."""

    cards: Hand
    text: str
    details: tuple[str, ...]


class Talk(NamedTuple):
    text: str
    mood: str = "calm"


class Refusal(NamedTuple):
    """Why the game that an address asks for cannot be played."""

    position: str
    cause: str


@dataclass
class TableSnapshot:
    step: Step | Literal["cover", "watch", "fault", "waiting"]
    moves: int
    deal: int
    title: str
    scene: Scene
    cuts: list[Hand]
    legal: Hand
    too_high: Hand
    lay_away: int
    can_undo: bool
    shared: bool
    challengers: list[int]
    tally: sheets.Tally | None
    result: sheets.Result | None
    match_goes_on: bool
    scores: list[sheets.Score]
    caption: str
    talk: Talk
    advice: Advice | None
    pace: Pace | None
    """The kind of pause after which the page should ask for the next step."""
    speed: str
    news: list[str]
    situation: str
    """For someone who cannot see the table and has just come back to it."""
    cue: str
    """What a screen reader says after the news. It names no card that others should not hear."""
    can_hint: bool = False
    fixed: bool = False
    game: str | None = None
    """The id under which it can be reviewed."""
    rated: bool = False
    """Whether there is a rating to ask for."""
    can_send: bool = False
    """Whether its cards can be sent to a friend."""
    position: str | None = None
    """The one that the game was set up from."""
    fault: Fault | None = None
    refusal: Refusal | None = None


def snapshot(
    sitting: Sitting,
    settings: TableSettings,
    asked: Arguments,
    viewer: Viewer,
    advice: Advice | None,
    notice: str,
) -> TableSnapshot:
    """`notice` is a word from the page, in place of Quincy's remark on the last move."""
    game, awaited, front = sitting.game, sitting.awaited(settings), viewer.seat
    face_up = front in viewer.sees
    covered = awaited.is_private and not face_up
    # What is said aloud is heard by everyone at the device.
    narrator = Narrator(game, replace(viewer, sees=()) if sitting.is_shared else viewer)
    news = last_move(sitting, awaited, narrator.viewer)
    talk = _talk(sitting, awaited, viewer, covered, (notice, "calm") if notice else news.remark)
    counted = awaited.step == "counted"
    scene = game_scene(game.replayed(-1) if counted else game, viewer, awaited.step == "pile")
    result = sheets.result_sheet(sitting, narrator) if awaited.step == "over" else None
    legal = game.view(front).legal if face_up and awaited.step == "play" else ()
    playing = face_up and game.phase is Phase.PLAY and awaited.step != "pile"
    held = game.deals[-1].held[front] if playing else ()
    level = settings.level.capitalize() if asked.opponent is None else "Your own player"
    return TableSnapshot(
        step="cover" if covered else awaited.step,
        moves=sitting.moves,
        deal=len(game.deals),
        title=title_of(sitting, level, bool(asked.position)),
        scene=replace(
            _seated(scene, sitting, level, awaited),
            board=Board.of(viewer, game.pegs),
            lifted=real_cards(sitting.offered) if face_up and awaited.step == "coach" else (),
            marked=advice.cards if advice else (),
        ),
        cuts=[] if game.deals else [a.cards for a in game.actions if isinstance(a, CutForDeal)],
        legal=legal,
        too_high=tuple(card for card in held if card not in game.deals[-1].playable(front)),
        lay_away=game.rules.cards_laid_away,
        can_undo=sitting.can_undo() is not None,
        shared=sitting.is_shared,
        challengers=sitting.challengers() if awaited.step == "challenge" else [],
        tally=sheets.tally(game, scene.board) if counted else None,
        result=result,
        match_goes_on=sitting.match_goes_on,
        scores=sheets.deal_sheet(narrator),
        caption=" ".join(news.caption),
        talk=talk,
        advice=advice,
        pace=pace_of(sitting, awaited),
        speed=settings.speed,
        news=news.lines,
        situation=_situation(narrator),
        cue=sentences(f"{narrator.outcome()}. {narrator.standing()}.", result.note)
        if result
        else _cue(sitting, awaited, covered, talk, legal),
        position=str(asked.position) if asked.position else None,
    )


def advice_for(sitting: Sitting, seat: int) -> Advice:
    from cribbage.coach import hint_count, hint_discard, hint_play

    game = sitting.game
    due = sheets.last_counted(game)[0] if sitting.pause == "counted" else game.due
    if due:
        hint = hint_count(due.count)
    else:
        hint = (hint_discard if game.phase is Phase.DISCARD else hint_play)(game.view(seat))
    return Advice(tuple(hint.cards), hint.text, hint.details)


def for_onlooker(state: TableSnapshot, is_masters_move: bool) -> TableSnapshot:
    """For someone who watches Master play from the front seat, and only presses Next."""
    said = {
        "deal": "Let’s watch Master play Hazel.",
        "cut": "Master cuts.",
        "over": "That is game.",
    }
    state = replace(state, can_undo=False, legal=())
    if state.pace == "cut":
        state.pace = "play"  # there is no Undo to wait for
    if state.step != "counted":
        state.talk = Talk(said.get(state.step, ""))
    if state.step != "over":
        state.cue = state.talk.text
    return replace(state, step="watch", pace=None) if is_masters_move else state


def with_fault(state: TableSnapshot, fault: Fault) -> TableSnapshot:
    """The game waits, so that a broken player is not asked again and again."""
    cue = f"{fault.message} {_MEND_IT}"
    state = replace(state, talk=Talk(_MEND_IT, "sorry"), cue=cue, caption="", advice=None)
    return replace(state, step="fault", fault=fault, pace=None, can_undo=False)


def title_of(sitting: Sitting, level: str, from_position: bool = False, side: int = 0) -> str:
    """The game, the level unless it is beside Quincy's name, and how a match stands."""
    rules = sitting.game.rules
    parts = [rulebook.title_of(rules)]
    if rules.seats > max(2, len(sitting.people)):
        parts.append(level)
    if from_position:
        parts.append("From a position")
    if sitting.best_of > 1:
        games = sitting.games[side:] + sitting.games[:side]
        parts.append(f"{'–'.join(map(str, games))} in a best of {sitting.best_of}")
    return " · ".join(parts)


def _seated(scene: Scene, sitting: Sitting, level: str, awaited: Awaited) -> Scene:
    """With whose turn it is, and a lone opponent's level."""
    acting = sitting.game.turn if awaited.step in ("computer", "challenge") else awaited.seat
    seats = [seat._replace(acting=seat.number == acting) for seat in scene.seats]
    if len(seats) == 2 and not sitting.is_shared:
        seats[1] = seats[1]._replace(role=level)
    return replace(scene, seats=tuple(seats))


def _talk(
    sitting: Sitting, awaited: Awaited, viewer: Viewer, covered: bool, remark: remarks.Remark
) -> Talk:
    words, mood = remarks.on_result(sitting) if awaited.step == "over" else remark
    if covered and awaited.seat is not None:
        name = sitting.game.players[awaited.seat]
        passing = f"Pass the device to {f'“{name}”' if pronoun(name) else name}. No peeking!"
        return Talk(sentences(words, passing), mood)
    thinking = awaited.step in ("coach", "computer") and mood == "calm"
    return Talk(
        f"{words} {remarks.prompt(sitting, awaited, viewer)}".strip(),
        "thinking" if thinking else mood,
    )


def pace_of(sitting: Sitting, awaited: Awaited) -> Pace | None:
    if sitting.computers_to_discard and not sitting.pause:
        return "discard"
    if awaited.step == "computer":
        return "cut" if sitting.game.phase is Phase.CUT else "play"
    return "pile" if awaited.step == "pile" else None


def _situation(narrator: Narrator) -> str:
    if not narrator.game.deals:
        return ""
    deal = narrator.game.deals[-1]
    parts = [
        f"{narrator.standing()}. {narrator.viewer.who(deal.dealer).whose} crib.",
        f"The starter is the {deal.starter.name}." if deal.starter else "",
        f"The count is {deal.count}, after {named(deal.pile)}." if deal.pile else "",
        narrator.holding(deal.held[narrator.viewer.seat]),
    ]
    return " ".join(filter(None, parts))


def _cue(sitting: Sitting, awaited: Awaited, covered: bool, talk: Talk, legal: Hand) -> str:
    if awaited.step == "computer" and sitting.game.phase is not Phase.CUT:
        return ""
    if sitting.is_shared:
        offered = awaited.step == "coach" and not covered
        return "The coach offers that move back." if offered else talk.text
    return f"{talk.text} You can play {named(legal, 'or')}." if legal else talk.text


def last_move(sitting: Sitting, awaited: Awaited, viewer: Viewer) -> News:
    """In words, told afresh from the actions that it took."""
    game, news = sitting.game, News()
    since = max(len(game.actions) - sitting.taken, 0)
    narrator = Narrator(game.replayed(since), viewer)
    for seat in sitting.laid:
        cards = game.deals[-1].laid_away[seat]
        news.lines.append(narrator.deed(Discard(seat, cards) if cards else TakeBack(seat)))
    for action in game.actions[since:]:
        due = narrator.game.due
        if isinstance(action, Claim) and action.points is None:
            news.lines.append(narrator.turned_up())
        said, scored, events = narrator.tell(action)
        news.caption += [*said, *scored] if isinstance(action, Go) else scored
        news.lines += [*said, *scored]
        if events:
            news.lines.append(f"{narrator.standing()}.")
            news.remark = remarks.on_score(sitting, events)
        if due and sitting.called is not None:
            news.remark = remarks.on_muggins(due.count, sitting.stated, sitting.called)
    if sitting.note:
        news.lines.append(_NOTES[sitting.note])
    if awaited.step in ("claim", "challenge") or (
        viewer.you is not None and awaited.step == "computer"
    ):
        news.lines.append(narrator.turned_up())
    if awaited.step == "challenge" and game.due:
        # Only the claimant knows whether a card left in hand would fit.
        who, is_last = (
            viewer.who(game.due.seat),
            any(it.kind == "go" for it in game.due.count.items),
        )
        calls = f"call{who.verb_ending} {sitting.stated or 'nothing'}"
        news.caption = [
            f"{who.does('end')} the count, and {calls}." if is_last else f"{who.subject} {calls}."
        ]
        news.lines += news.caption
    elif awaited.step == "over":  # the result says how the game was won
        news.caption = Narrator(game.replayed(-1), viewer).tell(game.actions[-1]).scored
    elif game.phase is Phase.DISCARD and len(game.deals) == 1:
        news.caption = list(map(narrator.score, game.events))
    news.lines = list(filter(None, news.lines))
    return news
