"""Who opened a page. The server tells its kernel by environment, which no browser can write."""

import os
from typing import NamedTuple

from cribbage.classroom.address import join_addresses

_PREFIX = "CRIBBAGE_CLASSROOM_"


class Visitor(NamedTuple):
    device: str
    address: str
    key: str = ""
    """The teacher's or the host's, as the visitor gave it. Their page checks it again."""
    host: str = ""
    port: str = ""
    url: str = ""
    """The server's own: where it listens, and its address behind a proxy."""

    def addresses(self) -> list[str]:
        """Those at which others can join, the likeliest first."""
        return join_addresses(self.host, int(self.port or 0), self.url)

    def as_environment(self) -> dict[str, str]:
        return {_PREFIX + name.upper(): value for name, value in self._asdict().items()}

    @classmethod
    def of_this_kernel(cls) -> "Visitor":
        return cls(*(os.environ.get(_PREFIX + name.upper(), "") for name in cls._fields))
