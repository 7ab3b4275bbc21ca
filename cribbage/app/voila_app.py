"""Voilà, configured to serve one Site and nothing else."""

import logging
import mimetypes
import re
import secrets
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from jinja2 import DictLoader, Environment
from jupyter_server.base.handlers import FileFindHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado import web
from traitlets.config import Config
from voila.app import Voila

from cribbage.app import handlers
from cribbage.app.kernels import PageKernel
from cribbage.app.site import Site

_HERE = Path(__file__).resolve().parent
_KERNEL = r"(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"
_PAGE = r"([\w-]+)"
# The browser itself then refuses any request beyond this server.
_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; frame-ancestors 'self'"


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
        prelaunch_hook=handlers.describe_visit,
    )
    # A tab that vanished without a word, as on a phone or a sleeping laptop, loses its kernel.
    config.MappingKernelManager.update(cull_idle_timeout=120, cull_interval=15)
    config.KernelManager.autorestart = False  # a new kernel would not have the page's widgets
    config.NotebookNotary.update(db_file=":memory:", secret=secrets.token_bytes(32))
    config.VoilaExecutor.update(
        cell_error_instruction="Reload the page to try again.", startup_timeout=300
    )
    config.VoilaExporter.default_preprocessors = []
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    voila = Voila(config=config, config_file_paths=[], log_level=logging.ERROR)
    voila.base_url = site.base_url
    voila.initialize([str(site.notebooks)])
    voila.connection_dir = str(scratch)
    voila.template_paths = [str(_HERE / "templates")]
    return voila


def application(voila: Any, site: Site, local_only: bool) -> web.Application:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have been told otherwise
    settings = voila.init_settings() | {
        "site": site,
        "default_handler_class": handlers.NotFoundHandler,
        "headers": {"Content-Security-Policy": _POLICY},
        # Otherwise a request must name this machine, which stops another site posing as it.
        "allow_remote_access": not local_only or site.base_url != "/",
        # For errors on Jupyter's own routes, whose usual page needs files that are not served.
        "jinja2_env": Environment(loader=DictLoader({"error.html": "Error {{ status_code }}"})),
        "log_function": lambda handler: None,
    }
    prefix = re.escape(site.base_url.removesuffix("/"))
    routes: list[Any] = [
        (prefix + path, *rest)
        for path, *rest in [*_voila_routes(voila), *site.handlers, *_site_routes(voila, site)]
    ]
    return web.Application(routes, **settings)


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


def _site_routes(voila: Any, site: Site) -> list[tuple[Any, ...]]:
    page = {
        "template_paths": voila.template_paths,
        "config": voila.config,
        "voila_configuration": voila.voila_configuration,
    }
    front = (handlers.PageHandler, page) if site.front_page else (handlers.LandingHandler,)
    short = {"url": site.base_url + "{0}", "permanent": False}
    return [
        ("/", *front),
        ("()", web.RedirectHandler, short),
        (r"/assets/([\w.-]+)", handlers.AssetHandler, {"path": str(_HERE / "assets")}),
        (r"/kit/([\w-]+\.(?:js|css))", handlers.AssetHandler, {"path": str(_kit_folder())}),
        (f"/{_PAGE}", handlers.PageHandler, page),
        # Notebooks link to one another by file name, which is what works in JupyterLab.
        (rf"(?:/voila/render)?/{_PAGE}(?:\.ipynb|/)", web.RedirectHandler, short),
    ]


def _kit_folder() -> Path:
    """The widgets' styles and drawings, which the site shares as files, importing nothing."""
    spec = find_spec("cribbage_widgets")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "kit"
