"""Two people play the same deals against the same Quincy, and compare.

It needs no server: the first game travels in a link (`links`), and is set beside the second
(`comparison`).
"""
