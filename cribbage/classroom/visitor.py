"""Who opened a page. The server tells its kernel by environment, which no browser can write."""

import os
from typing import NamedTuple

_PREFIX = "CRIBBAGE_CLASSROOM_"


class Visitor(NamedTuple):
    device: str
    address: str
    teacher_key: str = ""
    """As the visitor gave it. The teacher's page checks it again."""
    host: str = ""
    port: str = ""

    def as_environment(self) -> dict[str, str]:
        return {_PREFIX + name.upper(): value for name, value in self._asdict().items()}

    @classmethod
    def of_this_kernel(cls) -> "Visitor":
        return cls(*(os.environ.get(_PREFIX + name.upper(), "") for name in cls._fields))
