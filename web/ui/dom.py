"""Small tools over the DOM, and the one net that catches whatever a handler raises."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import cache
from types import CoroutineType
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from clover.messages import Message
from ui import words

Element = Any
Event = Any

_tasks: set[asyncio.Future[None]] = set()

error_handlers: list[Callable[[Exception], None]] = []


@cache
def by_id(name: str) -> Element:
    return document.getElementById(name)


def guarded(function: Callable[..., object]) -> Callable[..., None]:
    """The function, with its errors reported. If it is async, it runs as a task."""

    def call(*arguments: object) -> None:
        try:
            if isinstance(result := function(*arguments), CoroutineType):
                spawn(result)
        except Exception as error:
            _report(error)

    return call


def spawn(work: Awaitable[object]) -> asyncio.Future[None]:
    task: asyncio.Future[Any] = asyncio.ensure_future(work)
    # The event loop itself keeps no task alive.
    _tasks.add(task)
    task.add_done_callback(_finished)
    return task


def later(seconds: float, function: Callable[[], object]) -> asyncio.TimerHandle:
    return asyncio.get_event_loop().call_later(seconds, guarded(function))


def listen(
    target: Any, kind: str, handler: Callable[[Event], object], capture: bool = False
) -> None:
    """Add a listener for good. Its proxy is never freed, so listen on lasting targets only."""
    target.addEventListener(kind, create_proxy(guarded(handler)), _listening(capture))


def set_attribute(element: Element, name: str, value: Message | str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    elif name == "style":
        # The content security policy refuses the attribute, but not the property.
        element.style.cssText = value
    else:
        element.setAttribute(name, value if isinstance(value, str) else words.aloud(value))


def make(tag: str, *children: Element | Message | str, **attributes: Message | str) -> Element:
    """A new element. Text stays text. In a name, `_` stands for `-`, and a last one is dropped."""
    element = document.createElement(tag)
    for name, value in attributes.items():
        set_attribute(element, name.rstrip("_").replace("_", "-"), value)
    element.append(*_nodes(children))
    return element


def write(name: str, *messages: Message) -> None:
    """Make these the whole of an element."""
    spaced = [part for message in messages for part in (" ", message)][1:]
    by_id(name).replaceChildren(*_nodes(spaced))


def text_of(crossed: Any) -> str:
    """What `across` in first-paint.js has sent: a long text comes as bytes."""
    return crossed if isinstance(crossed, str) else str(crossed.to_bytes().decode())


def is_shown(element: Element) -> bool:
    """Whether it could hold a focus that can be seen."""
    if not element.getClientRects().length or element.closest("[inert]"):
        return False
    return bool(window.getComputedStyle(element).visibility == "visible")


def is_motion_reduced() -> bool:
    return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)


@cache
def _listening(capture: bool) -> object:
    return to_js({"capture": capture, "passive": False})


def _nodes(children: Iterable[Element | Message | str]) -> list[Element | str]:
    groups = (words.nodes(child) if isinstance(child, Message) else [child] for child in children)
    return [node for group in groups for node in group]


def _finished(task: asyncio.Future[Any]) -> None:
    _tasks.discard(task)
    if not task.cancelled() and isinstance(error := task.exception(), Exception):
        _report(error)


def _report(error: Exception) -> None:
    if not error_handlers:
        raise error
    for handler in error_handlers:
        handler(error)
