"""Turns presses on buttons into actions, and drops the ones that were not meant."""

from __future__ import annotations

import math

from pyscript import document, window

from clover.activities.actions import Action
from ui import dialogs, dom
from ui.app import App
from ui.dom import Element, Event

_DOUBLE_TAP = 350
"""Milliseconds."""
_NEAR = 18
_CONTROL = "button:not(.fan, .leaf), [data-action], summary, label, select, input, textarea, a"
_REPEATING = "[data-repeats], input:not([type=checkbox]), textarea, dialog p"
_OF_A_SHOW = "#offer-pause, #offer-step, #leave"


class Controls:
    def __init__(self, app: App) -> None:
        self._app = app
        self._pressed: tuple[Element, float, float, float] | None = None
        self._is_dropping = False
        dom.listen(window, "pointerdown", self._down, capture=True)
        dom.listen(window, "click", self._sift, capture=True)
        dom.listen(window, "keydown", self._key, capture=True)
        dom.listen(document, "click", self._clicked)
        dom.listen(document, "submit", lambda event: self._changed(event, "data-submit"))
        dom.listen(document, "change", lambda event: self._changed(event, "data-change"))

    @property
    def _is_showing(self) -> bool:
        return not self._app.desk.is_game and self._app.offers(Action.PAUSE)

    def _down(self, event: Event) -> None:
        self._is_dropping = self._is_second_half(event) or self._stops_show(event)
        if self._is_dropping:
            event.stopImmediatePropagation()
            event.preventDefault()

    def _is_second_half(self, event: Event) -> bool:
        """A double tap does a thing once, unless the control is made to be pressed repeatedly."""
        if self._pressed is None:
            return False
        (control, time, x, y), self._pressed = self._pressed, None
        is_near = math.hypot(event.clientX - x, event.clientY - y) < _NEAR
        if not is_near or not 0 <= event.timeStamp - time < _DOUBLE_TAP:
            return False
        here = event.target.closest(_REPEATING)
        return not here or not here.isSameNode(control)

    def _stops_show(self, event: Event) -> bool:
        if not self._is_showing or event.target.closest(_OF_A_SHOW):
            return False
        self._app.act(Action.LEAVE)
        return True

    def _key(self, event: Event) -> None:
        key = getattr(event, "key", "")
        if key in ("Tab", "Shift") or (key in (" ", "Enter") and event.target.closest(_OF_A_SHOW)):
            return
        if self._is_showing:
            self._app.act(Action.LEAVE)
            event.stopImmediatePropagation()

    def _sift(self, event: Event) -> None:
        was_dropping, self._is_dropping = self._is_dropping, False
        if not event.detail:
            return
        if was_dropping:
            event.stopImmediatePropagation()
            event.preventDefault()
        elif control := event.target.closest(f"{_REPEATING}, {_CONTROL}, dialog"):
            self._pressed = control, event.timeStamp, event.clientX, event.clientY

    def _clicked(self, event: Event) -> None:
        control = event.target.closest("[data-action]:not([aria-disabled])")
        if not control:
            return
        with dialogs.swapping():
            if control.closest("#menu-dialog, [data-closes]"):
                dialogs.close_all()
            action = Action(control.getAttribute("data-action"))
            self._app.act(action, control.getAttribute("data-value") or "")

    def _changed(self, event: Event, attribute: str) -> None:
        if action := event.target.getAttribute(attribute):
            event.preventDefault()
            self._app.act(Action(action), str(getattr(event.target, "value", "")))
