"""Everything that the page is told. No card is named here until its viewer may see it."""

from typing import Any, NamedTuple

from cribbage.actions import CutForDeal, Phase
from cribbage.cards import codes
from cribbage.engine.names import called, pronoun, whose
from cribbage.table import narration, remarks, sheets, show
from cribbage.table.positions import position
from cribbage.table.rulebook import title_of
from cribbage.table.settings import COMPUTERS, TableSettings
from cribbage.table.sitting import Awaited, Sitting

Json = dict[str, Any]


class Advice(NamedTuple):
    """A hint, as the page shows it."""

    cards: list[str]
    text: str
    details: tuple[str, ...]


def snapshot(
    sitting: Sitting, settings: TableSettings, front: int, face_up: bool, advice: Advice | None
) -> Json:
    """The table from the `front` seat, whose cards are shown only if `face_up`."""
    game, awaited = sitting.game, sitting.awaited(settings)
    covered = awaited.is_private and not face_up
    talk = _talk(sitting, awaited, covered)
    shown = _show(sitting, awaited)
    drawn = _position(sitting, settings, awaited, front, face_up)
    if shown:
        # In five-card cribbage, cards that were never played are picked up for the show.
        drawn["seats"] = [seat | {"cards": []} for seat in drawn["seats"]]
    return {
        "step": "cover" if covered else awaited.step,
        "moves": sitting.moves,
        "deal": len(game.deals),
        "title": _title(sitting, settings),
        "position": drawn,
        "cuts": _cuts(sitting),
        "legal": codes(game.view(front).legal) if face_up and awaited.step == "play" else [],
        "tooHigh": _too_high(sitting, awaited, front) if face_up else [],
        "justScored": _just_scored(sitting, drawn["pile"]),
        "layAway": game.rules.cards_laid_away,
        "offered": sitting.offered if face_up and awaited.step == "coach" else [],
        "canUndo": sitting.can_undo() is not None,
        "shared": sitting.is_shared,
        "challengers": sitting.challengers() if awaited.step == "challenge" else [],
        "show": shown,
        "result": sheets.result_sheet(sitting) if awaited.step == "over" else None,
        "matchGoesOn": sitting.match_goes_on,
        "scores": sheets.deal_sheet(game),
        "caption": sitting.caption,
        "talk": talk,
        "advice": advice._asdict() if advice else None,
        "pace": _pace(sitting, awaited),
        "speed": settings.speed,
        "news": sitting.news,
        "situation": _situation(sitting),
        "cue": _cue(sitting, awaited, covered),
    }


def for_onlooker(state: Json, is_masters_move: bool) -> Json:
    """A snapshot for someone who watches Master play from the front seat, and only presses Next."""
    said = {
        "deal": "Let’s watch Master play Hazel.",
        "cut": "Master cuts.",
        "over": "That is game.",
    }
    state = state | {"canUndo": False, "legal": []}
    if state["pace"] == "cut":
        state["pace"] = "play"  # there is no Undo to wait for
    if state["step"] != "counted":
        state["talk"] = {"text": said.get(state["step"], ""), "mood": "calm"}
    if state["step"] != "over":
        state["cue"] = state["talk"]["text"]
    return state | {"step": "watch", "pace": None} if is_masters_move else state


def _title(sitting: Sitting, settings: TableSettings) -> str:
    """The game, the level unless it is beside Quincy's name, and how a match stands."""
    rules = sitting.game.rules
    parts = [title_of(rules)]
    if rules.seats > max(2, len(sitting.people)):
        parts.append(settings.level.capitalize())
    if sitting.best_of > 1:
        parts.append(f"{'–'.join(map(str, sitting.games))} in a best of {sitting.best_of}")
    return " · ".join(parts)


