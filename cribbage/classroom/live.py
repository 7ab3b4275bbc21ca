"""A class's live activities: the one running, its answers, and the hands pooled for it.

An activity's solution is worked out only when the teacher reveals it. Until then there is
nothing in the database, or in any pupil's kernel, to leak.
"""

import json
import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from cribbage.classroom.codes import new_id
from cribbage.errors import IllegalError
from cribbage.scoring import BEST_HAND
from cribbage.storage import Database
from cribbage.support.checks import Json

ASKING, SHOWING, REVEALED = "asking", "showing", "revealed"

_FORGOTTEN_SECONDS = 6 * 3600


class Activity(NamedTuple):
    id: str
    kind: str
    question: Json
    stage: str
    solution: Json | None
    created: float


class Live:
    def __init__(self, database: Database) -> None:
        self._database = database

    def running(self) -> Activity | None:
        return next(iter(self._where("ended IS NULL")), None)

    def all(self) -> list[Activity]:
        return self._where("true")

    def start(self, kind: str, question: Json) -> None:
        def replace(_: object) -> None:
            self.end()
            self._database.execute(
                "INSERT INTO activities (id, kind, question, stage, created) VALUES (?,?,?,?,?)",
                [new_id(), kind, json.dumps(question), ASKING, time.time()],
            )

        self._database.write(replace)

    def show(self, activity: Activity) -> None:
        self._database.execute(
            "UPDATE activities SET stage = ? WHERE id = ? AND stage = ?",
            [SHOWING, activity.id, ASKING],
        )

    def reveal(self, activity: Activity, solution: Json) -> None:
        self._database.execute(
            "UPDATE activities SET stage = ?, solution = ? WHERE id = ?",
            [REVEALED, json.dumps(solution), activity.id],
        )

    def end(self) -> None:
        self._database.execute("UPDATE activities SET ended = ? WHERE ended IS NULL", [time.time()])

    def end_if_forgotten(self) -> None:
        """So that last week's activity does not greet this week's class."""
        running = self.running()
        if running and time.time() - running.created > _FORGOTTEN_SECONDS:
            self.end()

    def last_busy(self) -> float:
        """When an activity last had the pupils' screens."""
        latest = "SELECT max(ifnull(ended, ?)) FROM activities"
        return self._database.query(latest, [time.time()])[0][0] or 0

    def while_running(self, activity_id: str, work: Callable[[Activity], object]) -> None:
        """Do `work` in one transaction, unless the click was meant for an earlier activity."""
        self._database.write(lambda _: work(self.still_running(activity_id)))

    def still_running(self, activity_id: str) -> Activity:
        activity = self.running()
        if activity is None or activity.id != activity_id:
            raise IllegalError("That activity has ended.")
        return activity

    def store_answer(self, activity: Activity, pupil_id: str, answer: str) -> None:
        self._database.execute(
            "INSERT OR REPLACE INTO activity_answers VALUES (?, ?, ?)",
            [activity.id, pupil_id, answer],
        )

    def answers(self, activity: Activity) -> dict[str, str]:
        """Each pupil's answer, by their id."""
        rows = self._database.query(
            "SELECT pupil, answer FROM activity_answers WHERE activity = ?", [activity.id]
        )
        return dict(map(tuple, rows))

    def pool(self, activity: Activity, pupil_id: str, scores: Counter[int]) -> None:
        for score, hands in scores.items():
            self._database.execute(
                "INSERT INTO pooled_hands VALUES (?, ?, ?, ?) ON CONFLICT (activity, pupil, score)"
                " DO UPDATE SET hands = hands + excluded.hands",
                [activity.id, pupil_id, score, hands],
            )

    def pooled(self, activity: Activity, pupil_id: str | None = None) -> list[int]:
        """How many hands made each score: one pupil's, or the whole class's."""
        rows = self._database.query(
            "SELECT score, sum(hands) FROM pooled_hands"
            " WHERE activity = ?1 AND (?2 IS NULL OR pupil = ?2) GROUP BY score",
            [activity.id, pupil_id],
        )
        hands = dict(map(tuple, rows))
        return [hands.get(score, 0) for score in range(BEST_HAND + 1)]

    def _where(self, condition: str) -> list[Activity]:
        rows = self._database.query(
            "SELECT id, kind, question, stage, solution, created FROM activities"
            f" WHERE {condition} ORDER BY created"
        )
        return [
            Activity(id_, kind, json.loads(question), stage, json.loads(solution or "null"), made)
            for id_, kind, question, stage, solution, made in rows
        ]
