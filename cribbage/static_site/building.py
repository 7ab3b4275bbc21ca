"""Lays the site out, and writes it over an earlier one."""

import base64
import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

import cribbage
from cribbage.app import layout
from cribbage.app.contents import ESSAYS
from cribbage.app.essays import Essays
from cribbage.errors import MalformedError, StorageError
from cribbage.pages.bundle import modules_of
from cribbage.pages.shell import ROUTES, page_class
from cribbage.paths import LICENCE, views_folder
from cribbage.static_site.packs import Files, Packs, Say, files_in, make_packs, write_files
from cribbage.support.checks import Json

_HERE = Path(__file__).resolve().parent
_LISTING = "site-files.json"
"""Names what was written, so that the next build removes that and nothing else."""
_SERVICE_WORKER = "service-worker.js"
_UNKNOWN_VERSION = "version-to-come"
_ONLY_FOR_VOILA = ("page.js", "start.js")


def build_site(folder: Path, say: Say) -> int:
    """Returns the site's size in bytes."""
    try:
        earlier = _earlier_files(folder)
        files = _site(make_packs(say), _essays(say))
        say("Writing the files")
        write_files(folder, {_LISTING: json.dumps(sorted({*earlier, *files})).encode()} | files)
        _remove(folder, earlier - set(files))
        write_files(folder, {_LISTING: json.dumps(sorted(files), indent=0).encode()})
    except OSError as error:
        raise StorageError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error
    return sum(map(len, files.values()))


def _earlier_files(folder: Path) -> set[str]:
    """Refuses a folder that cannot be the site's, before the long work begins."""
    folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        raise StorageError(f"Cannot write to {folder}.")
    with suppress(FileNotFoundError, ValueError, TypeError):
        listed = set(json.loads((folder / _LISTING).read_bytes()))
        # Matched against what is really there, since anyone may have edited the list.
        there = (path for path in folder.rglob("*") if path.is_file())
        return listed & {path.relative_to(folder).as_posix() for path in there}
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise MalformedError(f"{folder} holds other files. Name a new or empty folder.")
    return set()


def _remove(folder: Path, names: set[str]) -> None:
    for name in names:
        (folder / name).unlink()
        with suppress(OSError):  # it stops at the first folder that is not empty
            os.removedirs((folder / name).parent)


def _essays(say: Say) -> dict[str, Json]:
    essays, said = Essays(), []
    if runner := essays.run_missing():
        say("Running the essays")
        with runner:
            said = list(runner.stdout or ())
    found = {entry.page: essay for entry in ESSAYS if (essay := essays.get(entry.page))}
    if len(found) < len(ESSAYS):
        raise StorageError(f"An essay's notebook failed. {''.join(said[-1:])}")
    return found


def _site(packs: Packs, essays: dict[str, Json]) -> Files:
    """In the order to write them, so that a page is never there before what it needs."""
    downloads, listed = Files(), {}
    for name in ("runtime", "app", "numpy"):
        content = getattr(packs, name)
        path = f"packs/{name}-{_digest({name: content})}.bin"
        downloads[path], listed[name] = content, {"path": path, "size": len(content)}
    assets = _assets() | {"assets/plotly.js": packs.plotly}
    prefix = f"files-{_digest(assets)}/"
    fixed = downloads | {prefix + name: content for name, content in assets.items()}
    config = {"packs": listed, "routes": list(ROUTES), "version": _UNKNOWN_VERSION}
    facts = {"config": config, "policy": layout.POLICY, "release": cribbage.__version__}
    site = layout.Layout(_HERE / "templates", ending=".html", files=prefix, **facts)
    pages, worker = _pages(site, packs, essays), (_HERE / "assets" / _SERVICE_WORKER).read_bytes()
    # The pages name every other file, so this covers them all.
    version = _digest(pages | {_SERVICE_WORKER: worker})
    pages = {n: it.replace(_UNKNOWN_VERSION.encode(), version.encode()) for n, it in pages.items()}
    # A host may touch up HTML as it serves it, so a page is known by its version, not its hash.
    kept = {name: _integrity(content) for name, content in fixed.items()} | dict.fromkeys(pages, "")
    heading = f"self.SITE = {json.dumps({'version': version, 'files': kept})};\n".encode()
    return fixed | pages | {_SERVICE_WORKER: heading + worker}


def _assets() -> Files:
    own = files_in(layout.ASSETS) | files_in(_HERE / "assets")
    own |= {"views.css": layout.view_styles().encode()}
    views = ["kit/theme.css", "kit/base.css", *modules_of(layout.view_scripts())]
    left_out = (*_ONLY_FOR_VOILA, _SERVICE_WORKER)
    assets = {f"assets/{name}": content for name, content in own.items() if name not in left_out}
    return assets | {name: (views_folder() / name).read_bytes() for name in views}


def _pages(site: layout.Layout, packs: Packs, essays: dict[str, Json]) -> Files:
    licences = {"Cribbage Tutor": LICENCE.read_text(encoding="utf-8")} | packs.licences
    licences |= {Path(n).stem: text.decode() for n, text in files_in(_HERE / "licences").items()}
    pages = {
        "index.html": site.render("landing.html"),
        "classroom.html": site.render("classroom.html"),
        "licences.html": site.render("licences.html", licences=licences),
        "manifest.json": site.render("manifest.json"),
    }
    for name, route in ROUTES.items():
        facts = {"name": name, "title": route.title, "scripts": [page_class(name).script]}
        pages[f"{name}.html"] = site.render("route.html", **facts)
    for name, essay in essays.items():
        pages[f"{name}.html"] = site.render("essay.html", name=name, **essay)
    return {name: text.encode() for name, text in pages.items()}


def _digest(files: Files) -> str:
    hashes = {name: _integrity(content) for name, content in files.items()}
    return hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
