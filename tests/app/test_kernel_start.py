"""However a kernel fails as it starts, its page is finished: by another kernel, or with a word."""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.browser.servers import Server, still_running, wait_until, write_notebook
from tests.classroom.wire import Device

pytestmark = pytest.mark.slow

WIDGET = "import ipywidgets\nipywidgets.Label('Dealt')"

# Python runs `sitecustomize` before anything else. This one acts in the first kernels only.
FAULT = """
import os, pathlib, socket, sys, time
if "cribbage.app.page_kernel" in sys.orig_argv:
    tally = pathlib.Path(__file__).with_name("kernels")
    with tally.open("a") as file:
        file.write("k")
    if len(tally.read_text()) <= {times}:
        {fault}
"""


@pytest.fixture
def serving(tmp_path, monkeypatch):
    def start(*cells, fault="pass", times=1, prose=None):
        write_notebook(tmp_path / "page.ipynb", *cells, prose=prose)
        (tmp_path / "sitecustomize.py").write_text(FAULT.format(fault=fault, times=times))
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
        return Server([sys.executable, "-m", "tests.browser.shared_app", tmp_path])

    return start


def says_it_did_not_start(html):
    return "This page did not start" in html.partition("<template")[0]


def shows_the_widget(device):
    return "Dealt" in json.dumps(device.widget_states())


def test_no_port_is_chosen_before_the_kernel_binds_it(serving, tmp_path):
    """Whatever ports the kernel is given, something else takes them first."""
    thief = (
        "given = pathlib.Path(sys.orig_argv[-1]); time.sleep(0.2); "
        "ports = __import__('json').loads(given.read_text()) if given.exists() else {}; "
        "held = [socket.create_server(('127.0.0.1', ports[n])) for n in ports if '_port' in n]"
    )
    with serving(WIDGET, fault=thief, times=99) as server:
        assert shows_the_widget(Device(server).open("/page").device)
    assert (tmp_path / "kernels").read_text() == "k"


@pytest.mark.parametrize("fault", ["os._exit(1)", "time.sleep(999)", "while True: pass"])
def test_a_kernel_that_dies_or_hangs_gives_way_to_another(serving, fault):
    with serving(WIDGET, fault=fault) as server:
        assert shows_the_widget(Device(server).open("/page").device)
        assert len(server.kernels()) == 1
        assert "Traceback" not in server.output


@pytest.mark.parametrize("blow", ["kill", "suspend"])
def test_so_does_one_that_is_struck_in_its_first_cell(serving, tmp_path, blow):
    mark = tmp_path / "running"
    wait = f"import os, time\nif not os.path.exists({str(mark)!r}):\n"
    wait += f"    open({str(mark)!r}, 'w').close(); time.sleep(999)\n"
    with serving(wait + WIDGET, prose="Once only") as server, ThreadPoolExecutor() as pool:
        loading = pool.submit(Device(server).fetch, "/page")
        wait_until(mark.exists, "the cell")
        (kernel,) = server.kernels()
        getattr(kernel, blow)()
        _, html = loading.result()
        assert html.count("Once only") == html.count('"model_id"') == 1
        assert not says_it_did_not_start(html)
        assert not still_running(kernel)


def test_when_no_kernel_will_start_the_visitor_is_told_and_the_next_is_served(serving):
    with serving(WIDGET, fault="os._exit(1)", times=3) as server:
        _, html = Device(server).fetch("/page")
        assert says_it_did_not_start(html) and html.rstrip().endswith("</html>")
        assert server.kernels() == []
        assert shows_the_widget(Device(server).open("/page").device)


def test_a_page_is_not_left_with_a_dead_kernels_widgets(serving):
    with serving(WIDGET, "import os\nos._exit(1)") as server:
        assert says_it_did_not_start(Device(server).fetch("/page")[1])


def test_a_cell_that_fails_shows_no_traceback(serving):
    with serving("secret = 1 / 0", "print('later')") as server:
        _, html = Device(server).fetch("/page")
        assert "error when executing cell" in html
        assert "secret" not in html and "later" not in html
        assert "ZeroDivisionError" in server.output


def test_ctrl_c_does_not_wait_for_a_kernel_that_is_starting(serving):
    with serving(WIDGET, fault="time.sleep(999)", times=99) as server, ThreadPoolExecutor() as pool:
        pool.submit(Device(server).fetch, "/page")
        (kernel,) = wait_until(server.kernels, "the kernel")
        assert server.interrupt() == 0
        assert not still_running(kernel) and "Traceback" not in server.output
