"""Pupils against each other: one round, or a club night of several.

There is no list of entrants. Each round pairs whoever the teacher ticks, so a late arrival or an
early leaver needs nothing more. A result is that of the pair's shared table, unless the teacher has
typed one in, as they do for real boards.
"""
