"""What a server offers: its notebooks, its front page, and who is let in."""

import os
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tornado.httputil import HTTPServerRequest

from cribbage.classroom.address import is_local_only
from cribbage.paths import NOTEBOOKS


@dataclass(frozen=True)
class Site:
    """The notebook `NAME.ipynb` in `notebooks` is served at `/NAME`. Subfolders are not."""

    notebooks: Path = NOTEBOOKS
    front_page: str | None = None
    """The notebook to serve at `/`, in place of the landing page and the links to other pages."""
    admit: Callable[[Any], Awaitable[None]] | None = None
    """Gets each `Visit` before its kernel starts. To turn one away it finishes the response."""
    max_kernels: int = 40
    base_url: str = "/"
    """The path that everything is under, behind a proxy such as JupyterHub. It ends with "/"."""
    hosts: Sequence[str] = ()
    """The names by which people reach that proxy."""
    trusts_proxy: bool = False
    """Whether its word is taken for a visitor's address, and for their using HTTPS."""

    def has_page(self, name: str) -> bool:
        return any(path.stem == name for path in self.notebooks.glob("*.ipynb"))


def is_allowed_host(request: HTTPServerRequest, site: Site) -> bool:
    """Any site can point its own name at 127.0.0.1, and so pose as this server."""
    if is_local_only(request.host_name.strip("[]")) or request.host_name in site.hosts:
        return True
    # JupyterHub does not tell what it starts the Hub's own name, so unless the owner has given
    # that, any name will do that came through the Hub's proxy.
    under_hub = site.base_url != "/" and "JUPYTERHUB_SERVICE_PREFIX" in os.environ
    return under_hub and not site.hosts and "X-Forwarded-For" in request.headers


def is_visit(request: HTTPServerRequest) -> bool:
    """Whether a person is opening this page: it is no prefetch, nor a part of another site's."""
    headers = request.headers
    if any("prefetch" in headers.get(name, "") for name in ("Sec-Purpose", "Purpose", "X-Moz")):
        return False
    if source := headers.get("Sec-Fetch-Site"):
        in_a_tab = headers.get("Sec-Fetch-Dest", "document") == "document"
        navigating = headers.get("Sec-Fetch-Mode") == "navigate"
        return source in ("same-origin", "none") or (navigating and in_a_tab)
    # Over plain HTTP to another machine, as in a classroom, browsers say less.
    accepted = headers.get("Accept", "*/*")
    referrer = headers.get("Origin") or headers.get("Referer")
    is_own = referrer is None or referrer.split("/")[2:3] == [request.host]
    return "text/html" in accepted or (is_own and accepted.startswith("*/*"))
