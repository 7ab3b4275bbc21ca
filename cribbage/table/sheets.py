"""Score sheets: a hand as it is counted, every point of the deal, and how a game came out."""

from dataclasses import dataclass
from itertools import accumulate, combinations
from typing import NamedTuple

from cribbage.actions import Due, Event
from cribbage.count import Count
from cribbage.engine import Game
from cribbage.scene import Board, Narrator
from cribbage.table.remarks import likely_miscount
from cribbage.table.sitting import Sitting

_COLUMNS = {
    "Pegging": ("play", "go", "heels"),
    "Hands": ("hand",),
    "Cribs": ("crib",),
    "Other": ("head-start", "muggins", "overcount", "penalty"),
}


@dataclass(frozen=True)
class Tally:
    """A hand or crib that has just been pegged."""

    id: int
    count: Count
    missed: list[int]
    """The places of the lines that a low claim left out."""
    note: str
    board: Board | None
    """As it was, for the page to keep until the last line is said."""


@dataclass(frozen=True)
class Score:
    name: str
    lane: int
    reason: str
    note: str
    points: int
    count: Count


class Result(NamedTuple):
    title: str
    won: bool
    note: str
    columns: list[str]
    rows: list[list[int]]


def last_counted(game: Game) -> tuple[Due, int | None]:
    """The last hand or crib pegged, and the total that was stated for it."""
    event = next(each for each in reversed(game.events) if each.source in ("hand", "crib"))
    return Due(event.seat, event.source, event.count or Count()), event.claim


def tally(game: Game, board_before: Board | None) -> Tally:
    due, said = last_counted(game)
    count, notes = due.count, [due.count.pattern and f"with a {due.count.pattern}"]
    claim = count.total if said is None else count.meant_by(said)
    missed = missed_items(count, claim)
    if said is not None and (miscount := likely_miscount(game, due, claim)):
        left_out = {(item.kind, frozenset(item.cards)) for item in miscount.missed}
        missed = {
            n for n, it in enumerate(count.items) if (it.kind, frozenset(it.cards)) in left_out
        }
    if said not in (None, count.total):
        notes.append(f"counted as {count.as_stated(said or 0)}")
    note = ", ".join(filter(None, notes))
    return Tally(len(game.events), count, sorted(missed), note, board_before)


def missed_items(count: Count, claim: int) -> set[int]:
    """The places of the items that a low claim left out.

    A total does not say which they were, so these are the fewest and latest that make up the
    difference or, if none do, those past the claim.
    """
    points = [item.points for item in count.items]
    if claim >= count.total:
        return set()
    for size in range(1, len(points) + 1):
        for places in combinations(reversed(range(len(points))), size):
            if sum(points[place] for place in places) == count.total - claim:
                return set(places)
    return {place for place, total in enumerate(accumulate(points)) if total > claim}


def deal_sheet(narrator: Narrator) -> list[Score]:
    game = narrator.game

    def score(event: Event) -> Score:
        is_own = event.count and event.source in ("play", "go", "hand", "crib")
        count, notes = event.count if event.count and is_own else Count(), []
        if 0 <= event.worth < count.total:
            said = event.worth if event.claim is None else count.as_stated(event.claim)
            notes.append(f"{said} claimed of {count.total}")
        if event.points < event.worth:
            notes.append(f"only {event.points} needed for game")
        name, lane = game.players[event.seat], game.rules.side_of(event.seat)
        return Score(name, lane, narrator.reason(event), "; ".join(notes), event.points, count)

    return [score(event) for event in game.events if event.deal == len(game.deals) - 1]


def result_sheet(sitting: Sitting, narrator: Narrator) -> Result:
    game, rules = sitting.game, sitting.game.rules
    assert game.winner is not None
    notes = [f"That counts as {game.games_won} games."] if game.games_won > 1 else []
    if rules.scoring == "tournament":
        notes.append(f"Game points: {narrator.standing(game.game_points)}.")
        notes += [f"The spread is {rules.target - min(game.scores)}."] * (rules.sides == 2)
    games = narrator.standing(sitting.games)
    if sitting.match_goes_on:
        notes.append(f"Best of {sitting.best_of}: {games}.")
    elif sitting.best_of > 1:
        notes.append(f"{narrator.viewer.side(game.winner).does('take')} the match: {games}.")
    won = any(rules.side_of(seat) == game.winner for seat in sitting.people)
    return Result(narrator.outcome() + "!" * won, won, " ".join(notes), *points_by_source(game))


def points_by_source(game: Game) -> tuple[list[str], list[list[int]]]:
    """The columns' names, and a row for each side."""

    def row(side: int) -> list[int]:
        events = [event for event in game.events if game.rules.side_of(event.seat) == side]
        sums = (sum(e.points for e in events if e.source in kinds) for kinds in _COLUMNS.values())
        before = [game.start[side]] if game.start else []
        return [*before, *sums, game.scores[side]]

    rows = list(map(row, range(game.rules.sides)))
    columns = [*["Start"] * bool(game.start), *_COLUMNS, "Total"]
    if game.start and not any(points[-2] for points in rows):  # a phone has room for only five
        columns.remove("Other")
        rows = [[*points[:-2], points[-1]] for points in rows]
    return columns, rows
