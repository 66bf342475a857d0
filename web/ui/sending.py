"""Text out of the page: to the share sheet, or the clipboard.

Safari allows either only inside the gesture itself, so both are called before anything is awaited.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from clover.messages import Message
from clover.words.page import Notice
from ui import dialogs, dom, words


def share(message: Message, say: Callable[[Message], None]) -> None:
    text = words.text(message)

    def copy_instead() -> None:
        _copy(text, lambda: say(Notice.COPIED_TO_SEND()))

    if hasattr(window.navigator, "share"):
        dom.spawn(_shared(window.navigator.share(to_js({"text": text})), copy_instead))
    else:
        copy_instead()


def copy_in_dialog(text: str) -> None:
    field = dom.by_id("copied")
    field.value, field.hidden = text, False
    _copy(text, lambda: dom.write("copy-status", Notice.COPIED()))


def _copy(text: str, done: Callable[[], None]) -> None:
    clipboard = getattr(window.navigator, "clipboard", None)
    dom.spawn(_copied(text, clipboard and clipboard.writeText(text), done))


async def _shared(sheet: Awaitable[object], otherwise: Callable[[], None]) -> None:
    try:
        await sheet
    except JsException as error:
        if error.name not in ("AbortError", "InvalidStateError"):
            otherwise()


async def _copied(text: str, writing: Awaitable[object] | None, done: Callable[[], None]) -> None:
    try:
        if writing:
            await writing
            done()
            return
    except JsException:
        pass
    if not dialogs.is_open("share"):
        dialogs.show("share")
    field = dom.by_id("copied")
    field.value, field.hidden = text, False
    field.select()
    dom.write("copy-status", Notice.NOT_COPIED())
