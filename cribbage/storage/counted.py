"""Which saved games count among those that the person has played."""

FROM_POSITION = "position"
"""In place of a level, for a game from a set position. It is kept only to be resumed."""
COUNTS = f"level != '{FROM_POSITION}'"
"""A condition on a row of `games`."""
