"""What the table of winning chances says about position on the board."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pandas as pd

from cribbage.analysis.discards import analyze_discard
from cribbage.analysis.master import masters_discard
from cribbage.analysis.winning import discard_chances, winning_table
from cribbage.cards import cards_text
from cribbage.notation import Cards

_LAST_FULL_DEAL = 110
"""Beyond this hole the game is usually settled in the play."""


def chance_map() -> pd.DataFrame:
    """[dealer's score, pone's]: the dealer's chance at the start of a deal."""
    return pd.DataFrame(winning_table(dealer=True)).rename_axis(index="dealer", columns="pone")


def hole_values() -> pd.DataFrame:
    """For each score of the dealer's, in an even game: the chance that one hole is worth.

    `gaining` is a hole more for the dealer, and `denying` is a hole less for pone.
    """
    table = winning_table(dealer=True)
    by_mine, by_theirs = np.array(np.gradient(table))
    holes = np.arange(len(table))
    rows = []
    for mine in range(_LAST_FULL_DEAL + 1):
        level = float(np.interp(-0.5, -table[mine], holes))  # pone's score that makes it even
        gaining, denying = (
            np.interp(level, holes, row) for row in (by_mine[mine], -by_theirs[mine])
        )
        rows.append((level, gaining, denying))
    return pd.DataFrame(rows, columns=["even against", "gaining", "denying"]).rename_axis("dealer")


def par_holes() -> list[int]:
    """The holes nearest to where a dealer's own points stop being worth more than pone's."""
    values = hole_values()
    edges = (values["gaining"] - values["denying"]).tolist()
    return [
        round(hole + here / (here - beyond))
        for hole, (here, beyond) in enumerate(pairwise(edges))
        if here > 0 >= beyond
    ]


def best_discards(cards: Cards, dealer: bool, holes: Sequence[int]) -> pd.DataFrame:
    """For each pair of these scores: Master's discard, and its gain over the best net."""
    options = analyze_discard(cards, dealer)
    discards = [option.discard for option in options]
    rows = []
    for mine in holes:
        for theirs in holes:
            chances = discard_chances(options.dealt, discards, dealer, (mine, theirs))
            best = discards.index(masters_discard(options.dealt, dealer, (mine, theirs)))
            gain = chances[best] - chances[0]
            rows.append((mine, theirs, cards_text(discards[best]), chances[best], gain))
    return pd.DataFrame(rows, columns=["mine", "theirs", "discard", "win", "gain"])
