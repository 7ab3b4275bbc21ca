"""The facts about a card in the play, as far as points go. Only what differs is picked out."""

from collections import defaultdict

from cribbage.cards import Card
from cribbage.coach.choices import Choice, kept, pegs_out
from cribbage.coach.differences import Part
from cribbage.coach.facts import Fact, strongest
from cribbage.coach.goals import WIN, Goal
from cribbage.coach.replies import Reply, next_seat_holds_cards, pegged, replies
from cribbage.coach.words import any_of, score
from cribbage.count import Count, Item
from cribbage.players.watching import holes_to_go
from cribbage.rules import MAX_COUNT
from cribbage.view import View
from cribbage.wording import percent, percents

_FIFTEEN = 15
_TEN = 10
_WORTH_SAYING = 0.05
_A_GO = 2
"""The point that one side takes is also the point that the other does not."""
_RISKS = {"fifteen": "risky-count", "thirty-one": "risky-count", "run": "open-run"}


class Pegs(Fact):
    """Said straight after the card is named, so that "it" can mean nothing else."""

    count: Count
    wins: bool
    goal: Goal = WIN

    def said(self) -> str:
        return f"It makes {score(self.count)}{self._result()}."

    def warned(self) -> str:
        return f"Another of your cards pegs {self.count.total} right now{self._result()}."

    def _result(self) -> str:
        goal = self.goal
        results = {"you": f"takes you past {goal.line}", "they": f"wins by {goal.skunk}"}
        return f", and {results[goal.behind] if goal.behind else 'wins the game'}" * self.wins


class NoChoice(Fact):
    held: int
    fitting: int

    def said(self) -> str:
        if self.held == 1:
            return "It is your last card."
        if self.fitting == 1:
            return f"It is your only card that does not pass {MAX_COUNT}."
        return "The cards that you can lay are all of one rank."


class Declined(Fact):
    card: Card
    pegs: int

    def said(self) -> str:
        return f"The {self.card.rank_name} would peg {self.pegs}, but that costs more than it gets."


class Threat(Fact):
    """A score that the next seat makes more often on one card than on the other."""

    card: Card
    ranks: tuple[int, ...]
    item: Item
    chance: float
    safer: Card
    safer_chance: float

    def said(self) -> str:
        if not self.safer_chance:
            return f"{self._offer()}, which happens {percent(self.chance)} of the time."
        often, seldom = percents(self.chance, self.safer_chance)
        return (
            f"The next card makes {self.item.name} {often} of the time on the "
            f"{self.card.rank_name}, against {seldom} on the {self.safer.rank_name}."
        )

    def warned(self) -> str:
        if not self.safer_chance:
            return f"{self._offer()}."
        return (
            f"On the {self.card.rank_name}, the next card makes {self.item.name} "
            f"{percent(self.chance)} of the time. You have a safer card."
        )

    def _offer(self) -> str:
        cards = any_of(self.ranks, self.card)
        return (
            f"The {self.card.rank_name} lets {cards} make {self.item.name} for {self.item.points}"
        )


class SafeCount(Fact):
    """No one card can take the count to 15 or 31."""

    card: Card
    count: int

    def said(self) -> str:
        name = self.card.rank_name
        if self.count == self.card.value:
            return f"No card can make fifteen from the {name}."
        if self.count < _FIFTEEN:
            return f"The {name} makes the count {self.count}, out of reach of fifteen."
        return f"The {name} makes the count {self.count}: past fifteen, and out of reach of 31."


class Answer(Fact):
    card: Card
    ranks: tuple[int, ...]
    chance: float
    answer: Card
    pegs: int

    def said(self) -> str:
        other = "other " * (self.answer.rank == self.card.rank)
        return (
            f"If they follow the {self.card.rank_name} with {any_of(self.ranks, self.card)} "
            f"({percent(self.chance)} likely), your {other}{self.answer.rank_name} "
            f"pegs {self.pegs}."
        )


class Shut(Fact):
    """How often they cannot follow."""

    card: Card
    chance: float
    other: Card
    other_chance: float

    def said(self) -> str:
        often, seldom = percents(self.chance, self.other_chance)
        return (
            f"They have to say go {often} of the time after the {self.card.rank_name}, "
            f"against {seldom} after the {self.other.rank_name}."
        )


class PlaysOn(Fact):
    """What another of this hand's cards pegs when they cannot follow."""

    card: Card
    chance: float
    following: Card
    count: Count

    def said(self) -> str:
        name, other = self.card.rank_name, "other " * (self.following.rank == self.card.rank)
        when = f"If they cannot follow the {name} ({percent(self.chance)} likely),"
        if self.chance == 1:
            when = f"They cannot follow the {name}, so"
        return f"{when} your {other}{self.following.rank_name} makes {score(self.count)}."


class Stuck(Fact):
    """How often their reply leaves this hand with no card that fits."""

    card: Card
    chance: float
    other: Card
    other_chance: float

    def said(self) -> str:
        seldom, often = percents(self.chance, self.other_chance)
        return (
            f"After the {self.other.rank_name}, their reply leaves you unable to play {often} of "
            f"the time, against {seldom} after the {self.card.rank_name}."
        )


