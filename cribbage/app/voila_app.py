"""Voilà, configured to serve one Site and nothing else."""

import logging
import mimetypes
import re
import secrets
import signal
from pathlib import Path
from typing import Any

from jinja2 import DictLoader, Environment
from jupyter_server.base.handlers import FileFindHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado import web
from tornado.httputil import HTTPHeaders, HTTPServerRequest
from traitlets.config import Config
from voila.app import Voila

from cribbage.app import handlers, layout
from cribbage.app.essay_socket import EssaySocket
from cribbage.app.essays import Essays
from cribbage.app.kernels import PageConnection, PageKernel, PageKernels
from cribbage.app.site import Site, is_allowed_host
from cribbage.paths import package_folder, views_folder

_KERNEL = r"(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"
_PAGE = r"([\w-]+)"
_POLICY = f"{layout.POLICY}; frame-ancestors 'self'"


def configure(site: Site, scratch: Path) -> Any:
    """Voilà for this site. `scratch` is a folder for the kernels' connection files."""
    config = Config()
    config.VoilaConfiguration.update(
        allow_template_override="NO",
        allow_theme_override="NO",
        file_allowlist=[],
        extension_allowlist=[
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
            "anywidget",
            "jupyterlab-plotly",
        ],
        kernel_spec_manager_class=PageKernel,
        multi_kernel_manager_class=PageKernels,
        prelaunch_hook=handlers.describe_visit,
    )
    config.NotebookNotary.update(db_file=":memory:", secret=secrets.token_bytes(32))
    config.VoilaExecutor.cell_error_instruction = "Reload the page to try again."
    config.VoilaExporter.default_preprocessors = []
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    voila = Voila(config=config, config_file_paths=[], log_level=logging.ERROR)
    voila.base_url = site.base_url
    ours = signal.getsignal(signal.SIGTERM)
    voila.initialize([str(site.notebooks)])
    signal.signal(signal.SIGTERM, ours)  # Voilà's would stop a loop that it never started
    voila.connection_dir = str(scratch)
    voila.template_paths = [str(layout.TEMPLATES)]
    return voila


def application(voila: Any, site: Site, essays: Essays, local_only: bool) -> web.Application:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have been told otherwise
    settings = voila.init_settings() | {
        "site": site,
        "essays": essays,
        "layout": layout.Layout(),
        "default_handler_class": handlers.NotFoundHandler,
        "headers": {"Content-Security-Policy": _POLICY},
        "local_only": local_only,
        "kernel_websocket_connection_class": PageConnection,
        # For errors on Jupyter's own routes, whose usual page needs files that are not served.
        "jinja2_env": Environment(loader=DictLoader({"error.html": "Error {{ status_code }}"})),
        "log_function": lambda handler: None,
    }
    prefix = re.escape(site.base_url.removesuffix("/"))
    served = _voila_routes(voila) + _site_routes(site)
    routes: list[Any] = [(prefix + path, *rest) for path, *rest in served]
    return _Application(routes, transforms=[_NoIdleConnection], **settings)


class _Application(web.Application):
    def find_handler(self, request: HTTPServerRequest, **options: Any) -> Any:
        if self.settings["local_only"] and not is_allowed_host(request, self.settings["site"]):
            return self.get_handler_delegate(request, handlers.WrongHostHandler)
        return super().find_handler(request, **options)


class _NoIdleConnection(web.OutputTransform):
    """A browser would keep six open, and Windows can wait on only 512 sockets in all."""

    def transform_first_chunk(
        self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
    ) -> tuple[int, HTTPHeaders, bytes]:
        headers.setdefault("Connection", "close")  # a websocket's says "Upgrade"
        return status_code, headers, chunk


def _voila_routes(voila: Any) -> list[tuple[Any, ...]]:
    """What Voilà's script needs. Its routes for listing and downloading files are left out."""
    return [
        (f"/api/kernels/{_KERNEL}", KernelHandler),
        (f"/api/kernels/{_KERNEL}/channels", handlers.KernelSocket),
        (f"/voila/api/shutdown/{_KERNEL}", handlers.ShutdownHandler),
        ("/voila/static/(.*)", FileFindHandler, {"path": voila.static_paths}),
        (
            "/voila/labextensions/(.*)",
            handlers.ExtensionHandler,
            {"path": voila.labextensions_path},
        ),
    ]


def _site_routes(site: Site) -> list[tuple[Any, ...]]:
    front = handlers.PageHandler if site.front_page else handlers.LandingHandler
    short = {"url": site.base_url + "{0}", "permanent": False}
    return [
        ("/", front),
        ("()", web.RedirectHandler, short),
        (r"/assets/views\.css", handlers.ViewStylesHandler),
        (r"/assets/(plotly\.js)", handlers.PlotlyHandler, {"path": package_folder("plotly")}),
        (r"/assets/([\w.-]+)", handlers.AssetHandler, {"path": layout.ASSETS}),
        (r"/(\w+/[\w-]+\.(?:js|css))", handlers.AssetHandler, {"path": views_folder()}),
        *([] if site.front_page else [(rf"/{_PAGE}/pages/(\d)", EssaySocket)]),
        (f"/{_PAGE}", handlers.PageHandler),
        # Notebooks link to one another by file name, which is what works in JupyterLab.
        (rf"(?:/voila/render)?/{_PAGE}(?:\.ipynb|/)", web.RedirectHandler, short),
    ]
