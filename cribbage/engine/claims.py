"""Who pegs what when a player states a total."""

from cribbage.actions import Claim, Due, Source
from cribbage.rules import Rules


def stated_points(due: Due, claim: Claim) -> int:
    """The points that a claim asks for."""
    return due.count.total if claim.points is None else due.count.meant_by(claim.points)


def settle(due: Due, claim: Claim, rules: Rules) -> list[tuple[int, Source, int]]:
    """The (seat, source, points) to peg, in order: the claimant's first."""
    true, stated = due.count.total, stated_points(due, claim)
    if stated < true and (rules.muggins or rules.club):
        if claim.caller is None:
            return [(due.seat, due.source, stated)]
        return [(due.seat, due.source, stated), (claim.caller, "muggins", true - stated)]
    if stated > true and rules.club:
        opponent = rules.seat_after(due.seat) if claim.caller is None else claim.caller
        return [(due.seat, due.source, true), (opponent, "overcount", stated - true)]
    return [(due.seat, due.source, true)]
