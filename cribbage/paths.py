"""Where the project's own files and the user's data are."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

IN_BROWSER = sys.platform == "emscripten"
"""On the static site, where files are in memory and the browser stores the user's."""

_PACKAGE = Path(__file__).resolve().parent


def _shipped(name: str) -> Path:
    # A wheel carries these inside the package; a checkout keeps them beside it.
    inside = _PACKAGE / name
    return inside if inside.exists() else _PACKAGE.parent / name


DATA = _shipped("data")
NOTEBOOKS = _shipped("notebooks")
LICENCE = _shipped("LICENSE")


def views_folder() -> Path:
    """The views' scripts and styles, which every host reads as files, importing nothing."""
    return package_folder("cribbage_widgets")


def package_folder(name: str) -> Path:
    spec = find_spec(name)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).resolve().parent


def user_home() -> Path:
    """The folder for the user's games and progress. It may not exist yet."""
    return _user_folder("CRIBBAGE_HOME", "user_data_path")


def user_cache() -> Path:
    """The folder for what can be made or fetched again. It may not exist yet."""
    return _user_folder("CRIBBAGE_CACHE", "user_cache_path")


def _user_folder(variable: str, usual: str) -> Path:
    if chosen := os.environ.get(variable):
        return Path(chosen).expanduser().absolute()
    from platformdirs import PlatformDirs  # the static site does without it

    return Path(getattr(PlatformDirs("cribbage-tutor", appauthor=False), usual))
