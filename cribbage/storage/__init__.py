"""What users keep, in SQLite."""

from cribbage.storage.database import Database
from cribbage.storage.profile import Profile, settle_all

__all__ = ["Database", "Profile", "settle_all"]
