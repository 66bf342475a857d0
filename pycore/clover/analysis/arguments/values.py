"""The kinds of argument. Each has a `core`: the cards that it rests on, covering and covered."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from clover.analysis.arguments.clauses import Clause, Cover
from clover.cards import Card
from clover.moves import Move
from clover.position import Position


class Room(NamedTuple):
    """How many fans can be emptied. The marked cards are no part of the core."""

    marks: tuple[Clause, ...]
    """A card that stays in each of the other fans, and why. They cover each other's ways out."""
    spare: int = 0


@dataclass(frozen=True, slots=True)
class Ring:
    """Cards that never move, since between them they cover all their ways out."""

    clauses: tuple[Clause, ...]
    """Each card after the first covers something that an earlier one needs."""
    room: Room | None = None
    """There when a clause wants an empty fan, to show that none can be had."""

    @property
    def core(self) -> tuple[Card, ...]:
        return _once(card for clause in self.clauses for card in clause.cards)


class Branch(NamedTuple):
    """A move that a dilemma leaves. Cards outside the argument may have to be cleared first."""

    card: Card
    onto: Card | int
    """A card, or the index of a fan that is empty by then."""
    then: Ring | Dilemma | None
    """None when the move only leads back to a case that the argument has elsewhere."""

    def move(self, position: Position) -> Move:
        """From the position that the dilemma is shown on. It may not be legal yet."""
        fan = self.onto if isinstance(self.onto, int) else position.fan_of(self.onto)
        assert fan is not None
        return Move(self.card, fan)

    def shown(self, position: Position) -> Position:
        """The table to show `then` on. Any cards that were in the way are still there, on top."""
        fans = [[card for card in fan if card != self.card] for fan in position.fans]
        if isinstance(self.onto, int):
            fans[self.onto].insert(0, self.card)
        else:
            fan = next(fan for fan in fans if self.onto in fan)
            fan.insert(fan.index(self.onto) + 1, self.card)
        return replace(position, fans=tuple(map(tuple, fans)))


@dataclass(frozen=True, slots=True)
class Dilemma:
    """Cards that would be a ring but for a few moves. Whichever is made first, it loses."""

    clauses: tuple[Clause, ...]
    branches: tuple[Branch, ...]
    core: tuple[Card, ...]
    room: Room | None = None
    """There when the argument counts empty fans. It holds until the first of the branches."""

    @property
    def cases(self) -> int:
        """How many branches there are to follow, at all depths."""
        return sum(1 for _ in parts(self)) - 1


@dataclass(frozen=True, slots=True)
class Shortage(Dilemma):
    """Too few fans can be emptied. Every branch gives one away, and leaves another card without."""

    needy: tuple[Card, ...] = ()
    """The cards that want an empty fan. There are more than `room.spare`."""


@dataclass(frozen=True, slots=True)
class BeyondDraw:
    """Each reason loses the game without the draw, and no one draw would mend them all."""

    reasons: tuple[Ring | Dilemma, ...]

    @property
    def shared(self) -> tuple[Card, ...]:
        """The cards that have a part in every reason. Each would be stuck even if it were drawn."""
        return tuple(card for card in self.core if all(card in r.core for r in self.reasons))

    @property
    def core(self) -> tuple[Card, ...]:
        return _once(card for reason in self.reasons for card in reason.core)


@dataclass(frozen=True, slots=True)
class OneTry:
    """No proof: one way to play on, and where it sticks."""

    line: tuple[Move, ...]
    ring: Ring | None
    """It holds at the end of the line. None where the try ends with cards that can still move."""

    @property
    def core(self) -> tuple[Card, ...]:
        return ()


Proof = Ring | Dilemma | BeyondDraw
Argument = Proof | OneTry


@dataclass(frozen=True, slots=True)
class RoundLoss:
    """Cards that could all get home in this round before a move, and cannot after it."""

    cards: tuple[Card, ...]
    held: tuple[Cover, ...]
    """Those of them that lie under the reason's cards. The others are stuck, or go home later."""
    reason: Argument
    is_each: bool = True
    """None of them can get home. Otherwise one or another can, but not all."""

    @property
    def core(self) -> tuple[Card, ...]:
        core = self.reason.core
        return _once((*core, *(cover.card for cover in self.held))) if core else ()


def parts(argument: Argument | None) -> Iterator[Ring | Dilemma]:
    """Every ring and dilemma of a proof, each before those that it leads to."""
    if isinstance(argument, BeyondDraw):
        for reason in argument.reasons:
            yield from parts(reason)
    elif isinstance(argument, Ring):
        yield argument
    elif isinstance(argument, Dilemma):
        yield argument
        for branch in argument.branches:
            yield from parts(branch.then)


def all_clauses(part: Ring | Dilemma) -> tuple[Clause, ...]:
    """Its own clauses, then those of its marked cards."""
    return tuple(dict.fromkeys((*part.clauses, *(part.room.marks if part.room else ()))))


def _once(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(dict.fromkeys(cards))
