"""Where a game was won and lost, and one seat's chance of winning at each action."""

from collections.abc import Sequence

from cribbage.actions import Claim, Cut, Phase
from cribbage.analysis.outlook import crib_after, outcomes
from cribbage.analysis.winning import win_probability
from cribbage.arena import next_action
from cribbage.engine import Game
from cribbage.players import quincy
from cribbage.reviewing.decisions import Decision, Miscount, decisions, miscounts
from cribbage.reviewing.gaps import Remark
from cribbage.reviewing.ledger import Ledger, balanced, lead, luck_by_source
from cribbage.rules import has_winning_chances
from cribbage.scoring import count_hand


class Choices:
    """One seat's graded choices, which every review has, however little is known of the game."""

    seat: int
    decisions: tuple[Decision, ...]
    miscounts: tuple[Miscount, ...] = ()
    unjudged: tuple[Remark, ...] = ()
    """What could not be graded, and why."""
    doubts: tuple[Remark, ...] = ()
    """What was written down that the known cards cannot make."""

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The decisions that were clearly wrong, the costliest first."""
        wrong = [each for each in self.decisions if not each.grade.too_close]
        wrong.sort(key=lambda each: (-(each.grade.win_lost or 0), -each.grade.points_lost))
        return tuple(wrong)


class GradedGame(Choices):
    """A game with every choice graded, and its result split into luck and skill for one seat."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.all_decisions = tuple(decisions(game))
        """Every seat's discards and cards, in order."""
        self.all_miscounts = tuple(miscounts(game))
        self.decisions = tuple(each for each in self.all_decisions if each.seat == seat)
        self.miscounts = tuple(each for each in self.all_miscounts if each.seat == seat)

        lost = [(each.seat, each.grade.points_lost) for each in self.all_decisions]
        lost += [(each.seat, each.points_lost) for each in self.all_miscounts]
        start = lead(game, seat, game.start or (0,) * game.rules.sides)
        self.points = balanced(game, seat, lost, start, lead(game, seat, game.scores))
        """Luck and skill in points."""
        self.luck = luck_by_source(game, seat, self.all_decisions, self.points.luck)
        self.chances: tuple[float, ...] | None = None
        """The seat's chance of winning before the first action and after each."""
        self.win: Ledger | None = None
        """Luck and skill in chance of winning. Like `chances`, only for the six-card game."""
        self.count_chances: dict[int, tuple[float, float]] = {}
        """By a miscount's action: its player's chance with the right count, and with theirs."""
        if has_winning_chances(game.rules):
            self.count_chances = {m.action: count_chances(game, m) for m in self.all_miscounts}
            self.chances = chances(game, seat, self.all_decisions)
            lost = [(each.seat, each.grade.win_lost or 0.0) for each in self.all_decisions]
            lost += [(each.seat, self.win_lost_by(each) or 0.0) for each in self.all_miscounts]
            self.win = balanced(game, seat, lost, self.chances[0], self.chances[-1])

    def win_lost_by(self, miscount: Miscount) -> float | None:
        """The chance of winning that a miscount gave up, in the six-card game."""
        if miscount.action not in self.count_chances:
            return None
        right, made = self.count_chances[miscount.action]
        return right - made


def chances(game: Game, seat: int, decisions: Sequence[Decision]) -> tuple[float, ...]:
    """The chance before the first action and after each, on what the seat could know.

    Around the seat's own decisions it is Master's estimate. While the seat can only wait for
    cards to be played, it stands still.
    """
    mine = {decision.action: decision.grade for decision in decisions if decision.seat == seat}
    position = game.replayed(0)
    found = [_between_plays(position, seat)]
    for index, action in enumerate(game.actions):
        position.apply(action)
        chance = _between_plays(position, seat)
        if chance is None and index in mine:
            chance = mine[index].chosen.win
        # The dealer's turn comes after another seat's discard, or after the lead.
        reach = 2 if isinstance(action, Cut) or seat in position.to_discard else 1
        ahead = [mine[later] for later in range(index + 1, index + reach + 1) if later in mine]
        if chance is None and ahead:
            chance = ahead[0].best.win
        found.append(chance)
    known = [0.5]  # before the cut for deal, which decides nothing else
    for chance in found:
        known.append(known[-1] if chance is None else chance)
    return tuple(known[1:])


def count_chances(game: Game, miscount: Miscount) -> tuple[float, float]:
    """The claimant's chance at the end of the deal: had the count been right, and as it was."""
    said, right = game.actions[miscount.action], Claim(miscount.seat)
    assert isinstance(said, Claim)
    made = _after_deal(game, miscount.action, said)
    return (_after_deal(game, miscount.action, right) if miscount.points_lost else made), made


def _after_deal(game: Game, index: int, claim: Claim) -> float:
    """The claimant's chance once the deal is over. Master plays any card that never was."""
    position = game.replayed(index)
    position.apply(claim)
    later = iter(game.actions[index + 1 :])
    while position.phase not in (Phase.DEAL, Phase.OVER):
        assert position.turn is not None
        position.apply(next(later, None) or next_action(position, position.turn, quincy("master")))
    chance = _between_plays(position, claim.seat)
    assert chance is not None
    return chance


def _between_plays(game: Game, seat: int) -> float | None:
    """The chance where no card is left to choose: in the show, between deals and at the end."""
    scores = game.scores[seat], game.scores[1 - seat]
    if game.winner is not None:
        return float(game.winner == seat)
    if game.phase is Phase.DEAL:
        return win_probability(*scores, dealer=game.dealer == seat, rules=game.rules)
    if game.phase is not Phase.SHOW:
        return None

    # Both hands have been seen in the play. Only half of the crib is still hidden.
    deal, due = game.deals[-1], game.due
    assert due is not None and deal.starter is not None
    dealer = deal.dealer == seat
    to_show = [] if due.source == "crib" else [deal.dealer] if due.seat == deal.dealer else [0, 1]
    mine, theirs = (
        count_hand(deal.kept(side), deal.starter).total if side in to_show else 0
        for side in (seat, 1 - seat)
    )
    crib = crib_after(deal.laid_away[seat], deal.starter, dealer)
    endings = outcomes(dealer, scores, game.rules)
    by_crib = endings[mine:, theirs] if dealer else endings[mine, theirs:]
    return min(1.0, float(crib @ by_crib[: len(crib)]))
