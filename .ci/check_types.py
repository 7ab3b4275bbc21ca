"""Runs tsc, and reports on every file but those in left-out.jsonc.

tsc checks whatever a checked file imports, and can only be told not to from inside that file.
"""

import re
import subprocess
import sys
from pathlib import Path

from page_types import page_types

ROOT = Path(__file__).resolve().parents[1]

(ROOT / "widgets" / "cribbage_widgets" / "types.js").write_text(page_types(), encoding="utf-8")
left_out = re.findall(r'"!(.+)"', (ROOT / ".ci" / "left-out.jsonc").read_text(encoding="utf-8"))
command = [ROOT / "node_modules" / ".bin" / "tsc", "--pretty", "false"]
tsc = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
# A report begins "path(line,column): error", and its further lines are indented.
reports = re.findall(r"(?m)^\S.*\n(?: .*\n)*", tsc.stdout)
if tsc.returncode and not reports:
    sys.exit("tsc did not run.")
sys.exit("".join(each for each in reports if each.split("(")[0] not in left_out) or None)
