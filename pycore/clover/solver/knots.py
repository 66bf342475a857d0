"""Why a position is lost: a few fans that could not be cleared whatever lay in the others."""

from __future__ import annotations

from dataclasses import dataclass

from clover.cards import Suit
from clover.position import Position
from clover.solver.layout import Layout
from clover.solver.verdicts import Verdict, decide_layout
from clover.tasks import Task


@dataclass(frozen=True, slots=True)
class Knot:
    fans: tuple[int, ...]
    """Indexes into `Position.fans`."""


def find_knot(position: Position) -> Task[Knot | None]:
    """The knot of a lost position; None for any other."""
    layout = Layout.of(position)
    if (yield from decide_layout(layout)) != Verdict.LOST:
        return None
    kept = [index for index, fan in enumerate(layout.fans) if fan]
    for index in list(kept):
        rest = [other for other in kept if other != index]
        spread = sum(sum(fan) for i, fan in enumerate(layout.fans) if i not in rest)
        fans = tuple(layout.fans[i] for i in rest) + ((),) * len(Suit)
        if (yield from decide_layout(layout._replace(fans=fans, spread=spread))) == Verdict.LOST:
            kept = rest
    return Knot(tuple(kept))
