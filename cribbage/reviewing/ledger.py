"""A result split into luck and skill.

Skill is measured: it is what each side's choices gave up against Master's, on what that side
could know. Luck is all the rest, so the two add up to the result.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cribbage.engine import Game
from cribbage.players.playouts import stakes
from cribbage.record import PartialGame
from cribbage.reviewing.decisions import Decision
from cribbage.reviewing.odds import cut_help, deal_strength


@dataclass(frozen=True)
class Ledger:
    """`start + luck + own + partner + opponents == result`, from one seat's side of the table."""

    start: float
    luck: float
    own: float
    """The seat's choices and counts. Never above zero, which is Master's play."""
    partner: float
    opponents: float
    """What the opponents' mistakes gave this side."""
    result: float

    @property
    def skill(self) -> float:
        return self.own + self.partner + self.opponents


@dataclass(frozen=True)
class Luck:
    """The luck of a game in points, by where it fell."""

    deals: float
    """How the hands dealt compared with the opponents'."""
    cuts: float
    """How much more the starters helped this side's hands than the opponents'."""
    cribs: float
    """What the cribs held beyond what their dealers could expect."""
    rest: float
    """How the cards met in the play, and who dealt and counted first."""


def luck_by_source(game: Game, seat: int, decisions: Sequence[Decision], luck: float) -> Luck:
    """Only hands and cribs that reached the show are credited with their luck."""
    worth = stakes(seat, game.rules)
    discards = {
        (each.deal - 1, each.seat): each.grade.chosen
        for each in decisions
        if each.grade.phase == "discard"
    }
    deals = cuts = cribs = 0.0
    for event in game.events:
        if event.source == "hand":
            deal = game.deals[event.deal]
            deals += worth[event.seat] * deal_strength(deal.dealt[event.seat], game.rules).luck
            cuts += worth[event.seat] * cut_help(deal, event.seat, game.rules).luck
        elif event.source == "crib" and event.count:
            cribs += worth[event.seat] * (event.count.total - discards[event.deal, event.seat].crib)
    return Luck(deals, cuts, cribs, luck - deals - cuts - cribs)


def lead(game: Game | PartialGame, seat: int, scores: Sequence[int]) -> float:
    """With three players, it is the lead over the other two's average."""
    worth = stakes(seat, game.rules)
    return sum(worth[side] * score for side, score in enumerate(scores))


def balanced(
    game: Game, seat: int, losses: Iterable[tuple[int, float]], start: float, result: float
) -> Ledger:
    """`losses` has the seat that made each mistake, and what it lost."""
    worth = stakes(seat, game.rules)
    own = partner = opponents = 0.0
    for loser, lost in losses:
        if loser == seat:
            own -= lost
        elif worth[loser] > 0:
            partner -= lost
        else:
            opponents -= worth[loser] * lost
    luck = result - start - own - partner - opponents
    return Ledger(start, luck, own, partner, opponents, result)
