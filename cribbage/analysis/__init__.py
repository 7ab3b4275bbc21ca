"""Exact analysis of hands, cribs and the play. It works on cards, and never sees a game.

Fifteens, pairs and runs depend on ranks alone, so all of it works on multisets of ranks (`ranks`),
and then adds flushes and nobs exactly. An opponent is one array, the odds of the crib's other
ranks and the starter's (`opponents`). It is summed afresh for each deal, because the cards that
you hold change what they can hold.

`hands`, `cribs` and `opponents` check nothing and use NumPy alone, since Quincy calls them on the
table's page. `discards` is their checked public face, where pandas waits until it is asked for.
`outlook` and `winning` turn the table of winning chances into the value of a discard. In the last
street `endgame` and `endings` do, with a `network`. `races` turns skunks into plain games.

`master` is the one ranking of discards: Master, the hints and `masters_choice` all follow it.
"""
