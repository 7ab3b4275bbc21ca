"""Where the project's own files and the user's data are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def _shipped(name: str) -> Path:
    # A wheel carries these folders inside the package; a checkout keeps them beside it.
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


DATA = _shipped("data")
NOTEBOOKS = _shipped("notebooks")


def user_home() -> Path:
    """The folder for the user's games and progress. It may not exist yet."""
    chosen = os.environ.get("CRIBBAGE_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("cribbage-tutor", appauthor=False)
