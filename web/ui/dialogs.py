"""Opening and closing dialogs. The browser's own `<dialog>` traps focus and gives it back."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pyscript import document

from clover.activities.prompts import Prompt
from clover.messages import Message
from ui import dom
from ui.dom import Element, Event

watchers: list[Callable[[], None]] = []
"""They are called when a dialog has opened or closed."""

_open: list[str] = []
"""By name, the topmost last."""
_answers: list[asyncio.Future[int]] = []
_pressed_outside = _is_swapping = False


def install() -> None:
    dom.listen(document, "close", _closed, capture=True)
    dom.listen(document, "pointerdown", _note_press)
    dom.listen(document, "click", _clicked)


def count() -> int:
    return len(_open)


def is_open(name: str) -> bool:
    return name in _open


@contextmanager
def swapping() -> Iterator[None]:
    """One dialog may close and another open, and the watchers see only how it ends."""
    global _is_swapping
    was_swapping, _is_swapping = _is_swapping, True
    try:
        yield
    finally:
        _is_swapping = was_swapping
        _tell()


def show(name: str, on_top: bool = False) -> None:
    with swapping():
        close_all(keeping=count() if on_top else 0)
        dialog = dom.by_id(f"{name}-dialog")
        if name == "menu":
            dialog.append(dom.by_id("menu"))
        dialog.showModal()
        _open.append(name)
        for body in dialog.querySelectorAll(".body, nav"):
            body.scrollTop = 0


def close(name: str) -> None:
    if name in _open:
        _open.remove(name)
        dom.by_id(f"{name}-dialog").close()
        if name == "ask":
            _answer(0)
        elif name == "menu":
            dom.by_id("sidebar").append(dom.by_id("menu"))
        _tell()


def close_all(keeping: int = 0) -> None:
    with swapping():
        for name in _open[max(keeping, 0) :][::-1]:
            close(name)


async def ask(prompt: Prompt) -> int:
    if is_open("ask"):
        return 0
    dom.write("ask-title", prompt.title)
    dom.write("ask-text", *prompt.text)
    buttons = [
        dom.make("button", each, data_choice=str(n)) for n, each in enumerate(prompt.choices)
    ]
    buttons[-1].className = "primary" if len(buttons) <= 3 else ""
    dom.by_id("ask-choices").replaceChildren(*buttons)
    _answers.append(answer := asyncio.get_event_loop().create_future())
    show("ask", on_top=True)
    try:
        return int(await answer)
    except asyncio.CancelledError:
        # What it asked about has gone from the table.
        close("ask")
        raise


def figures(values: dict[Message, Message]) -> Element:
    cells = (dom.make("div", dom.make("dt", k), dom.make("dd", v)) for k, v in values.items())
    return dom.make("dl", *cells, class_="figures")


def _tell() -> None:
    for watcher in () if _is_swapping else watchers:
        watcher()


def _answer(choice: int) -> None:
    if _answers and not (answer := _answers.pop()).done():
        answer.set_result(choice)


def _name(dialog: Element) -> str:
    return str(dialog.id).removesuffix("-dialog")


def _closed(event: Event) -> None:
    # The event comes late, and by then the dialog may be open again.
    if not event.target.open:
        close(_name(event.target))


def _note_press(event: Event) -> None:
    # A selection dragged out of a dialog also ends in a click on the backdrop.
    global _pressed_outside
    _pressed_outside = event.target.tagName == "DIALOG"


def _clicked(event: Event) -> None:
    if choice := event.target.getAttribute("data-choice"):
        _answer(int(choice))
        close("ask")
    elif event.target.closest(".close"):
        close(_name(event.target.closest("dialog")))
    elif _pressed_outside and event.target.tagName == "DIALOG":
        box = event.target.getBoundingClientRect()
        if not (box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom):
            close(_name(event.target))
