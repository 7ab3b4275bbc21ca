"""A class's tournaments, their rounds and their results."""

import json
import secrets
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from cribbage.classroom.codes import new_id
from cribbage.classroom.pupils import Pupils
from cribbage.classroom.tournament.pairing import Pair
from cribbage.classroom.tournament.standings import Outcome, Ranked, standings
from cribbage.errors import IllegalError
from cribbage.storage import Database
from cribbage.support import checks
from cribbage.together.store import SharedTables
from cribbage.together.table import COMPUTER, LEAST_SPREAD, Chair, SharedTable
from cribbage.together.terms import Terms

MOST_PLAYERS = 120
"""In one round."""


@dataclass(frozen=True)
class Plan:
    terms: Terms = field(default_factory=lambda: Terms(stakes="tournament", help="none"))
    same_deals: bool = False
    real_boards: bool = False

    def __post_init__(self) -> None:
        if self.terms.rules.seats != 2 or self.terms.best_of != 1:
            raise IllegalError("A round is one game, for two players.")
        object.__setattr__(self, "same_deals", self.same_deals and not self.real_boards)


class Pairing(NamedTuple):
    id: str
    round: int
    board: int
    first: str
    second: str | None
    scores: tuple[int, int] | None
    is_settled: bool
    """It may be so with no `scores`, if the game does not count."""
    choices: list[tuple[int, float]] | None

    @property
    def pupils(self) -> list[str]:
        return [self.first, *filter(None, [self.second])]


class Tournament(NamedTuple):
    id: str
    plan: Plan
    created: float
    ended: bool
    pairings: list[Pairing]

    @property
    def round(self) -> int:
        return max((each.round for each in self.pairings), default=0)

    @property
    def current(self) -> list[Pairing]:
        latest = self.round
        return [each for each in self.pairings if each.round == latest]


