"""What the menu's dialogs show. The page asks for it when one is opened."""

from dataclasses import asdict
from sqlite3 import Row
from typing import Any

from cribbage.rules import Rules
from cribbage.storage.games import MIXED, SHARED, GameStore, SavedGame
from cribbage.table import narration, rulebook
from cribbage.table.moves import CHANGEABLE_RULES
from cribbage.table.settings import COMPUTERS, LEVELS, MATCH_LENGTHS, MAX_NAME, TableSettings
from cribbage.table.sitting import Sitting

Json = dict[str, Any]

_ROWS = {level: level.capitalize() for level in LEVELS} | {
    MIXED: "Level changed",
    SHARED: "Shared device, first seat",
}
_MASTER_BY_POINTS = (
    "Master plays for the best chance of winning only in the six-card game. "
    "Here it plays for the most points."
)


def choices(sitting: Sitting, settings: TableSettings) -> Json:
    rules = sitting.game.rules
    return {
        "settings": asdict(settings),
        "nextGameOnly": [
            option
            for option in CHANGEABLE_RULES
            if getattr(settings.rules, option) != getattr(rules, option)
        ],
        "levelInUse": bool(sitting.levels) and sitting.game.winner is None,
        "inProgress": sitting.is_under_way,
        "playing": _game(rules),
        "games": [_game(Rules(kind.variant, target=kind.target)) for kind in rulebook.GAMES],
        "options": rulebook.OPTIONS,
        "computers": COMPUTERS,
        "matchLengths": MATCH_LENGTHS,
        "longestName": MAX_NAME,
    }


def waiting_game(saved: SavedGame) -> Json:
    game = saved.game()
    level = [] if saved.level not in LEVELS else [saved.level.capitalize()]
    place = f"deal {len(game.deals)}" if game.deals else "the next game of a match"
    return {
        "id": saved.id,
        "standing": narration.standing(game),
        "about": " · ".join([rulebook.title_of(game.rules), *level, place]),
    }


def _game(rules: Rules) -> Json:
    from cribbage.analysis.winning import has_winning_chances

    levels = LEVELS if has_winning_chances(rules) else LEVELS | {"master": _MASTER_BY_POINTS}
    return {
        "title": rulebook.title_of(rules),
        "about": rulebook.about(rules),
        "variant": rules.variant,
        "target": rules.target,
        "seats": rules.seats,
        "sides": rules.sides,
        "levels": [
            {"value": level, "label": level.capitalize(), "note": note}
            for level, note in levels.items()
        ],
        "rules": rulebook.page(rules),
    }


def statistics(store: GameStore) -> Json:
    """For each kind of game, a row for each level. Six-card cribbage is always there."""
    games: dict[str, dict[str, Row]] = {rulebook.GAMES[0].title: {}}
    for row in store.totals():
        title = rulebook.title_of(Rules(row["variant"], target=row["target"]))
        games.setdefault(title, {})[row["level"]] = row
    return {
        title: [
            {"level": label} | (_figures(rows[level]) if level in rows else {"played": 0})
            for level, label in _ROWS.items()
            if level in rows or level in LEVELS
        ]
        for title, rows in games.items()
    }


def _figures(row: Row) -> Json:
    def average(points: str, times: str) -> float | None:
        return round(row[points] / row[times], 1) if row[times] else None

    sums = ("played", "won", "skunks", "skunked", "helped", "won_helped", "best_hand")
    return {name: row[name] for name in (*sums, "counts", "counts_right")} | {
        "hand": average("hand_points", "hands"),
        "crib": average("crib_points", "cribs"),
        "pegging": average("pegged", "deals"),
    }
