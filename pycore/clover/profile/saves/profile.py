"""Everything one player has stored: settings, games, results and notes."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Collection
from dataclasses import asdict, replace
from datetime import datetime

from clover.profile.records.calendar import Dailies, streak_of
from clover.profile.records.rating import Rating, Trial, rating_of
from clover.profile.records.summary import Records
from clover.profile.saves import formats
from clover.profile.saves.formats import Last, Setting
from clover.profile.saves.ledger import RESULT, Ledger
from clover.profile.saves.notes import TRIALS, Notes
from clover.profile.saves.shelf import GAME, Shelf
from clover.profile.saves.store import Store
from clover.profile.saves.vault import Vault
from clover.profile.settings import Settings
from clover.rules import GAMES
from clover.slices import in_slices
from clover.tasks import Task

SETTING, LAST = "setting/", "last"


class Profile:
    def __init__(self, store: Store) -> None:
        self.store, self.vault = store, Vault(store)
        self.ledger, self.notes = Ledger(self.vault), Notes(self.vault)
        self.shelf, self.settings = Shelf(self.vault), Settings()
        self.on_change: Callable[[], None] = lambda: None
        """It is called when something has been changed from outside."""
        self._ratings: dict[str, tuple[list[Trial], Rating]] = {}
        self.is_read = False
        self._reading = asyncio.Lock()
        store.on_change = self._take_in

    async def read_all(self) -> None:
        """Results and notes come after the start, since there may be years of them."""
        async with self._reading:
            if not self.is_read:
                await self.store.read_all()
                self.is_read = True
                self.on_change()

    async def records(self, game: str) -> Records:
        await self.read_all()
        return await in_slices(self.ledger.summing(game))

    async def rating(self, game: str) -> Rating:
        await self.read_all()
        trials = [trial for trial in self.notes.all(TRIALS) if trial.game == game]
        if game not in self._ratings or self._ratings[game][0] != trials:
            self._ratings[game] = trials, await in_slices(rating_of(trials))
        return self._ratings[game][1]

    async def dailies(self, now: datetime) -> Dailies:
        results = {game: (await self.records(game)).dailies for game in GAMES}
        streak = await in_slices(streak_of(results, now))
        return Dailies(now.date(), results, self.shelf.begun_dailies(), streak)

    def save_settings(self, settings: Settings, moment: int) -> None:
        """Each is a document of its own, so that a change to one can undo no other."""
        old, self.settings = asdict(self.settings), settings
        for name, value in asdict(settings).items():
            if value != old[name]:
                before = self._setting(SETTING + name)
                chosen = Setting(name, value, max(moment, before.at + 1 if before else 0))
                self.vault.write(SETTING + name, formats.write_setting(chosen))

    @property
    def last_game(self) -> str:
        last = self.vault.read(LAST, formats.read_last, formats.write_last)
        return last.id if last else ""

    def save_last_game(self, game_id: str, moment: int) -> None:
        if game_id != self.last_game:
            self.vault.write(LAST, formats.write_last(Last(game_id, moment)))

    def _setting(self, key: str) -> Setting | None:
        return self.vault.read(key, formats.read_setting, formats.write_setting)

    async def _take_in(self, keys: Collection[str]) -> None:
        await in_slices(self._reading_keys(keys))
        # While years of results are arriving, there is nothing to be said of each page of them.
        if self.is_read or not keys or not next(iter(keys)).startswith(RESULT):
            self.on_change()

    def _reading_keys(self, keys: Collection[str]) -> Task[None]:
        for key in keys:
            (self.ledger if key.startswith(RESULT) else self.notes).take_in(key)
            yield
        if any(key.startswith(SETTING) for key in keys):
            chosen = filter(None, map(self._setting, self.store.keys("setting")))
            known = {each.name: each.value for each in chosen if hasattr(self.settings, each.name)}
            self.settings = replace(Settings(), **known)
        if any(key.startswith((GAME, RESULT)) for key in keys):
            yield from self.shelf.closing(self.ledger)
        if any(key.startswith(GAME) for key in keys):
            yield from self.shelf.joining_twins()
