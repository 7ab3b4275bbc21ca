"""Stopping when asked to, and leaving no process behind."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has all four


@contextmanager
def on_stop_signals(stop: Callable[[int], object]) -> Iterator[None]:
    """Ctrl-C, a closed terminal or a plain `kill` calls `stop` with the signal's number."""
    numbers = [getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)]
    earlier = {}
    for number in numbers:
        if signal.Signals(number).name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN:
            continue  # under `nohup`
        with suppress(ValueError):  # only the main thread hears signals
            earlier[number] = signal.signal(number, lambda heard, _: stop(heard))
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def end_with(parent_id: int) -> None:
    """Has this process end soon after another, however that one ends."""
    import psutil

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(parent_id)
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
