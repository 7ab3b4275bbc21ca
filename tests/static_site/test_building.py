"""`cribbage site` when something is in the way. The site itself is tested in a browser."""

import json
import os
import socket
import sys
from pathlib import Path

import pytest

from cribbage.cli import main
from cribbage.errors import StorageError
from cribbage.static_site import building, fetching
from cribbage.static_site.packs import Packs


@pytest.fixture(autouse=True)
def nothing_fetched_yet(tmp_path, monkeypatch):
    monkeypatch.setenv("CRIBBAGE_CACHE", str(tmp_path / "cache"))


def refusal(folder, capsys):
    assert main(["site", str(folder)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_a_folder_of_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert "holds other files" in refusal(tmp_path, capsys)
    assert "Cannot write" in refusal(tmp_path / "index.html", capsys)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_missing_node_is_named(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "needs Node.js" in refusal(tmp_path / "site", capsys)


@pytest.fixture
def dead_address():
    """A port of ours on which nothing listens."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unused.getsockname()[1]}/"


@pytest.mark.slow
def test_a_missing_network_is_named(tmp_path, capsys, monkeypatch, dead_address):
    for name in [name for name in os.environ if name.upper().startswith(("PIP_", "NPM_"))]:
        monkeypatch.delenv(name)
    settings = {"npm_config_registry": dead_address, "npm_config_cache": tmp_path / "npm"}
    settings |= {"PIP_INDEX_URL": dead_address, "PIP_CONFIG_FILE": os.devnull}
    for name, value in (settings | {"no_proxy": "127.0.0.1"}).items():
        monkeypatch.setenv(name, str(value))
    assert "npm could not fetch pyodide@" in refusal(tmp_path / "site", capsys)
    with pytest.raises(StorageError, match=r"pip could not fetch.*Check the network"):
        fetching.fetch_wheels(tmp_path)
    assert not list((tmp_path / "cache").iterdir())


def test_a_runtime_with_another_hash_is_refused(tmp_path, monkeypatch):
    (tmp_path / f"pyodide-{fetching.PYODIDE.version}.tgz").write_bytes(b"not the pinned one")
    monkeypatch.setattr(fetching, "tool", lambda name: sys.executable)
    (tmp_path / "pack").write_text("")  # which that "npm" runs, and so leaves the file as it is
    with pytest.raises(StorageError, match="pinned hash"):
        fetching.fetch_package(fetching.PYODIDE, tmp_path, tmp_path / "pyodide")


def test_building_again_replaces_the_site_and_nothing_else(tmp_path, monkeypatch):
    def build(app):
        monkeypatch.setattr(building, "make_packs", lambda say: Packs(b"r", app, b"n", b"p", {}))
        monkeypatch.setattr(building, "_essays", lambda say: {})
        building.build_site(folder, print)
        return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

    folder, outside = tmp_path / "site", tmp_path / "outside.txt"
    first = build(b"one")
    for path in (folder / "CNAME", outside):
        path.write_text("mine")
    listing = folder / "site-files.json"
    listing.write_text(json.dumps([*json.loads(listing.read_text()), "../outside.txt", "packs"]))
    second = build(b"two")
    assert [path.name[:4] for path in first - second] == ["app-"]
    assert Path("CNAME") in second and outside.exists()


def test_any_change_makes_a_new_version_and_none_makes_the_same(monkeypatch):
    def service_worker():
        return building._site(Packs(b"r", b"a", b"n", b"p", {}), {})["service-worker.js"]

    first = service_worker()
    assert service_worker() == first
    monkeypatch.setattr("cribbage.app.contents.ACTIVITIES", ())
    assert service_worker() != first
