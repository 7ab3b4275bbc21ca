"""Saved games, and the table's settings.

A slot is a place at which one game after another is played.
"""

from __future__ import annotations

import json
import sqlite3
import time
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from cribbage.actions import stated_points
from cribbage.engine import Game
from cribbage.errors import MalformedError, quoted
from cribbage.record import parse_record, record_text
from cribbage.storage.counted import COUNTS, FROM_POSITION
from cribbage.storage.database import Database
from cribbage.storage.profile import Profile

MAIN_SLOT = "main"
MIXED = "mixed"
"""In place of a level, when it was changed during the game."""
SHARED = "shared"
"""In place of a level, when several people played."""
OWN_PLAYER = "your own player"
"""In place of a level, when the opponent was the person's own program."""
FRIEND = "friend"
"""In place of a level, when the other people played on devices of their own."""
POSITIONS_KEPT = 20
PLAYED = (
    f"SELECT id, record, seat, finished, level FROM games WHERE profile = :profile AND {COUNTS}"
)
"""For a query that sets these games beside others."""


@dataclass(frozen=True)
class SavedGame:
    profile: str
    id: str
    slot: str
    updated: float
    finished: float | None
    variant: str
    target: int
    level: str
    people: tuple[int, ...]
    """The seats that people sat in."""
    seat: int
    """The first of those, whose side the scores are told from."""
    my_score: int
    their_score: int
    """The best of the other sides' scores."""
    won: bool
    games_won: int
    hints: int
    take_backs: int
    deals: int
    state: str
    """What the table needs besides the record, as JSON. It holds the seed: never show it."""
    record: str

    def game(self) -> Game:
        return parse_record(self.record)


_SELECT = f"SELECT {', '.join(field.name for field in fields(SavedGame))} FROM games"


def _saved(row: sqlite3.Row | Mapping[str, Any]) -> SavedGame:
    values = {field.name: row[field.name] for field in fields(SavedGame)}
    values.update(people=tuple(json.loads(row["people"])), won=bool(row["won"]))
    return SavedGame(**values)


