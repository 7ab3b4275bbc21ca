"""For the benchmarks that play a single deal from a given score."""

import cribbage as cb


def deal_is_over(game):
    return game.winner is not None or (game.deals and game.phase is cb.Phase.DEAL)
