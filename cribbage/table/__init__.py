"""The table, without its page: whose move it is, what each seat may see, and what is said."""

from cribbage.table.controller import TableController
from cribbage.table.positions import position
from cribbage.table.setup import Setup

__all__ = ["Setup", "TableController", "position"]
