"""The teacher's actions on the Games tab: pairing, results and stalled tables."""

from typing import Literal

from cribbage.classroom.school_class import SchoolClass
from cribbage.classroom.tournament import boards
from cribbage.classroom.tournament.pairing import Pair, paired
from cribbage.classroom.tournament.rounds import MOST_PLAYERS, Plan
from cribbage.errors import IllegalError, MalformedError
from cribbage.pages.page import Page, action, question
from cribbage.support import checks
from cribbage.support.checks import Json
from cribbage.table import menu
from cribbage.together.presses import stand_in
from cribbage.together.terms import Terms


class GamesActions(Page):
    """A part of `TeacherPage`. A request names its round, so a second press pairs no second one."""

    def _class(self, code: str) -> SchoolClass:
        raise NotImplementedError

    @question
    def games(self) -> list[menu.GameKind]:
        return [game for game in menu.games() if game.seats == 2]

    @action
    def pair(
        self,
        class_code: str,
        round: int,
        how: Literal["random", "skill"],
        players: list[str],
        plan: Json,
    ) -> None:
        if len(players) > MOST_PLAYERS:
            raise IllegalError(f"A round has at most {MOST_PLAYERS} players.")
        group = self._class(class_code)
        running = group.tournaments.running()
        earlier = [(each.first, each.second) for each in running.pairings] if running else []
        order = boards.in_order(group, set(players), by_skill=how == "skill")
        group.tournaments.start_round(round, paired(order, earlier), _plan(plan))

    @action
    def pair_by_hand(self, class_code: str, round: int, pairs: list[list[str]], plan: Json) -> None:
        if not all(len(pair) in (1, 2) for pair in pairs):
            raise MalformedError("A table has two pupils, or one.")
        chosen: list[Pair] = [(pair[0], pair[1] if pair[1:] else None) for pair in pairs]
        self._class(class_code).tournaments.start_round(round, chosen, _plan(plan))

    @action
    def type_result(
        self, class_code: str, game: str, winner: int | None, losers_score: int
    ) -> None:
        if winner is None:
            raise MalformedError("Choose the winner.")
        self._class(class_code).tournaments.type_result(game, winner, losers_score)

    @action
    def leave_uncounted(self, class_code: str, game: str) -> None:
        self._class(class_code).tournaments.set_result(game, None)

    @action
    def stand_in(self, class_code: str, game: str, seat: int) -> None:
        self._class(class_code).tournaments.tables.change(game, lambda table: stand_in(table, seat))

    @action
    def cancel_round(self, class_code: str, round: int) -> None:
        self._class(class_code).tournaments.cancel_round(round)

    @action
    def end_tournament(self, class_code: str) -> None:
        self._class(class_code).tournaments.end()

    @action
    def delete_tournament(self, class_code: str, tournament: str) -> None:
        self._class(class_code).tournaments.delete(tournament)


def _plan(given: Json) -> Plan:
    flags = (checks.flag(name, given.get(name, False)) for name in ("same_deals", "real_boards"))
    return Plan(Terms.read(checks.required(given, "terms", dict)), *flags)
