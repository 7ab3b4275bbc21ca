"""The product as a user gets it: installed in a read-only folder, away from the checkout."""

import os
import shutil
import stat
import subprocess
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cribbage.paths import NOTEBOOKS
from tests.browser.harness import press
from tests.browser.test_essays import CHARTS, DRAWN

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[2]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the files as they are now, committed or not."""
    if not (shutil.which("uv") and shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("needs uv, git and a checkout")
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "A copy"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built from the source distribution, as a release would be."""
    folder = tmp_path_factory.mktemp("dist")
    run("uv", "build", "--out-dir", folder, cwd=repository)
    return next(folder.glob("*.whl"))


def find_python(version):
    found = subprocess.run(
        ["uv", "python", "find", "--no-project", "--system", version],
        capture_output=True,
        encoding="utf-8",
        check=False,
    ).stdout.strip()
    found = found or next(Path.home().glob(f".pyenv/versions/{version}.*/bin/python"), None)
    return found or pytest.skip(f"no Python {version}; `uv python install {version}` gets one")


def set_writable(folder, writable):
    for path in [folder, *folder.rglob("*")]:
        if not path.is_symlink():
            mode = path.stat().st_mode
            path.chmod(mode | stat.S_IWUSR if writable else mode & ~0o222)


def as_ordinary_user():
    """A command prefix under which root, too, is stopped by a read-only folder."""
    if os.name == "posix" and os.geteuid() == 0 and shutil.which("setpriv"):
        return ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    return []


@pytest.fixture(params=["wheel-3.11", "wheel-3.13", "git-3.11", "git-3.13"])
def installed(request, repository, tmp_path):
    """The folder of a new environment that holds the product and nothing else."""
    kind, version = request.param.split("-")
    source = request.getfixturevalue("wheel") if kind == "wheel" else f"git+{repository.as_uri()}"
    folder = tmp_path / "install földer"
    run("uv", "venv", "--python", find_python(version), folder, cwd=tmp_path)
    # Copied, because making a linked file read-only would change uv's cache too.
    options = ["--python", folder, "--link-mode", "copy", "--compile-bytecode"]
    run("uv", "pip", "install", *options, source, cwd=tmp_path)
    set_writable(folder, False)
    yield folder
    set_writable(folder, True)
    shutil.rmtree(folder, ignore_errors=True)


def test_the_wheel_holds_every_source_file_under_two_names(wheel, repository):
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert "cribbage/LICENSE" in held  # which the static site passes on
    places = {"cribbage": "cribbage", "widgets/cribbage_widgets": "cribbage_widgets"}
    places |= {"data": "cribbage/data", "notebooks": "cribbage/notebooks"}
    assert held - {"cribbage/LICENSE"} == {
        f"{place}/{path.relative_to(repository / folder).as_posix()}"
        for folder, place in places.items()
        for path in (repository / folder).rglob("*")
        if path.is_file()
    }


def test_every_page_works_and_lab_opens(installed, start_server, tabs, lab, tmp_path, home):
    scripts = installed / ("Scripts" if os.name == "nt" else "bin")
    command = [*as_ordinary_user(), shutil.which("cribbage", path=scripts)]
    before = set(installed.rglob("*"))
    assert "29" in run(*command, "score", "5h 5c 5s jd", "--starter", "5d", cwd=tmp_path)

    server = start_server(command=command, cwd=tmp_path)
    for notebook in sorted(NOTEBOOKS.glob("*.ipynb")):
        page = tabs.open(f"{server.url}/{notebook.stem}")
        expect(page.get_by_role("heading", level=1)).to_have_count(1)
        expect(page.locator(".cb-banners .cb-notice")).to_have_count(0)
        page.close()
    page = tabs.open(f"{server.url}/play")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.get_by_role("group", name="Your hand").get_by_role("button")).to_have_count(6)
    page.close()
    assert server.interrupt() == 0
    assert (home / "cribbage.sqlite3").exists()

    cells = [
        "import cribbage\nprint(cribbage.__file__)",
        "from cribbage_widgets import Table\nTable()",
    ]
    page = lab(*cells, command=command)
    expect(page.locator(".jp-OutputArea").first).to_contain_text(installed.name)
    expect(page.get_by_role("group", name="Your hand").get_by_role("button")).to_have_count(6)
    assert os.access(tmp_path / "lab" / "play.ipynb", os.W_OK)
    assert set(installed.rglob("*")) == before


def test_the_lowest_declared_versions_draw_every_chart(wheel, start_server, tabs, tmp_path):
    folder = tmp_path / "lowest"
    run("uv", "venv", "--python", find_python("3.11"), folder, cwd=tmp_path)
    install = ["uv", "pip", "install", "--python", folder]
    run(*install, "--resolution", "lowest-direct", "-r", ROOT / "pyproject.toml", cwd=tmp_path)
    run(*install, "--no-deps", wheel, cwd=tmp_path)
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    command = [shutil.which("cribbage", path=scripts)]

    def draw_every_chart(server, by_voila):
        for name, charts in CHARTS.items():
            page = tabs.open(f"{server.url}/{name}")
            page.wait_for_function(DRAWN, arg=charts)
            assert page.evaluate("'jupyterapp' in window") == by_voila
            page.close()

    cache = tmp_path / "cache"
    # With no bytecode kept, each kernel would compile pandas and plotly again.
    env = {"PYTHONPATH": "", "CRIBBAGE_CACHE": str(cache), "PYTHONDONTWRITEBYTECODE": ""}
    cache.touch()  # so that nothing can be kept there, and the notebooks' own extension draws
    server = start_server(command=command, cwd=tmp_path, env=env)
    draw_every_chart(server, by_voila=True)
    cache.unlink()
    keep = "from cribbage.app.essays import Essays; Essays().run_missing().communicate()"
    run(shutil.which("python", path=scripts), "-c", keep, cwd=tmp_path, env=os.environ | env)
    draw_every_chart(server, by_voila=False)
    page = tabs.open(f"{server.url}/play")
    press(page, "Deal")
    expect(page.get_by_role("group", name="Your hand").get_by_role("button")).to_have_count(6)
    assert server.interrupt() == 0
    assert "Traceback" not in server.output
