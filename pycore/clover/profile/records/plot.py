"""Where a rating's line goes, in a square of 100 with the top left at 0."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from clover.profile.records.rating import FLOOR, RUNGS, START, Rating

DAYS = 90
"""The most days of play that are drawn."""
_MARGIN = 100
"""Points shown below the lowest rung, whose name hangs there."""


class Plot(NamedTuple):
    points: list[tuple[float, float]]
    """One for each day of play, after one for the rating that the first began with."""
    rungs: dict[int, float]
    """The height of each simulated player who is in view."""
    first: date
    last: date


def plot(rating: Rating) -> Plot:
    """Of a rating that has a value. It shows the rung above, to climb to."""
    days, values = list(rating.days)[-DAYS:], [START, *rating.days.values()][-DAYS - 1 :]
    low = max(rung for rung in RUNGS if rung <= min(values)) - _MARGIN
    high = min((rung for rung in RUNGS if rung > max(values)), default=RUNGS[-1])

    def height(value: int) -> float:
        return round(100 * (high - value) / (high - low), 1)

    points = [(round(100 * n / len(days), 1), height(value)) for n, value in enumerate(values)]
    rungs = {rung: height(rung) for rung in RUNGS if max(low, FLOOR) < rung <= high}
    return Plot(points, rungs, days[0], days[-1])
