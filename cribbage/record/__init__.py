"""Games as text. A record holds the cards; goes and scores come from replaying it.

A record from a real board has gaps, so the engine cannot `replay` it. Its `notes` say what was
written down, `tracing` works out who laid each card, and `totals` what the cards could make. No
card is ever made up to fill a gap.
"""

from cribbage.record.partial_game import PartialGame
from cribbage.record.reader import parse_record, parse_whole_record, read_record
from cribbage.record.writer import record_text, write_record

__all__ = [
    "PartialGame",
    "parse_record",
    "parse_whole_record",
    "read_record",
    "record_text",
    "write_record",
]
