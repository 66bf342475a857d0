"""What happens to the page from outside: time, other tabs, being hidden, and errors."""

from __future__ import annotations

import asyncio
import contextlib
import traceback

from pyodide.ffi import JsException
from pyscript import document, window

from clover.activities.actions import Action
from clover.errors import CloverError, UndecidedError
from clover.messages import clock
from clover.profile.changes import Change
from clover.profile.saves import legacy
from clover.profile.session import OtherTabError
from clover.words.coach import Outlook
from clover.words.page import Notice
from ui import dom, words
from ui.app import App
from ui.dom import Event
from ui.language import is_changed_by
from ui.storage import PREFIX

_ASKED = "asked-to-persist"


class Lifecycle:
    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._store, self._has_asked = app.session.profile.store, False
        self._adopting: asyncio.TimerHandle | None = None
        dom.error_handlers.append(self._failed)
        dom.listen(window, "storage", self._stored_elsewhere)
        dom.listen(window.clover.database.others, "message", lambda _: self._store.catch_up())
        dom.listen(document, "visibilitychange", lambda _: self._visibility())
        dom.listen(window, "pagehide", lambda _: self._session.set_visible(False))
        dom.listen(window, "pageshow", lambda _: self._visibility())
        dom.listen(window.matchMedia("(prefers-color-scheme: dark)"), "change", lambda _: _tint())
        app.bind({Action.RELOAD: lambda _: window.location.reload()})
        app.on(Change.GAME | Change.ACTIVITY | Change.SETTINGS, lambda _: dom.later(0, _tint))
        app.on(Change.ACTIVITY | Change.SETTINGS, lambda _: self._follow_language())
        app.on(Change.MOVE, lambda _: self._ask_to_persist())
        if document.hidden:
            self._session.set_visible(False)
        dom.later(0.5, self._tick)

    def _follow_language(self) -> None:
        """Whatever is on the table outlasts a reload, and no word of the old language does."""
        if is_changed_by(self._session.profile.settings):
            dom.later(0, window.location.reload)

    def _tick(self) -> None:
        seconds = self._session.seconds
        if not self._app.desk.top.covers_game:
            dom.by_id("clock").textContent = clock(seconds)
        dom.later(1.02 - seconds % 1 if self._app.game.is_being_played else 0.5, self._tick)

    def _visibility(self) -> None:
        self._session.set_visible(not document.hidden)
        if not document.hidden:
            # A page that was frozen has missed its messages, and may have lost its database.
            dom.spawn(self._store.read_all())

    def _stored_elsewhere(self, event: Event) -> None:
        """A tab of an older release writes where the journal is."""
        if isinstance(event.newValue, str) and legacy.is_old(event.key.removeprefix(PREFIX)):
            self._adopting = self._adopting or dom.later(0.1, self._adopt)

    async def _adopt(self) -> None:
        self._adopting = None
        await self._store.read_all()

    def _failed(self, error: Exception) -> None:
        voice = self._app.voice
        if isinstance(error, OtherTabError):
            voice.notice(words.fault(error))
        elif isinstance(error, CloverError):
            voice.flash(words.fault(error))
        elif isinstance(error, UndecidedError):
            voice.flash(Outlook.UNDECIDED())
        else:
            window.console.error("".join(traceback.format_exception(error)))
            saving = self._session.profile.vault.is_saving
            text = f"{type(error).__name__}: {str(error)[:200]}"
            voice.notice(
                (Notice.BUG_SAVED if saving else Notice.BUG)(text=text),
                Action.RELOAD if saving else None,
            )

    def _ask_to_persist(self) -> None:
        """Chrome decides anew, and silently, each time. Firefox asks the player, so only once."""
        if not self._has_asked:
            self._has_asked = True
            if "Firefox/" not in window.navigator.userAgent or self._app.local.note(_ASKED):
                dom.spawn(_persist())


def _tint() -> None:
    """Give the browser's own bars the table's colour."""
    dom.by_id("theme-colour").content = window.getComputedStyle(dom.by_id("root")).backgroundColor


async def _persist() -> None:
    with contextlib.suppress(JsException, AttributeError):
        if not await window.navigator.storage.persisted():
            await window.navigator.storage.persist()
