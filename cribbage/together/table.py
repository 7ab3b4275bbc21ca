"""Who sits where at a shared table, and whom it is waiting for."""

from __future__ import annotations

import time
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cribbage.actions import Phase
from cribbage.scene.viewer import pronoun
from cribbage.table.moves import new_sitting
from cribbage.table.settings import COMPUTERS, Arguments
from cribbage.table.sitting import Sitting, Step
from cribbage.together.terms import Terms

FREE, COMPUTER, HOST = "", "computer", "host"
LEAST_SPREAD = 10
"""What a bye is worth, and the least that a resignation is."""
_LONGEST_NAME = 16
_FOR_EVERYONE = ("deal", "counted", "over")


class Chair(NamedTuple):
    who: str = FREE
    """A guest's device, a pupil's id, or one of the three words above."""
    name: str = ""
    """Empty until a person has sat down."""


class Said(NamedTuple):
    seat: int
    phrase: str
    at: float


class Unfiled(NamedTuple):
    """A game that is over, and has yet to go into the host's own history."""

    id: str
    record: str


@dataclass
class SharedTable:
    id: str
    terms: Terms
    chairs: list[Chair]
    seed: int | None = None
    same_deals: str | None = None
    """Tables that share this word have the same cards."""
    has_rematches: bool = False
    version: int = 0
    moved: float = field(default_factory=lambda: time.time())

    sitting: Sitting | None = None
    """None until every chair is taken."""
    ready: list[int] = field(default_factory=list)
    """The seats that have pressed Next since the last move."""
    offers: dict[str, list[str]] = field(default_factory=dict)
    """By seat: the cards of a move that the coach offers back."""
    resigned: int | None = None
    stopped: bool = False
    """By the teacher."""
    said: Said | None = None
    unfiled: list[Unfiled] = field(default_factory=list)

    @property
    def playing(self) -> Sitting:
        assert self.sitting is not None
        return self.sitting

    @property
    def people(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.who != COMPUTER]

    @property
    def stand_ins(self) -> list[int]:
        """The people for whom Quincy is playing."""
        return [seat for seat in self.people if self.sitting and seat not in self.sitting.people]

    @property
    def is_cut_short(self) -> bool:
        return self.stopped or self.resigned is not None

    @property
    def is_over(self) -> bool:
        return self.is_cut_short or bool(self.sitting and self.sitting.game.winner is not None)

    @property
    def names(self) -> list[str]:
        """As the table says them. A pupil may be called anything, even Quincy or You."""
        unused = iter(COMPUTERS)

        def name(chair: Chair) -> str:
            if chair.who == COMPUTER:
                return next(unused)
            if pronoun(chair.name) or chair.name.capitalize() in COMPUTERS:
                return f"“{chair.name}”"
            fits = len(chair.name) <= _LONGEST_NAME
            return chair.name if fits else f"{chair.name[: _LONGEST_NAME - 1].rstrip()}…"

        return list(map(name, self.chairs))

    def seat_of(self, who: str) -> int | None:
        sat = (seat for seat in self.people if self.chairs[seat].name)
        return next((seat for seat in sat if self.chairs[seat].who == who), None)

    def reseat(self, seat: int, chair: Chair) -> None:
        """The game begins when the last person sits down."""
        self.chairs[seat] = chair
        if self.sitting and chair.name:
            self.sitting.game.players = tuple(
                self.names[n] or old for n, old in enumerate(self.sitting.game.players)
            )
        elif not self.sitting and all(self.chairs[each].name for each in self.people):
            self.begin()

    def begin(self) -> None:
        """The first game, the next of a match, or a rematch."""
        last = None if self.is_cut_short else self.sitting
        people = self.sitting.people if self.sitting else self.people
        names = self.sitting.game.players if self.sitting else tuple(self.names)
        asked = Arguments(seed=self.seed)
        self.sitting = new_sitting(asked, self.terms.settings, last, (names, tuple(people)))
        self.resigned, self.ready, self.offers, self.moved = None, [], {}, time.time()

    def mark_filed(self, filed: list[Unfiled]) -> None:
        self.unfiled = [each for each in self.unfiled if each not in filed]

    @property
    def step(self) -> Step:
        return "over" if self.is_cut_short else self.playing.awaited(self.terms.settings).step

    def waiting_for(self) -> list[int]:
        """The people who have something to press."""
        sitting, step = self.playing, self.step
        game = sitting.game
        if step in _FOR_EVERYONE:
            asked = sitting.people
        elif step == "challenge":
            asked = sitting.rivals()
        elif game.phase is Phase.DISCARD:
            asked = [seat for seat in game.to_discard if seat in sitting.people]
        else:
            turn = sitting.awaited(self.terms.settings).seat
            asked = [seat for seat in sitting.people if seat == turn]
        return [seat for seat in asked if seat not in self.ready]

    def seen_from(self, seat: int) -> Sitting:
        """As if this seat's were the only person, and the rest were computer players."""
        alone = replace(self.playing, people=[seat])
        if offered := self.offers.get(str(seat)):
            alone.pause, alone.offered = "coach", offered
        return alone

    def moment(self, seat: int) -> tuple[object, ...]:
        """What a press is an answer to. Another's discard, Next or phrase leaves it as it was."""
        sitting, is_asked = self.playing, seat in self.waiting_for()
        place = len(sitting.game.deals) if is_asked and self.step == "discard" else sitting.moves
        return sitting.id, self.step, is_asked, place, str(seat) in self.offers

    def final_scores(self) -> tuple[int, ...] | None:
        """For standings. Who resigns loses by what they were behind, as if it had stayed so."""
        if self.resigned is None:
            return self.playing.game.scores if self.is_over and not self.stopped else None
        target, scores = self.terms.rules.target, self.playing.game.scores
        behind = max(scores[1 - self.resigned] - scores[self.resigned], LEAST_SPREAD)
        return tuple(target - behind * (seat == self.resigned) for seat in (0, 1))
