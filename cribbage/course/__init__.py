"""The course: lessons written as TOML, one runner for them all, and each person's progress."""

from cribbage.course.catalog import Listing, lessons, next_lesson
from cribbage.course.progress import Progress, read_progress

__all__ = ["Listing", "Progress", "lessons", "next_lesson", "read_progress"]
