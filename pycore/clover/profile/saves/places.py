"""The two places in which a browser keeps a profile, as the store needs them to be."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple, Protocol

from clover.errors import CloverError


class StorageError(CloverError):
    """The storage is full, or refuses to be used."""


class Journal(Protocol):
    """Text by key, at once. Reading never fails; a journal that cannot be read is empty."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Tier(IntEnum):
    """When a document is read."""

    AT_START = 0
    AFTER_START = 1
    """There may be years of these. They are never removed."""
    ON_DEMAND = 2

    @staticmethod
    def of(key: str) -> Tier:
        return _TIERS.get(key.partition("/")[0], Tier.AT_START)


_TIERS = {
    **dict.fromkeys(("result", "slips", "puzzles", "rounds", "trials"), Tier.AFTER_START),
    **dict.fromkeys(("moves", "set-aside"), Tier.ON_DEMAND),
}


class Row(NamedTuple):
    text: str | None
    """None where there is no such document."""
    turn: int
    """The database counts its writes, and this is the one that stored the text; 0 for none."""


Rows = dict[str, Row]


class Database(Protocol):
    """Each call is one transaction, and may raise `StorageError`."""

    async def page(self, tier: Tier, after: int, limit: int) -> tuple[int, Rows]:
        """A number that changes if the database is erased, and the next rows in order of turn."""

    async def get(self, keys: list[str]) -> Rows: ...

    async def commit(self, rows: Rows, is_strict: bool) -> tuple[bool, Rows]:
        """Store each text, if the database still has the turn given beside every one.

        Gives True and the new turns; or False and the rows that have moved on, with none stored.
        A strict commit is on the disk when it returns.
        """