class Tournaments:
    def __init__(self, database: Database, pupils: Pupils) -> None:
        self._database, self._pupils = database, pupils
        self.tables = SharedTables(database)

    def dates(self) -> dict[str, float]:
        """When each began, by its id, newest first."""
        return dict(
            map(
                tuple,
                self._database.query("SELECT id, created FROM tournaments ORDER BY rowid DESC"),
            )
        )

    def find(self, tournament_id: str = "") -> Tournament | None:
        """That one, or else the latest."""
        sql = "SELECT * FROM tournaments ORDER BY id = ? DESC, rowid DESC LIMIT 1"
        for row in self._database.query(sql, [tournament_id]):
            plan = json.loads(row["plan"])
            plan = Plan(**plan | {"terms": Terms(**plan["terms"])})
            return Tournament(
                row["id"], plan, row["created"], bool(row["ended"]), self._pairings(row["id"])
            )
        return None

    def running(self) -> Tournament | None:
        latest = self.find()
        return latest if latest and not latest.ended else None

    def standings(self, tournament: Tournament) -> list[Ranked]:
        outcomes, entered = [], {pupil for each in tournament.pairings for pupil in each.pupils}
        for each in tournament.pairings:
            for seat, pupil in enumerate(each.pupils) if each.scores else ():
                assert each.scores is not None
                scores = each.scores[seat], each.scores[1 - seat]
                outcomes.append(
                    Outcome(pupil, scores, *(each.choices[seat] if each.choices else ()))
                )
        names = {pupil.id: pupil.nickname for pupil in self._pupils.all() if pupil.id in entered}
        return standings(outcomes, names, tournament.plan.terms.rules)

    def start_round(self, number: int, pairs: Sequence[Pair], plan: Plan) -> None:
        """Round 1 begins a tournament, to this plan. A round that has begun gains these pairs."""

        def start(_: object) -> None:
            tournament = self.running() or self._begin(plan)
            playing = tournament.current if number == tournament.round else []
            if not playing and number != tournament.round + 1:
                raise IllegalError("That round has been paired already.")
            if not playing and not all(each.is_settled for each in tournament.current):
                raise IllegalError("Some tables have no result yet. Give them one first.")
            self._check_players([*((each.first, each.second) for each in playing), *pairs], pairs)
            seed, same_deals = self._deals(tournament)
            for board, pair in enumerate(pairs, len(playing) + 1):
                self._seat(tournament, number, board, pair, seed, same_deals)

        if not pairs:
            raise IllegalError("There is nobody to pair.")
        self._database.write(start)

    def cancel_round(self, number: int) -> None:
        def cancel(_: object) -> None:
            if (tournament := self.running()) and tournament.round == number:
                self._delete(tournament, tournament.current)

        self._database.write(cancel)

    def end(self) -> None:
        def end(_: object) -> None:
            for each in tournament.current if (tournament := self.running()) else ():
                if not each.is_settled:
                    self.set_result(each.id, None)
            self._database.execute(
                "UPDATE tournaments SET ended = ? WHERE ended IS NULL", [time.time()]
            )

        self._database.write(end)

    def delete(self, tournament_id: str) -> None:
        if (tournament := self.find(tournament_id)) and tournament.id == tournament_id:
            self._database.write(lambda _: self._delete(tournament, tournament.pairings))

    def type_result(self, pairing_id: str, winner: int, losers_score: int) -> None:
        rows = self._database.query("SELECT tournament FROM pairings WHERE id = ?", [pairing_id])
        if not rows or not (tournament := self.find(rows[0][0])):
            raise IllegalError("That round has been cancelled.")
        target = tournament.plan.terms.target
        checks.whole_number("winner", winner, 0, 1)
        checks.whole_number("The loser’s score", losers_score, 0, target - 1)
        self.set_result(pairing_id, [target if seat == winner else losers_score for seat in (0, 1)])

    def set_result(self, pairing_id: str, scores: Sequence[int] | None) -> None:
        """In place of the table's own, and stopping its game. With None the game does not count."""

        def stop(table: SharedTable) -> None:
            table.stopped |= not table.is_over

        def write(_: object) -> None:
            sql = "UPDATE pairings SET typed = ? WHERE id = ?"
            self._database.execute(sql, [json.dumps(scores or []), pairing_id])
            if self.tables.find(pairing_id):
                self.tables.change(pairing_id, stop)

        self._database.write(write)

    def judge_one_game(self) -> None:
        """Where the deals were the same. It takes a while, so it is done a game at a time."""
        tournament = self.find()
        for each in tournament.pairings if tournament and tournament.plan.same_deals else ():
            if each.scores and each.choices is None and (table := self.tables.find(each.id)):
                from cribbage.ratings.losses import losses

                seats = (
                    [loss.points for loss in losses(table.playing.game, seat)]
                    for seat in table.people
                )
                choices = json.dumps([(len(lost), sum(lost)) for lost in seats])
                self._database.execute(
                    "UPDATE pairings SET choices = ? WHERE id = ?", [choices, each.id]
                )
                return

    def rename(self, pupil_id: str, nickname: str) -> None:
        def rename(table: SharedTable) -> None:
            if (seat := table.seat_of(pupil_id)) is not None:
                table.reseat(seat, Chair(pupil_id, nickname))

        for table_id in self.tables.seated_at(pupil_id):
            self.tables.change(table_id, rename)

    def forget(self, pupil_id: str) -> None:
        """A record names both players, so their games go. Their opponents keep the results."""
        results = self.tables.final_scores()
        for table_id in self.tables.seated_at(pupil_id):
            sql = "UPDATE pairings SET typed = ifnull(typed, ?) WHERE id = ?"
            self._database.execute(sql, [json.dumps(results.get(table_id) or []), table_id])
            self.tables.remove(table_id)

    def _pairings(self, tournament_id: str) -> list[Pairing]:
        sql = "SELECT * FROM pairings WHERE tournament = ? ORDER BY round, board"
        played, found = self.tables.final_scores(), []
        for row in self._database.query(sql, [tournament_id]):
            scores = json.loads(row["typed"]) if row["typed"] else played.get(row["id"])
            known = (row[name] for name in Pairing._fields[:5])
            is_settled = bool(row["typed"]) or row["id"] in played
            result = (
                tuple(scores) if scores else None,
                is_settled,
                json.loads(row["choices"] or "null"),
            )
            found.append(Pairing._make([*known, *result]))
        return found

    def _begin(self, plan: Plan) -> Tournament:
        begun = Tournament(new_id(), plan, time.time(), False, [])
        row = [begun.id, json.dumps(asdict(plan)), begun.created]
        self._database.execute("INSERT INTO tournaments VALUES (?, ?, ?, NULL)", row)
        return begun

    def _check_players(self, whole_round: Sequence[Pair], new: Sequence[Pair]) -> None:
        players = [pupil for pair in whole_round for pupil in pair if pupil is not None]
        if len(players) > MOST_PLAYERS:
            raise IllegalError(f"A round has at most {MOST_PLAYERS} players.")
        for pupil in (pupil for pair in new for pupil in pair if pupil is not None):
            if (found := self._pupils.find(pupil)) is None:
                raise IllegalError("One of those pupils is no longer in the class.")
            if players.count(pupil) > 1:
                raise IllegalError(f"{found.nickname} has a game in this round already.")

    def _deals(self, tournament: Tournament) -> tuple[int | None, str | None]:
        """Latecomers get the round's cards too, unless its reviews have been opened."""
        if not tournament.plan.same_deals:
            return None, None
        going = (self.tables.find(each.id) for each in tournament.current if not each.is_settled)
        table = next(filter(None, going), None)
        return (table.seed, table.same_deals) if table else (secrets.randbits(128), new_id())

    def _seat(
        self,
        tournament: Tournament,
        number: int,
        board: int,
        pair: Pair,
        seed: int | None,
        same_deals: str | None,
    ) -> None:
        plan, id = tournament.plan, new_id()
        is_bye = plan.real_boards and pair[1] is None
        typed = (
            json.dumps([plan.terms.target, plan.terms.target - LEAST_SPREAD]) if is_bye else None
        )
        row = [id, tournament.id, number, board, *pair, typed]
        self._database.execute("INSERT INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?, NULL)", row)
        if not plan.real_boards:
            pupils = (self._pupils.find(each or "") for each in pair)
            chairs = [Chair(it.id, it.nickname) if it else Chair(COMPUTER) for it in pupils]
            table = SharedTable(id, plan.terms, chairs, seed, same_deals)
            table.begin()
            self.tables.add(table)

    def _delete(self, tournament: Tournament, pairings: Sequence[Pairing]) -> None:
        for each in pairings:
            self._database.execute("DELETE FROM pairings WHERE id = ?", [each.id])
            self.tables.remove(each.id)
        if len(pairings) == len(tournament.pairings):
            self._database.execute("DELETE FROM tournaments WHERE id = ?", [tournament.id])
