import socket
import subprocess
import urllib.error
import urllib.request

import psutil
import pytest

from cribbage.app import server as launcher
from cribbage.cli import main
from tests.browser.servers import CRIBBAGE, Server, still_running, wait_until

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_a_port_that_was_asked_for_and_is_busy_gives_one_clear_line(busy_port):
    command = [*CRIBBAGE, "--no-browser", "--port", str(busy_port)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 2
    assert result.stderr.splitlines() == [
        f"cribbage: Port {busy_port} is already in use. Choose another with --port."
    ]


def test_when_the_usual_port_is_busy_a_later_one_is_taken(busy_port, monkeypatch):
    monkeypatch.setattr(launcher, "USUAL_PORT", busy_port)
    (listening,) = launcher._listen(launcher.LOCAL_HOST, None)
    with listening:
        host, port = listening.getsockname()
    assert host == "127.0.0.1"
    assert port > busy_port


def test_a_port_held_on_this_machine_alone_is_not_taken_on_every_interface(busy_port, monkeypatch):
    """As on macOS and Windows, where the second bind would succeed."""
    monkeypatch.setattr(launcher, "_SYSTEM_SEES_OVERLAP", False, raising=False)
    monkeypatch.setattr(launcher, "bind_sockets", lambda port, host: port)
    monkeypatch.setattr(launcher, "USUAL_PORT", busy_port)
    assert launcher._listen("0.0.0.0", None) > busy_port


@pytest.mark.parametrize("port", ["-1", "70000", "eighty"])
@pytest.mark.parametrize("command", [[], ["lab"]])
def test_a_number_that_is_no_port_is_refused(command, port, capsys):
    assert main([*command, "--no-browser", f"--port={port}"]) == 2
    assert port in capsys.readouterr().err


@pytest.mark.slow
def test_wrong_requests_are_refused_quietly_and_a_page_left_while_loading_is_freed():
    with Server([*CRIBBAGE, "--no-browser"]) as server:
        misnamed = urllib.request.Request(server.url, headers={"Host": "example.test"})
        with pytest.raises(urllib.error.HTTPError, match="403"):
            DIRECT.open(misnamed)
        for gone in ("voila/static/gone.js", "api/kernels/a-b-c-d-e/channels", "assets/gone.css"):
            with pytest.raises(urllib.error.HTTPError, match="404"):
                DIRECT.open(f"{server.url}/{gone}")
        assert "Traceback" not in server.output

        with DIRECT.open(f"{server.url}/your-data") as loading:
            loading.read(100)
            assert len(server.kernels()) == 1
        wait_until(lambda: not server.kernels(), "the kernel to end")


@pytest.mark.slow
@pytest.mark.idle
def test_a_kernel_that_no_browser_is_connected_to_is_ended():
    with Server([*CRIBBAGE, "--no-browser"]) as server:
        with DIRECT.open(f"{server.url}/your-data") as response:
            response.read()
        (kernel,) = server.kernels()
        with pytest.raises(psutil.TimeoutExpired):
            kernel.wait(60)
        wait_until(lambda: not server.kernels(), "the kernel to be culled")


@pytest.mark.slow
def test_a_killed_server_leaves_no_kernel():
    with Server([*CRIBBAGE, "--no-browser"]) as server:
        with DIRECT.open(f"{server.url}/your-data") as response:
            response.read()
        (kernel,) = server.kernels()
        server.process.kill()
        wait_until(lambda: not still_running(kernel), "the kernel to notice")
