"""Picks the facts that explain a choice, starting from the largest part of the difference."""

from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from cribbage.coach import board, discards, outs, plays, skunks
from cribbage.coach.choices import (
    Choice,
    greedier,
    mistakes,
    pegs_out,
    ranked,
    tied,
    told_apart,
)
from cribbage.coach.differences import VISIBLE, Difference, Part, by_points, difference, whose
from cribbage.coach.facts import AllTied, ByPointsAlone, Close, Fact, Ledger
from cribbage.coach.goals import WIN, Goal
from cribbage.coach.words import move
from cribbage.players.margins import POINTS_MARGIN
from cribbage.players.watching import holes_to_go
from cribbage.rules import LAST_STREET
from cribbage.view import View, is_discard

_LAST_HOLES = 10


class Fault(NamedTuple):
    kind: str
    """A key of `MISTAKES`."""
    facts: list[Fact]


def fault(view: View, chosen: Choice) -> Fault:
    """Why a choice that is not tied with Master's is worse."""
    return _compared(view, ranked(view)[0], chosen)


def separated(view: View, best: Choice, other: Choice) -> tuple[skunks.Contest, Difference]:
    """The race in which a mistake does most harm, and what it loses there."""
    if not (told_apart(best, other) or pegs_out(view, best)):  # it only throws points away
        return skunks.Contest(WIN, view, best, other), by_points(view, best, other)
    contest = skunks.deciding(view, best, other)
    return contest, difference(contest.view, contest.best, contest.other)


def close(view: View, chosen: Choice) -> list[Fact]:
    best = ranked(view)[0]
    return [
        Close(move(view, best.cards), best.points - chosen.points, bool(view.rules.skunk_lines))
    ]


def praise(view: View, best: Choice) -> list[Fact]:
    """Why a choice is right: what sets it apart from the most tempting mistake."""
    discarding = is_discard(view)
    merits = discards.merits(view, best) if discarding else plays.scoring(view, best)
    if pegs_out(view, best):
        return merits
    if not discarding and len({card.rank for card in view.legal}) == 1:
        return [*merits, plays.NoChoice(len(view.hand), len(view.legal))]
    other = rival(view)
    if other is None:
        near = min(holes_to_go(view)) <= _LAST_HOLES and best.win is not None
        return [*merits, *[board.needs(view)] * near, AllTied()]
    contest, found = separated(view, best, other)
    if found.measure == "game":
        return _compared(view, best, other).facts
    if found.measure == "points" and (discarding or found.blamed.name == "now"):
        return [*merits, *skunks.stake(view, best, contest.goal), *_caveat(view, best)]
    facts = [f for f in _compared(view, best, other).facts if not isinstance(f, plays.Pegs)]
    if found.measure == "points":
        first = int(bool(contest.goal.behind))  # after the stake
        if other.now > best.now:
            facts.insert(first, plays.Declined(other.cards[0], other.now))
        if not isinstance(facts[first], plays.Declined | plays.Later):  # the cards say enough
            facts = [fact for fact in facts if not isinstance(fact, Ledger)]
    elif other is greedier(ranked(view)) and not contest.goal.behind:  # or the stake says so
        facts.append(board.BoardChanges(move(view, other.cards)))
    return facts if discarding else [*merits, *facts]


def setting(view: View) -> list[Fact]:
    """Those facts in the praise of Master's choice that are about the board, and not the move."""
    facts = praise(view, ranked(view)[0])
    return [fact for fact in facts if isinstance(fact, board.Needs | skunks.Stake)]


def rival(view: View) -> Choice | None:
    """The mistake that makes most points, or pegs most at once, or else comes nearest."""
    wrong, choices = mistakes(view), ranked(view)
    if (richest := greedier(choices)) and not tied(view, richest):
        return richest
    grabs = [choice for choice in wrong if choice.now > choices[0].now]
    return max(grabs, key=attrgetter("now")) if grabs else next(iter(wrong), None)


