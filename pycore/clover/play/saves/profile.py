"""Everything one player has stored: settings, a game in each slot, and finished games."""

from __future__ import annotations

from clover import tasks
from clover.play.game import Game, Origin
from clover.play.records import Finish
from clover.play.saves import formats
from clover.play.saves.vault import Storage, Vault
from clover.play.settings import Settings

SETTINGS, GAME, RESULT, LAST = "settings", "game/", "result/", "last"
GUEST = f"{GAME}guest/"


def slot_for(game: Game) -> str:
    """A player's own deal and the daily deal have one slot a game; every guest has its own."""
    if game.origin in (Origin.OWN, Origin.DAILY):
        return f"{GAME}{game.origin}/{game.rules.id}"
    return GUEST + game.id


class Profile:
    def __init__(self, storage: Storage) -> None:
        self.vault = Vault(storage)
        self.settings = self._read_settings()
        self._games: dict[str, tuple[str, Game]] = {}
        self._finishes: dict[str, Finish] = {}
        self._all_read = False
        self._last = ""

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.vault.write(SETTINGS, formats.write_settings(settings))

    def game(self, slot: str) -> Game | None:
        """The game in a slot. It stays the same object until another tab changes it."""
        text = self.vault.text(slot)
        if slot not in self._games or self._games[slot][0] != text:
            self._games.pop(slot, None)
            if game := self.vault.read(slot, formats.read_game, formats.write_game):
                # A result is stored just before its game, and the page may die between the two.
                game.closed |= self.vault.text(RESULT + game.id) is not None
                self._games[slot] = self.vault.text(slot) or "", game
        return self._games[slot][1] if slot in self._games else None

    def games(self, prefix: str = GAME) -> dict[str, Game]:
        slots = sorted(self.vault.texts(prefix))
        return {slot: game for slot in slots if (game := self.game(slot))}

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
            self.vault.write(LAST, formats.write_slot(slot))

    def finish(self, game_id: str) -> Finish | None:
        return self.vault.read(RESULT + game_id, formats.read_finish, formats.write_finish)

    def finishes(self) -> list[Finish]:
        return tasks.finish(self.read_finishes())

    def read_finishes(self) -> tasks.Task[list[Finish]]:
        """As a task, because years of results would hold the page up if read in one go."""
        for key in () if self._all_read else self.vault.texts(RESULT):
            self._take_in(key)
            yield
        self._all_read = True
        return list(self._finishes.values())

    def save_finish(self, finish: Finish) -> None:
        """Each result has a key of its own, so two tabs have nothing to overwrite."""
        self.vault.write(RESULT + finish.id, formats.write_finish(finish))
        self._finishes[RESULT + finish.id] = finish

    def refresh(self, key: str | None = None) -> None:
        """Take in a key that was changed from outside; None stands for all of them."""
        if key in (None, SETTINGS):
            self.settings = self._read_settings()
        if key in (None, LAST):
            self._last = self.last_slot() or ""
        if key is None:
            self._finishes, self._all_read = {}, False
        elif key.startswith(RESULT):
            self._take_in(key)

    def _read_settings(self) -> Settings:
        found = self.vault.read(SETTINGS, formats.read_settings, formats.write_settings)
        return found or Settings()

    def _take_in(self, key: str) -> None:
        if finish := self.finish(key.removeprefix(RESULT)):
            self._finishes[key] = finish
        else:
            self._finishes.pop(key, None)
