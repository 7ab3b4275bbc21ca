"""A rating, from the quality of a player's choices and not from their results.

`losses` says what each choice gave away, for any seat of any game. `evidence` sums that over a
game, `scale` turns sums into a number, and `estimate` gives it an interval and words. `history`
does all this for the games that a person has stored.
"""

from cribbage.ratings.estimate import Rating, rating

__all__ = ["Rating", "rating"]
