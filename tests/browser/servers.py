"""Real servers in processes of their own, on 127.0.0.1, for tests and benchmarks."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
import psutil

PATIENCE = 120  # seconds
CRIBBAGE = [sys.executable, "-c", "import sys, cribbage.cli; sys.exit(cribbage.cli.main())"]
SEEDED = Path(__file__).with_name("seeded")
_ADDRESS = re.compile(r"(http://127\.0\.0\.1:(\d+))/(\S*)\s")


def wait_until(condition, what="the condition"):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return value


def still_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def write_notebook(path, *sources, prose=None):
    cells = [nbformat.v4.new_markdown_cell(prose)] if prose else []
    cells += [nbformat.v4.new_code_cell(source) for source in sources]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


class Server:
    """Runs a command that takes `--port` and prints its address, on any free port."""

    def __init__(self, command, env=None, cwd=None):
        self._command = [str(part) for part in command]
        env = os.environ | {"PYTHONUNBUFFERED": "1"} | (env or {})
        env["PYTHONPATH"] = os.pathsep.join(filter(None, [env.get("PYTHONPATH"), str(SEEDED)]))
        self._options = {"env": env, "cwd": cwd}
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._folder.name) / "log"
        self.port = 0
        self.start()

    def start(self):
        """Starts it, or starts it again on the same port."""
        # A killed server cannot clear up its temporary files.
        self._options["env"]["TMPDIR"] = self._folder.name
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self._options,
            )
        found = wait_until(self._address, "the server's address")
        self.url, self.port, self.first_path = found[1], int(found[2]), found[3]
        wait_until(self._is_listening, "the port to open")  # JupyterLab prints its address first

    def _is_listening(self):
        with socket.socket() as trial:
            return trial.connect_ex(("127.0.0.1", self.port)) == 0

    def _address(self):
        assert self.process.poll() is None, f"The server stopped:\n{self.output}"
        return next((m for m in _ADDRESS.finditer(self.output) if m[2] != "0"), None)

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def kernels(self):
        found = []
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self.process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    if "-f" in child.cmdline():
                        found.append(child)
        return found

    def interrupt(self):
        """Ctrl-C. Returns the exit status."""
        self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        return self.process.wait(PATIENCE)

    def kill(self):
        """Ends the server and its kernels without warning, like a power cut."""
        kernels = self.kernels() if self.process.poll() is None else []
        self.process.kill()
        self.process.wait()
        for kernel in kernels:
            with suppress(psutil.NoSuchProcess):
                kernel.kill()

    @contextmanager
    def time_limit(self, seconds):
        """Kills the server when the time is up, which fails whatever is waiting on it."""

        def give_up():
            print(f"Gave up on the server after {seconds} s.", file=sys.stderr)
            self.kill()

        timer = threading.Timer(seconds, give_up)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()
