"""Starts the kernel behind one page: ipykernel, without the parts that serve a programmer."""

import sys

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
    IPKernelApp.launch_instance(sys.argv[1:] + options)
