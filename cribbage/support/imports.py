"""What a server need not wait for as it starts."""

import sys


def skip_slow_imports() -> None:
    """Left alone, jsonschema spends seconds on a parser that no schema of Jupyter uses."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
