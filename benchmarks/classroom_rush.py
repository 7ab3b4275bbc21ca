"""A whole class asks a fresh server for the join page at once, again and again, on 127.0.0.1.

A page is finished when its kernel has answered over the websocket with the join form's state.
"""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.classroom.wire import Device, classroom_server, teachers_link

SECONDS_ALLOWED = 90


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rushes", type=int, default=40, choices=range(1, 201), metavar="N")
    parser.add_argument("--pupils", type=int, default=30, choices=range(1, 61), metavar="N")
    args = parser.parse_args()
    times, unfinished, replaced = [], 0, 0
    for number in range(1, args.rushes + 1):
        seconds, faults, log = rush(args.pupils)
        times.append(seconds)
        unfinished += len(faults)
        replaced += log.count("A page's kernel")
        print(f"Rush {number}: {len(faults)} unfinished, {seconds:.1f} s", flush=True)
        if faults:
            print(*map(repr, faults), log, sep="\n")
    print(f"{unfinished} of {args.rushes * args.pupils} pages were unfinished.")
    print(f"{replaced} kernels failed to start.")
    print(f"A rush took {median(times):.1f} s at the median, and {max(times):.1f} s at most.")
    raise SystemExit(1 if unfinished else 0)


def rush(pupils: int) -> tuple[float, list[BaseException], str]:
    """The seconds that it took, what stopped each unfinished page, and the server's output."""
    with (
        tempfile.TemporaryDirectory() as home,
        classroom_server("--seats", pupils, env={"CRIBBAGE_HOME": home}) as server,
        server.time_limit(SECONDS_ALLOWED),
        ThreadPoolExecutor(pupils) as pool,
    ):
        teachers_link(server)
        start = time.perf_counter()
        pages = [pool.submit(lambda: Device(server).open().greet()) for _ in range(pupils)]
        faults = [fault for page in pages if (fault := page.exception())]
        return time.perf_counter() - start, faults, server.output


if __name__ == "__main__":
    main()
