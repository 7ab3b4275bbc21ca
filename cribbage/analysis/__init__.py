"""Exact analysis of hands, cribs and the play. It works on cards, and never sees a game."""
