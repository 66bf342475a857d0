"""What listeners are told, so that none has to guess what happened."""

from __future__ import annotations

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple

from clover.game.game import Game
from clover.messages import Message
from clover.moves import Move


class Change(Flag):
    MOVE = auto()
    TRAVEL = auto()
    """Undo, Redo, Restart or Rewind."""
    GAME = auto()
    """Another game is on the table."""
    ACTIVITY = auto()
    """Something has been laid over the game, or taken off it."""
    RESULT = auto()
    FIGURES = auto()
    """The same position, with other figures: help was taken, say."""
    SETTINGS = auto()
    SHELF = auto()
    """The games or the records that are not on the table."""
    ADVICE = auto()
    ADDRESS = auto()
    """A link has been followed, whether or not it opened."""
    ELSEWHERE = auto()
    """It was another tab's doing."""

    TABLE = MOVE | TRAVEL | GAME | ACTIVITY


class Changed(NamedTuple):
    kind: Change
    said: Message | None = None
    """What a screen reader should hear."""
    moves: tuple[Move, ...] = ()
    ended: Game | None = None
    """The game that has just had its result."""


Listener = Callable[[Changed], None]
