"""Finds the mistakes of a game: the moves that lower its worth.

The search asks for worths and does not work them out, so that the library can answer with the
solver, and the page from its worker and its memory.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from itertools import groupby
from typing import NamedTuple, Protocol, TypeVar

from clover.analysis.labels import label
from clover.cards import DECK
from clover.messages import Message
from clover.moves import REDEAL, Move
from clover.position import Position
from clover.verdict import Verdict

T = TypeVar("T")

WIN = len(DECK)
"""The worth of a position that can be won. A lost one has 0; with redeals, the most cards that
its round can get home."""

Inquiry = Generator[Position, int, T]
"""It yields a position, and is sent its worth."""


def verdict_of(position: Position, worth: int) -> Verdict:
    if worth == WIN:
        return Verdict.WINNABLE
    return Verdict.REDEAL if position.can_redeal else Verdict.LOST


def still_to_come(position: Position, worth: int) -> int:
    """How many more cards the round can get home."""
    return worth - sum(position.home)


class Played(Protocol):
    """Some moves, and what they led to. Only the first was chosen; any others cannot lose."""

    @property
    def moves(self) -> tuple[Move, ...]: ...
    @property
    def position(self) -> Position: ...
    @property
    def move_count(self) -> int: ...


class Mistake(NamedTuple):
    step: int
    """The step that it was made from."""
    number: int
    """Which move, counted from 1."""
    position: Position
    move: Move
    before: int
    after: int
    """The worth on either side of it. For a redeal, `after` is the cards that were home."""

    @property
    def label(self) -> Message:
        return label(self.position, self.move)

    @property
    def is_loss(self) -> bool:
        """It lost the game. Any other mistake costs a round some cards."""
        return self.before == WIN and not self.position.can_redeal

    @property
    def cost(self) -> int:
        return self.before - self.after


def mistakes_along(steps: Sequence[Played], path: Sequence[int]) -> Inquiry[list[Mistake]]:
    """In order. The path lists steps, each of which follows the one before."""
    found: list[Mistake] = []
    for _, group in groupby(path, key=lambda number: steps[number].position.redeals):
        stretch = list(group)
        found += yield from _falls(steps, stretch)
        if stretch[-1] != path[-1]:
            last = steps[stretch[-1]]
            most, home = (yield last.position), sum(last.position.home)
            early = Mistake(stretch[-1], last.move_count + 1, last.position, REDEAL, most, home)
            found += [early] if most > home else []
    return found


def _falls(steps: Sequence[Played], path: list[int]) -> Inquiry[list[Mistake]]:
    """Worth never rises within a round, so its falls are found by bisection."""
    first, last = steps[path[0]], steps[path[-1]]
    if len(path) == 1 or (before := (yield first.position)) == (after := (yield last.position)):
        return []
    if len(path) == 2:
        return [
            Mistake(path[0], first.move_count + 1, first.position, last.moves[0], before, after)
        ]
    middle = len(path) // 2
    return (yield from _falls(steps, path[: middle + 1])) + (
        yield from _falls(steps, path[middle:])
    )
