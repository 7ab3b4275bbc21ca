"""The opening lead, which has too many lines for a search in the midst of a game."""

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.endgame import NO_DISCARD, Outset
from cribbage.analysis.endings import Endings, endings
from cribbage.analysis.outlook import outcomes
from cribbage.analysis.ranks import SCORE_COUNT, row_of, unseen_ranks
from cribbage.cards import BARE_RANKS
from cribbage.players.payoffs import TIE_BREAK, crib_scores, my_show
from cribbage.players.stakes import standing
from cribbage.players.watching import holes_to_go, street_holes
from cribbage.rules import LAST_STREET, has_winning_chances
from cribbage.support.caches import workings
from cribbage.view import View


def _is_opening(view: View) -> bool:
    rules = view.rules
    return (
        not (view.played or view.pile)
        and has_winning_chances(rules)
        and len(view.hand) == rules.hand_size
    )


def leads_for_points(view: View) -> dict[int, float]:
    """Net points for each rank (0 to 12), searched in advance. Empty for any later card."""
    if not _is_opening(view):
        return {}
    ranks = sorted({card.rank - 1 for card in view.hand})
    values = tables.load("pegging")["leads"][row_of(view.hand), : len(ranks)]
    return dict(zip(ranks, values.tolist(), strict=True))


def book_leads(view: View) -> dict[int, float]:
    """The same, but empty too where the board matters."""
    return {} if view.rules.target - max(view.scores) <= LAST_STREET else leads_for_points(view)


def is_street_lead(view: View) -> bool:
    return _is_opening(view) and street_holes(view) is not None


def street_leads(view: View) -> dict[int, float]:
    """For such a lead: each rank's chance against Master, and a speck for its points."""
    chances = lead_endings(view).wins(outcomes(False, standing(view), view.rules))
    points = leads_for_points(view)
    leads = zip(points.items(), chances.tolist(), strict=True)
    return {rank: win + TIE_BREAK * (net - max(points.values())) for (rank, net), win in leads}


@workings.keep(2)
def lead_endings(view: View) -> Endings:
    """For such a lead: how the deal ends after each rank, from the lowest."""
    cuts = unseen_ranks((*view.hand, *view.laid_away))
    starters = (
        {view.starter: 1} if view.starter else dict(zip(BARE_RANKS, cuts / cuts.sum(), strict=True))
    )
    rows, cribs, chances = [], [], []
    for starter, chance in starters.items():
        if not chance:
            continue
        (total, more), crib = my_show(view.hand, starter), crib_scores(view, starter)[:SCORE_COUNT]
        for show, share in ((total, 1 - more), (total + 1, more))[: 1 + bool(more)]:
            rows.append((starter.rank - 1, show))
            cribs.append(crib)
            chances.append(chance * share)
    leads = sorted({card.rank - 1 for card in view.hand})
    cut, shows = np.tile(np.transpose(rows), len(leads))
    known = (
        row_of(view.hand),
        row_of(view.laid_away) if view.laid_away else NO_DISCARD,
        *holes_to_go(view),
    )
    keep, discard, mine, theirs = (np.full_like(shows, each) for each in known)
    cases = Outset(keep, discard, cut, shows, mine, theirs, np.repeat(leads, len(rows)))
    return endings(
        False, cases, np.tile(cribs, (len(leads), 1)), np.kron(np.eye(len(leads)), chances)
    )