class GameStore:
    """One profile's games."""

    def __init__(self, profile: Profile) -> None:
        self._database = profile.database
        self._profile = profile.id

    def get(self, game_id: str) -> SavedGame:
        found = self._select("id = ?", game_id)
        if not found:
            raise MalformedError(f"There is no saved game {quoted(game_id)}.")
        return found[0]

    def latest(self, slot: str) -> SavedGame | None:
        """The game last saved in the slot on this machine or, failing that, anywhere."""
        last_here = "id = (SELECT game FROM slots WHERE profile = ? AND slot = ?)"
        found = self._select(last_here, self._profile, slot) or self._select(
            "slot = ? ORDER BY updated DESC LIMIT 1", slot
        )
        return found[0] if found else None

    def unfinished(self, slot: str) -> list[SavedGame]:
        """Newest first."""
        # The + steers SQLite to the index that finds these few among thousands of games.
        return self._select("finished IS NULL AND +slot = ? ORDER BY +updated DESC", slot)

    def arrivals(self, slot: str) -> list[SavedGame]:
        """The games that could be resumed, and were not here when the slot was last saved."""
        rows = self._database.query(
            "SELECT known FROM slots WHERE profile = ? AND slot = ?", (self._profile, slot)
        )
        if not rows:
            return self.unfinished(slot)
        known = json.loads(rows[0]["known"])
        return [saved for saved in self._resumable(slot) if saved.id not in known]

    def finished(self, limit: int = 20, offset: int = 0) -> list[SavedGame]:
        """Finished games, newest first."""
        return self._select(
            "finished IS NOT NULL ORDER BY finished DESC LIMIT ? OFFSET ?", limit, offset
        )

    def save(
        self,
        game: Game,
        *,
        level: str,
        people: Sequence[int] = (0,),
        game_id: str | None = None,
        slot: str = "",
        hints: int = 0,
        take_backs: int = 0,
        state: str = "{}",
        replaces: str | None = None,
    ) -> SavedGame:
        """Keep a game. The one that it `replaces` is dropped, unless that was finished."""
        row = _summary(game, people[0]) | {
            "profile": self._profile,
            "id": game_id or uuid.uuid4().hex,
            "slot": slot,
            "level": level,
            "people": json.dumps(list(people)),
            "hints": hints,
            "take_backs": take_backs,
            "state": state,
            "record": record_text(game),
        }

        def write(connection: sqlite3.Connection) -> SavedGame:
            now = time.time()
            ended = [saved.finished for saved in self._select("id = ?", row["id"])]
            finished = None if game.winner is None else next(filter(None, ended), now)
            row.update(updated=now, finished=finished)
            if replaces:
                self.drop(replaces)
            names = ", ".join(row)
            places = ", ".join(f":{name}" for name in row)
            connection.execute(f"INSERT OR REPLACE INTO games ({names}) VALUES ({places})", row)
            known = json.dumps([saved.id for saved in self._resumable(slot)])
            connection.execute(
                "INSERT OR REPLACE INTO slots VALUES (?, ?, ?, ?)",
                (self._profile, slot, row["id"], known),
            )
            if level == FROM_POSITION and not ended:
                self._make_room_for(str(row["id"]), slot)
            return _saved(row)

        return self._database.write(write)

    def drop(self, game_id: str) -> None:
        """Forget a game, unless it was finished."""
        self._database.execute(
            "DELETE FROM games WHERE profile = ? AND id = ? AND finished IS NULL",
            (self._profile, game_id),
        )

    def totals(self, seats_marked: Mapping[str, int | None]) -> list[sqlite3.Row]:
        """Sums over finished games, but for a guest's: a row for each kind and level."""
        return self._database.query(
            f"""
            SELECT variant, target, level, count(*) AS played, sum(won) AS won,
                sum(won AND games_won > 1) AS skunks, sum(NOT won AND games_won > 1) AS skunked,
                sum(hints + take_backs > 0) AS helped,
                sum(won AND hints + take_backs > 0) AS won_helped,
                sum(deals) AS deals, sum(pegged) AS pegged, max(best_hand) AS best_hand,
                sum(hands) AS hands, sum(hand_points) AS hand_points,
                sum(cribs) AS cribs, sum(crib_points) AS crib_points,
                sum(counts) AS counts, sum(counts_right) AS counts_right
            FROM games WHERE profile = ? AND finished IS NOT NULL AND (level = ? OR NOT EXISTS (
                SELECT 1 FROM json_each(?) WHERE key = games.id AND value IS NOT seat
            )) AND {COUNTS}
            GROUP BY variant, target, level
            """,
            (self._profile, SHARED, json.dumps(seats_marked)),
        )

    def helped_somewhere(self, game_ids: Sequence[str]) -> set[str]:
        """Of these, the games from version 0.1, which counted help but did not say where."""
        rows = self._database.query(
            """SELECT id FROM games WHERE profile = ? AND id IN (SELECT value FROM json_each(?))
                AND hints + take_backs > 0 AND NOT instr(record, char(10) || 'helped = ')""",
            (self._profile, json.dumps(game_ids)),
        )
        return {row["id"] for row in rows}

    def finished_with(self, seed: int) -> list[SavedGame]:
        """The finished games that were dealt from this seed, oldest first."""
        # As text, since SQLite's numbers are too small for one.
        return self._select(
            "finished IS NOT NULL AND instr(state, ?) ORDER BY finished", f'"seed": {seed},'
        )

    def settings(self, slot: str) -> str | None:
        """The JSON last given to `save_settings`."""
        rows = self._database.query(
            "SELECT settings FROM table_settings WHERE profile = ? AND slot = ?",
            (self._profile, slot),
        )
        return str(rows[0]["settings"]) if rows else None

    def save_settings(self, slot: str, settings: str) -> None:
        self._database.execute(
            "INSERT OR REPLACE INTO table_settings VALUES (?, ?, ?, ?)",
            (self._profile, slot, time.time(), settings),
        )

    def _make_room_for(self, game_id: str, slot: str) -> None:
        """A game from a position replaces the last try in its slot, and the longest unplayed."""
        others = self._select("level = ? AND id != ? ORDER BY updated DESC", FROM_POSITION, game_id)
        kept = [saved for saved in others if saved.slot != slot][: POSITIONS_KEPT - 1]
        slots = {slot, *(saved.slot for saved in kept)}
        for saved in (each for each in others if each not in kept):
            sql = "DELETE FROM games WHERE profile = ? AND id = ?"
            self._database.execute(sql, (self._profile, saved.id))
            for table in () if saved.slot in slots else ("slots", "table_settings"):
                sql = f"DELETE FROM {table} WHERE profile = ? AND slot = ?"
                self._database.execute(sql, (self._profile, saved.slot))

    def _resumable(self, slot: str) -> list[SavedGame]:
        """The last finished game is among them, since its match may go on."""
        ended = "slot = ? AND finished IS NOT NULL ORDER BY updated DESC LIMIT 1"
        return self.unfinished(slot) + self._select(ended, slot)

    def _select(self, where: str, *parameters: object) -> list[SavedGame]:
        sql = f"{_SELECT} WHERE profile = ? AND {where}"
        return [_saved(row) for row in self._database.query(sql, (self._profile, *parameters))]


def games_in_slot(database: Database, slot: str) -> list[SavedGame]:
    """Every profile's games in one slot, oldest first."""
    rows = database.query(f"{_SELECT} WHERE slot = ? ORDER BY updated", (slot,))
    return [_saved(row) for row in rows]


def _summary(game: Game, seat: int) -> dict[str, Any]:
    side = game.rules.side_of(seat)
    mine = [event for event in game.events if event.seat == seat]
    hands, cribs = (
        [event.count.total for event in mine if event.source == source and event.count]
        for source in ("hand", "crib")
    )
    claims = [made for deal in game.deals for made in deal.claims if made.due.seat == seat]
    return {
        "variant": game.rules.variant,
        "target": game.rules.target,
        "seat": seat,
        "my_score": game.scores[side],
        "their_score": max(score for other, score in enumerate(game.scores) if other != side),
        "won": game.winner == side,
        # The statistics tell skunks by this, so it is 2 for one in a tournament too.
        "games_won": game.games_won and 1 << game.rules.lines_missed(min(game.scores)),
        "deals": len(game.deals),
        "pegged": sum(event.points for event in mine if event.source in ("play", "go", "heels")),
        "hands": len(hands),
        "hand_points": sum(hands),
        "cribs": len(cribs),
        "crib_points": sum(cribs),
        "best_hand": max(hands + cribs, default=0),
        "counts": len(claims),
        "counts_right": sum(stated_points(m.due, m.claim) == m.due.count.total for m in claims),
    }
