"""The server's answers: the landing page, notebook pages and errors."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from jupyter_server.base.handlers import APIHandler, FileFindHandler, JupyterHandler
from tornado import web
from tornado.ioloop import IOLoop
from voila.handler import VoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from cribbage.app import contents
from cribbage.app.site import Site, Visit

_GOING_AWAY = 1001  # the code with which a closing tab ends its websocket


class SiteHandler(JupyterHandler):
    """Answers with pages in the site's own style, errors included."""

    @property
    def site(self) -> Site:
        site: Site = self.settings["site"]
        return site

    def show(self, template: str, **values: object) -> None:
        page = self.settings["voila_jinja2_env"].get_template(template)
        self.finish(page.render(**values))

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


class LandingHandler(SiteHandler):
    def get(self) -> None:
        self.show("landing.html", activities=contents.ACTIVITIES, essays=contents.ESSAYS)

    head = get


class PageHandler(SiteHandler, VoilaHandler):  # type: ignore[misc]
    """Runs a notebook in a kernel of its own, and sends its outputs as they come."""

    visit: Visit
    _launcher: _Launcher | None = None
    _abandoned = False

    @property
    def kernel_manager(self) -> Any:
        return self._launcher or self.settings["kernel_manager"]

    async def get(self, name: str = "") -> None:
        self.visit = Visit(self, name or self.site.front_page or "")
        if not self.site.has_page(self.visit.page):
            self.send_error(404)
            return
        if self.site.admit:
            await self.site.admit(self.visit)
        if self._finished:
            return
        if len(self.kernel_manager) >= self.site.max_kernels:
            self.refuse(503, "Too many pages are open", "Close a few tabs, then reload this one.")
            return
        _ = self.xsrf_token  # sets the cookie without which a closing tab cannot free its kernel
        await self._run_notebook()

    async def _run_notebook(self) -> None:
        manager = self.kernel_manager
        self._launcher = _Launcher(manager, self.visit)
        async for html in self.get_generator(f"{self.visit.page}.ipynb"):
            self.write(html)
            self.flush()
        if self._abandoned:
            await free_kernel(manager, self.visit.kernel_id)

    def on_connection_close(self) -> None:
        self._abandoned = True


class _Launcher:
    """Stands in for the kernel manager, because Voilà has no way to choose an id or variables."""

    def __init__(self, manager: Any, visit: Visit) -> None:
        self._manager = manager
        self._visit = visit
        self.get_kernel = manager.get_kernel

    async def start_kernel(self, env: dict[str, str], **options: Any) -> str:
        environment = env | self._visit.environment
        await self._manager.start_kernel(
            kernel_id=self._visit.kernel_id, env=environment, **options
        )
        return self._visit.kernel_id


def describe_visit(handler: PageHandler, notebook: Any, cwd: str) -> None:
    """Voilà's hook before a notebook runs. Its metadata is how facts reach the template."""
    notebook.metadata["visit"] = {
        "page": handler.visit.page,
        "kernel_id": handler.visit.kernel_id,
        "navigation": handler.site.front_page is None,
        "essay": any(cell.cell_type == "markdown" for cell in notebook.cells),
        "activities": [entry._asdict() for entry in contents.ACTIVITIES],
        "essays": [entry._asdict() for entry in contents.ESSAYS],
    }


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # otherwise TCP holds back each small reply for 40 ms
        await super().open(kernel_id)

    def on_close(self) -> None:
        super().on_close()
        # Voilà frees a kernel on `beforeunload`, which phones do not send.
        if self.close_code == _GOING_AWAY:
            IOLoop.current().spawn_callback(free_kernel, self.kernel_manager, self.kernel_id)


class ShutdownHandler(APIHandler):
    """Where Voilà's script reports that its tab is closing."""

    async def post(self, kernel_id: str) -> None:
        await free_kernel(self.kernel_manager, kernel_id)
        self.set_status(204)


async def free_kernel(manager: Any, kernel_id: str) -> None:
    # Every action was saved before it was answered, so there is nothing to wait for.
    with suppress(web.HTTPError, KeyError, RuntimeError):  # it has gone, or is going
        await manager.shutdown_kernel(kernel_id, now=True)


class ExtensionHandler(FileFindHandler):
    """JupyterLab extensions. Each file's name holds its hash, so a browser may keep it."""

    def set_headers(self) -> None:
        super().set_headers()
        self.set_header("Cache-Control", "max-age=31536000, immutable")


class AssetHandler(web.StaticFileHandler):
    """Our own styles and scripts, which a browser checks again on each visit."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")
