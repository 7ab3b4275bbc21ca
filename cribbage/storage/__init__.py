"""What users keep, in SQLite.

Each write begins IMMEDIATE and then empties the log into the file, because kernels are killed and
people copy that one file. When the user's file fails, `Database` goes on in a copy in memory and
reruns the work there, which is why a write is a function and not a `with` block. Personal tables
share one shape, so export and erasing are generic, and each has a rule in `merging`.
"""

from cribbage.storage.database import Database
from cribbage.storage.profile import Profile, settle_all

__all__ = ["Database", "Profile", "settle_all"]
