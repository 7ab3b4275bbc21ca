"""Games looked at afterwards: one game's decisions, and the habits that show across many."""

from cribbage.reviewing.report import Report, review
from cribbage.reviewing.revisits import CostlyDecision, MissedCount, missed_counts, recent_mistakes

__all__ = ["CostlyDecision", "MissedCount", "Report", "missed_counts", "recent_mistakes", "review"]