class Later(Fact):
    def said(self) -> None:
        return None

    def warned(self) -> str:
        return "Think of your later cards too: another order does better over the rest of the play."


def scoring(view: View, choice: Choice) -> list[Fact]:
    return [Pegs(pegged(view, *choice.cards), pegs_out(view, choice))] if choice.now else []


def evidence(view: View, best: Choice, other: Choice, part: Part) -> tuple[str, list[Fact]]:
    """The kind of mistake that loses this part, and what shows it."""
    if part.name == "now":
        return "missed-points", scoring(view, best)
    if part.name == "later":
        return "planning", [*follow_up(view, best, other, part.gain / 2), Later()]
    threat = _threat(view, best, other)
    kind = _RISKS.get(threat.item.kind, "risky-pair" if len(threat.item.cards) > 2 else "planning")
    count = view.count + best.cards[0].value
    safe = kind == "risky-count" and (
        count + _TEN < _FIFTEEN or _FIFTEEN < count < MAX_COUNT - _TEN
    )
    facts: list[Fact] = [threat, SafeCount(best.cards[0], count)] if safe else [threat]
    return kind if view.pile else "risky-lead", facts


def _threat(view: View, best: Choice, other: Choice) -> Threat:
    """The score that accounts for most of what the next card pegs more after `other`."""
    offered, safer = _by_score(view, other), _by_score(view, best)

    def excess(name: str) -> float:
        return offered[name][0][0].points * (_chance(offered[name]) - _chance(safer[name]))

    name = max(offered, key=excess)
    ranks, item = tuple(reply.rank for _, reply in offered[name]), offered[name][0][0]
    chances = _chance(offered[name]), _chance(safer[name])
    return Threat(other.cards[0], ranks, item, chances[0], best.cards[0], chances[1])


def _by_score(view: View, choice: Choice) -> dict[str, list[tuple[Item, Reply]]]:
    found = defaultdict(list)
    for reply in replies(view, choice):
        for item in reply.score.items:
            found[item.name].append((item, reply))
    return found


def _chance(scores: list[tuple[Item, Reply]]) -> float:
    return sum(reply.chance for _, reply in scores)


def follow_up(
    view: View, best: Choice, other: Choice, worth: float, often: float = 0
) -> list[Fact]:
    """What goes better on this hand's next turn, if it is worth so much and comes up so often."""
    if view.rules.seats > 2:
        return []
    card, worse = best.cards[0], other.cards[0]
    # There is no next turn after a reply that pegs out.
    mine, theirs = (
        [reply for reply in replies(view, each) if reply.score.total < holes_to_go(view)[1]]
        for each in (best, other)
    )
    answers = [sum(r.chance * r.answer_pegs for r in each) for each in (mine, theirs)]
    found: list[tuple[float, Answer | PlaysOn | Shut | Stuck]] = [
        (answers[0] - answers[1], a) for a in _answer(card, mine)
    ]
    rival = sum(on.chance * on.count.total for on in _plays_on(view, other))
    found += [(on.chance * on.count.total - rival, on) for on in _plays_on(view, best)]
    if next_seat_holds_cards(view) and MAX_COUNT - view.count not in (card.value, worse.value):
        shut = [_cannot_follow(view, each) for each in (best, other)]
        stuck = [sum(r.chance for r in each if not r.answer) for each in (mine, theirs)]
        found.append((_A_GO * (shut[0] - shut[1]), Shut(card, shut[0], worse, shut[1])))
        found.append((stuck[1] - stuck[0], Stuck(card, stuck[0], worse, stuck[1])))
    found = [(gain, fact) for gain, fact in found if _how_often(fact) >= often]
    return strongest(found, max(worth, _WORTH_SAYING))


def _how_often(fact: Answer | PlaysOn | Shut | Stuck) -> float:
    return abs(fact.chance - fact.other_chance) if isinstance(fact, Shut | Stuck) else fact.chance


def _plays_on(view: View, choice: Choice) -> list[PlaysOn]:
    """The best score with a second card, if there is one."""
    card, chance = choice.cards[0], _cannot_follow(view, choice)
    fitting = [
        held for held in kept(view, choice) if view.count + card.value + held.value <= MAX_COUNT
    ]
    found = [PlaysOn(card, chance, held, pegged(view, card, held)) for held in fitting]
    return sorted((on for on in found if on.count.total), key=lambda on: on.count.total)[-1:]


def _cannot_follow(view: View, choice: Choice) -> float:
    return max(0.0, round(1 - sum(reply.chance for reply in replies(view, choice)), 4))


def _answer(card: Card, possible: list[Reply]) -> list[Answer]:
    """The answer that brings in most."""
    alike = defaultdict(list)
    for reply in possible:
        if reply.answer and reply.answer_pegs:
            alike[reply.answer, reply.answer_pegs].append(reply)
    answers = [
        Answer(card, tuple(r.rank for r in group), sum(r.chance for r in group), answer, pegs)
        for (answer, pegs), group in alike.items()
    ]
    return sorted(answers, key=lambda answer: answer.chance * answer.pegs)[-1:]
