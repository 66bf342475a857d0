"""The small things remembered beside games and results. Two devices' notes merge by union."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from clover.analysis.principles import Principle
from clover.profile.practice import MOST_ATTEMPTS, MOST_SLIPS, Attempt, Slip
from clover.profile.saves.fields import (
    Document,
    Fields,
    day,
    flag,
    game_id,
    identifier,
    number,
    stamped,
    text,
    whole,
)
from clover.profile.saves.vault import Vault

T = TypeVar("T")


class Helped(NamedTuple):
    """A deal on which the player has had help. It outlives the game in which that was given."""

    game: str
    number: int
    since: int = 0
    """Milliseconds since 1970. A win on another device after this was not unaided."""


class Kind(NamedTuple, Generic[T]):
    name: str
    """Its list in a backup, and the start of its keys."""
    read: Callable[[Document], T]
    write: Callable[[T], Document]
    id: Callable[[T], str]
    age: Callable[[T], Any] | None = None
    most: int | None = None
    """Only so many of the newest are kept."""

    def key(self, note: T) -> str:
        return f"{self.name}/{self.id(note)}"

    def kept(self, notes: Iterable[T]) -> list[T]:
        found = list(notes)
        if (age := self.age) and self.most:
            return sorted(found, key=lambda note: (age(note), self.id(note)))[-self.most :]
        return found


def _read_helped(document: Document) -> Helped:
    fields = Fields(document)
    names = fields.need("game", game_id), fields.need("number", number)
    return fields.done(Helped(*names, fields.get("since", whole, 0)))


def _read_slip(document: Document) -> Slip:
    fields = Fields(document)
    names = fields.need("id", identifier), fields.need("game", game_id)
    facts = fields.need("principle", Principle), fields.need("day", day)
    return fields.done(Slip(*names, fields.get("link", text, ""), *facts))


def _read_attempt(document: Document) -> Attempt:
    fields = Fields(document)
    names = fields.need("puzzle", identifier), fields.need("game", game_id), fields.need("day", day)
    facts = fields.get("ended", whole, 0), fields.get("clean", flag, False)
    return fields.done(Attempt(*names, *facts))


def _write_dated(note: Slip | Attempt) -> Document:
    return stamped(**note._asdict() | {"day": str(note.day)})


HELPED = Kind[Helped](
    "helped",
    _read_helped,
    lambda note: stamped(game=note.game, number=str(note.number), since=note.since),
    lambda note: f"{note.game}/{note.number}",
)
SLIPS = Kind[Slip]("slips", _read_slip, _write_dated, lambda s: s.id, lambda s: s.day, MOST_SLIPS)
ATTEMPTS = Kind[Attempt](
    "puzzles", _read_attempt, _write_dated, lambda a: a.id, lambda a: a.ended, MOST_ATTEMPTS
)
TOLD = Kind[str](
    "told", lambda document: Fields(document).need("topic", text), lambda t: stamped(topic=t), str
)
"""What the player has been told once, and need not hear again."""

KINDS: tuple[Kind[Any], ...] = (HELPED, SLIPS, ATTEMPTS, TOLD)


class Notes:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def has(self, kind: Kind[T], note: T) -> bool:
        return self._vault.text(kind.key(note)) is not None

    def all(self, kind: Kind[T]) -> list[T]:
        keys = self._vault.keys(f"{kind.name}/")
        return [note for key in keys if (note := self._vault.read(key, kind.read, kind.write))]

    def add(self, kind: Kind[T], note: T) -> None:
        """The first of a name stands."""
        if not self.has(kind, note):
            self._vault.write(kind.key(note), kind.write(note))
            self.trim(kind)

    def remove(self, kind: Kind[T], note: T) -> None:
        if self._vault.read(kind.key(note), kind.read, kind.write) is not None:
            self._vault.remove(kind.key(note))

    def trim(self, kind: Kind[T]) -> None:
        if kind.most and len(self._vault.keys(f"{kind.name}/")) > kind.most:
            notes = self.all(kind)
            for note in set(notes) - set(kind.kept(notes)):
                self.remove(kind, note)
