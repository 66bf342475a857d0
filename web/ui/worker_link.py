"""The line to the solver's worker, which is started again whenever it fails or hangs.

Whenever there is no worker, the page answers for itself, in slices.
"""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Awaitable, Iterator
from importlib import import_module
from typing import Any, TypeVar

from pyodide.ffi import JsException
from pyscript import PyWorker, config, window

from ui import dom

T = TypeVar("T")

_START_SECONDS = 25.0
_PING_SECONDS = 2.0
# The solver's imports, deepest first, so that no one of them holds the page for long.
_SOLVER = ("solver", "analysis.grading", "analysis.explaining", "worker.memory", "activities.coach")


def loading_solver() -> Iterator[None]:
    for name in _SOLVER:
        if f"clover.{name}" not in sys.modules:
            import_module(f"clover.{name}")
            yield


class WorkerLink:
    def __init__(self) -> None:
        self._starting: asyncio.Future[Any] | None = None
        self._jobs = 0
        self._failed_starts = 0

    @property
    def is_ready(self) -> bool:
        return bool(self._starting and self._starting.done() and self._starting.result())

    def start(self) -> asyncio.Future[Any]:
        """The running worker, or None if this attempt to start one fails."""
        if self._starting is None:
            dom.by_id("root").setAttribute("data-solver", "starting")
            self._starting = dom.spawn(self._start())
        return self._starting

    async def send(self, question: str) -> str:
        """The answer. Cancelling this call drops the job, wherever it runs."""
        if self.is_ready and (found := await self._ask(question)) is not None:
            return found
        from clover.worker.line import answer

        return await answer(question)

    async def _ask(self, question: str) -> str | None:
        starting = self.start()
        worker = starting.result()
        self._jobs += 1
        job = self._jobs
        answer = _future(worker.sync.ask(job, question))
        try:
            # A call to a dead worker never returns, so a slow answer is checked with pings.
            while not (await asyncio.wait([answer], timeout=_PING_SECONDS / 2))[0]:
                await _within(_PING_SECONDS, worker.sync.ping())
            return str(answer.result())
        except asyncio.CancelledError:
            _future(worker.sync.drop(job))
            raise
        except (TimeoutError, JsException):
            worker.terminate()
            if self._starting is starting:
                self._starting = None
                self.start()
            return None

    async def _start(self) -> Any:
        worker = None
        # A slow device gets longer at each try.
        patience = _START_SECONDS * (1 + self._failed_starts)
        script = _absolute(f"{window.clover.app}/worker.py")
        try:
            # PyScript would wait for ever on a missing script.
            if not (await _within(patience, window.fetch(script))).ok:
                raise TimeoutError
            worker = PyWorker(
                script,
                type="pyodide",
                version=_absolute(config["interpreter"]),
                config={"sync_main_only": True, "wheel": _absolute(window.clover.wheel)},
            )
            await _within(patience, worker.ready)
            is_restored = await _within(patience, worker.sync.install())
        except (TimeoutError, JsException) as error:
            window.console.warn(f"The solver did not start: {error!r}")
            if worker is not None:
                worker.terminate()
            self._failed_starts += 1
            self._starting = None
            dom.by_id("root").setAttribute("data-solver", "failed")
            # After a few tries it spares the battery, and leaves the work to the page.
            if self._failed_starts < 4:
                dom.later(2.0**self._failed_starts, self.start)
            return None
        self._failed_starts = 0
        dom.by_id("root").toggleAttribute("data-quick-solver", is_restored)
        dom.by_id("root").setAttribute("data-solver", "ready")
        return worker


def _absolute(path: str) -> str:
    return str(window.URL.new(path, window.location.href).href)


def _future(promise: Awaitable[T]) -> asyncio.Future[T]:
    """A promise as a future that may be left behind without complaint."""
    future = asyncio.ensure_future(promise)
    future.add_done_callback(lambda done: done.cancelled() or done.exception())
    return future


async def _within(seconds: float, promise: Awaitable[T]) -> T:
    # Not `wait_for`: a promise cannot be cancelled, and would later settle a cancelled future.
    future = _future(promise)
    if not (await asyncio.wait([future], timeout=seconds))[0]:
        raise TimeoutError
    return future.result()
