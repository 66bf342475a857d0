"""Every result that has been read, by game and by deal."""

from __future__ import annotations

from datetime import date

from clover.profile.records.results import DealResult
from clover.profile.records.summary import Records, summarising
from clover.profile.saves import formats
from clover.profile.saves.vault import Vault
from clover.tasks import Task

RESULT = "result/"


class Ledger:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._results: dict[str, DealResult] = {}
        self._games: dict[str, dict[str, DealResult]] = {}
        """By game, then by id."""
        self._deals: dict[tuple[str, int | date], str] = {}
        """The id of a result for each deal number, and for each daily deal."""
        self._records: dict[str, Records] = {}
        self._changes = 0

    def get(self, game_id: str) -> DealResult | None:
        return self._results.get(game_id)

    def save(self, result: DealResult) -> None:
        self._vault.write(RESULT + result.id, formats.write_result(result))
        self._note(result)

    def all(self, game: str | None = None) -> list[DealResult]:
        return list((self._results if game is None else self._games.get(game, {})).values())

    def of_deal(self, game: str, deal: int | date) -> DealResult | None:
        """A result of that deal number, or of that day's deal."""
        return self.get(self._deals.get((game, deal), ""))

    def summing(self, game: str) -> Task[Records]:
        if game in self._records:
            return self._records[game]
        changes = self._changes
        found = yield from summarising(self.all(game))
        if changes == self._changes:
            self._records[game] = found
        return found

    def take_in(self, key: str) -> None:
        """Read a key that is new, or was changed from outside."""
        if result := self._vault.read(key, formats.read_result, formats.write_result):
            self._note(result)
        elif gone := self._results.pop(key.removeprefix(RESULT), None):
            del self._games[gone.game][gone.id]
            self._changed(gone.game)

    def _note(self, result: DealResult) -> None:
        self._results[result.id] = self._games.setdefault(result.game, {})[result.id] = result
        deals: tuple[int | date | None, ...] = result.number, result.day
        for deal in deals:
            if deal and not self.of_deal(result.game, deal):
                self._deals[result.game, deal] = result.id
        self._changed(result.game)

    def _changed(self, game: str) -> None:
        self._records.pop(game, None)
        self._changes += 1
