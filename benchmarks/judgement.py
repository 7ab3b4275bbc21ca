"""How far the judge can be trusted: Master beside a panel of experts, and its error in points.

The error is how much the gap between the two best options moves when the opponent is modelled
quite differently: as one who lays away any cards, or whose habits in the play are half as firm.
"""

import csv
from pathlib import Path

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.hands import splits
from cribbage.analysis.outlook import show_means
from cribbage.cards import SUITS, Card
from cribbage.players import quincy
from cribbage.players.habits import Habits, Weights
from cribbage.players.judge import (
    judge_discards,
    judge_plays,
    searched,
    too_close,
)
from cribbage.players.margins import POINTS_MARGIN
from cribbage.players.tallies import for_points
from cribbage.players.watching import street_holes
from tests.players.positions import discarding, watched, with_a_choice

PANEL = Path(__file__).resolve().parents[2] / "shared" / "reference" / "expert_discards.csv"


def ranks(cards):
    return "".join(str(card)[0] for card in cards)


def beside_the_panel():
    with PANEL.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    with_most = with_any = 0
    for row in rows:
        # The file gives no suits, so the cards get ones that make no flush.
        dealt = [Card(rank + SUITS[place % 4]) for place, rank in enumerate(row["dealt"].split())]
        scores = int(row["my_score"] or 0), int(row["their_score"] or 0)
        view = discarding(dealt, row["seat"] == "dealer", scores)
        votes, mine = row["discards_chosen"].split(), ranks(quincy("master").discard(view))
        favourite = max(votes, key=votes.count)
        options = judge_discards(view)
        theirs = next(option for option in options if ranks(option.cards) == favourite)
        with_most += mine == favourite
        with_any += mine in votes
        gap = f"{100 * (options[0].win - theirs.win):.2f} points of chance apart"
        close = ", too close to call" if too_close(options[0], theirs) else ""
        note = "" if mine == favourite else f" ({gap}{close})"
        print(f"{row['dealt']}  {row['seat']:6} {scores}: {mine}; panel {' '.join(votes)}{note}")
    print(f"With the panel's favourite {with_most} times in {len(rows)}; with any of it {with_any}")


def discard_shift(view):
    best, second = judge_discards(view)[:2]
    dealt, dealer = tuple(sorted(view.hand)), view.owns_crib
    pair = [[gone for _, gone in splits(dealt)].index(option.cards) for option in (best, second)]
    cribs = show_means(dealt, dealer, view.rules, "uniform")[1][pair]
    return cribs @ (1, -1) - (best.crib - second.crib)


def play_shift(view, habits):
    best, second = list({option.cards[0].rank: option for option in judge_plays(view)}.values())[:2]
    values = searched(view, for_points(), habits)
    gap = values[best.cards[0].rank - 1] - values[second.cards[0].rank - 1]
    return gap - (best.points - second.points)


def main():
    if PANEL.exists():
        beside_the_panel()
    else:
        print("The panel's discards are not ours to ship, and ../shared/reference/ is absent.")
    looser = Habits(Weights(*(tables.load("habits")[name] / 2 for name in Weights._fields)))
    spy = watched(games=12)
    plays = [view for view in with_a_choice(spy.plays) if not street_holes(view)]
    for kind, shifts in (
        ("discards", [discard_shift(view) for view in spy.discards]),
        ("plays", [play_shift(view, looser) for view in plays]),
    ):
        print(
            f"In 9 of 10 {kind} ({len(shifts)} in all) the gap moves by under "
            f"{np.quantile(np.abs(shifts), 0.9):.2f} points, and by less than the margin in "
            f"{(np.abs(shifts) < POINTS_MARGIN).mean():.0%}"
        )


if __name__ == "__main__":
    main()
