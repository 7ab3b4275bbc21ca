"""Games as text. A record holds the cards; goes and scores come from replaying it."""

from cribbage.record.reader import parse_record, read_record
from cribbage.record.writer import record_text, write_record

__all__ = ["parse_record", "read_record", "record_text", "write_record"]
