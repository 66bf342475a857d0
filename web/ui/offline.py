"""Registers the service worker, and tells the player how that went."""

from __future__ import annotations

import contextlib
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from clover.words.page import Notice
from ui import dom
from ui.app import App
from ui.dom import Event

_TOLD = "told-offline"


class Offline:
    def __init__(self, app: App) -> None:
        self._app = app

    async def register(self) -> None:
        # Private windows and plain http have no service workers. The game plays all the same.
        with contextlib.suppress(JsException, AttributeError):
            workers = window.navigator.serviceWorker
            dom.listen(workers, "message", self._heard)
            dom.listen(workers, "controllerchange", lambda _: self._check_in())
            workers.startMessages()
            registration = await workers.register("sw.js")
            self._check_in()
            if (installing := registration.installing) and not registration.active:
                dom.listen(installing, "statechange", self._installing)
            # An installed app can stay open for weeks without loading a page.
            dom.listen(document, "visibilitychange", lambda _: _look_for_update(registration))

    def _installing(self, event: Event) -> None:
        if event.target.state == "redundant" and not window.navigator.serviceWorker.controller:
            self._app.voice.aside(Notice.NOT_OFFLINE())

    def _check_in(self) -> None:
        if controller := window.navigator.serviceWorker.controller:
            controller.postMessage(window.clover.release)

    def _heard(self, event: Event) -> None:
        root = dom.by_id("root")
        root.toggleAttribute("data-offline", True)
        if event.data == "update":
            if not root.hasAttribute("data-update"):
                root.toggleAttribute("data-update", True)
                dom.by_id("update").hidden = False
                self._app.voice.aside(Notice.UPDATE())
        elif self._app.local.note(_TOLD):
            self._app.voice.aside(Notice.OFFLINE())


async def _look_for_update(registration: Any) -> None:
    if not document.hidden and window.navigator.onLine:
        with contextlib.suppress(JsException):
            await registration.update()
