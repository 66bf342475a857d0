"""A knot, put into one sentence for a player."""

from __future__ import annotations

from clover.position import Position
from clover.solver.knots import Knot

LARGEST_HELPFUL_KNOT = 4


def describe_knot(position: Position, knot: Knot) -> str | None:
    """One true sentence, with no full stop. None when the knot is too large to help."""
    if len(knot.fans) > LARGEST_HELPFUL_KNOT:
        return None
    tops = " and ".join(position.fans[index][-1].label for index in knot.fans)
    return f"The cards under {tops} cannot all be freed, however the rest is played"
