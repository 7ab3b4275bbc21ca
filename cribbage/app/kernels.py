"""Kernels that run in this interpreter, whatever other kernels the machine has."""

import asyncio
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import Popen
from typing import Any

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)
from tornado import web

from cribbage.support.threads import ONE_THREAD_ENV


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


class PageKernelManager(ServerKernelManager):
    """Lets a kernel bind ports of its own choosing, and report them in its connection file.

    Jupyter would choose them first, and another socket could take one before the kernel had it.
    """

    def __init__(self, **options: Any) -> None:
        # A restarted kernel would not have the page's widgets.
        super().__init__(cache_ports=False, autorestart=False, **options)

    def write_connection_file(self, **_: Any) -> None:
        """The kernel writes it."""

    def cleanup_connection_file(self) -> None:
        with suppress(OSError):
            Path(self.connection_file).unlink()

    def _connect_control_socket(self) -> None:
        """It would serve only to ask a kernel to stop."""

    async def shutdown_kernel(self, now: bool = False, restart: bool = False) -> None:  # type: ignore[override]
        # Every action was saved before it was answered, so there is nothing to wait for.
        await self._async_kill_kernel()
        await self._async_cleanup_resources()

    @property
    def process(self) -> Popen[bytes] | None:
        """None once it has ended."""
        process: Popen[bytes] | None = getattr(self.provisioner, "process", None)
        return process if process and process.poll() is None else None


class PageKernels(AsyncMappingKernelManager):
    """The kernels of all the open pages."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            kernel_manager_class=f"{__name__}.{PageKernelManager.__name__}",
            # A tab that vanished without a word, as on a sleeping laptop, loses its kernel.
            cull_idle_timeout=120,
            cull_interval=15,
            **options,
        )
        self.stopping = False

    def start_watching_activity(self, kernel_id: str) -> None:
        """Left to `learn_ports`."""

    async def learn_ports(self, kernel_id: str) -> None:
        """Waits, for as long as it takes, for a kernel that has been started to report them."""
        kernel = self.get_kernel(kernel_id)
        while not kernel.shell_port:
            await asyncio.sleep(0.02)
            with suppress(OSError, ValueError):  # not written yet, or not all of it
                kernel.load_connection_file()
        self.ports_changed(kernel_id)  # notes the new ones
        super().start_watching_activity(kernel_id)

    def kernel_model(self, kernel_id: str) -> dict[str, Any]:
        """A page that is slow to draw asks for this, to learn whether its kernel has died."""
        model: dict[str, Any] = super().kernel_model(kernel_id)
        return model if self._kernels[kernel_id].process else model | {"execution_state": "dead"}

    async def free(self, kernel_id: str) -> None:
        with suppress(web.HTTPError, KeyError, RuntimeError):  # it has gone, or is going
            await self.shutdown_kernel(kernel_id, now=True)

    async def free_all(self) -> None:
        self.stopping = True
        await asyncio.gather(*map(self.free, self.list_kernel_ids()))


class PageConnection(ZMQChannelsWebsocketConnection):
    """Joins a page to the two channels that widgets use, of the usual four, to spare sockets."""

    def create_stream(self) -> None:
        for channel in ("iopub", "shell"):
            connect = getattr(self.kernel_manager, f"connect_{channel}")
            self.channels[channel] = stream = connect(identity=self.session.bsession)
            stream.channel = channel
