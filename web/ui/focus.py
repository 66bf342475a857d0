"""Keeps the keyboard's focus on something that can be seen."""

from __future__ import annotations

from pyscript import document

from clover.activities.actions import Action
from clover.profile.changes import Change
from ui import dialogs, dom
from ui.app import App
from ui.dom import Element, Event
from ui.keyboard import Keyboard


class Focus:
    def __init__(self, app: App, keyboard: Keyboard) -> None:
        self._app, self._keyboard = app, keyboard
        self._last: Element | None = None
        self._is_due = False
        dom.listen(document, "focusin", self._focused)
        dom.listen(document, "keydown", lambda _: self._note(by_keys=True), capture=True)
        dom.listen(document, "pointerdown", lambda _: self._note(by_keys=False), capture=True)
        dom.listen(document, "close", lambda _: self.check_soon(), capture=True)
        dom.listen(document, "click", lambda _: self.check_soon())
        app.on(Change.TABLE | Change.ADVICE, lambda _: self.check_soon())

    def check_soon(self) -> None:
        if not self._is_due and (self._last or self._app.is_keyed):
            self._is_due = True
            dom.later(0, self._check)

    def _note(self, by_keys: bool) -> None:
        self._app.is_keyed = by_keys

    def _focused(self, event: Event) -> None:
        self._last = event.target

    def _check(self) -> None:
        self._is_due, active = False, document.activeElement
        if dialogs.count() or (
            active.tagName == "BODY" and not self._app.is_keyed and self._is_well()
        ):
            return
        if active.tagName != "BODY" and active.id != "board" and dom.is_shown(active):
            return
        if dom.by_id("board").hasAttribute("data-won"):
            # Until the win's buttons show, Enter must have nothing to press.
            victory = dom.by_id("victory")
            dom.by_id("board" if victory.hasAttribute("inert") else "play-on").focus()
        elif self._app.offers(Action.PAUSE):
            dom.by_id("offer-pause").focus()
        elif not self._app.position.is_won:
            self._keyboard.focus_table()
        elif dom.is_shown(onward := dom.by_id("offer-puzzle")):
            onward.focus()

    def _is_well(self) -> bool:
        """The focus was let go by a click on the felt, and not lost with its control."""
        return self._last is None or dom.is_shown(self._last)
