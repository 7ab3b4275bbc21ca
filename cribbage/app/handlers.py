"""The server's answers: the landing page, notebook pages and errors."""

from __future__ import annotations

import asyncio
import os
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from jupyter_server.base.handlers import APIHandler, FileFindHandler, JupyterHandler
from tornado import web
from tornado.ioloop import IOLoop
from voila.notebook_renderer import NotebookRenderer
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import get_page_config

from cribbage.app import layout
from cribbage.app.kernels import PageKernels
from cribbage.app.running import Run
from cribbage.app.site import Site, is_visit
from cribbage.pages.shell import ROUTE_VARIABLE, ROUTES

_GOING_AWAY = 1001  # the code with which a closing tab ends its websocket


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


class SiteHandler(JupyterHandler):
    """Answers with pages in the site's own style, errors included."""

    @property
    def site(self) -> Site:
        site: Site = self.settings["site"]
        return site

    def show(self, template: str, **values: object) -> None:
        self.finish(self.settings["layout"].render(template, **values))

    def refuse(self, status: int, title: str, text: str) -> None:
        self.set_status(status)
        self.show("message.html", title=title, text=text, base_url=self.site.base_url)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code == 404:
            self.refuse(404, "Nineteen!", "That is what players say for nothing. No page is here.")
        else:
            self.refuse(status_code, "That did not work", f"The server said: {self._reason}.")


class NotFoundHandler(SiteHandler):
    def get(self) -> None:
        self.send_error(404)


class WrongHostHandler(SiteHandler):
    async def prepare(self) -> None:  # type: ignore[override]
        self.set_status(403)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish("Cribbage Tutor does not answer to this name. See `--allow-host`.")


class LandingHandler(SiteHandler):
    def get(self) -> None:
        self.show("landing.html")
        self.settings["essays"].prepare()

    head = get


class PageHandler(SiteHandler):
    """Runs a notebook in a kernel of its own, and sends its outputs as they come."""

    visit: Visit
    _sending: asyncio.Task[None] | None = None
    _abandoned = False

    @property
    def kernels(self) -> PageKernels:
        kernels: PageKernels = self.settings["kernel_manager"]
        return kernels

    async def get(self, name: str = "") -> None:
        self.visit = Visit(self, name or self.site.front_page or "")
        if not self.site.has_page(self.visit.page):
            self.send_error(404)
            return
        if not is_visit(self.request):
            self.refuse(403, "This page opens only in a tab", "Follow a link, or type its address.")
            return
        if self.site.admit:
            await self.site.admit(self.visit)
        if self._finished or self._abandoned:
            return
        if self.site.front_page is None and self.visit.page not in ROUTES:
            if essay := self.settings["essays"].get(self.visit.page):
                self.show("essay.html", name=self.visit.page, **essay)
                return
            self.settings["essays"].prepare()
        if len(self.kernels) >= self.site.max_kernels:
            self.refuse(503, "Too many pages are open", "Close a few tabs, then reload this one.")
            return
        _ = self.xsrf_token  # sets the cookie without which a closing tab cannot free its kernel
        self.set_header("Cache-Control", "no-store")
        if self.site.front_page is None and self.visit.page in ROUTES:
            self.visit.environment[ROUTE_VARIABLE] = self.visit.page
        self.visit.environment["SERVER_SOFTWARE"] = "voila"  # as Voilà's own handler tells a kernel
        run = Run(self.kernels, self.visit.kernel_id, os.environ | self.visit.environment)
        await run.launch()
        self._sending = asyncio.create_task(self._send_page(run))
        sent = False
        try:
            with suppress(asyncio.CancelledError):  # the visitor has left
                await self._sending
                sent = not self._abandoned
        finally:
            if not sent:
                await self.kernels.free(self.visit.kernel_id)

    async def _send_page(self, run: Run) -> None:
        """As Voilà's own handler does, but that one waits for ever on a kernel that fails."""
        voila = self.settings["voila"]
        renderer = NotebookRenderer(
            request_handler=self,
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=f"{self.visit.page}.ipynb",
            template_paths=voila.template_paths,
            contents_manager=self.contents_manager,
            kernel_spec_manager=self.kernel_spec_manager,
            base_url=self.base_url,
            page_config=get_page_config(
                self.base_url, self.settings, self.log, voila.voila_configuration
            ),
        )
        await renderer.initialize()
        async for html, _ in renderer.exporter.generate_from_notebook_node(
            renderer.notebook, renderer.resources, {"run": run}, renderer.page_config
        ):
            self.write(html)
            self.flush()

    def on_connection_close(self) -> None:
        self._abandoned = True
        if self._sending:
            self._sending.cancel()


def describe_visit(handler: PageHandler, notebook: Any, cwd: str) -> None:
    """Voilà's hook before a notebook runs. Its metadata is how facts reach the template."""
    notebook.metadata["visit"] = {
        "page": handler.visit.page,
        "kernel_id": handler.visit.kernel_id,
        "navigation": handler.site.front_page is None,
        "essay": any(cell.cell_type == "markdown" for cell in notebook.cells),
        **layout.menu(),
    }


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # otherwise TCP holds back each small reply for 40 ms
        await super().open(kernel_id)

    def on_close(self) -> None:
        super().on_close()
        # Voilà frees a kernel on `beforeunload`, which phones do not send.
        if self.close_code == _GOING_AWAY:
            IOLoop.current().spawn_callback(self.kernel_manager.free, self.kernel_id)


class ShutdownHandler(APIHandler):
    """Where Voilà's script reports that its tab is closing."""

    async def post(self, kernel_id: str) -> None:
        await self.settings["kernel_manager"].free(kernel_id)
        self.set_status(204)


class ExtensionHandler(FileFindHandler):
    """JupyterLab extensions. Each file's name holds its hash, so a browser may keep it."""

    def set_headers(self) -> None:
        super().set_headers()
        self.set_header("Cache-Control", "max-age=31536000, immutable")


class AssetHandler(web.StaticFileHandler):
    """Our own styles and scripts, which a browser checks again on each visit."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")


class ViewStylesHandler(web.RequestHandler):
    def get(self) -> None:
        self.set_header("Content-Type", "text/css; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.finish(layout.view_styles())


class PlotlyHandler(AssetHandler):
    def parse_url_path(self, url_path: str) -> str:
        return "package_data/plotly.min.js"
