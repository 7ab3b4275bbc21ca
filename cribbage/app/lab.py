"""The user's own copy of the notebooks, and JupyterLab opened on it."""

import hashlib
import json
from pathlib import Path
from typing import Any

from cribbage.app.server import LOCAL_HOST
from cribbage.errors import StorageError
from cribbage.paths import NOTEBOOKS
from cribbage.support.files import write_whole
from cribbage.support.stopping import on_stop_signals

_RECORD = ".shipped.json"


def copy_notebooks(folder: Path, solutions: bool = False, source: Path = NOTEBOOKS) -> list[str]:
    """Brings `folder` up to date, and names the notebooks left alone as the user changed them.

    A record of each file as it was copied tells the user's changes from an older version's.
    """
    patterns = ["*.ipynb", "exercises/*.ipynb", *(["solutions/*.ipynb"] if solutions else [])]
    kept = []
    try:
        copied = _read_record(folder)
        for original in sorted(path for pattern in patterns for path in source.glob(pattern)):
            name = original.relative_to(source).as_posix()
            target, content = folder / name, original.read_bytes()
            present = _digest(target.read_bytes()) if target.exists() else None
            if present not in (None, copied.get(name), _digest(content)):
                kept.append(name)
                continue
            copied[name] = _digest(content)
            if present != copied[name]:
                target.parent.mkdir(parents=True, exist_ok=True)
                write_whole(target, content)
    except OSError as error:
        raise StorageError(f"Cannot copy the notebooks to {folder}: {error.strerror}.") from error
    write_whole(folder / _RECORD, json.dumps(copied, indent=1).encode())
    return kept


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_record(folder: Path) -> dict[str, str]:
    try:
        record = json.loads((folder / _RECORD).read_bytes())
    except (FileNotFoundError, ValueError):
        return {}  # with no record, anything that differs counts as the user's
    return record if isinstance(record, dict) else {}


def run_lab(folder: Path, port: int | None, open_browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    server = LabApp.initialize_server(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder}",
            f"--ServerApp.ip={LOCAL_HOST}",
            *([] if port is None else [f"--ServerApp.port={port}"]),
            *([] if open_browser else ["--no-browser"]),
            "--ServerApp.kernel_spec_manager_class=cribbage.app.kernels.OwnKernel",
            "--ServerApp.allow_root=True",  # as in a container
            # Left alone, JupyterLab asks the internet for news, updates and extensions.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]
    )
    server.web_app.settings["page_config_hook"] = _without_announcements
    with on_stop_signals(lambda _: server.stop(from_signal=True)):  # which ends the kernels
        server.start()


def _without_announcements(_handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """Drops the offer of Jupyter's news, which would open over the corner of the table."""
    disabled = page_config.get("disabledExtensions", [])
    announcements = "@jupyterlab/apputils-extension:announcements"
    return page_config | {"disabledExtensions": [*disabled, announcements]}
