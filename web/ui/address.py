"""The address bar and the Back button."""

from __future__ import annotations

import contextlib

from pyodide.ffi import JsException
from pyscript import document, window

from clover.play.actions import Action
from clover.play.changes import Change
from ui import dialogs, dom
from ui.app import App


class Address:
    """A game takes the place of the last in the browser's history, and a stage adds one entry."""

    def __init__(self, app: App) -> None:
        self._app, self._shown = app, ""
        self._is_staged = self._has_spare = False
        """The entry that a stage added stays after it, for the next one to use."""
        dom.listen(window, "popstate", lambda _: self._went())
        dom.listen(window, "hashchange", lambda _: self._went())
        # A new address makes the browser lay out at once whatever has just been drawn.
        kinds = Change.GAME | Change.STAGE | Change.FIGURES | Change.ADDRESS
        app.on(kinds, lambda _: self.show(), early=True)

    def show(self) -> None:
        app, stage = self._app, self._app.desk.stage
        address = (stage and stage.address) or app.game.address
        is_entering = stage is not None and not self._is_staged
        self._is_staged = stage is not None
        # Safari refuses more than about ten of these a second.
        with contextlib.suppress(JsException):
            if is_entering and not self._has_spare:
                self._has_spare = True
                window.history.pushState(None, "", f"#{address}")
            elif address != self._shown:
                window.history.replaceState(None, "", f"#{address}")
            self._shown = address
        document.title = f"{app.game.rules.name} · {app.game.title}"

    def _went(self) -> None:
        """Both events may come for one step, so this must do nothing the second time."""
        text = dom.text_of(window.clover.hash())
        was_spare, self._has_spare = self._has_spare, False
        if text == self._shown and not was_spare:
            return
        self._shown = text
        dialogs.close_all()
        if text == self._app.game.address:
            self._app.desk.leave(altogether=True)
        else:
            self._app.act(Action.OPEN, text)


def add_entry() -> None:
    """Keep the game that is on the table in the history, for Back to return to."""
    with contextlib.suppress(JsException):
        window.history.pushState(None, "", window.location.href)
