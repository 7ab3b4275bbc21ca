"""One seat's chance of winning the six-card game, action by action, on what it could know."""

from collections.abc import Sequence

from cribbage.actions import Claim, Cut, Phase
from cribbage.analysis.outlook import crib_after, outcomes
from cribbage.analysis.winning import win_probability
from cribbage.arena import next_action
from cribbage.engine import Game
from cribbage.players import quincy
from cribbage.reviewing.decisions import Decision, Miscount
from cribbage.scoring import count_hand


def chances(game: Game, seat: int, decisions: Sequence[Decision]) -> tuple[float, ...]:
    """The chance before the first action, and after each.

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
