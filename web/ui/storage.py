"""`localStorage` as the `Journal`, and IndexedDB as the `Database`."""

from __future__ import annotations

import contextlib
import itertools
import json
from collections.abc import Awaitable
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import window

from clover.profile.saves.places import Row, Rows, StorageError, Tier
from clover.slices import in_slices
from clover.tasks import Task
from clover.words.saves import Storing
from ui.dom import text_of

PREFIX = "clover:"
"""Other sites may share the origin."""
_LONG = 50_000
_PART = 200


class LocalStorage:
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

    def keys(self) -> list[str]:
        return [] if self._area is None else list(json.loads(text_of(window.clover.keys(PREFIX))))

    def note(self, key: str, text: str = "true") -> bool:
        """Keep a mark that is this browser's alone. False if it was there, or cannot be kept."""
        with contextlib.suppress(StorageError):
            if self.get(key) != text:
                self.set(key, text)
                return True
        return False


class IndexedDatabase:
    def __init__(self) -> None:
        self._database, self._commits = window.clover.database, itertools.count()

    async def page(self, tier: Tier, after: int, limit: int) -> tuple[int, Rows]:
        epoch, rows = await _answer(self._database.page(int(tier), after, limit))
        return epoch, _rows(rows)

    async def get(self, keys: list[str]) -> Rows:
        return _rows(await _answer(self._database.get(_sent(keys))))

    async def commit(self, rows: Rows, is_strict: bool) -> tuple[bool, Rows]:
        name = next(self._commits)
        await in_slices(self._staging(name, rows))
        first, clashes = await _answer(self._database.commit(name, is_strict))
        return not clashes, _rows(clashes) if clashes else await in_slices(_numbering(rows, first))

    def _staging(self, name: int, rows: Rows) -> Task[None]:
        writes = ([key, text, turn, Tier.of(key)] for key, (text, turn) in rows.items())
        while part := list(itertools.islice(writes, _PART)):
            self._database.stage(name, _sent(part))
            yield


def _numbering(rows: Rows, first: int) -> Task[Rows]:
    """The database gives the rows their turns in order."""
    found = {}
    for turn, (key, (text, _)) in enumerate(rows.items(), first):
        found[key] = Row(text, 0 if text is None else turn)
        yield
    return found


def _sent(value: object) -> Any:
    return to_js(json.dumps(value).encode())


def _rows(listed: list[tuple[str, str | None, int]]) -> Rows:
    return {key: Row(text, turn) for key, text, turn in listed}


async def _answer(promise: Awaitable[Any]) -> Any:
    try:
        return json.loads(text_of(await promise))
    except JsException:
        raise StorageError(Storing.NO_ROOM()) from None
