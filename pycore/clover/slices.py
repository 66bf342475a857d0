"""Running a task while the event loop stays free."""

from __future__ import annotations

import asyncio
import time
from typing import TypeVar

from clover.tasks import Task, finish

T = TypeVar("T")

SLICE = 0.02
"""Seconds of work between looks at the message queue, where input or a cancellation may wait."""

_running: list[object] = []


async def in_slices(task: Task[T], time_limit: float = float("inf")) -> T:
    """Raises `TimeoutError` at the limit."""
    deadline = time.monotonic() + time_limit
    _running.append(task)
    try:
        while True:
            try:
                # One turn of the event loop runs every task, so they share the slice.
                return finish(task, SLICE / len(_running))
            except TimeoutError:
                if time.monotonic() >= deadline:
                    raise
            await asyncio.sleep(0)
    finally:
        _running.remove(task)
