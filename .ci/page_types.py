"""Writes what the pages send and accept as JSDoc types, from their Python annotations.

It follows `cribbage.pages.page.plain`, which turns the same values into JSON.
"""

import inspect
import json
import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import EnumType
from importlib import import_module
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import cribbage.pages
from cribbage.cards import Card
from cribbage.count import Count, CountData
from cribbage.pages.conversation import Update
from cribbage.pages.page import Page, requests

_SIMPLE = {
    Any: "any",
    object: "unknown",
    NoneType: "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    bytes: "string",  # as base64
    Card: "string",
}
# Where two classes share a name, the one from these packages keeps it.
_SHARED = ("cribbage.scene.", "cribbage.pages.conversation")


class Types:
    def __init__(self) -> None:
        self._bodies: dict[type, str] = {}
        self._of_pages: list[tuple[str, str]] = []

    def add_page(self, page: type[Page]) -> None:
        name = page.__name__
        self._of_pages.append((f"{name}State", self.of(get_type_hints(page.snapshot)["return"])))
        replies = {}
        for kind, noun in ("act", "Action"), ("ask", "Question"):
            offered = requests(page, kind)
            shapes = [self._request(*each) for each in offered.items()]
            self._of_pages.append((name + noun, " | ".join(shapes) or "never"))
            replies |= {json.dumps(key): get_type_hints(m)["return"] for key, m in offered.items()}
        self._of_pages.append((f"{name}Replies", self._object(replies)))

    def of(self, kind: Any) -> str:
        outer, inner = get_origin(kind) or kind, get_args(kind)
        if outer in _SIMPLE:
            return _SIMPLE[outer]
        if outer is Count:
            return self.of(CountData)
        if outer is Literal:
            return " | ".join(map(json.dumps, inner))
        if outer in (Union, UnionType):
            return " | ".join(map(self.of, inner))
        if outer is tuple and inner[-1] is not ...:
            return f"[{', '.join(map(self.of, inner))}]"
        if outer in (list, tuple, Sequence):
            return f"Array<{self.of(inner[0])}>"
        if outer in (dict, Mapping):
            return f"Record<string, {self.of(inner[1])}>"
        if outer not in self._bodies:
            self._bodies[outer] = ""  # it may hold others of its kind
            self._bodies[outer] = self._class(outer)
        return _placeholder(outer)

    def text(self) -> str:
        names = {kind: self._name(kind) for kind in self._bodies}
        typedefs = [(names[kind], body) for kind, body in self._bodies.items()] + self._of_pages
        text = "".join(f"/** @typedef {{{body}}} {name} */\n" for name, body in typedefs)
        for kind, name in names.items():
            text = text.replace(_placeholder(kind), name)
        return f"// Written by .ci/page_types.py.\n\n{text}\nexport {{}};\n"

    def _class(self, kind: Any) -> str:
        if isinstance(kind, EnumType):
            return " | ".join(map(json.dumps, kind))
        hints = get_type_hints(kind)
        if is_typeddict(kind):
            return self._object({k + "?" * (k in kind.__optional_keys__): hints[k] for k in hints})
        if is_dataclass(kind):
            return self._object({part.name: hints[part.name] for part in fields(kind)})
        if hasattr(kind, "_asdict"):
            return self._object(hints)
        raise TypeError(f"{kind} has no form in JSON.")

    def _request(self, name: str, method: Any) -> str:
        hints, parts = get_type_hints(method), {"type": Literal[name]}
        for key, parameter in list(inspect.signature(method).parameters.items())[1:]:
            parts[key + "?" * (parameter.default is not parameter.empty)] = hints[key]
        return self._object(parts)

    def _object(self, parts: dict[str, Any]) -> str:
        return "{" + ", ".join(f"{key}: {self.of(kind)}" for key, kind in parts.items()) + "}"

    def _name(self, kind: type) -> str:
        """Of two classes called Row, that of cribbage.pages.explorer is PagesExplorerRow."""
        clashes = sum(other.__name__ == kind.__name__ for other in self._bodies) > 1
        if not clashes or kind.__module__.startswith(_SHARED):
            return kind.__name__
        module = kind.__module__.removeprefix("cribbage.")
        return "".join(filter(str.isalnum, module.title())) + kind.__name__


def _placeholder(kind: type) -> str:
    return f"<{kind.__module__}.{kind.__qualname__}>"


def page_types() -> str:
    types = Types()
    types.of(Update)
    for found in pkgutil.iter_modules(cribbage.pages.__path__, "cribbage.pages."):
        for _, page in inspect.getmembers(import_module(found.name), inspect.isclass):
            if page.__module__ == found.name and issubclass(page, Page) and hasattr(page, "script"):
                types.add_page(page)
    return types.text()
