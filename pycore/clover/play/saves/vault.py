"""Careful storage: it sets damage aside, spares a newer release's data and outlives a full disk."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from typing import Protocol, TypeVar

from clover.errors import CloverError
from clover.play.saves.formats import DamagedError, Document, NewerError, decode, encode

T = TypeVar("T")

SET_ASIDE = "set-aside/"
NOT_SAVING = "Clover is not saving: this browser's storage is full or switched off."
_NEWER = (
    "Some saved data comes from a newer release of Clover. It is left untouched, and what would "
    "replace it is not saved. Reload when online to update."
)


class StorageError(CloverError):
    """The storage is full, or refuses to be used."""


class Storage(Protocol):
    """Text by key. Reading never fails; storage that cannot be read is empty."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def items(self, prefix: str) -> dict[str, str]: ...


class Vault:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._notices: list[str] = []
        self._waiting: dict[str, str] = {}
        """Writes that failed. Each later write tries them again."""
        self._shadowed: dict[str, str | None] = {}
        """Stand-ins, in memory only, for stored texts that must not be overwritten."""
        self._told: set[str] = set()

    @property
    def saving(self) -> bool:
        return not self._waiting and not any(self._shadowed.values())

    def take_notices(self) -> list[str]:
        """What the player has yet to be told."""
        notices, self._notices = self._notices, []
        return notices

    def text(self, key: str) -> str | None:
        if key in self._shadowed:
            return self._shadowed[key]
        return self._waiting.get(key) or self.storage.get(key)

    def texts(self, prefix: str) -> dict[str, str]:
        texts = {**self.storage.items(prefix), **self._waiting, **self._shadowed}
        return {key: text for key, text in texts.items() if text and key.startswith(prefix)}

    def is_spared(self, key: str) -> bool:
        return key in self._shadowed

    def read(
        self, key: str, reader: Callable[[Document], T], writer: Callable[[T], Document]
    ) -> T | None:
        """The stored value, or what is left of it."""
        text = self.text(key)
        try:
            return None if text is None else reader(decode(text))
        except NewerError:
            self._shadowed[key] = None
            self._tell(_NEWER)
            return None
        except DamagedError as error:
            salvage: T | None = error.salvage
            self._set_aside(key, text or "")
            if salvage is None:
                self.remove(key)
            else:
                self.write(key, writer(salvage))
            kind = key.partition("/")[0]
            rest = "The rest is kept" if salvage is None else "What could be read is kept"
            self._tell(f"Some saved data was damaged and set aside ({kind}: {error}). {rest}.")
            return salvage

    def write(self, key: str, document: Document) -> str:
        text = encode(document)
        if key in self._shadowed:
            self._shadowed[key] = text
            return text
        self._waiting[key] = text
        for waiting in list(self._waiting):
            try:
                self.storage.set(waiting, self._waiting[waiting])
                del self._waiting[waiting]
            except StorageError:
                self._tell(NOT_SAVING)
        if not self._waiting:
            self._told.discard(NOT_SAVING)
        return text

    def remove(self, key: str) -> None:
        if key in self._shadowed:
            self._shadowed[key] = None
        else:
            self._waiting.pop(key, None)
            self.storage.remove(key)

    def write_all(self, documents: dict[str, Document]) -> None:
        """Store every document, or raise `StorageError` having changed nothing."""
        before: dict[str, str | None] = {}
        try:
            for key, document in documents.items():
                old = self.storage.get(key)
                self.storage.set(key, encode(document))
                before[key] = old
        except StorageError:
            # In reverse, so that every step back is to a state that did fit.
            for key, old in reversed(before.items()):
                if old is None:
                    self.storage.remove(key)
                else:
                    self.storage.set(key, old)
            raise
        for key in documents:
            self._waiting.pop(key, None)

    def _set_aside(self, key: str, text: str) -> None:
        mark = zlib.crc32(text.encode(errors="replace"))
        try:
            self.storage.set(f"{SET_ASIDE}{key}/{mark:08x}", text)
        except StorageError:
            # With no room for a copy, the original stays where it is.
            self._shadowed[key] = None

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)
