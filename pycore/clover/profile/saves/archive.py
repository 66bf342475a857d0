"""The moves of finished games, kept for review within a budget. The oldest go first."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping

from clover.errors import CloverError
from clover.game.game import Game
from clover.profile.saves import fields, formats
from clover.profile.saves.fields import Document, Fields, whole
from clover.profile.saves.joining import joined
from clover.profile.saves.vault import StorageError, Vault
from clover.tasks import Task, finish

MOVES = "moves/"
BUDGET = 250_000
"""Characters in all: some 300 games."""
LONGEST = BUDGET // 10
_NEWER = 10**15
"""Stands for the end of a game that a newer release stored."""


def write_moves(game: Game, ended: int) -> Document:
    return formats.write_game(game) | {"ended": ended}


def within_budget(texts: Mapping[str, str], budget: int = BUDGET) -> set[str]:
    """The keys to keep."""
    kept = set()
    for key in sorted(texts, key=lambda key: (_ended(texts[key]), key), reverse=True):
        if len(texts[key]) <= LONGEST:
            if (budget := budget - len(texts[key])) < 0:
                break
            kept.add(key)
    return kept


def _ended(text: str) -> int:
    try:
        return Fields(fields.decode(text)).need("ended", whole)
    except fields.NewerError:
        return _NEWER
    except CloverError:
        return 0


class Archive:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        vault.make_room = self._halve

    def has(self, game_id: str) -> bool:
        return self._vault.text(MOVES + game_id) is not None

    def reading(self, game_id: str) -> Task[Game | None]:
        return self._vault.reading(MOVES + game_id, formats.reading_game, formats.write_game)

    def keep(self, game: Game, ended: int) -> None:
        """A game that is too long, or for which there is no room, is simply not kept."""
        key, text = MOVES + game.id, fields.encode(write_moves(game, ended))
        if len(text) > LONGEST or text == self._vault.text(key):
            return
        # Another tab or device may have played the game differently.
        if kept := finish(self.reading(game.id)):
            text = fields.encode(write_moves(finish(joined(game, kept)), ended))
        if len(text) <= LONGEST and not self._vault.is_spared(key):
            with contextlib.suppress(StorageError):
                self._vault.storage.set(key, text)

    def trim(self, budget: int = BUDGET) -> bool:
        """True if any moves were dropped."""
        texts = self._vault.texts(MOVES)
        if sum(map(len, texts.values())) <= budget:
            return False
        over = [k for k in texts.keys() - within_budget(texts, budget) if _ended(texts[k]) < _NEWER]
        for key in over:
            self._vault.remove(key)
        return bool(over)

    def _halve(self) -> bool:
        """Moves give way to anything else that must be stored."""
        return self.trim(sum(map(len, self._vault.texts(MOVES).values())) // 2)
