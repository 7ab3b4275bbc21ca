"""A real nginx on 127.0.0.1, with the manual's own settings and a certificate made for the test."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.servers import wait_until

SETTINGS = Path(__file__).resolve().parents[2] / "docs" / "nginx.conf"
_ONE_PROCESS = "daemon off; master_process off; pid nginx.pid;"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


class Proxy:
    def __init__(self, folder):
        places = os.pathsep.join(
            [str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"]
        )
        if not (program := shutil.which("nginx", path=places)):
            required = os.environ.get("CRIBBAGE_REQUIRE_BROWSER") == "1"
            (pytest.fail if required else pytest.skip)("nginx is not installed")
        self._folder, self.port, self._process = folder, free_port(), None
        self._command = [program, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
        self.url = f"https://127.0.0.1:{self.port}/cribbage/"
        make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -days 1"
        files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
        subprocess.run([*make.split(), *files], cwd=folder, check=True, capture_output=True)

    def start(self, server_port):
        site = SETTINGS.read_text(encoding="utf-8").replace("/etc/ssl/cribbage", str(self._folder))
        site = site.replace(":8121", f":{server_port}").replace(
            "listen 443", f"listen 127.0.0.1:{self.port}"
        )
        paths = " ".join(f"{kind}_temp_path {self._folder};" for kind in _TEMPORARY)
        whole = f"{_ONE_PROCESS} events {{}} http {{ access_log off; {paths}\n{site} }}"
        (self._folder / "nginx.conf").write_text(whole, encoding="utf-8")
        self._process = subprocess.Popen(self._command, stdin=subprocess.DEVNULL)
        wait_until(self._is_listening, "nginx")

    def _is_listening(self):
        assert self._process.poll() is None, "nginx stopped."
        with socket.socket() as trial:
            return trial.connect_ex(("127.0.0.1", self.port)) == 0

    def cut(self):
        """Every connection through it is lost."""
        if self._process:
            self._process.kill()
            self._process.wait()
