"""The stored games. Those still in use lie under `game/`, and finished ones under `moves/`."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from datetime import date

from clover.game.game import Game, Origin
from clover.profile.saves import formats
from clover.profile.saves.formats import Spine
from clover.profile.saves.joining import joined
from clover.profile.saves.ledger import Ledger
from clover.profile.saves.vault import Vault
from clover.rules import Rules
from clover.slices import in_slices
from clover.tasks import Task, finish

GAME, MOVES = "game/", "moves/"


class Shelf:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._spines: dict[str, tuple[str | None, Spine | None]] = {}
        self._open: dict[str, tuple[str | None, Game]] = {}
        """Each with the text that it was read from, or last stored as."""

    # Finding

    def spines(self) -> list[Spine]:
        """Of the games in use, the one most worth returning to first."""
        known, self._spines = self._spines, {}
        for key in self._vault.store.keys("game"):
            text = self._vault.text(key)
            if key not in known or known[key][0] != text:
                known[key] = text, self._spine(key)
            self._spines[key] = known[key]
        found = (spine for _, spine in self._spines.values() if spine)
        return sorted(found, key=lambda each: (each.in_progress, each.touched), reverse=True)

    def _spine(self, key: str) -> Spine | None:
        # Nothing is ever salvaged of a spine, so its writer is never called.
        spine = self._vault.read(key, formats.read_spine, Spine._asdict)
        return spine and spine._replace(id=key.removeprefix(GAME))

    def own(self, rules: Rules) -> Spine | None:
        """The player's own deal of a game."""
        mine = (each for each in self.spines() if each.origin is Origin.OWN)
        return next((each for each in mine if each.game == rules.id), None)

    def at(self, address: str) -> Spine | None:
        """The game that a link resumes."""
        found = (each for each in self.spines() if each.address == address)
        return max(found, key=lambda each: (each.in_progress, each.is_kept), default=None)

    def waiting(self, today: date) -> list[Spine]:
        """The unfinished games that no fixed entry of the menu leads to."""
        spines, own = self.spines(), dict[str, str]()
        for each in spines:
            if each.origin is Origin.OWN:
                own.setdefault(each.game, each.id)
        return [e for e in spines if e.is_kept and e.id not in own.values() and e.day != today]

    def begun_dailies(self) -> set[tuple[str, date]]:
        return {(each.game, each.day) for each in self.spines() if each.day and each.in_progress}

    # Reading and writing

    def reading(self, game_id: str) -> Task[Game | None]:
        """It stays the same object until it is changed from outside."""
        key = GAME + game_id
        while (text := self._vault.text(key)) != self._open.get(game_id, (None,))[0]:
            game = yield from self._vault.reading(key, formats.reading_game, formats.write_game)
            if self._vault.text(key) != text:
                continue
            if game is None:
                self._open.pop(game_id, None)
            else:
                game.id, self._open[game_id] = game_id, (text, game)
        return self._open[game_id][1] if game_id in self._open else None

    async def find(self, game_id: str) -> Game | None:
        """In use or finished."""
        return await in_slices(self.reading(game_id)) or await self.finished(game_id)

    async def finished(self, game_id: str) -> Game | None:
        vault, key = self._vault, MOVES + game_id
        await vault.store.fetch([key])
        return await in_slices(vault.reading(key, formats.reading_game, formats.write_game))

    async def with_moves(self, ids: list[str]) -> set[str]:
        """Those that can be reviewed. Results of version 1 have no moves."""
        await self._vault.store.fetch([MOVES + each for each in ids])
        return {each for each in ids if self._vault.text(MOVES + each)}

    def save(self, game: Game) -> None:
        self._open[game.id] = self._vault.write(GAME + game.id, formats.write_game(game)), game

    def keep_moves(self, game: Game) -> None:
        """Store a finished game for review, with whatever branches are there already."""
        key = MOVES + game.id
        if kept := finish(self._vault.reading(key, formats.reading_game, formats.write_game)):
            game = finish(joined(game, kept))
        self._vault.write(key, formats.write_game(game))

    def remove(self, game_id: str) -> None:
        self._open.pop(game_id, None)
        self._vault.write(GAME + game_id, None)

    def closing(self, ledger: Ledger) -> Task[None]:
        """A game with a result is over, though a killed page or another tab has left it open."""
        for spine in self.spines():
            is_over = not spine.closed and ledger.get(spine.id)
            if is_over and (game := (yield from self.reading(spine.id))):
                self.keep_moves(game := replace(game, closed=True))
                self.save(game)

    def joining_twins(self) -> Task[None]:
        """A deal that was begun in two places is one game. Every tab picks the same to keep."""
        twins = defaultdict(list)
        for spine in self.spines():
            if not spine.closed:
                twins[spine.deal].append(spine)
        for first, *others in (
            sorted(each, key=lambda s: (not s.is_started, s.id)) for each in twins.values()
        ):
            for other in others:
                ours = yield from self.reading(first.id)
                theirs = yield from self.reading(other.id)
                if ours and theirs:
                    self.save(finish(joined(ours, theirs)))
                    self.remove(other.id)
