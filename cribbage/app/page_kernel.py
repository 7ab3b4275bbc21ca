"""Starts the kernel behind one page: ipykernel, without the parts that serve a programmer."""

import ctypes
import sys
from typing import Any

if __name__ == "__main__":
    # ipykernel and IPython manage without these, and each visit would wait for them to load.
    sys.modules.update(debugpy=None, jedi=None)  # type: ignore[call-overload]

    from ipykernel.kernelapp import IPKernelApp

    options = [
        "--HistoryManager.enabled=False",
        # What is written to the real stderr belongs in the server's log, not on the page.
        "--IPKernelApp.capture_fd_output=False",
        "--IPKernelApp.log_level=ERROR",
    ]
    app: Any = IPKernelApp.instance()
    app.initialize(sys.argv[1:] + options)
    # After each message, since glibc would keep for good the 7 MB that a review needs for a moment.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        app.shell.events.register("post_execute", lambda: trim(0))
    app.start()
