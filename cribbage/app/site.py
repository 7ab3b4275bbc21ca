"""What a server offers: its notebooks, its front page, and who is let in."""

from __future__ import annotations

import uuid
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cribbage.paths import NOTEBOOKS

if TYPE_CHECKING:
    from cribbage.app.handlers import PageHandler


@dataclass
class Visit:
    """A request for a page, before its kernel starts."""

    handler: PageHandler
    """For cookies, redirects, `handler.kernels` and `handler.refuse`."""
    page: str
    """The notebook's name, without its ending."""
    kernel_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    environment: dict[str, str] = field(default_factory=dict)
    """Variables added to the kernel's environment."""


@dataclass(frozen=True)
class Site:
    """The notebook `NAME.ipynb` in `notebooks` is served at `/NAME`. Subfolders are not."""

    notebooks: Path = NOTEBOOKS
    front_page: str | None = None
    """The notebook to serve at `/`, in place of the landing page and the links to other pages."""
    admit: Callable[[Visit], Awaitable[None]] | None = None
    """Runs before each kernel starts. To turn a visit away it finishes the response."""
    handlers: Sequence[tuple[Any, ...]] = ()
    """More Tornado routes, tried before the notebooks."""
    max_kernels: int = 40
    base_url: str = "/"
    """The path that everything is under, behind a proxy such as JupyterHub. It ends with "/"."""
    hosts: Sequence[str] = ()
    """The names by which people reach that proxy."""

    def has_page(self, name: str) -> bool:
        return any(path.stem == name for path in self.notebooks.glob("*.ipynb"))
