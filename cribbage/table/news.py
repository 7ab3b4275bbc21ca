"""The last move in words, told afresh from the actions that it took."""

from dataclasses import dataclass, field

from cribbage.actions import Claim, Discard, Go, Phase, TakeBack
from cribbage.scene import Narrator, Viewer
from cribbage.table import remarks
from cribbage.table.sitting import Awaited, Sitting

_NOTES = {
    "taken-back": "The move is taken back.",
    "new-count": "The count starts again from nothing.",
}


@dataclass
class News:
    lines: list[str] = field(default_factory=list)
    """Everything that the move did, for a screen reader."""
    caption: list[str] = field(default_factory=list)
    """What it scored."""
    remark: remarks.Remark = ("", "calm")


def last_move(sitting: Sitting, awaited: Awaited, viewer: Viewer) -> News:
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
    if awaited.step in ("claim", "challenge"):
        news.lines.append(narrator.turned_up())
    if awaited.step == "challenge" and game.due:
        # Only the claimant knows whether a card left in hand would fit.
        ended = " ends the count, and" * any(item.kind == "go" for item in game.due.count.items)
        name = game.players[game.due.seat]
        news.caption = [f"{name}{ended} calls {sitting.stated or 'nothing'}."]
        news.lines += news.caption
    elif awaited.step == "over":  # the result says how the game was won
        news.caption = Narrator(game.replayed(-1), viewer).tell(game.actions[-1]).scored
    elif game.phase is Phase.DISCARD and len(game.deals) == 1:
        news.caption = list(map(narrator.score, game.events))
    news.lines = list(filter(None, news.lines))
    return news
