"""What the menu's dialogs show. The page asks for it when one is opened."""

from sqlite3 import Row
from typing import NamedTuple

from cribbage.rules import Rules, has_winning_chances
from cribbage.scene import Narrator, Viewer
from cribbage.storage.games import FRIEND, MIXED, OWN_PLAYER, SHARED, SavedGame
from cribbage.table import rulebook
from cribbage.table.moves import CHANGEABLE_RULES
from cribbage.table.settings import LEVELS, MATCH_LENGTHS, MAX_NAME, Arguments, TableSettings
from cribbage.table.sitting import Sitting

_ROWS = {level: level.capitalize() for level in LEVELS} | {
    MIXED: "Level changed",
    OWN_PLAYER: "Your own players",
    FRIEND: "Friends",
    SHARED: "Shared device, first seat",
}
_MASTER_FOR_SKUNKS = "Plays to the score on the board: to win, to skunk and to escape a skunk."
_MASTER_BY_POINTS = (
    "Master plays for the best chance of winning only in the six-card game. "
    "Here it plays for the most points."
)


class Level(NamedTuple):
    value: str
    label: str
    note: str


class GameKind(NamedTuple):
    title: str
    about: str
    variant: str
    target: int
    seats: int
    sides: int
    levels: list[Level]
    rules: list[rulebook.Section]


class Choices(NamedTuple):
    settings: TableSettings
    next_game_only: list[str]
    level_in_use: bool
    in_progress: bool
    playing: GameKind
    games: list[GameKind]
    computers: tuple[str, ...]
    has_levels: bool
    options: tuple[rulebook.Section, ...] = rulebook.OPTIONS
    match_lengths: tuple[int, ...] = MATCH_LENGTHS
    longest_name: int = MAX_NAME


class WaitingGame(NamedTuple):
    id: str
    standing: str
    about: str


Statistics = dict[str, list[dict[str, str | float | None]]]
"""For each kind of game, a row of figures for each level."""


def choices(sitting: Sitting, settings: TableSettings, asked: Arguments) -> Choices:
    rules = sitting.game.rules
    later = [it for it in CHANGEABLE_RULES if getattr(settings.rules, it) != getattr(rules, it)]
    has_levels = asked.opponent is None
    in_use = (
        bool(sitting.levels) and sitting.game.winner is None and has_levels and not asked.position
    )
    return Choices(
        settings,
        later,
        in_use,
        sitting.is_under_way,
        _game(rules),
        games(),
        asked.computers,
        has_levels,
    )


def games() -> list[GameKind]:
    return [_game(Rules(kind.variant, target=kind.target)) for kind in rulebook.GAMES]


def waiting_game(saved: SavedGame) -> WaitingGame:
    game = saved.game()
    level = [] if saved.level not in LEVELS else [saved.level.capitalize()]
    place = f"deal {len(game.deals)}" if game.deals else "the next game of a match"
    about = " · ".join([rulebook.title_of(game.rules), *level, place])
    return WaitingGame(saved.id, Narrator(game, Viewer.of(game)).standing(), about)


def _game(rules: Rules) -> GameKind:
    notes = LEVELS if has_winning_chances(rules) else LEVELS | {"master": _MASTER_BY_POINTS}
    if has_winning_chances(rules) and rules.skunk_lines:
        notes = LEVELS | {"master": _MASTER_FOR_SKUNKS}
    levels = [Level(level, level.capitalize(), note) for level, note in notes.items()]
    about = rulebook.title_of(rules), rulebook.about(rules), rules.variant, rules.target
    return GameKind(*about, rules.seats, rules.sides, levels, rulebook.page(rules))


def statistics(totals: list[Row]) -> Statistics:
    """Six-card cribbage is always there."""
    games: dict[str, dict[str, Row]] = {rulebook.GAMES[0].title: {}}
    for row in totals:
        title = rulebook.title_of(Rules(row["variant"], target=row["target"]))
        games.setdefault(title, {})[row["level"]] = row
    return {
        title: [
            {"level": label, "played": 0, **(_figures(rows[level]) if level in rows else {})}
            for level, label in _ROWS.items()
            if level in rows or level in LEVELS
        ]
        for title, rows in games.items()
    }


def _figures(row: Row) -> dict[str, str | float | None]:
    def average(points: str, times: str) -> float | None:
        return round(row[points] / row[times], 1) if row[times] else None

    sums = ("played", "won", "skunks", "skunked", "helped", "won_helped", "best_hand")
    return {name: row[name] for name in (*sums, "counts", "counts_right")} | {
        "hand": average("hand_points", "hands"),
        "crib": average("crib_points", "cribs"),
        "pegging": average("pegged", "deals"),
    }