def _compared(view: View, best: Choice, other: Choice) -> Fault:
    contest, found = separated(view, best, other)
    kind, facts = _in_the_race(contest, found)
    facts = [_aimed(fact, contest.goal) for fact in facts]
    if contest.goal.behind == "they":  # it leaves out the replies that end this race
        facts = [fact for fact in facts if not isinstance(fact, plays.Stuck)]
    pegs = int(isinstance(facts[0], plays.Pegs))  # which is said straight after the card
    if found.measure != "game":
        facts[pegs:pegs] = skunks.stake(view, best, contest.goal)
    return Fault(kind, [*facts, *skunks.price(view, best, other)])


def _aimed(fact: Fact, goal: Goal) -> Fact:
    """A fact about a race, in words that are true of the real board."""
    return replace(fact, goal=goal) if hasattr(fact, "goal") else fact  # type: ignore[type-var]


def _in_the_race(contest: skunks.Contest, found: Difference) -> Fault:
    goal, view, best, other = contest
    if found.measure == "game":
        chances = board.Chances(board.ways(view, best, other), (1.0, other.win or 0))
        return Fault("missed-points", [*plays.scoring(view, best), *[chances] * bool(goal.behind)])
    if found.measure != "points":
        return _on_the_board(view, best, other, found)
    kind, facts = _evidence(view, best, other, found.blamed)
    way = board.ways(view, best, other)[0]
    if not is_discard(view):
        way = f"{way} rather than the {other.cards[0].rank_name},"
    ledger = Ledger(way, found.parts, view.rules.sides > 2)
    return Fault(kind, [*facts, ledger, *_caveat(view, best)])


def _on_the_board(view: View, best: Choice, other: Choice, found: Difference) -> Fault:
    kind = "board-discard" if is_discard(view) else "board-play"
    setting: list[Fact] = []
    cards: list[Fact] = []
    if found.measure == "endings":
        setting = outs.setting(view, best, other, found.blamed)
        cards = outs.cards_behind(view, best, other, found.blamed)
    points = by_points(view, best, other)
    if cause := _cause(view, points, found.blamed):
        everyday, evidence = _evidence(view, best, other, cause)
        # The mistake keeps its everyday name if it loses points just where they decide the game.
        plain = cause == points.blamed and best.points - other.points > POINTS_MARGIN
        if plain and _same_cards(cards, evidence):
            kind = everyday
        if not cards and cause.name != "now":
            cards = evidence
    pegs = plays.scoring(view, best) if best.now > other.now else []
    needs = [board.needs(view)] * (min(holes_to_go(view)) <= LAST_STREET)
    outcome = board.outcome(view, best, other, found)
    return Fault(kind, [*pegs, *needs, *setting, *cards, *outcome])


def _cause(view: View, points: Difference, blamed: Part) -> Part | None:
    """The points that move the part of the winning chance that is blamed, if any plainly do."""
    if blamed.name == "spread" or (is_discard(view) and "peg" in blamed.name):
        return None
    side = "yours" if blamed.name.startswith("you") else "theirs"
    parts = [part for part in points.parts if whose(view, part) == side]
    return parts[0] if sum(part.gain for part in parts) >= VISIBLE else None


def _same_cards(cards: list[Fact], evidence: list[Fact]) -> bool:
    """Whether the replies that lose the game are among those that cost most points."""
    feared = [fact.ranks for fact in cards if isinstance(fact, outs.Fear | outs.TheirOuts)]
    costly = [fact.ranks for fact in evidence if isinstance(fact, plays.Threat)]
    return all(set(these) & set(those) for these in feared for those in costly)


def _evidence(view: View, best: Choice, other: Choice, part: Part) -> tuple[str, list[Fact]]:
    return (discards.evidence if is_discard(view) else plays.evidence)(view, best, other, part)


def _caveat(view: View, best: Choice) -> list[Fact]:
    holes = holes_to_go(view)
    return [ByPointsAlone(*holes)] if best.win is None and min(holes) <= _LAST_HOLES else []
