"""Running a Site: finding a port, serving until interrupted, and leaving no kernel behind."""

import asyncio
import errno
import ipaddress
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from cribbage.app.site import Site
from cribbage.errors import MalformedError

LOCAL_HOST = "127.0.0.1"
USUAL_PORT = 8121
_PORTS_TRIED = 20
_OPEN_FILES = 8192  # each page holds about 14, and macOS allows 256 unless asked


def serve(
    site: Site, on_ready: Callable[[int], None], host: str = LOCAL_HOST, port: int | None = None
) -> None:
    """Serves until Ctrl-C. `on_ready` is told the port once pages can be opened.

    A port that was asked for is that port or an error, and 0 is any free one. Otherwise the
    first free port from `USUAL_PORT` is taken.
    """
    sockets = _listen(host, port)
    from cribbage.app import voila_app  # slow to import, so a busy port is reported first

    _allow_more_open_files()
    with tempfile.TemporaryDirectory(prefix="cribbage-", ignore_cleanup_errors=True) as scratch:
        os.environ["IPYTHONDIR"] = scratch  # the user's IPython start-up files are not for pages
        voila = voila_app.configure(site, Path(scratch))
        local_only = all(ipaddress.ip_address(s.getsockname()[0]).is_loopback for s in sockets)

        async def run() -> None:
            server = HTTPServer(voila_app.application(voila, site, local_only))
            server.add_sockets(sockets)
            stop = _stop_on_signals()
            try:
                on_ready(sockets[0].getsockname()[1])
                while not stop.is_set():  # polled, since on Windows Ctrl-C does not wake the loop
                    await asyncio.sleep(0.2)
            finally:
                server.stop()
                await voila.kernel_manager.free_all()

        asyncio.run(run())


def check_port(port: int | None) -> None:
    if port is not None and not 0 <= port <= 65535:
        raise MalformedError(f"There is no port {port}: ports run from 1 to 65535.")


def _listen(host: str, port: int | None) -> list[socket.socket]:
    check_port(port)
    candidates = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]
    for candidate in candidates:
        try:
            return bind_sockets(candidate, host)
        except UnicodeError as error:
            raise MalformedError(f"{host!r} is not an address of this machine.") from error
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = f"Cannot listen on {host}, port {candidate}: {error.strerror}."
                raise MalformedError(cause) from error
    busy = f"Port {port} is" if port else f"Ports {candidates[0]} to {candidates[-1]} are"
    raise MalformedError(f"{busy} already in use. Choose another with --port.")


def _stop_on_signals() -> threading.Event:
    stop = threading.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and not (
            name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN
        ):  # nohup
            signal.signal(number, lambda *_: stop.set())
    return stop


def _allow_more_open_files() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def open_in_browser(address: str) -> None:
    """Returns at once, since a browser in the terminal would otherwise hold up the server."""
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
