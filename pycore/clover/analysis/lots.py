"""The order in which deals are tried. It needs no solver."""

from __future__ import annotations

import random
from collections.abc import Iterator
from datetime import date
from itertools import islice

from clover.rules import Rules

_POOL = 999_999
"""Chosen deals have numbers short enough to tell a friend."""
_MOST_TRIED = 200
"""Even where one deal in six is winnable, no day's search goes further."""


def lots(seed: int | str | None = None) -> Iterator[int]:
    chance = random.Random(seed)
    while True:
        yield 1 + int(chance.random() * _POOL)


def daily_seed(rules: Rules, day: date) -> str:
    return f"{rules.id} {day.isoformat()}"


def may_be_daily(rules: Rules, day: date, number: int) -> bool:
    """False for nearly every number that is not that day's deal."""
    return number in islice(lots(daily_seed(rules, day)), _MOST_TRIED)
