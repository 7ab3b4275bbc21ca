"""The pages that are plain HTML, the same under Voilà and on the static site."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from cribbage.app import contents
from cribbage.pages.bundle import modules_of, styles_of
from cribbage.pages.shell import ROUTES
from cribbage.paths import views_folder

ASSETS = Path(__file__).resolve().with_name("assets")
TEMPLATES = ASSETS.with_name("templates")
POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:"
"""With this, the browser itself refuses any request beyond the server."""


class Layout:
    """`ending` follows a page's name in its address, and `files` precedes an asset's."""

    def __init__(
        self, *templates: Path, ending: str = "", files: str = "", **facts: object
    ) -> None:
        self._ending = ending
        loader = FileSystemLoader([*templates, TEMPLATES])
        self._jinja = Environment(loader=loader, autoescape=True, trim_blocks=True)
        self._jinja.globals |= facts | menu() | {"ending": ending, "files": files}
        self._jinja.globals |= {"activities": contents.ACTIVITIES, "modules_of": modules_of}
        self._jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}  # and not sorted
        self._jinja.filters["relinked"] = self._relinked

    def render(self, template: str, **values: object) -> str:
        return self._jinja.get_template(template).render(**values)

    def _relinked(self, html: str) -> str:
        """Notebooks link to one another by file name, which is what works in JupyterLab.

        There a link can have no query, so a position is written after "#".
        """
        html = html.replace(".ipynb#position=", ".ipynb?position=")
        return re.sub(r'href="([\w-]+)\.ipynb', rf'href="./\1{self._ending}', html)


def menu() -> dict[str, object]:
    """What the header lists."""
    return {
        "routes": {name: route.title for name, route in ROUTES.items()},
        "essays": [entry._asdict() for entry in contents.ESSAYS],
    }


def view_scripts() -> list[str]:
    """Every module of the pages that one person has, with nobody else on the server."""
    folder = views_folder()
    names = sorted(path.relative_to(folder).as_posix() for path in folder.glob("*/*.js"))
    return [name for name in names if not name.startswith(("classroom/", "together/", "kit/"))]


@cache
def view_styles() -> str:
    return styles_of(view_scripts())
