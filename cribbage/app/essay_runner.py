"""Runs essays' notebooks and keeps what they show: `essay_runner NOTEBOOK TARGET ...`.

It is a process of its own, so that the server never loads pandas or plotly.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output
from markupsafe import escape
from nbconvert.filters.markdown import markdown2html
from traitlets.config import Config

from cribbage.errors import IllegalError
from cribbage.pages.embedded import embed
from cribbage.support.checks import Json
from cribbage.support.files import write_whole

_PAGE = "application/vnd.cribbage.page+json"
_KINDS = {_PAGE: "page", "application/vnd.plotly.v1+json": "chart", "text/html": "html"}


def blocks(notebook: Any, shell: Any) -> Iterator[Json]:
    """The prose and outputs in order, each as {kind: content}."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            yield {"prose": markdown2html(cell.source)}
        elif cell.cell_type == "code":
            with capture_output(stderr=False) as shown:
                result = shell.run_cell(cell.source)
            result.raise_error()
            if shown.stdout:
                yield _text(shown.stdout)
            yield from (_block(output.data) for output in shown.outputs)


def _block(data: Json) -> Json:
    for media_type, kind in _KINDS.items():
        if media_type in data:
            return {kind: data[media_type]}
    if set(data) != {"text/plain"}:
        raise IllegalError(f"An essay cannot keep an output of the kinds {', '.join(data)}.")
    return _text(data["text/plain"])


def _text(text: str) -> Json:
    return {"html": f"<pre>{escape(text)}</pre>"}


class _ShowResult(DisplayHook):
    """Displays a cell's value like any other output, where IPython would print it."""

    def __call__(self, result: object = None) -> None:
        if result is not None and not self.quiet():  # type: ignore[no-untyped-call]
            display(result)  # type: ignore[no-untyped-call]


def _shell(folder: str) -> Any:
    config = Config(HistoryManager={"enabled": False})
    shell: Any = InteractiveShell.instance(
        config=config, ipython_dir=folder, displayhook_class=_ShowResult
    )
    shell.display_formatter.ipython_display_formatter.for_type_by_name(
        "cribbage_widgets.kit.widget",
        "PageWidget",
        lambda widget: display({_PAGE: embed(widget._page)}, raw=True),  # type: ignore[no-untyped-call]
    )
    return shell


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        shell = _shell(scratch)
        for source, target in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
            notebook = nbformat.read(source, as_version=4)  # type: ignore[no-untyped-call]
            title = notebook.metadata.get("title", Path(source).stem)
            essay = {"title": title, "blocks": list(blocks(notebook, shell))}
            write_whole(target, json.dumps(essay).encode())
            print(title, flush=True)
            shell.reset()
