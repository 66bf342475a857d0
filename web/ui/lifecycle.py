"""What happens to the page from outside: time, other tabs, being hidden, and errors."""

from __future__ import annotations

import contextlib
import traceback

from pyodide.ffi import JsException
from pyscript import document, window

from clover.errors import CloverError
from clover.play.phrases import sentence
from clover.play.saves.profile import SETTINGS
from clover.play.session import OtherTabError
from ui import dom
from ui.app import App
from ui.dom import Event
from ui.storage import PREFIX


class Lifecycle:
    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._asked_to_persist = False
        self._look = ""
        dom.error_handlers.append(self._failed)
        dom.listen(window, "storage", self._stored_elsewhere)
        dom.listen(document, "visibilitychange", lambda _: self._visibility())
        dom.listen(window, "pagehide", lambda _: self._session.set_visible(False))
        dom.listen(window, "pageshow", lambda _: self._visibility())
        dom.listen(window.matchMedia("(prefers-color-scheme: dark)"), "change", lambda _: _tint())
        app.on_change.append(self._changed)
        self._session.set_visible(not document.hidden)
        self._tick()

    def _tick(self) -> None:
        self._app.show_clock()
        dom.later(
            1.02 - self._session.seconds % 1 if self._app.game.in_progress else 0.5, self._tick
        )

    def _visibility(self) -> None:
        self._session.set_visible(not document.hidden)
        # A page that was frozen has missed its storage events.
        if not document.hidden:
            self._follow()

    def _stored_elsewhere(self, event: Event) -> None:
        if isinstance(event.key, str) and not event.key.startswith(PREFIX):
            return
        key = event.key.removeprefix(PREFIX) if isinstance(event.key, str) else None
        self._session.profile.refresh(key)
        if key == self._session.slot:
            self._follow()
        elif key == SETTINGS:
            self._app.changed()

    def _follow(self) -> None:
        if self._session.follow_other_tab():
            self._failed(OtherTabError())

    def _failed(self, error: Exception) -> None:
        messages = self._app.messages
        if isinstance(error, OtherTabError):
            self._app.changed()
            messages.notice(sentence(str(error)))
        elif isinstance(error, CloverError):
            messages.flash(sentence(str(error)))
        else:
            window.console.error("".join(traceback.format_exception(error)))
            saving = self._session.profile.vault.saving
            text = sentence(f"Something went wrong: {type(error).__name__}: {str(error)[:200]}")
            messages.notice(f"{text} Your game is saved." if saving else text, offer_reload=saving)

    def _changed(self) -> None:
        game = self._app.game
        if (look := game.rules.id + self._session.profile.settings.theme) != self._look:
            self._look = look
            dom.later(0, _tint)
        # Firefox puts the question to the player, so it waits until there is something to keep.
        if game.in_progress and not self._asked_to_persist:
            self._asked_to_persist = True
            dom.spawn(_persist())


def _tint() -> None:
    """Give the browser's own bars the table's colour."""
    dom.by_id("theme-colour").content = window.getComputedStyle(dom.by_id("root")).backgroundColor


async def _persist() -> None:
    with contextlib.suppress(JsException, AttributeError):
        await window.navigator.storage.persist()
