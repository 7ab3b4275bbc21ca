"""What the browser's Python is made of, as three downloads. `assets/packs.js` reads them.

A pack is gzipped here, since a plain file server compresses nothing. Inside is a line of JSON that
gives each file's name and size, and then the files.
"""

import gzip
import hashlib
import io
import json
import shutil
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import cribbage
from cribbage.paths import DATA, user_cache
from cribbage.static_site import fetching

Files = dict[str, bytes]
Say = Callable[[str], None]

_COMPILER = Path(__file__).with_name("compile.mjs")
_UNUSED_IN_PYTHON = """_pydatetime.py _pyio.py _pyrepl bdb.py cProfile.py dbm doctest.py ftplib.py
    http imaplib.py mailbox.py multiprocessing optparse.py pdb.py pickletools.py poplib.py pstats.py
    pydoc.py smtplib.py unittest wsgiref xml xmlrpc"""
_UNUSED_IN_WHEELS = """numpy/f2py numpy/testing numpy/_pyinstaller numpy/conftest.py
    numpy/**/tests numpy/**/_examples numpy/_core/*_tests.* *.dist-info charset_normalizer/**/*.so
    *mypyc*.so"""
_UNUSED_IN_LIBRARY = "app charts classroom cli exercises rebuild static_site together"


class Packs(NamedTuple):
    runtime: bytes
    app: bytes
    numpy: bytes
    plotly: bytes
    """The essays' script, which is fetched with the rest but is no part of Python."""
    licences: dict[str, str]
    """Those that came with what was fetched, by package."""


def make_packs(say: Say) -> Packs:
    kept = outside_parts(say)
    say("Compiling the app")
    with tempfile.TemporaryDirectory() as scratch:
        library = Path(cribbage.__file__).parent
        unused = {*_UNUSED_IN_LIBRARY.split(), "data", "notebooks"}
        files = {
            f"cribbage/{name}": content
            for name, content in files_in(library).items()
            if name.split("/")[0] not in unused or name == "static_site/host.py"
        }
        write_files(Path(scratch), files)
        _compile(kept / "pyodide", Path(scratch), level=0)
        files = files_in(Path(scratch)) | files_in(kept / "wheels")
    files |= {f"cribbage/data/{name}": content for name, content in files_in(DATA).items()}
    later = {n: it for n, it in files.items() if n.startswith(("numpy/", "cribbage/data/tables/"))}
    first = {name: content for name, content in files.items() if name not in later}
    licences = json.loads((kept / "licences.json").read_bytes())
    plotly = (kept / "plotly" / "plotly-cartesian.min.js").read_bytes()
    return Packs((kept / "runtime").read_bytes(), _pack(first), _pack(later), plotly, licences)


def outside_parts(say: Say) -> Path:
    """A folder of the runtime and the wheels, fetched and compiled once for these pins."""
    makings = (fetching.WHEELS, Path(fetching.__file__), Path(__file__), _COMPILER)
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in makings)).hexdigest()
    kept = user_cache() / f"site-{digest[:16]}"
    if not kept.exists():
        fetching.tool("node")
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
            made = _prepare(Path(scratch), say)
            if not kept.exists():  # another build may have got there first
                made.rename(kept)
    return kept


def _prepare(scratch: Path, say: Say) -> Path:
    made = scratch / "made"
    runtime, wheels, library = made / "pyodide", made / "wheels", scratch / "library"
    made.mkdir()
    say("Fetching Pyodide and plotly.js with npm")
    fetching.fetch_package(fetching.PYODIDE, scratch, runtime)
    fetching.fetch_package(fetching.PLOTLY, scratch, made / "plotly")
    say("Fetching NumPy and the other wheels with pip")
    for wheel in fetching.fetch_wheels(scratch):
        shutil.unpack_archive(wheel, wheels, "zip")
    licences = {each.stem: _licence(each) for each in sorted(wheels.glob("*.dist-info"))}
    licences["plotly.js"] = (made / "plotly" / "LICENSE").read_text(encoding="utf-8")
    (made / "licences.json").write_text(json.dumps(licences), encoding="utf-8")

    say("Compiling Python's library and the wheels, so that no visitor has to")
    shutil.unpack_archive(runtime / "python_stdlib.zip", library)
    _remove(library, _UNUSED_IN_PYTHON)
    _remove(wheels, _UNUSED_IN_WHEELS)
    for path in list(wheels.rglob("*.*")):
        if path.is_file() and path.suffix not in (".py", ".so"):
            path.unlink()
    for folder in (library, wheels):
        _compile(runtime, folder, level=2)  # without docstrings, which are a fifth of it
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    files = {name: (runtime / name).read_bytes() for name in names}
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    (made / "runtime").write_bytes(_pack(files | {"python_stdlib.zip": _zip(files_in(library))}))
    return made


def _licence(record: Path) -> str:
    texts = files_in(record / "licenses").items()
    return "\n\n".join(f"{name}\n\n{text.decode()}" for name, text in texts)


def _compile(runtime: Path, folder: Path, level: int) -> None:
    command: list[str | Path] = [fetching.tool("node"), _COMPILER, runtime, folder, str(level)]
    fetching.run(command, "Node.js could not run Pyodide, which needs version 18 or later.", folder)


def files_in(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if "__pycache__" not in path.parts)
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _remove(folder: Path, patterns: str) -> None:
    for pattern in patterns.split():
        for path in list(folder.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _zip(files: Files) -> bytes:
    """Not compressed, because the pack is, and so Python has only to read it."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return content.getvalue()


def _pack(files: Files) -> bytes:
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)
