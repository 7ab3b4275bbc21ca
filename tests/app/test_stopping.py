"""However a command is asked to stop, it leaves whole files, and no process or folder."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest

from tests.browser.servers import CRIBBAGE, PATIENCE, Server, still_running, wait_until
from tests.classroom.wire import Device, classroom_server, join, teachers_link

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals")
slow = pytest.mark.slow


def stop(server, name):
    kernels = server.kernels()
    assert kernels
    server.process.send_signal(getattr(signal, name))
    assert server.process.wait(PATIENCE) == 0
    assert not any(map(still_running, kernels))


def rows_in_a_copy(database, table, folder):
    with closing(sqlite3.connect(shutil.copy(database, folder / "copy"))) as copy:
        return copy.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


@slow
@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGTERM"])
def test_after_the_app_stops_the_one_file_has_the_game(name, home, tmp_path):
    with Server([*CRIBBAGE, "--no-browser"]) as server:
        temporary = Path(psutil.Process(server.process.pid).environ()["TMPDIR"])
        table = Device(server).open("/play")
        table.request("open", {})
        table.act("deal")
        assert list(temporary.glob("cribbage-*"))
        stop(server, name)
        assert "Traceback" not in server.output
        assert not list(temporary.glob("cribbage-*"))
    assert not list(home.glob("*-wal"))
    assert rows_in_a_copy(home / "cribbage.sqlite3", "games", tmp_path) == 1


@slow
def test_after_the_classroom_stops_its_file_has_the_pupil(home, tmp_path):
    with classroom_server() as server:
        teachers_link(server)
        code = server.output.partition("Class code: ")[2].split()[0]
        join(server, code, "North")
        stop(server, "SIGINT")
    assert not list(home.rglob("*-wal"))
    assert rows_in_a_copy(home / "classroom" / f"{code}.sqlite3", "pupils", tmp_path) == 1


@slow
@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGTERM"])
def test_after_lab_stops_the_one_file_has_what_a_killed_kernel_saved(name, home, tmp_path):
    save = "import os, cribbage_widgets\ntable = cribbage_widgets.Table(level='steady')\n"
    subprocess.run([sys.executable, "-c", save + "os._exit(0)"], check=True)
    assert list(home.glob("*-wal"))

    private = ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    env = {variable: str(tmp_path / variable) for variable in private}
    with Server([*CRIBBAGE, "lab", "--no-browser"], env=env) as server:
        address = f"{server.url}/api/kernels?{server.first_path.partition('?')[2]}"
        build_opener(ProxyHandler({})).open(Request(address, b"{}"), timeout=PATIENCE).close()
        stop(server, name)
    assert not list(home.glob("*-wal"))
    assert rows_in_a_copy(home / "cribbage.sqlite3", "games", tmp_path) == 1


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_match_leaves_no_worker(name):
    command = [*CRIBBAGE, "match", "steady", "steady", "--games", "100000", "--workers", "2"]
    match = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    started = [match]
    try:
        wait_until(
            lambda: any(child.cpu_times().user > 0.5 for child in match.children()), "a worker"
        )
        started += match.children(recursive=True)
        match.send_signal(getattr(signal, name))
        wait_until(lambda: not any(map(still_running, started)), "the workers to end")
    finally:
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        match.wait()
