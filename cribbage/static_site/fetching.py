"""Gets packages with npm and pip, so that their settings for mirrors and proxies apply."""

import base64
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from cribbage.errors import StorageError


class Pin(NamedTuple):
    package: str
    version: str
    sha512: str


PYODIDE = Pin(
    "pyodide",
    "314.0.8",
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
PLOTLY = Pin(
    "plotly.js-cartesian-dist-min",
    "4.1.1",
    "o8GrFeusncwBIxbBynRJpY4pkgVB6caM+JLpwrLYbbsO7dZ8FJ+SVN2Fr+L7kiG/Z6w4P5O0Jus/Qr5EefHVeg==",
)
"""Without maps and 3D, it is a third the size of the one in plotly's Python package."""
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


def fetch_package(pin: Pin, scratch: Path, target: Path) -> None:
    """Unpacks it as `target`."""
    name = f"{pin.package}@{pin.version}"
    patience = ["--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--fetch-timeout=120000"]
    run([tool("npm"), "pack", name, *patience], f"npm could not fetch {name}. {_NETWORK}", scratch)
    archive = scratch / f"{pin.package}-{pin.version}.tgz"
    if hashlib.sha512(archive.read_bytes()).digest() != base64.b64decode(pin.sha512):
        raise StorageError(f"The {name} that npm fetched does not have the pinned hash.")
    shutil.unpack_archive(archive, scratch)
    (scratch / "package").rename(target)


def fetch_wheels(folder: Path) -> list[Path]:
    options = ["--no-deps", "--only-binary=:all:", "--require-hashes", "--retries=1", *_PLATFORM]
    command: list[str | Path] = [sys.executable, "-m", "pip", "download", *options, "-r", WHEELS]
    run(command, f"pip could not fetch NumPy and the other wheels. {_NETWORK}", folder)
    return sorted(folder.glob("*.whl"))
