"""Gathers a view's modules and styles into the single module that anywidget loads.

A widget's code arrives over the kernel's websocket, where a relative import has no address to
resolve against. So the sources travel together, and `loader.js` links them in the browser.
"""

import json
import re
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_KIT = _PACKAGE / "kit"
_IMPORT = re.compile(r'^((?:import|export)\b[^;"]*?\bfrom\s+)"(\.[^"]+)"', re.MULTILINE)


@cache
def bundle(script: str) -> str:
    """The code for the view in `script`, a path from this package's folder."""
    sources: dict[Path, str] = {}
    entries = [_KIT / "mount.js", (_PACKAGE / script).resolve()]
    for entry in entries:
        _gather(entry, sources, importers=())
    folders = dict.fromkeys([_KIT, *(path.parent for path in sources)])
    sheets = [sheet for folder in folders for sheet in sorted(folder.glob("*.css"))]
    parts = {
        "modules": [[_name(path), source] for path, source in sources.items()],
        "styles": [[_name(sheet), _read(sheet)] for sheet in sheets],
        "entries": [_name(entry) for entry in entries],
    }
    return f"{_read(_KIT / 'loader.js')}\nexport default load({json.dumps(parts)});\n"


def _gather(path: Path, sources: dict[Path, str], importers: tuple[Path, ...]) -> None:
    """Adds a module to `sources` after everything that it imports."""
    if path in importers:
        raise ImportError("Circular import: " + " > ".join(map(_name, (*importers, path))))
    if path in sources:
        return

    def link(match: re.Match[str]) -> str:
        imported = (path.parent / match[2]).resolve()
        _gather(imported, sources, (*importers, path))
        return f'{match[1]}"module:{_name(imported)}"'

    sources[path] = _IMPORT.sub(link, _read(path))


def _name(path: Path) -> str:
    return (path.relative_to(_PACKAGE) if path.is_relative_to(_PACKAGE) else path).as_posix()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
