"""Everything one player has stored: settings, a game in each slot, results and notes."""

from __future__ import annotations

from clover import tasks
from clover.game.game import Game, Origin
from clover.profile.records.results import DealResult
from clover.profile.saves import formats
from clover.profile.saves.archive import Archive
from clover.profile.saves.ledger import RESULT, Ledger
from clover.profile.saves.notes import Notes
from clover.profile.saves.vault import Storage, Vault
from clover.profile.settings import Settings
from clover.tasks import Task

SETTINGS, GAME, LAST = "settings", "game/", "last"
GUEST = f"{GAME}guest/"


def slot_for(game: Game) -> str:
    """A player's own deal and the daily deal have one slot a game; every guest has its own."""
    if game.origin in (Origin.OWN, Origin.DAILY):
        return f"{GAME}{game.origin}/{game.rules.id}"
    return GUEST + game.id


def _fitted(game: Game, slot: str) -> Game:
    """A document that lacks its origin or id takes it from its key, or it would be stored twice."""
    _, kind, name = f"{slot}//".split("/")[:3]
    if kind in (Origin.OWN, Origin.DAILY) and game.number:
        game.origin = Origin(kind)
    elif slot.startswith(GUEST):
        game.id = name
    return game


class Profile:
    def __init__(self, storage: Storage) -> None:
        self.vault = Vault(storage)
        self.ledger = Ledger(self.vault)
        self.notes = Notes(self.vault)
        self.archive = Archive(self.vault)
        self.settings = self._read_settings()
        self._games: dict[str, tuple[str, Game]] = {}
        self._last = ""

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        # Each key is read before it is written, since a newer release may have had it meanwhile.
        self._read_settings()
        self.vault.write(SETTINGS, formats.write_settings(settings))

    def game(self, slot: str) -> Game | None:
        """The game in a slot. It stays the same object until another tab changes it."""
        return tasks.finish(self.reading_game(slot))

    def reading_game(self, slot: str) -> Task[Game | None]:
        text = self.vault.text(slot)
        if slot not in self._games or self._games[slot][0] != text:
            self._games.pop(slot, None)
            game = yield from self.vault.reading(slot, formats.reading_game, formats.write_game)
            if game and slot not in self._games:
                self._games[slot] = text or "", _fitted(game, slot)
        if slot not in self._games:
            return None
        game = self._games[slot][1]
        # A result may come without its game: by an import, or just before the page dies.
        game.closed = game.closed or self.vault.text(RESULT + game.id) is not None
        return game

    def reading_games(self, prefix: str = GAME) -> Task[dict[str, Game]]:
        found = {}
        for slot in sorted(self.vault.keys(prefix)):
            if game := (yield from self.reading_game(slot)):
                found[slot] = game
        return found

    def save_game(self, slot: str, game: Game) -> None:
        self._games[slot] = self.vault.write(slot, formats.write_game(game)), game

    def drop_game(self, slot: str) -> None:
        self._games.pop(slot, None)
        self.vault.remove(slot)

    def last_slot(self) -> str | None:
        slot = self.vault.read(LAST, formats.read_slot, formats.write_slot)
        return slot if slot and slot.startswith(GAME) else None

    def save_last_slot(self, slot: str) -> None:
        if slot != self._last:
            self._last = slot
            self.last_slot()
            self.vault.write(LAST, formats.write_slot(slot))

    def result(self, game_id: str) -> DealResult | None:
        return self.ledger.get(game_id)

    def read_results(self) -> Task[list[DealResult]]:
        """As a task, because years of results would hold the page up if read in one go."""
        yield from self.ledger.reading()
        return self.ledger.all()

    def save_result(self, result: DealResult) -> None:
        self.ledger.save(result)

    def refresh(self, key: str | None = None) -> None:
        """Take in a key that was changed from outside; None stands for all of them."""
        if key in (None, SETTINGS):
            self.settings = self._read_settings()
        if key in (None, LAST):
            self._last = self.last_slot() or ""
        if key is None:
            self.ledger = Ledger(self.vault)
        elif key.startswith(RESULT):
            self.ledger.take_in(key)

    def look_again(self) -> None:
        """Take in whatever may have changed unannounced, without reading every result anew."""
        self.refresh(LAST)
        self.refresh(SETTINGS)
        self.ledger.look_again()

    def _read_settings(self) -> Settings:
        found = self.vault.read(SETTINGS, formats.read_settings, formats.write_settings)
        return found or Settings()
