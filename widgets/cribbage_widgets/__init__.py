"""Cribbage Tutor's pages, as widgets for JupyterLab and Voilà."""

from importlib import import_module
from typing import Any

# Imported on first use, so that a page starts without loading the others.
_HOMES = {
    "DiscardExplorer": "explorer",
    "HandGallery": "explorer",
    "Lesson": "lesson",
    "Progress": "progress",
    "Review": "review",
    "Table": "table",
    "Trainer": "trainer",
    "YourData": "your_data",
}

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
