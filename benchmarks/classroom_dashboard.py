"""How long each part of the teacher's page takes with a term's work from 30 and from 300 pupils."""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from cribbage.classroom.school import School
from tests.classroom.samples import Teacher, fill_with_work, joined

SIZES = (30, 300)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=10, help="of 3 assignments and 30 answers")
    args = parser.parse_args()
    small, large = (measure(pupils, args.weeks) for pupils in SIZES)
    print(f"CPU time after {args.weeks} weeks, median of 5")
    print(f"{'':22}{SIZES[0]:3} pupils  {SIZES[1]} pupils   ratio")
    for name in small:
        times = f"{1000 * small[name]:7.1f} ms  {1000 * large[name]:7.1f} ms"
        print(f"{name:22}{times}  {large[name] / small[name]:5.1f}×")


def measure(pupils, weeks):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        school = School(Path(folder))
        group = school.create_class("Benchmark")
        fill_with_work(group, pupils, weeks)
        work, everyone = group.assignments.all(), group.pupils.all()
        for old in work[:-3]:
            group.assignments.set_open(old.id, False)
        for pupil in everyone[:30]:
            group.pupils.set_assignment(pupil.id, work[-2].id)
            group.pupils.mark_seen(pupil)
        page = joined(school, group, "North")

        def teacher():
            return Teacher(school, group)  # a new page each time, so that nothing is cached

        parts = {
            "who is here, or stuck": lambda: teacher().see("class"),
            "assignments": lambda: teacher().see("assignments"),
            "heat map and mistakes": lambda: teacher().see("skills"),
            "one pupil": lambda: teacher().see("pupils", pupil=everyone[0].id),
            "results as CSV": lambda: teacher().ask("export", what="assignments"),
            "opening the class": lambda: School(Path(folder)).find_class(group.code),
            "a pupil's page": page.shown,
        }
        return {name: median(cpu_time(part) for _ in range(5)) for name, part in parts.items()}


def cpu_time(work):
    start = time.process_time()
    work()
    return time.process_time() - start


if __name__ == "__main__":
    main()
