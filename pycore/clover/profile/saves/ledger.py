"""Every stored result, read once in slices and then kept up to date."""

from __future__ import annotations

from datetime import date, datetime

from clover.profile.records.results import DealResult, Outcome, zone_of
from clover.profile.records.summary import Records, summarising
from clover.profile.saves import formats
from clover.profile.saves.vault import Vault
from clover.tasks import Task

RESULT = "result/"


class Ledger:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._unread: list[str] = []
        self._is_listed = False
        self._total = 0
        self._games: dict[str, dict[str, DealResult]] = {}
        """By game, then by id."""
        self._deals: dict[tuple[str, int | date], str] = {}
        """The id of a result for each deal number, and for each daily deal."""
        self._records: dict[str, tuple[object, Records]] = {}
        self._changes = 0

    @property
    def is_read(self) -> bool:
        return self._is_listed and not self._unread

    @property
    def progress(self) -> float:
        return 1 - len(self._unread) / max(self._total, 1) if self._is_listed else 0

    def get(self, game_id: str) -> DealResult | None:
        """Straight from storage, where another tab may just have put it."""
        return self._vault.read(RESULT + game_id, formats.read_result, formats.write_result)

    def save(self, result: DealResult) -> None:
        """Each result has a key of its own, so two tabs have nothing to overwrite."""
        self._vault.write(RESULT + result.id, formats.write_result(result))
        self.note(result)

    def reading(self) -> Task[None]:
        """Any number of these may run at once; they share the work."""
        if not self._is_listed:
            # One that was left may have been settled since. The others seldom change.
            known = {RESULT + f.id for f in self.all() if f.outcome is not Outcome.LEFT}
            self._unread = [key for key in self._vault.keys(RESULT) if key not in known]
            self._is_listed, self._total = True, len(self._unread)
        while self._unread:
            self.take_in(self._unread.pop())
            yield

    def look_again(self) -> None:
        """The next reading looks for results that have come since the last."""
        self._is_listed = False

    def all(self, game: str | None = None) -> list[DealResult]:
        """Those read so far."""
        groups = self._games.values() if game is None else [self._games.get(game, {})]
        return [result for group in groups for result in group.values()]

    def find(self, game: str, game_id: str) -> DealResult | None:
        return self._games.get(game, {}).get(game_id)

    def of_deal(self, game: str, deal: int | date) -> DealResult | None:
        """A result of that deal number, or of that day's deal, among those read so far."""
        return self.find(game, self._deals.get((game, deal), ""))

    def records(self, game: str, now: datetime) -> Task[Records]:
        yield from self.reading()
        today, changes = (now.date(), zone_of(now)), self._changes
        if game in self._records and self._records[game][0] == today:
            return self._records[game][1]
        found = yield from summarising(self.all(game), now)
        if changes == self._changes:
            self._records[game] = today, found
        return found

    def take_in(self, key: str) -> None:
        """Read a key that is new, or was changed from outside."""
        if result := self.get(game_id := key.removeprefix(RESULT)):
            self.note(result)
            return
        for game, group in self._games.items():
            if group.pop(game_id, None):
                self._changed(game)

    def note(self, result: DealResult) -> None:
        self._games.setdefault(result.game, {})[result.id] = result
        self._deals.setdefault((result.game, result.number), result.id)
        if result.day:
            self._deals.setdefault((result.game, result.day), result.id)
        self._changed(result.game)

    def _changed(self, game: str) -> None:
        self._records.pop(game, None)
        self._changes += 1
