"""A tournament as the teacher, the room and each pupil see it."""

import random
import time
from collections.abc import Collection, Mapping
from typing import NamedTuple

from cribbage.classroom.school_class import SchoolClass
from cribbage.classroom.tournament.rounds import Pairing, Plan, Tournament
from cribbage.classroom.tournament.standings import Ranked
from cribbage.together.seat_view import Watched, watched
from cribbage.together.table import SharedTable
from cribbage.trainer.attempts import skill_summaries
from cribbage.wording import listed

STALLED_SECONDS = 90
SETTLING_SECONDS = 10
"""For pages to come to a new table, before anybody is said to be away."""
_FORGOTTEN_SECONDS = 6 * 3600


class Game(NamedTuple):
    id: str
    round: int
    board: int
    names: tuple[str, str]
    scores: tuple[int, ...] | None
    """The result or, until there is one, how the game stands."""
    note: str
    is_settled: bool
    stalled: str | None = None
    can_stand_in: tuple[int, ...] = ()


class Entrant(NamedTuple):
    id: str
    name: str
    expected: bool
    """Whether they are ticked for the next round."""
    playing: bool
    met: list[str | None]


class Overview(NamedTuple):
    """A tournament, or the prospect of one."""

    id: str | None
    running: bool
    round: int
    plan: Plan
    terms: list[str]
    games: list[Game]
    """Of every round, the latest first."""
    standings: list[Ranked]
    entrants: list[Entrant]
    dates: list[tuple[str, float]]


class Followed(NamedTuple):
    game: Game
    table: Watched
    cards_hidden: bool


class MyGame(NamedTuple):
    id: str
    round: int
    board: int
    against: str
    result: str | None
    has_table: bool


def overview(group: SchoolClass, tournament_id: str = "") -> Overview:
    tournaments, pupils = group.tournaments, group.pupils.all()
    dates = list(tournaments.dates().items())
    found = tournaments.find(tournament_id) or Tournament("", Plan(), 0, True, [])
    names, is_running = _names(group), not found.ended
    counted = found.pairings if is_running else []
    playing = {pupil for each in found.current for pupil in each.pupils} if is_running else set()
    entrants = [
        Entrant(
            pupil.id,
            pupil.nickname,
            pupil.id in playing if is_running and found.plan.real_boards else pupil.is_here,
            pupil.id in playing,
            [
                each.second if each.first == pupil.id else each.first
                for each in counted
                if pupil.id in each.pupils
            ],
        )
        for pupil in pupils
    ]
    latest_first = sorted(found.pairings, key=lambda each: -each.round)
    games = [_game(group, found, each, names) for each in latest_first]
    terms = [found.plan.terms.title, *found.plan.terms.in_words()]
    return Overview(
        found.id or None,
        is_running,
        found.round,
        found.plan,
        terms,
        games,
        tournaments.standings(found),
        entrants,
        dates,
    )


def in_order(group: SchoolClass, players: Collection[str], by_skill: bool) -> list[str]:
    """Shuffled or else by the standings, and where those are level by their answers in drills."""
    order = random.Random().sample(sorted(players), len(players))
    if not by_skill:
        return order
    running, skills = group.tournaments.running(), skill_summaries(group.database)
    rows = {row.id: row for row in group.tournaments.standings(running)} if running else {}

    def merit(pupil: str) -> tuple[float, ...]:
        row, tried = rows.get(pupil) or Ranked(pupil, ""), skills.get(pupil, {}).values()
        right = (sum(each.right for each in tried) + 1) / (sum(each.tries for each in tried) + 2)
        return row.game_points, row.wins, row.spread, right

    return sorted(order, key=merit, reverse=True)


def followed(group: SchoolClass, pairing_id: str) -> Followed | None:
    """Where the deals are the same, no card is shown that another table has still to meet."""
    tournament, tables = group.tournaments.find(), group.tournaments.tables
    pairing = (
        next((it for it in tournament.pairings if it.id == pairing_id), None)
        if tournament
        else None
    )
    if not (tournament and pairing and (table := tables.find(pairing_id))):
        return None
    others = filter(None, map(tables.find, set(tables.still_going(table.same_deals)) - {table.id}))
    hidden = any(len(each.playing.game.deals) <= len(table.playing.game.deals) for each in others)
    shown = watched(table, tables.away(table), with_cards=not hidden)
    return Followed(
        _game(group, tournament, pairing, _names(group)), shown, hidden and not table.is_over
    )


