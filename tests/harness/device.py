"""A browser's storage and clock, as plain objects."""

from datetime import UTC, datetime, timedelta

from clover import GAMES, solve
from clover.game.game import Game
from clover.profile.saves.profile import Profile
from clover.profile.saves.vault import StorageError
from clover.profile.session import Session

LEAF = GAMES["clover-leaf"]


class KilledError(BaseException):
    """The page died."""


class MemoryStorage:
    def __init__(self, data=()):
        self.data = dict(data)
        self.room = None
        """How many keys fit."""
        self.writes_left = None
        """How many writes succeed before the page dies."""

    def get(self, key):
        return self.data.get(key)

    def set(self, key, text):
        if self.writes_left is not None:
            self.writes_left -= 1
            if self.writes_left < 0:
                raise KilledError
        if self.room is not None and len({*self.data, key}) > self.room:
            raise StorageError("full")
        self.data[key] = text

    def remove(self, key):
        self.data.pop(key, None)

    def items(self, prefix):
        return {key: text for key, text in self.data.items() if key.startswith(prefix)}


class Clock:
    def __init__(self):
        self.seconds = 0
        self._reads = 0

    def now(self):
        self._reads += 1
        return datetime(2026, 3, 1, tzinfo=UTC) + timedelta(seconds=self.seconds + self._reads)


def open_session(storage=None, link=None, clock=None):
    clock = clock or Clock()
    profile = Profile(storage or MemoryStorage())
    return Session(profile, Game.dealt(LEAF, 617), clock.now, link, lambda: clock.seconds)


def move(session, count=1):
    """Follow a winning line, and return the moves made."""
    moves = []
    for each in solve(session.game.position).line[:count]:
        if not session.game.position.is_won:
            session.play(each)
            moves.append(each)
    return moves


def win(session):
    """Follow the solver, round after round, for as long as it has a move."""
    moves = []
    while more := move(session, 1000):
        moves += more
    return moves
