"""Lessons, drills, and what they show about a learner."""
