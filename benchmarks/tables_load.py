"""A class plays in pairs: how soon a move reaches the other seat, and whether any is lost.

Everything is on 127.0.0.1. The pupils are scripts that speak as a browser does. Each thinks for one
to three seconds before a press, and beats once a second.
"""

import argparse
import json
import random
import select
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles

from websocket import ABNF

from benchmarks.classroom_load import THINKING_SECONDS, report_memory
from cribbage.classroom.school import School
from tests.classroom.wire import Device, classroom_server, join, teachers_link
from tests.together.people import next_press

SECONDS_TO_COPY_THE_CODE = 8
SECONDS_TO_START = 240


class Seat:
    def __init__(self, page, number):
        self.page, self._chance = page, random.Random(number)
        self.made, self.seen, self.answers = {}, {}, []
        """By a table's count of moves: when this seat pressed for it, and when it first saw it."""

    @property
    def state(self):
        return self.page.work().state

    def listen(self, seconds):
        """Takes what the kernel sends unasked, and returns as soon as that is an update."""
        socket, end = self.page.device.socket, time.perf_counter() + seconds
        while select.select([socket.sock], [], [], max(end - time.perf_counter(), 0))[0]:
            kind, text = socket.recv_data(control_frame=True)  # or a ping would leave it waiting
            if kind == ABNF.OPCODE_TEXT and self.page.take(
                json.loads(text)["content"].get("data", {})
            ):
                return

    def play(self, seconds):
        now = time.perf_counter
        end, beat, due = now() + seconds, now(), None
        self.page.on_update = lambda: self.seen.setdefault(self.state["moves"], now())
        while now() < end:
            press = next_press(self.state, self._chance)
            due = press and (due or now() + self._chance.uniform(*THINKING_SECONDS))
            if due and now() >= due:
                before, began, due = self.state["moves"], now(), None
                is_made = self.page.work().request("act", press).get("ok")
                self.answers.append(now() - began)
                if is_made and self.state["moves"] == before + 1:
                    self.made[before + 1] = began
            elif now() >= beat:
                self.page.beat()
                beat = now() + 1
            else:
                self.listen(min(due or beat, beat) - now())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=15, choices=range(1, 31), metavar="N")
    parser.add_argument("--seconds", type=int, default=90, choices=range(10, 901), metavar="N")
    args = parser.parse_args()
    size = 2 * args.tables
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(size) as pool:
        server = classroom_server("--seats", size, env={"CRIBBAGE_HOME": home})
        with server, server.time_limit(args.seconds + SECONDS_TO_START):
            (group,), _ = School(Path(home) / "classroom").classes()
            seats = play(server, group, pool, size, args.seconds)
        report(group, seats)


def play(server, group, pool, size, seconds):
    teacher = Device(server).open(teachers_link(server).removeprefix(server.url))
    teacher.request("open", {"query": {"tab": "games"}})
    pages = list(pool.map(lambda n: join(server, group.code, f"Player {n}"), range(size)))
    status, text = Device(server).fetch("/")
    print(f"One more got status {status}; told the class is full: {'class is full' in text}.")
    for _ in range(SECONDS_TO_COPY_THE_CODE):
        list(pool.map(lambda page: page.beat(), pages))
        time.sleep(1)
    players, plan = [pupil.id for pupil in group.pupils.all()], {"terms": {"counting": "self"}}
    teacher.act("pair", class_code=group.code, round=1, how="random", players=players, plan=plan)
    names = [state["pupil"]["name"] for state in pool.map(lambda page: page.beat(), pages)]
    seats = {name: Seat(pages[n], n) for n, name in enumerate(names)}
    jobs = [pool.submit(seat.play, seconds) for seat in seats.values()]
    while not all(job.done() for job in jobs):
        teacher.beat()
        time.sleep(1)
    for job, page in zip(jobs, pages, strict=True):
        job.result()
        page.beat()
    report_memory(server)
    return seats


def report(group, seats):
    """What is stored is read after the server has been killed."""
    delays, lost = [], 0
    for table in group.tournaments.tables.all():
        pair = [seats[chair.name] for chair in table.chairs]
        lost += any(seat.state["moves"] != table.playing.moves for seat in pair)
        lost += max(moves for seat in pair for moves in seat.made) > table.playing.moves
        for mover, other in (pair, pair[::-1]):
            for moves, began in mover.made.items():
                seen = min(when for each, when in other.seen.items() if each >= moves)
                delays += [seen - began] * (seen > began)
    answers = [each for seat in seats.values() for each in seat.answers]
    for name, each in (("reached the other seat", delays), ("were answered", answers)):
        figures = median(each), quantiles(each, n=20, method="inclusive")[-1], max(each)
        middle, high, most = (f"{1000 * figure:.0f} ms" for figure in figures)
        print(
            f"{len(each):,} presses {name}: median {middle}, 95th percentile {high}, slowest {most}"
        )
    print(f"Tables at which a move was lost: {lost}")
    assert not lost


if __name__ == "__main__":
    main()
