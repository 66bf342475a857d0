"""The sign that long work is under way. CSS holds it back a moment, so that it never flickers."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from clover.messages import Message
from ui import dom

_MANY_OBJECTS = 50_000
_running: list[Message] = []


@contextmanager
def shown(label: Message) -> Iterator[None]:
    _running.append(label)
    _show()
    try:
        with uncollected():
            yield
    finally:
        _running.remove(label)
        _show()


@contextmanager
def uncollected() -> Iterator[None]:
    """Long games and years of results hold no cycles, and a look through them holds the page."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > _MANY_OBJECTS:
            gc.freeze()
        if was_enabled:
            gc.enable()


def _show() -> None:
    dom.by_id("working").hidden = not _running
    dom.write("working-label", *_running[-1:])
