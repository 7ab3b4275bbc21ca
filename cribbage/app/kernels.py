"""Kernels that run in this interpreter, whatever other kernels the machine has."""

import sys
from typing import Any

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager

from cribbage.threads import ONE_THREAD_ENV


class OwnKernel(KernelSpecManager):
    """With no folders to search, Jupyter offers only the running interpreter's kernel."""

    def __init__(self, **options: Any) -> None:
        super().__init__(kernel_dirs=[], **options)


class PageKernel(OwnKernel):
    """The same, started by `page_kernel.py`."""

    def _get_kernel_spec_by_name(self, kernel_name: str, resource_dir: str) -> KernelSpec:
        return KernelSpec(
            name=NATIVE_KERNEL_NAME,
            display_name="Python 3",
            language="python",
            argv=[sys.executable, "-m", "cribbage.app.page_kernel", "-f", "{connection_file}"],
            env=ONE_THREAD_ENV,
        )
