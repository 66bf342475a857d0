"""Why a position is lost: a few fans that could not be cleared whatever lay in the others.

Laying a fan's cards out singly, and handing out empty fans, can only help. So if some fans are
still lost with all the others spread out like that, they are lost on their own.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations

from clover.cards import Suit
from clover.position import Position
from clover.solver.layout import Layout, OutOfRoomError
from clover.solver.methods import method_for
from clover.solver.verdicts import verdict_by
from clover.tasks import Task
from clover.verdict import Verdict

SMALL = 4
"""The most fans that a player can take in as one knot."""

# Work is counted in a task's pauses, not in seconds, so that every machine finds the same knot.
_WORK_PER_TEST = 600
_WORK_PER_SEARCH = 4000


@dataclass(frozen=True, slots=True)
class Knot:
    fans: tuple[int, ...]
    """Indexes into `Position.fans`, ascending. They are lost however the other cards lie."""
    starved: bool = False
    """The knot is lost for want of an empty fan, and no fan of the position can be emptied."""


def find_knot(position: Position) -> Task[Knot | None]:
    """The smallest knot found in a lost position, at worst the whole table; None in any other."""
    layout = Layout.of(position.checked())
    if position.can_redeal or (yield from verdict_by(method_for(layout))) != Verdict.LOST:
        return None
    fans = yield from _Search(layout).smallest()
    if len(fans) > SMALL and layout.refills and not method_for(layout).may_empty_a_fan():
        fewer = yield from _Search(layout._replace(refills=False)).smallest()
        if len(fewer) < len(fans):
            return Knot(fewer, starved=True)
    return Knot(fans)


def alone(layout: Layout, kept: Collection[int]) -> Layout:
    """These fans, with every other card lying singly, and empty fans to spare."""
    return layout._replace(
        fans=tuple(layout.fans[index] for index in kept) + ((),) * len(Suit),
        spread=sum(sum(fan) for index, fan in enumerate(layout.fans) if index not in kept),
    )


class _Search:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._work = _WORK_PER_SEARCH
        self._cleared: list[set[int]] = []
        """Sets of fans that are not lost on their own, so that no part of one is either."""

    def smallest(self) -> Task[tuple[int, ...]]:
        """Spread one fan after another, then try every smaller set that is not ruled out."""
        occupied = tuple(index for index, fan in enumerate(self._layout.fans) if fan)
        knot = occupied
        for index in sorted(occupied, key=lambda index: len(self._layout.fans[index])):
            rest = tuple(other for other in knot if other != index)
            if (yield from self._is_lost(rest)):
                knot = rest
        for size in range(1, min(len(knot), SMALL + 1)):
            for fans in combinations(occupied, size):
                if (yield from self._is_lost(fans)):
                    return fans
        return knot

    def _is_lost(self, kept: Collection[int]) -> Task[bool]:
        """Whether these fans are proved lost on their own, within the work allowed."""
        yield
        if self._work <= 0 or any(cleared.issuperset(kept) for cleared in self._cleared):
            return False
        test = method_for(alone(self._layout, kept)).refute()
        try:
            for _ in range(_WORK_PER_TEST):
                self._work -= 1
                yield next(test)
        except StopIteration as stop:
            if not stop.value:
                self._cleared.append(set(kept))
            return bool(stop.value)
        except OutOfRoomError:
            pass
        return False