def _position(
    sitting: Sitting, settings: TableSettings, awaited: Awaited, front: int, face_up: bool
) -> Json:
    game = sitting.game
    drawn = position(game, front, [front] if face_up else [], awaited.step == "pile")
    acting = game.turn if awaited.step in ("computer", "challenge") else awaited.seat
    for seat in drawn["seats"]:
        seat["acting"] = seat["seat"] == acting
        if seat["name"] in COMPUTERS and game.rules.seats == 2:
            seat["level"] = settings.level.capitalize()
    return drawn


def _too_high(sitting: Sitting, awaited: Awaited, seat: int) -> list[str]:
    if sitting.game.phase is not Phase.PLAY or awaited.step == "pile":
        return []
    deal = sitting.game.deals[-1]
    return codes(card for card in deal.held[seat] if card not in deal.playable(seat))


def _just_scored(sitting: Sitting, pile: list[Json]) -> list[str]:
    """The cards on the pile that make what its last card pegged."""
    game = sitting.game
    for event in reversed(game.events):
        if pile and event.source == "play" and event.count and event.deal == len(game.deals) - 1:
            scoring = {card for item in event.count.items for card in codes(item.cards)}
            return sorted(scoring) if pile[-1]["card"] in scoring else []
    return []


def _cuts(sitting: Sitting) -> list[list[str]] | None:
    game = sitting.game
    if game.deals:
        return None
    return [codes(cut.cards) for cut in game.actions if isinstance(cut, CutForDeal)] or None


def _show(sitting: Sitting, awaited: Awaited) -> Json | None:
    game = sitting.game
    if awaited.step == "counted":
        return show.counted(game)
    if awaited.step != "pile" and game.phase is Phase.SHOW and game.due:
        return show.uncounted(game, game.due)
    return None


def _talk(sitting: Sitting, awaited: Awaited, covered: bool) -> Json:
    remark, mood = sitting.remark, sitting.mood
    prompt = remarks.prompt(sitting, awaited)
    if awaited.step == "over":
        remark, mood = remarks.on_result(sitting)
    elif covered and awaited.seat is not None:
        name = sitting.game.players[awaited.seat]
        prompt = f"Pass the device to {f'“{name}”' if pronoun(name) else name}. No peeking!"
    elif awaited.step in ("coach", "computer") and mood == "calm":
        mood = "thinking"
    return {"text": f"{remark} {prompt}".strip(), "mood": mood}


def _pace(sitting: Sitting, awaited: Awaited) -> str | None:
    """The kind of pause after which the page should ask for the next step, if it should."""
    if sitting.computers_to_discard and not sitting.pause:
        return "discard"
    if awaited.step == "pile":
        return "pile"
    if awaited.step == "computer":
        return "cut" if sitting.game.phase is Phase.CUT else "play"
    return None


def _situation(sitting: Sitting) -> str:
    """For someone who cannot see the table and has just come back to it."""
    game = sitting.game
    if not game.deals:
        return ""
    deal = game.deals[-1]
    parts = [
        f"{narration.standing(game)}.",
        f"{whose(called(game)[deal.dealer])} crib.",
        f"The starter is the {deal.starter.name}." if deal.starter else "",
        f"The count is {deal.count}, after {narration.named(deal.pile)}." if deal.pile else "",
        "" if sitting.is_shared else narration.holding(game, 0, deal.held[0]),
    ]
    return " ".join(filter(None, parts))


def _cue(sitting: Sitting, awaited: Awaited, covered: bool) -> str:
    """What a screen reader says after the news. It names no card that others should not hear."""
    game = sitting.game
    if awaited.step == "over":
        result = sheets.result_sheet(sitting)
        return f"{narration.outcome(game)}. {narration.standing(game)}. {result['note']}".strip()
    if awaited.step == "computer" and game.phase is not Phase.CUT:
        return ""
    if awaited.step == "coach" and sitting.is_shared and not covered:
        return "The coach offers that move back."
    cue = str(_talk(sitting, awaited, covered)["text"])
    if awaited.step == "play" and not sitting.is_shared:
        return f"{cue} You can play {narration.named(game.view(0).legal, 'or')}."
    return cue
