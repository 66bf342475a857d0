"""The address bar and the Back button.

The browser's history mirrors the page. A game has one entry, and each activity or dialog that lies
over it has one more, which goes when that does. So Back always takes off one layer.
"""

from __future__ import annotations

import asyncio
import contextlib
import time
from typing import NamedTuple

from pyodide.ffi import JsException
from pyscript import document, window

from clover.activities.actions import Action
from clover.profile.changes import Change, Changed
from clover.words.games import Title
from ui import dialogs, dom, words
from ui.app import App

_LANDING_SECONDS = 3


class _Entry(NamedTuple):
    visit: int
    """When its game's entry was made, in milliseconds."""
    depth: int

    @staticmethod
    def new() -> _Entry:
        return _Entry(int(time.time() * 1000), 0)

    @staticmethod
    def current() -> _Entry | None:
        """None for an entry that a link has just made."""
        state = window.history.state
        return _Entry(*map(int, state.split())) if isinstance(state, str) else None


class Address:
    def __init__(self, app: App) -> None:
        self._app, self._desk = app, app.desk
        self._entry, self._shown = _Entry.current() or _Entry.new(), ""
        self._landing: asyncio.TimerHandle | None = None
        """While the history is on its way back, nothing else may be done to it."""
        self._linked_from: str | None = None
        """While a link is being opened, the id of the game that was in hand."""
        self._followed: set[int] = set()
        """Visits whose layers were left by a link, and so still stand before a later visit."""
        dom.listen(window, "popstate", lambda _: self._went())
        dialogs.watchers.append(self.show)
        # A new address makes the browser lay out at once whatever has just been drawn.
        kinds = Change.GAME | Change.ACTIVITY | Change.FIGURES | Change.ADDRESS
        app.on(kinds, self._changed, early=True)
        # A lesson's step is in its title.
        app.on(Change.MOVE | Change.TRAVEL, lambda _: None if self._desk.is_game else self.show())

    def show(self) -> None:
        title, subtitle, _ = self._desk.top.heading
        document.title = words.text(Title.WINDOW(title=title, subtitle=subtitle))
        if self._landing or self._linked_from:
            return
        wanted = len(self._desk.stack) - 1 + dialogs.count()
        if wanted < self._entry.depth:
            self._landing = dom.later(_LANDING_SECONDS, self._land)
            window.history.go(wanted - self._entry.depth)
            return
        if not self._entry.depth:
            address = self._app.game.address
            if self._app.returns_to == self._shown != address:
                self._app.returns_to = None
                self._push(_Entry.new(), address)
            self._replace(address)
        while self._entry.depth < wanted:
            self._push(self._entry._replace(depth=self._entry.depth + 1), self._desk.address)
        self._replace(self._desk.address)

    def _changed(self, changed: Changed) -> None:
        if changed.kind & Change.ADDRESS and self._linked_from:
            # A link that has brought no other game is one more layer.
            visit, depth = self._entry
            is_new = self._linked_from != self._app.game.id
            self._followed |= {visit} if is_new else set()
            self._entry = _Entry.new() if is_new else _Entry(visit, depth + 1)
            self._linked_from, self._shown = None, ""
            self._replace(self._desk.address)
        self.show()

    def _went(self) -> None:
        old, new, text = self._entry, _Entry.current(), dom.text_of(window.clover.hash())
        self._shown = text
        if new is None:
            self._linked_from = self._linked_from or self._app.game.id
            self._open(text)
            return
        self._entry, self._linked_from = new, None
        if self._landing:
            self._land()
        elif new.visit != old.visit and text == self._desk.address and not old.depth:
            # It would change nothing, so the press goes one further.
            window.history.go(1 if new > old else -1)
        elif new.visit != old.visit or (new > old and text != self._desk.address):
            self._open(text)
        elif new > old and new.visit in self._followed:
            window.history.forward()
        else:
            dialogs.close_all(keeping=new.depth + 1 - len(self._desk.stack))
            self._desk.leave(new.depth)
            self.show()

    def _open(self, text: str) -> None:
        self._app.act(Action.OPEN, text)
        dialogs.close_all()

    def _land(self) -> None:
        if self._landing:
            self._landing.cancel()
        self._landing = None
        self.show()

    def _push(self, entry: _Entry, address: str) -> None:
        self._followed.discard(self._entry.visit)
        self._write("pushState", entry, address)

    def _replace(self, address: str) -> None:
        if address != self._shown:
            self._write("replaceState", self._entry, address)

    def _write(self, how: str, entry: _Entry, address: str) -> None:
        # A long game's address is slow to send again.
        url = [f"#{address}"] * (address != self._shown)
        # Safari refuses more than about ten of these a second.
        with contextlib.suppress(JsException):
            getattr(window.history, how)(f"{entry.visit} {entry.depth}", "", *url)
        self._entry, self._shown = entry, address
