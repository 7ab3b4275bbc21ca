"""The essays, run once and kept, so that a visit has only to draw them."""

import hashlib
import json
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import psutil

import cribbage
from cribbage.app.contents import ESSAYS
from cribbage.paths import DATA, NOTEBOOKS, user_cache
from cribbage.support.checks import Json
from cribbage.support.threads import ONE_THREAD_ENV


class Essays:
    """What is kept is named for all that went into it, so it is never out of date."""

    def __init__(self, notebooks: Path = NOTEBOOKS) -> None:
        self._sources = {entry.page: notebooks / f"{entry.page}.ipynb" for entry in ESSAYS}
        self._runner: subprocess.Popen[str] | None = None

    def get(self, name: str) -> Json | None:
        """Its title and blocks, if it is an essay that has been run."""
        with suppress(KeyError, OSError, ValueError):
            essay: Json = json.loads(self._target(name).read_bytes())
            return essay
        return None

    def run_missing(self) -> "subprocess.Popen[str] | None":
        """Starts the runner, which prints each title as it is done, and a fault if it stops."""
        missing = [n for n, source in self._sources.items() if source.exists() and not self.get(n)]
        if not missing:
            return None
        self._target(missing[0]).parent.mkdir(parents=True, exist_ok=True)
        paths = [path for name in missing for path in (self._sources[name], self._target(name))]
        return subprocess.Popen(
            [sys.executable, "-m", "cribbage.app.essay_runner", *paths],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | ONE_THREAD_ENV | {"PYTHONUTF8": "1"},
        )

    def prepare(self) -> None:
        """Once, and behind whatever people are doing. Until it is done, Voilà runs each visit."""
        with suppress(OSError, psutil.Error):
            if not self._runner and (runner := self.run_missing()):
                self._runner = runner
                psutil.Process(runner.pid).nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5))

    def stop(self) -> None:
        if self._runner:
            self._runner.kill()
            self._runner.communicate()

    def _target(self, name: str) -> Path:
        digest = hashlib.sha256(_makings() + self._sources[name].read_bytes()).hexdigest()
        return user_cache() / "essays" / f"{name}-{digest[:16]}.json"


@cache
def _makings() -> bytes:
    digest = hashlib.sha256(f"{version('plotly')} {version('pandas')}".encode())
    for path in sorted({*Path(cribbage.__file__).parent.rglob("*.py"), *DATA.rglob("*.*")}):
        digest.update(path.read_bytes())
    return digest.digest()
