"""Running a Site: finding a port, serving until interrupted, and leaving no kernel behind."""

import asyncio
import errno
import ipaddress
import os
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

from cribbage.app.essays import Essays
from cribbage.app.site import Site
from cribbage.classroom.address import EVERY_INTERFACE, is_every_interface
from cribbage.errors import MalformedError
from cribbage.support.stopping import on_stop_signals

LOCAL_HOST = "127.0.0.1"
USUAL_PORT = 8121
_PORTS_TRIED = 20
_OPEN_FILES = 8192  # each page holds several, and macOS allows 256 unless asked
# Elsewhere, one server may have a port on every interface while another has it on 127.0.0.1.
_SYSTEM_SEES_OVERLAP = sys.platform == "linux"


def serve(
    site: Site, on_ready: Callable[[int], None], host: str = LOCAL_HOST, port: int | None = None
) -> None:
    """Serves until it is told to stop. `on_ready` is told the port once pages can be opened.

    A port that was asked for is that port or an error, and 0 is any free one. Otherwise the
    first free port from `USUAL_PORT` is taken.
    """
    sockets = _listen(host, port)
    from cribbage.app import voila_app  # slow to import, so a busy port is reported first

    _allow_more_open_files()
    stop = threading.Event()
    with (
        on_stop_signals(lambda _: stop.set()),
        tempfile.TemporaryDirectory(prefix="cribbage-", ignore_cleanup_errors=True) as scratch,
    ):
        os.environ["IPYTHONDIR"] = scratch  # the user's IPython start-up files are not for pages
        voila = voila_app.configure(site, Path(scratch))
        local_only = all(ipaddress.ip_address(s.getsockname()[0]).is_loopback for s in sockets)

        async def run() -> None:
            essays = Essays(site.notebooks)
            application = voila_app.application(voila, site, essays, local_only)
            server = HTTPServer(application, xheaders=site.trusts_proxy)
            server.add_sockets(sockets)
            try:
                on_ready(sockets[0].getsockname()[1])
                while not stop.is_set():  # polled, since on Windows Ctrl-C does not wake the loop
                    await asyncio.sleep(0.2)
            finally:
                server.stop()
                essays.stop()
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
            if not _SYSTEM_SEES_OVERLAP:
                _check_overlap(host, candidate)
            return bind_sockets(candidate, host)
        except UnicodeError as error:
            raise MalformedError(f"{host!r} is not an address of this machine.") from error
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = f"Cannot listen on {host}, port {candidate}: {error.strerror}."
                raise MalformedError(cause) from error
    busy = f"Port {port} is" if port else f"Ports {candidates[0]} to {candidates[-1]} are"
    raise MalformedError(f"{busy} already in use. Choose another with --port.")


def _check_overlap(host: str, port: int) -> None:
    """Raises OSError if the port is held on the other of those two. It never listens there."""
    if host == LOCAL_HOST or is_every_interface(host):
        with socket.socket() as trial:
            if os.name != "nt":  # as Tornado does, so that closed connections are not in the way
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind((EVERY_INTERFACE if host == LOCAL_HOST else LOCAL_HOST, port))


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
