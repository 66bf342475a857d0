"""Looks for deals: a winnable one, one of a level, and a day's."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from clover.analysis.grading import level_of
from clover.analysis.level import Level
from clover.analysis.lots import daily_seed, lots
from clover.deals import deal
from clover.errors import UndecidedError
from clover.rules import Rules
from clover.solver import comes_out
from clover.tasks import Task, within

_PATIENCE = 1500
"""In pauses. A deal that takes the solver longer would keep the player waiting at every hint."""


class Dealt(NamedTuple):
    number: int
    level: Level


def winnable(rules: Rules, level: Level | None, seed: int | str | None = None) -> Task[Dealt]:
    """The first that the seed's numbers hold: of that level, or of any."""
    sequence = lots(seed)
    while True:
        position = deal(rules, number := next(sequence))
        try:
            # A seeded choice must not depend on how fast the solver is, which may change.
            test = comes_out(position)
            wins = yield from (within(test, _PATIENCE) if seed is None else test)
        except (TimeoutError, UndecidedError):
            continue
        if wins and level in (None, found := (yield from level_of(position))):
            return Dealt(number, found)
        yield


def daily(rules: Rules, day: date) -> Task[Dealt]:
    """The same deal on every device: the search has no clock in it."""
    return winnable(rules, None, daily_seed(rules, day))
