"""Trying several claims with only so much work between them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from typing import TypeVar

from clover.errors import UndecidedError
from clover.tasks import Task, within

T = TypeVar("T")

TURN = 150
"""In a task's pauses, so that every machine proves the same claim."""


def first_proved(claims: Iterable[tuple[T, Task[bool]]], turns: int) -> Task[T | None]:
    """The first whose search says yes; None if none does within so many unfinished turns.

    A search that is slow to answer waits behind the others, since most slow answers are no.
    """
    waiting = deque(claims)
    while waiting and turns:
        claim, search = waiting.popleft()
        try:
            if (yield from within(search, TURN)):
                return claim
        except TimeoutError:
            turns -= 1
            waiting.append((claim, search))
        except UndecidedError:
            continue
    return None
