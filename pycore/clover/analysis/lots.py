"""The order in which deals are tried. It needs no solver."""

from __future__ import annotations

import random
from collections.abc import Iterator
from datetime import date

from clover.rules import Rules

_POOL = 999_999
"""Chosen deals have numbers short enough to tell a friend."""


def lots(seed: int | str | None = None) -> Iterator[int]:
    chance = random.Random(seed)
    while True:
        yield 1 + int(chance.random() * _POOL)


def daily_seed(rules: Rules, day: date) -> str:
    return f"{rules.id} {day.isoformat()}"
