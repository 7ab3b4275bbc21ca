"""Games looked at afterwards: one game's decisions, and the habits that show across many.

`graded` replays a game and grades every seat. Skill is the measured loss against Master and luck is
the remainder, so the two add up to the result. `studies` keeps one row of findings for each game,
keyed by the version and the judge, for `leaks` and `fairness`. Of a game from a real board, `gaps`
says what cannot be judged and what does not add up.
"""

from cribbage.reviewing.report import PartialReport, Report, review

__all__ = ["PartialReport", "Report", "review"]
