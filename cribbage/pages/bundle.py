"""Gathers a view's modules and styles for the browser.

A widget's code arrives over the kernel's websocket, where a relative import has no address to
resolve against. So the modules travel together, each as a function, and `loader.js` calls them.
Imports are `{ names }` or `* as name`. Exports are declarations, a default function, or `* from`.
"""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cribbage.paths import views_folder

_PACKAGE = views_folder()
_KIT = _PACKAGE / "kit"
_KIT_ENTRIES = ("kit/index.js", "kit/frame.js")
_Code = dict[str, list[list[str]]]
_IMPORT = re.compile(r'^((?:import|export)\b[^;"]*?\bfrom\s+)"(\.[^"]+)"', re.MULTILINE)


@cache
def kit_module(script: str) -> str:
    """The module that anywidget loads: the kit and a first view. Other views come when wanted."""
    parts = [_as_script(_code(_KIT_ENTRIES, {})), json.dumps(script), view_code(script)]
    return f"{_read(_KIT / 'loader.js')}\nexport default load({', '.join(parts)});\n"


def view_code(script: str) -> str:
    """What the view in `script`, a path from the views' folder, needs beyond the kit."""
    return _as_script(_code([script], dict.fromkeys(_KIT.glob("*.js"), "")))


def _as_script(code: _Code) -> str:
    modules = (f"[{json.dumps(name)}, {_as_function(text)}]" for name, text in code["modules"])
    return f"{{ styles: {json.dumps(code['styles'])}, modules: [{', '.join(modules)}] }}"


def _as_function(source: str) -> str:
    """It is given the modules so far, by name, and returns this one's exports."""
    exports = re.findall(r"(?m)^export (?:const|class|function|async function) (\w+)", source)
    exports += [
        f"default: {it}" for it in re.findall(r"(?m)^export default function (\w+)", source)
    ]
    exports += [f"...$[{name}]" for name in re.findall(r'(?m)^export \* from (".+");', source)]
    body = re.sub(r'(?m)^import (?:\* as )?([^;"]+) from (".+");', r"const \1 = $[\2];", source)
    body = re.sub(r"(?m)^export (?:\* from .+|default )?", "", body)
    return f"($) => {{\n{body}\nreturn {{ {', '.join(exports)} }};\n}}"


def modules_of(scripts: Iterable[str]) -> list[str]:
    """The kit's modules and these views', for a host that serves them as files."""
    return [name for name, _ in _code([*_KIT_ENTRIES, *scripts], {})["modules"]]


def styles_of(scripts: Iterable[str]) -> str:
    """The kit's styles and these views', as one sheet."""
    return "\n".join(text for _, text in _code([*_KIT_ENTRIES, *scripts], {})["styles"])


def _code(scripts: Iterable[str], sent: dict[Path, str]) -> _Code:
    sources = dict(sent)
    for script in scripts:
        _gather((_PACKAGE / script).resolve(), sources, importers=())
    paths = [path for path in sources if path not in sent]
    folders = dict.fromkeys(path.parent for path in paths)
    return {
        "modules": [[_name(path), sources[path]] for path in paths],
        "styles": [[_name(f), _read(f)] for each in folders for f in sorted(each.glob("*.css"))],
    }


def _gather(path: Path, sources: dict[Path, str], importers: tuple[Path, ...]) -> None:
    """Adds a module to `sources` after everything that it imports."""
    if path in importers:
        raise ImportError("Circular import: " + " > ".join(map(_name, (*importers, path))))
    if path in sources:
        return

    def link(match: re.Match[str]) -> str:
        imported = (path.parent / match[2]).resolve()
        _gather(imported, sources, (*importers, path))
        return f'{match[1]}"{_name(imported)}"'

    sources[path] = _IMPORT.sub(link, _read(path))


def _name(path: Path) -> str:
    return (path.relative_to(_PACKAGE) if path.is_relative_to(_PACKAGE) else path).as_posix()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
