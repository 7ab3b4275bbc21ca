"""Steps that are read or watched: plain text, worked counts and plays, and whole games."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from cribbage.actions import Claim, Phase, Play
from cribbage.count import Count, Item
from cribbage.counting import reasons
from cribbage.course.layout import (
    HAND_KEYS,
    POSITION_KEYS,
    Table,
    read_cards,
    read_choice,
    read_numbers,
)
from cribbage.course.staging import YOU, take_forced_steps
from cribbage.course.steps.base import Example, Frame, Step
from cribbage.course.steps.counts import read_hand
from cribbage.errors import MalformedError
from cribbage.rules import STANDARD
from cribbage.scoring import BEST_HAND
from cribbage.support.checks import located, optional
from cribbage.wording import labels, number_word, sentence

_MOST_MOVES = 10
_SEEDS = 1_000_000


class Say(Example):
    keys = tuple(dict.fromkeys((*HAND_KEYS, *POSITION_KEYS, "pile", "rows", "lift")))


class CountExample(Example):
    """A hand counted line by line."""

    keys = (*HAND_KEYS, "only")

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._hand, self._kinds = read_hand(table, self.layout)
        self.scene = replace(self.scene, counted=Count())

    def _worked(self) -> Iterator[Frame]:
        items, shown = self._hand.items(self._kinds), 0
        for _, alike in groupby(items, self._said_together):
            group = tuple(alike)
            shown += len(group)
            so_far = Count(items[:shown])
            cards = tuple(sorted({card for item in group for card in item.cards}))
            if len(group) > 1:
                text = (
                    f"{labels(cards)} hold {number_word(len(group))} pairs. "
                    f"That adds {Count(group).total}, and makes {so_far.total} so far."
                )
            else:
                said = f"That adds {group[0].points}, so we say “{so_far.lines[-1]}”."
                text = f"{self._fact(group[0])} {said}"
            yield Frame(text, replace(self.scene, lifted=cards, counted=so_far))

    def _said_together(self, item: Item) -> object:
        """Three or four of a kind are taken in one, unless the example is about pairs."""
        in_one = item.kind == "pair" and len(self._kinds) > 1
        return item.cards[0].rank if in_one else item

    def _fact(self, item: Item) -> str:
        if item.kind == "fifteen":
            values = " + ".join(str(card.value) for card in item.cards)
            return f"{labels(item.cards)} make fifteen: {values}."
        if item.kind == "run":
            return f"{labels(item.cards)} make {item.name}."
        return sentence(reasons.fact(item, self._hand))


class PlayExample(Example):
    """Cards laid one by one and, if the crib is given, the show that follows."""

    keys = (*POSITION_KEYS, "then")

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        with located("then"):
            self._frames = list(self._play_through(table))

    def _worked(self) -> Iterator[Frame]:
        return iter(self._frames)

    def _play_through(self, table: Table) -> Iterator[Frame]:
        deal, game = self._deal(), self._deal().game()
        take_forced_steps(game)
        for card in read_cards(table, "then"):
            yield Frame(*deal.tell(game, Play(game.turn or 0, card)))
        while deal.crib and deal.starter and game.phase is Phase.SHOW:
            yield Frame(*deal.tell(game, Claim(game.turn or 0)))


class PegsExample(Example):
    """Your pegs leapfrogging along the board."""

    keys = ("scores", "points")

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.points = read_numbers(table, "points", BEST_HAND) or ()
        if not 0 < len(self.points) <= _MOST_MOVES or not all(self.points):
            raise MalformedError(f"points lists from 1 to {_MOST_MOVES} scores, like [8, 5].")
        self._scores()

    def _worked(self) -> Iterator[Frame]:
        rules, pegs = self.layout.rules, [(score, score) for score in self._scores()]
        for points in self.points:
            front = pegs[YOU][1]
            pegs[YOU] = front, min(front + points, rules.target)
            text = (
                f"You score {points}. Your back peg jumps the one at {front} and lands "
                f"{pegs[YOU][1] - front} further on, at {pegs[YOU][1]}."
            )
            yield Frame(text, replace(self.scene, board=self.layout.board(pegs)))


class AtTheTable(Step):
    """A game at the real table, which the page embeds."""


class PlayAGame(AtTheTable):
    keys = ("level",)

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.level = "gentle"
        if "level" in table:
            from cribbage.players import TABLE_LEVELS  # brings NumPy

            self.level = read_choice(table, "level", TABLE_LEVELS)


class WatchMaster(AtTheTable):
    keys = ("seed",)

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        if self.layout.rules.variant != STANDARD.variant or self.layout.rules.club:
            raise MalformedError("Master is watched at six-card cribbage, without club counting.")
        self.seed = optional(table, "seed", int)
        if self.seed is not None and not 0 <= self.seed < _SEEDS:
            raise MalformedError(f"seed is a number from 0 to {_SEEDS - 1}.")
