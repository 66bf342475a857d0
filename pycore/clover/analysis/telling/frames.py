"""What Why? shows at one time."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from clover.analysis.arguments.clauses import Clause
from clover.cards import Card
from clover.messages import Message
from clover.moves import Move
from clover.position import Position


class Pull(StrEnum):
    """What an arrow says of its card."""

    NEEDS = "needs"
    """It could go there, but for a card of the argument."""
    WAITS = "waits"
    """It goes home after that card."""
    GOES = "goes"
    """No card of the argument keeps it from going there."""


class Arrow(NamedTuple):
    card: Card
    to: Card | int
    """A card, or the index of a fan."""
    pull: Pull
    number: int = 0
    """That of its clause, if it has one."""


class Frame(NamedTuple):
    position: Position
    caption: Message
    words: Message
    core: tuple[Card, ...] = ()
    """The cards that it rests on. With any, all others are dimmed."""
    clauses: tuple[Clause, ...] = ()
    pins: tuple[Clause, ...] = ()
    """One stuck card for each fan that cannot be emptied."""
    focus: Card | None = None
    """The card whose clause the words are."""
    others: tuple[Arrow, ...] = ()
    """The arrows that belong to no clause."""
    hint: Move | None = None

    @property
    def lit(self) -> set[Card]:
        return {
            *self.core,
            *(pin.card for pin in self.pins),
            *(a.to for a in self.arrows if isinstance(a.to, Card)),
        }

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        numbered = [(number, clause) for number, clause in enumerate(self.clauses, 1)]
        if not self.number:
            numbered += [(0, pin) for pin in self.pins if pin.card == self.focus]
        return (*(arrow for each in numbered for arrow in _arrows(*each)), *self.others)

    @property
    def number(self) -> int:
        """That of the clause in focus, or 0."""
        return next((n for n, each in enumerate(self.clauses, 1) if each.card == self.focus), 0)


def _arrows(number: int, clause: Clause) -> list[Arrow]:
    return [
        *(Arrow(clause.card, place, Pull.GOES, number) for place in clause.exits),
        *(
            Arrow(
                clause.card, each.card, Pull.NEEDS if each in clause.places else Pull.WAITS, number
            )
            for each in clause.covers
        ),
    ]
