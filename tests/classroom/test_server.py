"""`cribbage classroom` itself, on 127.0.0.1."""

import json

import pytest

from cribbage.classroom.school import School
from cribbage.cli import main
from tests.browser.servers import wait_until
from tests.classroom.samples import DRILLS, Teacher
from tests.classroom.wire import Device, classroom_server, join, teachers_link


@pytest.fixture
def server():
    with classroom_server("--seats", "2") as running:
        running.teacher_path = teachers_link(running).removeprefix(running.url)
        yield running
        print(running.output)


@pytest.fixture
def group(server):
    (first,), _ = School().classes()
    return first


@pytest.mark.slow
def test_a_pupil_cannot_be_the_teacher_run_code_or_download_data(server, group, home, tmp_path):
    assert f"Pupils join at {server.url}/\n" in server.output
    assert f"Class code: {group.code}" in server.output
    page = join(server, group.code, "North")
    device = page.device

    for path in ("/teacher", "/teacher?key=" + "0" * 32, "/teacher.ipynb", "/teacher/"):
        status, text = device.fetch(path)
        assert status == 403 and "This page is the teacher" in text
    assert len(server.kernels()) == 1
    key = School().owners_key()
    assert key not in json.dumps([device.widget_states(), server.kernels()[0].environ()])

    database = f"classroom/{group.code}.sqlite3"
    assert (home / database).exists()
    climb = "%2e%2e/" * 12 + str(home / database).lstrip("/")
    folders = ["", "files/", "voila/files/", "api/contents/", "assets/", "kit/", "voila/static/"]
    for path in [
        *(f"/{folder}{name}" for folder in folders for name in (database, climb)),
        *(f"/voila/labextensions/{climb}", "/voila/files/teacher.ipynb", "/api/contents"),
        *("/api/kernels", "/api/sessions", "/api/terminals", "/voila/tree", "/lab", "/play"),
    ]:
        assert device.fetch(path)[0] in (403, 404), path
    assert device.fetch("/api/kernels", "POST")[0] in (403, 404, 405)

    proof = tmp_path / "ran"
    for channel in ("shell", "control"):
        code = {"code": f"open({str(proof)!r}, 'w')", "silent": False}
        device.send("execute_request", code, channel)
    assert page.act("hand", up=True)["pupil"]["hand_up"]  # sent later, so those have had their turn
    assert not proof.exists()


@pytest.mark.slow
def test_past_the_cap_the_class_is_full_and_the_rest_carry_on(server, group):
    north, south = (join(server, group.code, name) for name in ("North", "South"))
    late = Device(server)
    status, text = late.fetch("/")
    assert status == 503 and "The class is full" in text

    reloaded = north.device.open().greet()  # the old page said no goodbye
    assert reloaded.state["pupil"]["name"] == "North"
    assert len(server.kernels()) == 2

    board = Device(server).open(server.teacher_path)
    board.request("open", {})
    assert board.state["enrolled"] == 2
    assert south.act("hand", up=True)["pupil"]["hand_up"]

    south.device.close_tab()
    wait_until(lambda: late.fetch("/")[0] == 200, "the closed tab's seat")
    assert len(server.kernels()) == 3
    kernels = server.kernels()
    assert server.interrupt() == 0
    assert not any(kernel.is_running() for kernel in kernels)


@pytest.mark.slow
def test_nothing_acknowledged_is_lost_or_applied_twice(server, group):
    teacher = Teacher(School(), group)
    teacher.do(**DRILLS)
    page = join(server, group.code, "North")
    page.act("open", assignment=group.assignments.all()[0].id)
    drills = page.work()
    for _ in range(2):
        drills.act("answer", points=4)
        drills.act("next")
    question = drills.state["turn"]["question"]

    activity = teacher.start("experiment")
    page.act("answer", activity=activity, total=6)
    teacher.do("show-activity", activity=activity)
    deal, revision = {"type": "deal", "activity": activity, "hands": 10}, page.revision
    assert [page.request("act", deal, revision).get("ok") for _ in range(2)] == [True, None]

    group.database.close()  # so that only the killed processes held the log
    server.kill()
    server.start()
    assert teachers_link(server).endswith(server.teacher_path)
    page = page.device.open().greet()
    assert page.state["live"]["answer"] == "6"
    assert sum(page.state["live"]["pooled"]) == 10
    resumed = page.work().state
    assert len(resumed["round"]["marks"]) == 2 and resumed["turn"]["question"] == question


def test_a_class_needs_a_seat(capsys):
    assert main(["classroom", "--host", "127.0.0.1", "--seats", "0"]) == 2
    assert "at least one seat" in capsys.readouterr().err
