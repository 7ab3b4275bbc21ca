"""The course: lessons written as TOML, one runner for them all, and each person's progress.

- A lesson file gives words and cards, never answers (`choose` aside). Each kind of step is a small
  class in `steps` that asks the scorer, the engine or the coach, so a teacher cannot write a wrong
  answer and a lesson cannot drift from the table.
- A moment in the play is reached on a real `Game` (`staging`), so it is always a legal one.
- Figures in the prose are written in braces, and computed or checked by the engine (`claims`).
- The map parses only each file's heading. NumPy loads only when the coach or an average is needed.
- `glossary.toml` names the lesson that explains each term, and a test fails if one comes early.
"""

from cribbage.course.catalog import Listing, lessons, next_lesson
from cribbage.course.progress import Progress, read_progress

__all__ = ["Listing", "Progress", "lessons", "next_lesson", "read_progress"]
