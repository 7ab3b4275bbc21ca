"""Makes each pupil's notebook from its solution: `python -m cribbage.exercises.handouts`."""

import json
import re
from pathlib import Path

from cribbage.paths import NOTEBOOKS

SOLUTIONS = NOTEBOOKS / "solutions"
HANDOUTS = NOTEBOOKS / "exercises"
TEACHER_TAG = "teacher"

_ANSWER = re.compile(r"^(\s*\w+ = ).*  # solution$", re.MULTILINE)
_BLOCK = re.compile(r"^( *)# solution begins\n.*?# solution ends$", re.MULTILINE | re.DOTALL)


def handout(solution: Path) -> str:
    """The notebook without its answers, its outputs or its cells for the teacher."""
    notebook = json.loads(solution.read_text(encoding="utf-8"))
    cells = [c for c in notebook["cells"] if TEACHER_TAG not in c["metadata"].get("tags", ())]
    for cell in cells:
        if cell["cell_type"] == "code":
            code = _BLOCK.sub(r"\1return ...  # your code here", "".join(cell["source"]))
            source = _ANSWER.sub(r"\1...", code).splitlines(keepends=True)
            cell.update(source=source, outputs=[], execution_count=None)
    return json.dumps(notebook | {"cells": cells}, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for path in sorted(SOLUTIONS.glob("*.ipynb")):
        (HANDOUTS / path.name).write_text(handout(path), encoding="utf-8", newline="\n")
