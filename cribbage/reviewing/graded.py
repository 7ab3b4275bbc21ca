"""Where a game was won and lost, and one seat's chance of winning at each action."""

from collections.abc import Sequence
from functools import partial

from cribbage.actions import Claim, Cut, Phase
from cribbage.analysis.outlook import crib_after, outcomes
from cribbage.analysis.winning import win_probability
from cribbage.arena import next_action
from cribbage.coach.measures import Loss, Odds
from cribbage.engine import Game
from cribbage.players import quincy
from cribbage.reviewing.decisions import Decision, Miscount, decisions, miscounts
from cribbage.reviewing.gaps import Remark
from cribbage.reviewing.ledger import Ledger, balanced, lead, luck_by_source
from cribbage.rules import Rules, has_winning_chances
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
        wrong.sort(key=lambda each: (-(each.grade.worth_lost or 0), -each.grade.points_lost))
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
        self.odds: tuple[Odds, ...] = ()
        """How the game looked to the seat before the first action and after each."""
        self.chances: tuple[float, ...] | None = None
        """The chance of winning in each of those."""
        self.win: Ledger | None = None
        """Luck and skill in chance of winning. Like `chances`, only for the six-card game."""
        self.expectations: tuple[float, ...] | None = None
        self.expected: Ledger | None = None
        """Where skunks count, the same two in games or in game points."""
        self.losses: dict[int, Loss] = {}
        """By action: every choice and miscount, as it looked to its own player."""
        if has_winning_chances(game.rules):
            for each in self.all_decisions:
                self.losses[each.action] = Loss(
                    Odds.of(each.grade.best), Odds.of(each.grade.chosen)
                )
            self.losses |= {each.action: _count_loss(game, each) for each in self.all_miscounts}
            self.odds = _odds(game, seat, self.all_decisions)
            self.chances, self.win = self._measured(game.rules.played_for("win"))
            if game.rules.skunk_lines:
                self.expectations, self.expected = self._measured(game.rules)

    def win_lost_by(self, miscount: Miscount) -> float | None:
        """The chance of winning that a miscount gave up, in the six-card game."""
        loss = self.losses.get(miscount.action)
        return loss and loss.right.win - loss.made.win

    def _measured(self, rules: Rules) -> tuple[tuple[float, ...], Ledger]:
        values = tuple(odds.expected(rules) for odds in self.odds)
        moves: list[Decision | Miscount] = [*self.all_decisions, *self.all_miscounts]
        losses = [(each.seat, self.losses[each.action]) for each in moves]
        lost = [(by, it.amount(rules) if by == self.seat else it.gift(rules)) for by, it in losses]
        return values, balanced(self.game, self.seat, lost, values[0], values[-1])


def _odds(game: Game, seat: int, decisions: Sequence[Decision]) -> tuple[Odds, ...]:
    """Before the first action and after each, on what the seat could know.

    Around the seat's own decisions it is Master's estimate. While the seat can only wait for
    cards to be played, it stands still.
    """
    mine = {decision.action: decision.grade for decision in decisions if decision.seat == seat}
    position = game.replayed(0)
    first = _between_plays(position, seat)
    assert first is not None
    found = [first]
    for index, action in enumerate(game.actions):
        position.apply(action)
        odds = _between_plays(position, seat)
        if odds is None and index in mine:
            odds = Odds.of(mine[index].chosen)
        # The dealer's turn comes after another seat's discard, or after the lead.
        reach = 2 if isinstance(action, Cut) or seat in position.to_discard else 1
        ahead = [mine[later] for later in range(index + 1, index + reach + 1) if later in mine]
        if odds is None and ahead:
            odds = Odds.of(ahead[0].best)
        found.append(odds or found[-1])
    return tuple(found)


def _count_loss(game: Game, miscount: Miscount) -> Loss:
    """For the claimant, at the end of the deal."""
    said, right = game.actions[miscount.action], Claim(miscount.seat)
    assert isinstance(said, Claim)
    made = _after_deal(game, miscount.action, said)
    return Loss(_after_deal(game, miscount.action, right) if miscount.points_lost else made, made)


def _after_deal(game: Game, index: int, claim: Claim) -> Odds:
    """The claimant's odds once the deal is over. Master plays any card that never was."""
    position = game.replayed(index)
    position.apply(claim)
    later = iter(game.actions[index + 1 :])
    while position.phase not in (Phase.DEAL, Phase.OVER):
        assert position.turn is not None
        position.apply(next(later, None) or next_action(position, position.turn, quincy("master")))
    odds = _between_plays(position, claim.seat)
    assert odds is not None
    return odds


def _between_plays(game: Game, seat: int) -> Odds | None:
    """Where no card is left to choose: in the show, between deals and at the end."""
    if game.phase not in (Phase.CUT_FOR_DEAL, Phase.DEAL, Phase.SHOW, Phase.OVER):
        return None
    scores = game.scores[seat], game.scores[1 - seat]
    return Odds.at(scores, game.rules, partial(_chance, game, seat))


def _chance(game: Game, seat: int, scores: tuple[int, int]) -> float:
    """Of winning from such a moment, if these were the seat's score and the other's."""
    if game.winner is not None:
        return float(game.winner == seat)
    if game.phase is Phase.CUT_FOR_DEAL:
        either = (win_probability(*scores, deals, game.rules) for deals in (True, False))
        return round(sum(either) / 2, 6)
    if game.phase is Phase.DEAL:
        return win_probability(*scores, dealer=game.dealer == seat, rules=game.rules)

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
