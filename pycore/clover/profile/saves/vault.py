"""Careful storage: it sets damage aside, spares a newer release's data and outlives a full disk."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from typing import Protocol, TypeVar

from clover.errors import CloverError
from clover.messages import Message
from clover.profile.saves.fields import DamagedError, Document, NewerError, decode, encode
from clover.tasks import Task
from clover.words.saves import Storing

T = TypeVar("T")

SET_ASIDE = "set-aside/"
NOT_SAVING = Storing.NOT_SAVING()


class StorageError(CloverError):
    """The storage is full, or refuses to be used."""


class Storage(Protocol):
    """Text by key. Reading never fails; storage that cannot be read is empty."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self, prefix: str) -> list[str]: ...


class Vault:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.make_room: Callable[[], bool] = lambda: False
        """Called when the storage is full. It says whether it freed anything."""
        self._notices: list[Message] = []
        self._waiting: dict[str, str] = {}
        """Writes that failed. Each later write tries them again."""
        self._shadowed: dict[str, str | None] = {}
        """Stand-ins, in memory only, for stored texts that must not be overwritten."""
        self._told: set[Message] = set()

    @property
    def saving(self) -> bool:
        return not self._waiting and not any(self._shadowed.values())

    def take_notices(self) -> list[Message]:
        """What the player has yet to be told."""
        notices, self._notices = self._notices, []
        return notices

    def text(self, key: str) -> str | None:
        if key in self._shadowed:
            return self._shadowed[key]
        return self._waiting.get(key) or self.storage.get(key)

    def keys(self, prefix: str) -> list[str]:
        stored = self.storage.keys(prefix)
        if not (self._waiting or self._shadowed):
            return stored
        others = (key for key in (*self._waiting, *self._shadowed) if key.startswith(prefix))
        return list(dict.fromkeys([*stored, *others]))

    def texts(self, prefix: str) -> dict[str, str]:
        return {key: text for key in self.keys(prefix) if (text := self.text(key))}

    def is_spared(self, key: str) -> bool:
        return key in self._shadowed

    def read(
        self, key: str, reader: Callable[[Document], T], writer: Callable[[T], Document]
    ) -> T | None:
        """The stored value, or what is left of it."""
        text = self.text(key)
        try:
            return None if text is None else reader(decode(text))
        except (NewerError, DamagedError) as error:
            return self._rescue(key, text or "", error, writer)

    def reading(
        self, key: str, reader: Callable[[Document], Task[T]], writer: Callable[[T], Document]
    ) -> Task[T | None]:
        """`read`, for a value that may take long."""
        text = self.text(key)
        try:
            return None if text is None else (yield from reader(decode(text)))
        except (NewerError, DamagedError) as error:
            return self._rescue(key, text or "", error, writer)

    def write(self, key: str, document: Document) -> str:
        text = encode(document)
        if key in self._shadowed:
            self._shadowed[key] = text
            return text
        self._waiting[key] = text
        for waiting in list(self._waiting):
            if self._store(waiting, self._waiting[waiting]):
                del self._waiting[waiting]
            else:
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

    def writing_all(self, texts: dict[str, str]) -> Task[None]:
        before: dict[str, str | None] = {}
        try:
            for key, text in texts.items():
                old = self.storage.get(key)
                self.storage.set(key, text)
                before[key] = old
                yield
        except StorageError:
            # In reverse, so that every step back is to a state that did fit.
            for key, old in reversed(before.items()):
                if old is None:
                    self.storage.remove(key)
                else:
                    self.storage.set(key, old)
                yield
            raise
        for key in self._waiting.keys() & texts:
            del self._waiting[key]

    def _store(self, key: str, text: str) -> bool:
        while True:
            try:
                self.storage.set(key, text)
            except StorageError:
                if not self.make_room():
                    return False
            else:
                return True

    def _rescue(
        self, key: str, text: str, error: CloverError, writer: Callable[[T], Document]
    ) -> T | None:
        if not isinstance(error, DamagedError):
            self._shadowed[key] = None
            self._tell(Storing.NEWER())
            return None
        salvage: T | None = error.salvage
        self._set_aside(key, text)
        if salvage is None:
            self.remove(key)
        else:
            self.write(key, writer(salvage))
        kind = key.partition("/")[0]
        told = Storing.SET_ASIDE if salvage is None else Storing.SALVAGED
        self._tell(told(key=kind, cause=error.cause))
        return salvage

    def _set_aside(self, key: str, text: str) -> None:
        mark = zlib.crc32(text.encode(errors="replace"))
        try:
            self.storage.set(f"{SET_ASIDE}{key}/{mark:08x}", text)
        except StorageError:
            # With no room for a copy, the original stays where it is.
            self._shadowed[key] = None

    def _tell(self, notice: Message) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)