def games_of(group: SchoolClass, pupil_id: str) -> list[MyGame]:
    """In the tournament that is running or that ended today, the latest first."""
    tournament, mine = group.tournaments.find(), []
    if tournament is None or (
        tournament.ended and time.time() - tournament.created > _FORGOTTEN_SECONDS
    ):
        return []
    for each in (each for each in tournament.pairings[::-1] if pupil_id in each.pupils):
        seat = each.pupils.index(pupil_id)
        other = group.pupils.find(each.pupils[1 - seat]) if each.second else None
        against = _pair_names(tournament, each, {other.id: other.nickname} if other else {})[
            1 - seat
        ]
        result = "Not counted" if each.is_settled else None
        if each.scores:
            own, others = each.scores[seat], each.scores[1 - seat]
            result = f"{'Won' if own > others else 'Lost'} {own} to {others}"
        has_table = group.tournaments.tables.version(each.id) is not None
        mine.append(MyGame(each.id, each.round, each.board, against, result, has_table))
    return mine


def at_tables(group: SchoolClass) -> dict[str, Game]:
    """By pupil, the games that are being played on devices."""
    if (tournament := group.tournaments.running()) is None:
        return {}
    names, found = _names(group), dict[str, Game]()
    for each in tournament.current:
        table = None if each.is_settled else group.tournaments.tables.find(each.id)
        if table and is_fresh(table):
            found |= dict.fromkeys(each.pupils, _game(group, tournament, each, names))
    return found


def is_fresh(table: SharedTable) -> bool:
    """So that last week's game does not greet this week's class."""
    return time.time() - table.moved < _FORGOTTEN_SECONDS


def all_games(group: SchoolClass, tournament: Tournament) -> list[Game]:
    names = _names(group)
    return [_game(group, tournament, each, names) for each in tournament.pairings]


def _names(group: SchoolClass) -> dict[str, str]:
    return {pupil.id: pupil.nickname for pupil in group.pupils.all()}


def _pair_names(
    tournament: Tournament, pairing: Pairing, names: Mapping[str, str]
) -> tuple[str, str]:
    nobody = "A bye" if tournament.plan.real_boards else "Quincy"
    first, second = (
        names.get(it, "A former pupil") if it else nobody for it in (pairing.first, pairing.second)
    )
    return first, second


def _game(
    group: SchoolClass, tournament: Tournament, pairing: Pairing, names: Mapping[str, str]
) -> Game:
    pair, rules = _pair_names(tournament, pairing, names), tournament.plan.terms.rules
    game = Game(
        pairing.id, pairing.round, pairing.board, pair, pairing.scores, "", pairing.is_settled
    )
    if tournament.plan.real_boards and not pairing.second and pairing.scores:
        return game._replace(note=f"A win by {pairing.scores[0] - pairing.scores[1]}")
    if pairing.is_settled:
        is_skunk = pairing.scores and max(rules.game_points(pairing.scores)) > 2
        return game._replace(note="Skunk" if is_skunk else "" if pairing.scores else "Not counted")
    if (table := group.tournaments.tables.find(pairing.id)) is None:
        return game._replace(note="No result yet")
    sitting, away = table.playing, group.tournaments.tables.away(table)
    notes = [f"Deal {len(sitting.game.deals)}" if sitting.game.deals else "Not dealt yet"]
    notes += [f"Quincy plays for {pair[seat]}" for seat in table.stand_ins]
    gone, idle = [seat for seat in away if seat in sitting.people], time.time() - table.moved
    stalled = None
    if gone and idle > SETTLING_SECONDS:
        stalled = f"{listed(pair[seat] for seat in gone)} {'are' if gone[1:] else 'is'} away"
    elif idle > STALLED_SECONDS:
        waiting = listed(pair[seat] for seat in table.waiting_for() or sitting.people)
        minutes = "a minute" if idle < 120 else f"{idle // 60:.0f} minutes"
        stalled = f"Waiting for {waiting} for over {minutes}"
    replaceable = tuple(sitting.people) if stalled and len(sitting.people) > 1 else ()
    return game._replace(
        scores=sitting.game.scores,
        note=" · ".join(notes),
        stalled=stalled,
        can_stand_in=replaceable,
    )
