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
    # A very long game holds no cycles, and one look through it would hold the page.
    gc.disable()
    try:
        yield
    finally:
        _running.remove(label)
        _show()
        if gc.get_count()[0] > _MANY_OBJECTS:
            gc.freeze()
        if not _running:
            gc.enable()


def _show() -> None:
    dom.by_id("working").hidden = not _running
    dom.write("working-label", *_running[-1:])
