"""Shared tables in a database, and who has been seen at each."""

import json
import time
from collections.abc import Callable
from dataclasses import asdict
from sqlite3 import Row

from cribbage.errors import IllegalError
from cribbage.record import record_text
from cribbage.record.reader import parse_whole_record
from cribbage.storage import Database
from cribbage.table.sitting import Sitting
from cribbage.together.table import Chair, Said, SharedTable, Unfiled
from cribbage.together.terms import Terms

SEEN_EVERY_SECONDS = 6
AWAY_AFTER_SECONDS = 15
_IN_STATE = ("seed", "has_rematches", "ready", "offers", "resigned", "stopped", "said", "unfiled")


class SharedTables:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._read: dict[str, SharedTable] = {}
        """Reading a table replays its game, so each is kept until it changes."""

    def version(self, table_id: str) -> int | None:
        rows = self._database.query("SELECT version FROM shared_tables WHERE id = ?", [table_id])
        return rows[0][0] if rows else None

    def find(self, table_id: str) -> SharedTable | None:
        """To look at. Only `change` may alter one."""
        known = self._read.get(table_id)
        if known is None or known.version != self.version(table_id):
            self._read.pop(table_id, None)
            if known := self._load(table_id):
                self._read[table_id] = known
        return known

    def all(self) -> list[SharedTable]:
        """Newest first."""
        rows = self._database.query("SELECT id FROM shared_tables ORDER BY rowid DESC")
        return list(filter(None, (self.find(row["id"]) for row in rows)))

    def chairs(self) -> dict[str, list[Chair]]:
        """By table, newest first, without replaying any game."""
        rows = self._database.query("SELECT id, chairs FROM shared_tables ORDER BY rowid DESC")
        return {row["id"]: _chairs(row) for row in rows}

    def seated_at(self, who: str) -> list[str]:
        """The tables at which this person has sat down, newest first."""
        tables = self.chairs().items()
        return [id for id, chairs in tables if any(it.who == who and it.name for it in chairs)]

    def final_scores(self) -> dict[str, list[int] | None]:
        """By table, for those that are over."""
        rows = self._database.query("SELECT id, final_scores FROM shared_tables WHERE is_over")
        return {row["id"]: json.loads(row["final_scores"]) for row in rows}

    def still_going(self, same_deals: str | None) -> list[str]:
        """The tables that have yet to finish with these cards."""
        sql = "SELECT id FROM shared_tables WHERE same_deals = ? AND NOT is_over"
        return [row["id"] for row in self._database.query(sql, [same_deals])]

    def add(self, table: SharedTable) -> None:
        row = _row(table)
        places = ", ".join(f":{name}" for name in row)
        self._database.execute(
            f"INSERT INTO shared_tables ({', '.join(row)}) VALUES ({places})", row
        )

    def change(self, table_id: str, work: Callable[[SharedTable], object]) -> None:
        """`work` may take time, so no lock is held: if the table has moved on, it is run again."""
        while True:
            if (table := self._load(table_id)) is None:
                raise IllegalError("That table has been closed.")
            before = _row(table)
            work(table)
            if (row := _row(table)) == before:
                return
            row["version"] = table.version = table.version + 1
            columns = ", ".join(f"{name} = :{name}" for name in row)
            sql = f"UPDATE shared_tables SET {columns} WHERE id = :id AND version = :version - 1"
            if self._database.execute(sql, row):
                self._read[table_id] = table
                return

    def remove(self, table_id: str) -> None:
        self._database.execute("DELETE FROM shared_tables WHERE id = ?", [table_id])

    def mark_seen(self, table_id: str, who: str) -> None:
        self._database.execute(
            "INSERT OR REPLACE INTO shared_table_visits"
            " SELECT id, ?, ? FROM shared_tables WHERE id = ?",
            [who, time.time(), table_id],
        )

    def away(self, table: SharedTable) -> list[int]:
        """The seats of the people whose page has not been heard from."""
        rows = self._database.query(
            "SELECT who FROM shared_table_visits WHERE shared_table = ? AND seen > ?",
            [table.id, time.time() - AWAY_AFTER_SECONDS],
        )
        here = {row["who"] for row in rows}
        return [seat for seat in table.people if table.chairs[seat].who not in here]

    def _load(self, table_id: str) -> SharedTable | None:
        for row in self._database.query("SELECT * FROM shared_tables WHERE id = ?", [table_id]):
            state = json.loads(row["state"])
            state |= {name: row[name] for name in ("id", "version", "moved", "same_deals")}
            state |= {"terms": Terms(**state["terms"]), "chairs": _chairs(row)}
            state["said"] = state["said"] and Said(*state["said"])
            state["unfiled"] = [Unfiled(*each) for each in state["unfiled"]]
            if row["sitting"]:
                game = parse_whole_record(row["record"])
                state["sitting"] = Sitting(game, **json.loads(row["sitting"]))
            return SharedTable(**state)
        return None


def _chairs(row: Row) -> list[Chair]:
    return [Chair(*each) for each in json.loads(row["chairs"])]


def _row(table: SharedTable) -> dict[str, object]:
    state = {name: getattr(table, name) for name in _IN_STATE} | {"terms": asdict(table.terms)}
    return {
        name: getattr(table, name) for name in ("id", "version", "moved", "same_deals", "is_over")
    } | {
        "final_scores": json.dumps(table.final_scores()),
        "chairs": json.dumps(table.chairs),
        "state": json.dumps(state),
        "sitting": table.sitting and table.sitting.state(),
        "record": table.sitting and record_text(table.sitting.game),
    }
