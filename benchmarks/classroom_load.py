"""A class joins at once and works through a period, beside as many bare anywidget pages.

Everything is on 127.0.0.1. The pupils are scripts that speak as a browser does, since real
pupils bring their own processors. The bare pages use the same server code and kernel.
"""

import argparse
import random
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles

from benchmarks.startup import BARE
from cribbage.classroom.school import School
from cribbage.storage.games import games_in_slot
from cribbage.trainer.attempts import set_results
from cribbage.trainer.skills import skills_in
from tests.browser.servers import Server, write_notebook
from tests.classroom.samples import DRILLS, GAME, Teacher
from tests.classroom.wire import Device, classroom_server, join, teachers_link
from tests.table.driving import next_move

QUESTIONS = 10
MOVES = 14
DEALS = (1, 1, 10, 10, 100)
THINKING_SECONDS = (1, 3)
SECONDS_TO_COPY_THE_CODE = 5
SECONDS_ALLOWED = 600


class Pupil:
    """Thinks, clicks, and meanwhile beats once a second as the page does."""

    def __init__(self, page, number, delays):
        self.page, self._chance, self._delays = page, random.Random(number), delays

    def pause(self, seconds):
        beats = round(seconds)
        for _ in range(beats):
            time.sleep(seconds / beats / 2)
            self.page.beat()
            time.sleep(seconds / beats / 2)

    def click(self, what, widget, action):
        self.pause(self._chance.uniform(*THINKING_SECONDS))
        start = time.perf_counter()
        widget.act(**action)
        opened = self.page.work() if action["type"] == "open" else None
        self._delays[what].append(time.perf_counter() - start)
        return opened

    def open(self, assignment):
        order = {"type": "open", "assignment": assignment.id}
        return self.click("opening work", self.page, order)

    def do_drills(self, assignment):
        trainer = self.open(assignment)
        for _ in range(QUESTIONS):
            self.click(
                "drill set", trainer, {"type": "answer", "points": self._chance.randrange(13)}
            )
            self.click("drill set", trainer, {"type": "next"})

    def play(self, assignment):
        table = self.open(assignment)
        for _ in range(MOVES):
            self.click("duplicate game", table, next_move(table.state))
        return [lane["front"] for lane in table.state["scene"]["board"]["lanes"]]

    def predict(self, activity):
        total = self._chance.randrange(13)
        self.click("live", self.page, {"type": "answer", "activity": activity, "total": total})
        return str(total)

    def deal(self, activity):
        for hands in DEALS:
            self.click("live", self.page, {"type": "deal", "activity": activity, "hands": hands})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30, choices=range(2, 61), metavar="N")
    size = parser.parse_args().pupils
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(size + 1) as pool:
        before = bare_pages(pool, size, Path(scratch))
        ready = period(pool, size, Path(scratch) / "home")
        after = bare_pages(pool, size, Path(scratch))
    print(f"\n{size} bare pages were ready in {before:.1f} s before, and {after:.1f} s after.")
    print(f"The class took {2 * ready / (before + after):.2f}× their mean.")


def bare_pages(pool, size, folder):
    write_notebook(folder / "bare.ipynb", BARE)
    command = [sys.executable, "-m", "tests.browser.shared_app", folder]
    env = {"CRIBBAGE_HOME": str(folder / "home")}
    with Server(command, env=env) as server, server.time_limit(SECONDS_ALLOWED):
        Device(server).open("/bare").device.close_tab()  # as the teacher's page warms the class's
        start = time.perf_counter()
        list(pool.map(lambda _: Device(server).open("/bare"), range(size)))
        return time.perf_counter() - start


def period(pool, size, home):
    env = {"CRIBBAGE_HOME": str(home)}
    with classroom_server("--seats", size, env=env) as server, server.time_limit(SECONDS_ALLOWED):
        board = Device(server).open(teachers_link(server).removeprefix(server.url))
        board.request("open", {})
        school, delays = School(home / "classroom"), defaultdict(list)
        (group,), _ = school.classes()
        teacher = Teacher(school, group)
        teacher.do(**DRILLS | {"skills": list(skills_in("count")), "length": QUESTIONS})
        teacher.do(**GAME | {"level": "steady"})
        drills, game = group.assignments.all()

        start = time.perf_counter()
        pages = list(pool.map(lambda n: join(server, group.code, f"Player {n}"), range(size)))
        ready = time.perf_counter() - start
        print(f"{size} pupils had joined in {ready:.1f} s.")
        status, text = Device(server).fetch("/")
        print(f"One more got status {status}; told the class is full: {'class is full' in text}.")

        pupils = [Pupil(page, number, delays) for number, page in enumerate(pages)]

        def together(work):
            jobs = [pool.submit(work, pupil) for pupil in pupils]
            while not all(job.done() for job in jobs):
                board.beat()
                time.sleep(1)
            return [job.result() for job in jobs]

        together(lambda pupil: pupil.pause(SECONDS_TO_COPY_THE_CODE))
        together(lambda pupil: pupil.do_drills(drills))
        activity = teacher.start("experiment")
        predictions = together(lambda pupil: pupil.predict(activity))
        teacher.do("show-activity", activity=activity)
        together(lambda pupil: pupil.deal(activity))
        teacher.do("end-activity")
        scores = together(lambda pupil: pupil.play(game))
        report_memory(server)

    report_delays(delays)
    report_stored(group, drills, game, predictions, scores)
    return ready


def report_memory(server):
    memory = [kernel.memory_full_info() for kernel in server.kernels()]
    resident, own = (sum(getattr(each, kind) for each in memory) / 1e9 for kind in ("rss", "uss"))
    print(f"{len(memory)} kernels at the end: {resident:.2f} GB resident, {own:.2f} GB unshared.")


def report_delays(delays):
    print(f"\n{'':15} clicks  median    95th  slowest")
    everything = [delay for each in delays.values() for delay in each]
    for what, each in (delays | {"all": everything}).items():
        figures = (median(each), quantiles(each, n=20, method="inclusive")[-1], max(each))
        print(f"{what:15} {len(each):6}", *(f"{1000 * figure:4.0f} ms" for figure in figures))


def report_stored(group, drills, game, predictions, scores):
    """Read after the server has been killed."""
    ids, (activity,) = [pupil.id for pupil in group.pupils.all()], group.live.all()
    answered, given = set_results(group.database, drills.id), group.live.answers(activity)
    saved = {each.profile: each.game().scores for each in games_in_slot(group.database, game.id)}
    kept = {
        "drill answers": (sum(each.answered for each in answered.values()), len(ids) * QUESTIONS),
        "predictions": (sum(map(str.__eq__, predictions, map(given.get, ids))), len(ids)),
        "pooled hands": (sum(group.live.pooled(activity)), len(ids) * sum(DEALS)),
        "games": (sum(list(saved[i]) == s for i, s in zip(ids, scores, strict=True)), len(ids)),
    }
    print("\nStored:", ", ".join(f"{has} of {due} {what}" for what, (has, due) in kept.items()))
    assert all(has == due for has, due in kept.values()), "Acknowledged work was lost."


if __name__ == "__main__":
    main()
