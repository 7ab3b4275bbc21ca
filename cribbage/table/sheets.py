"""Score sheets: every point of the deal, and how a game came out."""

from typing import Any

from cribbage.actions import Event
from cribbage.cards import codes
from cribbage.engine import Game
from cribbage.engine.names import as_stated, does, side_called
from cribbage.table import narration
from cribbage.table.sitting import Sitting

Json = dict[str, Any]

_COLUMNS = {
    "Pegging": ("play", "go", "heels"),
    "Hands": ("hand",),
    "Cribs": ("crib",),
    "Other": ("head-start", "muggins", "overcount"),
}


def deal_sheet(game: Game) -> list[Json]:
    return [_entry(game, event) for event in game.events if event.deal == len(game.deals) - 1]


def _entry(game: Game, event: Event) -> Json:
    own_count = event.count if event.source in ("play", "go", "hand", "crib") else None
    items = own_count.items if own_count else ()
    lines = own_count.lines if own_count else ()
    notes = []
    if own_count and event.worth < own_count.total:
        said = event.worth if event.claim is None else as_stated(event.claim, own_count)
        notes.append(f"{said} claimed of {own_count.total}")
    if event.points < event.worth:
        notes.append(f"only {event.points} needed for game")
    return {
        "name": game.players[event.seat],
        "lane": game.rules.side_of(event.seat),
        "reason": narration.reason(game, event),
        "note": "; ".join(notes),
        "points": event.points,
        "items": [
            {"cards": codes(item.cards), "spoken": line}
            for item, line in zip(items, lines, strict=True)
        ],
    }


def result_sheet(sitting: Sitting) -> Json:
    game, rules = sitting.game, sitting.game.rules

    def points(side: int, sources: tuple[str, ...]) -> int:
        events = (event for event in game.events if rules.side_of(event.seat) == side)
        return sum(event.points for event in events if event.source in sources)

    won = any(rules.side_of(seat) == game.winner for seat in sitting.people)
    return {
        "title": narration.outcome(game) + "!" * won,
        "won": won,
        "note": _worth(sitting),
        "columns": [*_COLUMNS, "Total"],
        "rows": [
            [*(points(side, sources) for sources in _COLUMNS.values()), game.scores[side]]
            for side in range(rules.sides)
        ],
    }


def _worth(sitting: Sitting) -> str:
    game = sitting.game
    assert game.winner is not None
    sentences = [f"That counts as {game.games_won} games."] if game.games_won > 1 else []
    games = narration.standing(game, sitting.games)
    if sitting.match_goes_on:
        sentences.append(f"Best of {sitting.best_of}: {games}.")
    elif sitting.best_of > 1:
        winner = side_called(game, game.winner)
        sentences.append(f"{does(winner, 'take')} the match: {games}.")
    return " ".join(sentences)
