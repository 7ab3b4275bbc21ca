"""Positions where one move is clearly best and a natural move is wrong.

`finding` picks them out of seeded games and `proving` plays them out, for `cribbage rebuild`. The
rest is for the page, and loads no NumPy until a puzzle is opened: `collection` reads the shipped
set, `daily` names each date's hand, `answers` keeps what a person did, and `solver` chooses what
comes next. No explanation is stored: `explaining` asks the coach. docs/puzzles.md has the method.
"""
