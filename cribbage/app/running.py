"""Running a page's notebook, in another kernel if the first one dies or hangs as it starts."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import suppress
from typing import Any, NamedTuple, cast

import psutil
from jupyter_server.utils import ApiPath
from nbclient.exceptions import CellExecutionError
from voila.execute import VoilaExecutor, strip_code_cell_warnings

from cribbage.app.kernels import PageKernelManager, PageKernels


class Patience(NamedTuple):
    """When to give a kernel up, in seconds.

    The clock cannot tell: thirty sound kernels that start together all take long. But each of
    them gets on with its work, and has only so much to do.
    """

    idle: float
    """For so long it has used no processor."""
    working: float
    """It has used so much."""


_STARTS = (Patience(4, 10), Patience(4, 10), Patience(8, 30))
_CELL = Patience(25, 120)  # longer than a cell waits for its turn at the database
_TICK_SECONDS = 1
_STIRRING_SECONDS = 0.03  # less processor time than this is only timers ticking


class KernelFailedError(Exception):
    """The kernel died or hung."""


class Run:
    """One visit's run of a notebook. The browser connects to the kernel only once it is over."""

    def __init__(self, kernels: PageKernels, kernel_id: str, environment: dict[str, str]) -> None:
        self._kernels = kernels
        self._kernel_id = kernel_id
        self._environment = environment
        self.failed = False

    async def launch(self) -> None:
        """Starts the kernel's process, unless it has been started."""
        if self._kernels.stopping:
            return
        with suppress(OSError):  # Jupyter logs it, and `cells` finds no kernel
            await self._kernels.start_kernel(
                kernel_id=self._kernel_id, path=ApiPath(""), env=self._environment
            )

    async def cells(self, notebook: Any) -> AsyncIterator[Any]:
        """Each cell once, with its outputs. If they end early for want of a kernel, `failed`."""
        given: list[Any] = []
        for patience in _STARTS:
            try:
                async for index, cell in self._attempt(notebook, patience):
                    if index == len(given):
                        given.append(cell)
                        yield cell
                return
            except KernelFailedError as failure:
                if self._kernels.stopping:
                    break
                self._kernels.log.error("A page's kernel %s.", failure)
                await self._kernels.free(self._kernel_id)
            if any(cell.get("outputs") for cell in given):  # they may be that kernel's widgets
                break
        self.failed = True

    async def _attempt(self, notebook: Any, patience: Patience) -> AsyncIterator[tuple[int, Any]]:
        await self.launch()
        if self._kernel_id not in self._kernels:
            raise KernelFailedError("could not be started")
        kernel = cast(PageKernelManager, self._kernels.get_kernel(self._kernel_id))
        executor = VoilaExecutor(notebook, km=kernel, config=self._kernels.config)
        self._kernels.notify_connect(self._kernel_id)  # or a slow start would be culled as idle
        try:
            await _watched(self._connect(executor), kernel, patience)
            for index, cell in enumerate(notebook.cells):
                try:
                    work = executor.execute_cell(cell, None, index, store_history=False)
                    yield index, await _watched(work, kernel, _CELL)
                except CellExecutionError:
                    self._kernels.log.exception("A cell failed: %r", cell.source)
                    strip_code_cell_warnings(cell)
                    yield index, executor.strip_code_cell_errors(cell)
                    return
        finally:
            self._kernels.notify_disconnect(self._kernel_id)
            if executor.kc:
                executor.kc.stop_channels()

    async def _connect(self, executor: Any) -> None:
        await self._kernels.learn_ports(self._kernel_id)
        executor.kc = client = executor.km.client()
        client.start_channels(stdin=False, hb=False, control=False)
        await client.wait_for_ready()


async def _watched(
    work: Coroutine[Any, Any, Any], kernel: PageKernelManager, patience: Patience
) -> Any:
    """The result of work that waits on a kernel, or KernelFailedError."""
    task = asyncio.create_task(work)
    try:
        first = latest = _processor_seconds(kernel)
        idle = 0.0  # counted in ticks, so that a server that was itself held up blames nobody
        while not (await asyncio.wait([task], timeout=_TICK_SECONDS))[0]:
            used = _processor_seconds(kernel)
            if abs(used - latest) >= _STIRRING_SECONDS:
                latest, idle = used, 0
            idle += _TICK_SECONDS
            if idle > patience.idle or used - first > patience.working:
                raise KernelFailedError("hung")
        return task.result()
    except RuntimeError as error:  # how Jupyter's client says so, if it notices first
        raise KernelFailedError("died") from error
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


def _processor_seconds(kernel: PageKernelManager) -> float:
    """Its children's too: a match has workers, and on Windows the kernel itself is a child."""
    total = 0.0
    if not (process := kernel.process):
        raise KernelFailedError("died")
    with suppress(psutil.Error):
        parent = psutil.Process(process.pid)
        if parent.status() == psutil.STATUS_STOPPED:
            raise KernelFailedError("hung")
        for each in [parent, *parent.children(recursive=True)]:
            total += sum(each.cpu_times()[:2])
    return total
