"""Gets Pyodide with npm and the wheels with pip, so that their mirrors and proxies apply."""

import base64
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from cribbage.errors import StorageError

PYODIDE = "314.0.8"
_PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
_PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
WHEELS = Path(__file__).with_name("wheels.txt")
_NETWORK = "Check the network, and try again."


def tool(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise StorageError(
        f"Building the site needs Node.js 18 or later, with npm, and `{name}` was not found."
        " Install them from nodejs.org. The site's visitors need neither."
    )


def run(command: list[str | Path], failure: str, folder: Path) -> None:
    """`failure` is what to say if it fails, ahead of the command's own account."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL, errors="replace"
    )
    if done.returncode:
        lines = (done.stderr or done.stdout).strip().splitlines()
        causes = [line.strip() for line in lines if "error" in line.lower()] or lines[-1:]
        raise StorageError(f"{failure} It said: {' '.join(causes[:3])[:400]}")


def fetch_pyodide(folder: Path) -> Path:
    """Returns npm's archive, in `folder`."""
    patience = ["--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--fetch-timeout=120000"]
    command: list[str | Path] = [tool("npm"), "pack", f"pyodide@{PYODIDE}", *patience]
    run(command, f"npm could not fetch Pyodide {PYODIDE}. {_NETWORK}", folder)
    archive = folder / f"pyodide-{PYODIDE}.tgz"
    if hashlib.sha512(archive.read_bytes()).digest() != base64.b64decode(_PYODIDE_SHA512):
        raise StorageError(f"The Pyodide {PYODIDE} that npm fetched does not have the pinned hash.")
    return archive


def fetch_wheels(folder: Path) -> list[Path]:
    options = ["--no-deps", "--only-binary=:all:", "--require-hashes", "--retries=1", *_PLATFORM]
    command: list[str | Path] = [sys.executable, "-m", "pip", "download", *options, "-r", WHEELS]
    run(command, f"pip could not fetch NumPy and the other wheels. {_NETWORK}", folder)
    return sorted(folder.glob("*.whl"))
