"""A browser's storage and clock, as plain objects."""

import asyncio
import itertools
import json
from datetime import UTC, datetime, timedelta

from clover.profile.saves.places import Row, StorageError, Tier
from clover.profile.saves.store import JOURNAL
from clover.words.saves import Storing

DAY = 86_400
_EPOCHS = itertools.count(1)


class KilledError(BaseException):
    """The page died."""


class Fuse:
    """Kills the page at a chosen write, to either place."""

    writes_left = None

    def burn(self):
        if self.writes_left is not None:
            self.writes_left -= 1
            if self.writes_left < 0:
                raise KilledError


class Journal:
    def __init__(self, data, fuse):
        self.data, self._fuse, self.is_full = dict(data), fuse, False

    def get(self, key):
        return self.data.get(key)

    def set(self, key, text):
        self._fuse.burn()
        if self.is_full:
            raise StorageError(Storing.NO_ROOM())
        self.data[key] = text

    def remove(self, key):
        self._fuse.burn()
        self.data.pop(key, None)

    def keys(self):
        return list(self.data)


class Database:
    def __init__(self, fuse):
        self._fuse, self.is_full, self.is_away = fuse, False, False
        self.strict = set()
        """The keys that a strict commit has stored."""
        self.erase()

    def erase(self):
        self.rows, self._turn, self._epoch = {}, 0, next(_EPOCHS)

    def put(self, texts):
        for key, text in texts.items():
            self._turn += 1
            self.rows.pop(key, None)
            if text is not None:
                self.rows[key] = Row(text, self._turn)

    async def _reach(self):
        await asyncio.sleep(0)
        if self.is_away:
            raise StorageError(Storing.NO_ROOM())

    async def page(self, tier, after, limit):
        await self._reach()
        found = ((k, r) for k, r in self.rows.items() if r.turn > after and Tier.of(k) is tier)
        return self._epoch, dict(itertools.islice(found, limit or None))

    async def get(self, keys):
        await self._reach()
        return self._get(keys)

    async def commit(self, rows, is_strict):
        await self._reach()
        self._fuse.burn()
        if clashes := {k: now for k, now in self._get(rows).items() if now.turn != rows[k].turn}:
            return False, clashes
        if self.is_full:
            raise StorageError(Storing.NO_ROOM())
        self.put({key: row.text for key, row in rows.items()})
        self.strict |= rows.keys() if is_strict else set()
        stored = self._get(rows)
        await asyncio.sleep(0)
        return True, stored

    def _get(self, keys):
        return {key: self.rows.get(key, Row(None, 0)) for key in keys}


class Clock:
    def __init__(self):
        self.seconds = 0
        self._reads = 0

    def now(self):
        self._reads += 1
        start = datetime(2026, 3, 1, tzinfo=UTC)
        return start + timedelta(seconds=self.seconds, milliseconds=self._reads)


class Device:
    """One browser. `old` is what a release before version 3 left in it."""

    def __init__(self, old=(), clock=None):
        self.fuse, self.clock = Fuse(), clock or Clock()
        self.journal, self.database = Journal(old, self.fuse), Database(self.fuse)
        self.last_table = None
        """What any tab had on its table last."""

    def copy(self):
        twin = Device(self.journal.data, self.clock)
        twin.database.put(self.texts())
        return twin

    def texts(self, prefix=""):
        return {k: row.text for k, row in self.database.rows.items() if k.startswith(prefix)}

    def documents(self, prefix):
        return [json.loads(text) for text in self.texts(prefix).values()]

    def journalled(self):
        return [key for key in self.journal.data if key.startswith(JOURNAL)]
