"""What users keep, in SQLite."""

from cribbage.storage.database import Database
from cribbage.storage.profile import Profile

__all__ = ["Database", "Profile"]
