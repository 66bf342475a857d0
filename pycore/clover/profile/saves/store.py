"""Texts by key, read and written at once, and kept in a database that is slow to answer.

A write goes to memory and to the journal, and from there to the database. Tabs take turns: a commit
names the turn that each text builds on, and where another tab has written since, the two texts are
merged and the commit is made again. What a killed page left in the journal is merged likewise.
"""

from __future__ import annotations

import asyncio
import contextlib
import os
import zlib
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Iterable
from typing import Any

from clover.profile.saves import legacy
from clover.profile.saves.joining import merged
from clover.profile.saves.places import Database, Journal, Row, Rows, StorageError, Tier
from clover.slices import in_slices
from clover.tasks import Task

JOURNAL, SET_ASIDE = "journal/", "set-aside/"
PAGE = 400

Spawn = Callable[[Awaitable[Any]], asyncio.Future[Any]]


async def _unheard(keys: Collection[str]) -> None: ...


class Store:
    def __init__(self, journal: Journal, database: Database, spawn: Spawn) -> None:
        self._journal, self._database, self._spawn = journal, database, spawn
        self.on_change: Callable[[Collection[str]], Awaitable[None]] = _unheard
        """It is told the keys that were changed from outside, or nothing if `is_saving` was."""
        self.is_saving = True
        self._texts: defaultdict[str, dict[str, str]] = defaultdict(dict)
        """By the first part of the key."""
        self._turns: dict[str, int] = {}
        self._unsaved: dict[str, dict[str, str]] = {}
        """For each key that the database has yet to get, its entries in the journal."""
        self._own = f"{JOURNAL}{os.urandom(4).hex()}/"
        self._epoch = 0
        self._read_to: int | None = None
        """The last turn read of the documents that come after the start."""
        self._lock = asyncio.Lock()
        self._flushing: asyncio.Future[None] | None = None

    def text(self, key: str) -> str | None:
        return self._texts[key.partition("/")[0]].get(key)

    def keys(self, kind: str) -> list[str]:
        return list(self._texts[kind])

    def turn(self, key: str) -> int:
        return self._turns.get(key, 0)

    def is_unsaved(self, key: str) -> bool:
        return key in self._unsaved

    def write(self, key: str, text: str | None) -> None:
        """None removes it. A removal needs no journal: what comes back is only tidied again."""
        self._hold(key, text)
        entries = self._unsaved.setdefault(key, {})
        if text is not None:
            with contextlib.suppress(StorageError):
                self._journal.set(self._own + key, text)
                entries[self._own + key] = text
        self.flush_soon()

    def set_aside(self, key: str, text: str) -> None:
        """Keep a damaged text as it was found."""
        self.write(f"{SET_ASIDE}{key}/{zlib.crc32(text.encode(errors='replace')):08x}", text)

    def flush_soon(self) -> None:
        if self._unsaved and (self._flushing is None or self._flushing.done()):
            self._flushing = self._spawn(self.flush())

    async def open(self) -> None:
        """Read what a start needs."""
        # The journal first, or an entry could leave it for the database between the two reads.
        entries = await in_slices(self._entries(at_start=True))
        await self.catch_up()
        await self._adopt(entries)

    async def read_all(self) -> None:
        """Read the rest, but for what is read on demand."""
        entries = await in_slices(self._entries(at_start=False))
        self._read_to = self._read_to or 0
        await self.catch_up()
        await self._adopt(entries)

    async def catch_up(self) -> None:
        """Take in what other tabs have stored."""
        with contextlib.suppress(StorageError):
            async with self._lock:
                epoch, rows = await self._database.page(Tier.AT_START, 0, 0)
                is_erased, self._epoch = self._epoch not in (0, epoch), epoch
                held = (
                    key
                    for kind, texts in self._texts.items()
                    if is_erased or Tier.of(kind) is Tier.AT_START
                    for key in texts
                )
                changed = self._take(dict.fromkeys(held, Row(None, 0)) | rows)
                if is_erased and self._read_to:
                    self._read_to = 0
            await self._tell(changed)
            while await self._read_on():
                pass

    async def fetch(self, keys: list[str]) -> None:
        """Read documents that are read on demand."""
        with contextlib.suppress(StorageError):
            async with self._lock:
                self._take(await self._database.get(keys))

    async def peek(self, keys: list[str]) -> Rows:
        """As the database has them. They are not kept in memory."""
        return await self._database.get(keys)

    async def peek_page(self, after: int) -> Rows:
        """The next of the documents that are read on demand."""
        return (await self._database.page(Tier.ON_DEMAND, after, PAGE))[1]

    async def commit(self, rows: Rows) -> bool:
        """Store all of these or none, as another tab would. False if one has moved on."""
        is_done, _ = await self._database.commit(rows, is_strict=True)
        await self.catch_up()
        return is_done

    async def flush(self) -> None:
        was_saving = self.is_saving
        try:
            while self._unsaved:
                async with self._lock:
                    changed = await self._commit_unsaved()
                await self._tell(changed)
            self.is_saving = True
        except StorageError:
            self.is_saving = False
        if self.is_saving != was_saving:
            await self.on_change(())
            if self.is_saving:
                # The database may have been out of reach since the start.
                await self.catch_up()
                self._flushing = None
                self.flush_soon()

    async def _commit_unsaved(self) -> list[str]:
        """Gives the keys that were merged instead."""
        rows = {key: Row(self.text(key), self.turn(key)) for key in self._unsaved}
        if not rows:
            return []
        # An older release's entry is the only copy, so it must not go before this one is on disk.
        entries = (entry for found in self._unsaved.values() for entry in found)
        is_done, found = await self._database.commit(rows, any(map(legacy.is_old, entries)))
        await in_slices(self._committed(rows, found) if is_done else self._clashed(found))
        return [] if is_done else list(found)

    def _committed(self, sent: Rows, stored: Rows) -> Task[None]:
        for key, (_, turn) in stored.items():
            self._turns[key] = turn
            if self.text(key) == sent[key].text:
                for entry, text in self._unsaved.pop(key).items():
                    if self._journal.get(entry) == text:
                        self._journal.remove(entry)
            yield

    def _clashed(self, stored: Rows) -> Task[None]:
        for key, (theirs, turn) in stored.items():
            yield from self._merge(key, theirs, is_stored=True)
            self._turns[key] = turn

    def _merge(self, key: str, other: str | None, is_stored: bool) -> Task[None]:
        """In a tie, what is stored stands. Nothing is removed that this tab has not seen."""
        while True:
            yield
            ours = self.text(key)
            both = ours or other
            if ours and other:
                pair = (other, ours) if is_stored else (ours, other)
                both = yield from merged(key, *pair, self.set_aside)
            if self.text(key) == ours:
                self._hold(key, both)
                return

    async def _read_on(self) -> bool:
        async with self._lock:
            if self._read_to is None:
                return False
            _, rows = await self._database.page(Tier.AFTER_START, self._read_to, PAGE)
            self._read_to = max((row.turn for row in rows.values()), default=self._read_to)
            changed = self._take(rows)
        await self._tell(changed)
        return len(rows) == PAGE

    def _entries(self, at_start: bool) -> Task[list[tuple[str, str, dict[str, str]]]]:
        """Those of other pages and of older releases: key, text, and the documents in it."""
        found = []
        for entry in self._journal.keys():  # noqa: SIM118
            is_new = entry.startswith(JOURNAL) and not entry.startswith(self._own)
            is_due = is_new or (legacy.is_old(entry) and not (at_start and Tier.of(entry)))
            if is_due and (text := self._journal.get(entry)) is not None:
                inside = {entry.split("/", 2)[-1]: text} if is_new else None
                found.append((entry, text, inside or legacy.documents(entry, text, self._journal)))
                yield
        return found

    async def _adopt(self, entries: list[tuple[str, str, dict[str, str]]]) -> None:
        def adopting() -> Task[list[str]]:
            keys = []
            for entry, text, documents in entries:
                for key, document in documents.items():
                    self._unsaved.setdefault(key, {})
                    yield from self._merge(key, document, is_stored=False)
                    self._unsaved.setdefault(key, {})[entry] = text
                    keys.append(key)
            return keys

        # One commit takes all the documents of an entry, or the entry could go too soon.
        async with self._lock:
            changed = await in_slices(adopting())
        await self._tell(changed)
        self.flush_soon()

    def _take(self, rows: Rows) -> list[str]:
        """Gives the keys that changed. One that is unsaved is merged when it is committed."""
        changed = []
        for key, (text, turn) in rows.items():
            if key not in self._unsaved:
                changed += [key] * (text != self.text(key))
                self._turns[key] = turn
                self._hold(key, text)
        return changed

    def _hold(self, key: str, text: str | None) -> None:
        texts = self._texts[key.partition("/")[0]]
        if text is None:
            texts.pop(key, None)
        else:
            texts[key] = text

    async def _tell(self, changed: Iterable[str]) -> None:
        if changed := list(changed):
            await self.on_change(changed)
