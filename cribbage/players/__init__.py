"""Quincy's levels, and the judge of moves. They are given a View, and never see a game.

A decision is a pure function of the View and a seed, so a saved game resumes with the same Quincy.
Master plays the first option of `judge`, and every hint and grade goes by the same list.

The code is NumPy alone, since a compiler would cost the table's page its memory limit and stall a
first game. So piles and hands are numbers (`piles`, `holdings`), and each search works on batches:
`sampling` and `playouts` for Sharp, and for Master with three or four seats; `search`, along
`lines`, for Master with two. What it maximises (`payoffs`) and what it believes (`beliefs`, from
`habits` and in the last street `tactics`) are kept apart. The opening lead is looked up (`leads`).
The tests hold the searches to slow versions that use the real engine and scorer.
"""

from cribbage.players.levels import LEVELS, TABLE_LEVELS, Quincy, quincy, stated_total

__all__ = ["LEVELS", "TABLE_LEVELS", "Quincy", "quincy", "stated_total"]
