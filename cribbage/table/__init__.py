"""The table, without its page: whose move it is, what each seat may see, and what is said."""

from cribbage.pages.table import TableController
from cribbage.table.arguments import Arguments
from cribbage.table.positions import position

__all__ = ["Setup", "TableController", "position"]
