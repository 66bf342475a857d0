"""`localStorage` as a `Storage`. Other sites may share the origin, so every key is prefixed."""

from __future__ import annotations

import json

from pyodide.ffi import JsException, to_js
from pyscript import window

from clover.profile.saves.vault import StorageError
from clover.words.saves import Storing
from ui.dom import text_of

PREFIX = "clover:"
_LONG = 50_000


class BrowserStorage:
    def __init__(self) -> None:
        self._item, self._set_item = window.clover.item, window.clover.setItem
        try:
            area = window.localStorage
            # An empty storage is falsy too, so null is told apart by its lack of methods.
            self._area = area if hasattr(area, "getItem") else None
        except JsException:
            self._area = None

    def get(self, key: str) -> str | None:
        found = None if self._area is None else self._item(PREFIX + key)
        return text_of(found) if found or found == "" else None

    def set(self, key: str, text: str) -> None:
        if self._area is None:
            raise StorageError(Storing.NO_ROOM())
        try:
            is_long = len(text) > _LONG and text.isascii()
            self._set_item(PREFIX + key, to_js(text.encode()) if is_long else text)
        except JsException:
            raise StorageError(Storing.NO_ROOM()) from None

    def remove(self, key: str) -> None:
        if self._area is not None:
            self._area.removeItem(PREFIX + key)

    def keys(self, prefix: str) -> list[str]:
        # Sorted out in JavaScript, since there may be twenty thousand others.
        found = "[]" if self._area is None else window.clover.keys(PREFIX, prefix)
        return list(json.loads(text_of(found)))
