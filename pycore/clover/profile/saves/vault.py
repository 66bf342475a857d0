"""Documents in the store: it sets damage aside, and spares a newer release's data."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from clover.errors import CloverError
from clover.messages import Message
from clover.profile.saves.fields import DamagedError, Document, NewerError, decode, encode
from clover.profile.saves.store import Store
from clover.tasks import Task
from clover.words.saves import Storing

T = TypeVar("T")


class Vault:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._notices: list[Message] = []
        self._spared: dict[str, str | None] = {}
        """Stand-ins, in memory only, for stored texts that must not be overwritten."""
        self._told: set[Message] = set()

    @property
    def is_saving(self) -> bool:
        return self.store.is_saving and not any(self._spared.values())

    def take_notices(self) -> list[Message]:
        """What the player has yet to be told."""
        if self.store.is_saving:
            self._told.discard(Storing.NOT_SAVING())
        else:
            self.tell(Storing.NOT_SAVING())
        notices, self._notices = self._notices, []
        return notices

    def text(self, key: str) -> str | None:
        return self._spared[key] if key in self._spared else self.store.text(key)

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

    def write(self, key: str, document: Document | None) -> str | None:
        """None removes it. Gives the text."""
        text = encode(document) if document else None
        if key in self._spared:
            self._spared[key] = text
        elif text != self.store.text(key):
            self.store.write(key, text)
        return text

    def _rescue(
        self, key: str, text: str, error: CloverError, writer: Callable[[T], Document]
    ) -> T | None:
        if not isinstance(error, DamagedError):
            self._spared[key] = None
            self.tell(Storing.NEWER())
            return None
        salvage: T | None = error.salvage
        self.store.set_aside(key, text)
        self.write(key, None if salvage is None else writer(salvage))
        told = Storing.SET_ASIDE if salvage is None else Storing.SALVAGED
        self.tell(told(key=key.partition("/")[0], cause=error.cause))
        return salvage

    def tell(self, notice: Message) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)
