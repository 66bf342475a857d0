"""The games that are stored: finding one again, and which are worth keeping."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from clover.game.game import Game, Origin
from clover.profile.saves.profile import GAME, GUEST, Profile, slot_for
from clover.rules import Rules
from clover.tasks import Task


class Shelf:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def game(self, origin: Origin, rules: Rules) -> Game | None:
        return self._profile.game(f"{GAME}{origin}/{rules.id}")

    def find(self, address: str) -> Game | None:
        """The game that a link resumes."""
        profile, game_id = self._profile, address.partition("/")[0]
        usual = [f"{GAME}{origin}/{game_id}" for origin in (Origin.OWN, Origin.DAILY)]
        found = self._at(address, usual)
        if found and found.in_progress:
            return found
        # Only now the guests, since listing keys is slow beside years of results.
        guest = self._at(address, profile.vault.keys(GUEST))
        return guest if guest and (guest.in_progress or not found) else found

    def daily(self, rules: Rules, day: date) -> Game | None:
        return next((game for game in self._dailies(rules) if game.day == day), None)

    def begun_dailies(self, rules: Rules) -> set[date]:
        return {game.day for game in self._dailies(rules) if game.day and game.in_progress}

    def waiting(self, today: date) -> Task[list[Game]]:
        """The unfinished games that no fixed entry of the menu leads to."""
        games = (yield from self._profile.reading_games()).values()
        return [
            game
            for game in games
            if game.is_kept
            and game.origin is not Origin.OWN
            and (game.origin is not Origin.DAILY or game.day != today)
        ]

    def set_aside(self, game: Game) -> None:
        """Move a game out of its slot, to wait among the guests."""
        guest = replace(game, origin=Origin.LINK)
        self._profile.save_game(slot_for(guest), guest)

    def tidy(self, left: Game) -> None:
        """Drop the guest that has just left the table, unless it is worth keeping."""
        slot = slot_for(left)
        stored = self._profile.game(slot) if slot.startswith(GUEST) else None
        if stored and not stored.is_kept:
            self._profile.drop_game(slot)

    def _dailies(self, rules: Rules) -> list[Game]:
        guests = self._holding(rules.id, self._profile.vault.keys(GUEST))
        games = [self.game(Origin.DAILY, rules), *guests]
        return [game for game in games if game and game.rules == rules]

    def _at(self, address: str, slots: list[str]) -> Game | None:
        matches = (game for game in self._holding(address, slots) if game.address == address)
        return max(matches, key=lambda game: game.in_progress, default=None)

    def _holding(self, text: str, slots: list[str]) -> list[Game]:
        """A long game is slow to open, so the stored text is searched first."""
        likely = (slot for slot in slots if text in (self._profile.vault.text(slot) or ""))
        return [game for slot in likely if (game := self._profile.game(slot))]
