"""What is remembered of puzzles, and of the player's mistakes and rounds. None is rewritten."""

from __future__ import annotations

import zlib
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from clover.analysis.principles import Principle
from clover.analysis.themes import TOP_GRADE, Theme
from clover.moves import Move

_LONGEST_WAIT = 32


class Slip(NamedTuple):
    """A mistake from one of the player's games."""

    id: str
    game: str
    link: str
    """The position before it, as a link; empty where that was no win, and so makes no puzzle."""
    principle: Principle
    day: date
    move: Move | None = None
    """None in a save of version 2."""


class Source(StrEnum):
    """Where a puzzle came from."""

    MADE = "made"
    """By the generator, for this player. No other kind says anything of their skill."""
    OWN = "own"
    LINK = "link"


class Attempt(NamedTuple):
    """How a puzzle went, the first time on a day."""

    puzzle: str
    game: str
    day: date
    ended: int
    clean: bool
    """Solved with no wrong move and no hint."""
    source: Source | None = None
    """None in a save of version 2, which has none of the facts below either."""
    theme: Theme | None = None
    grade: int | None = None
    """How hard it was made, from 1 to `TOP_GRADE`. Only one that was made has a grade."""
    idea: Principle | None = None
    """What it turned on, if that was one thing."""

    @property
    def id(self) -> str:
        return f"{self.puzzle}{self.day:%Y%m%d}"


class Tally(NamedTuple):
    """The rounds of a deal with redeals that was played without help."""

    game: str
    number: int
    perfect: int
    rounds: int


def mark_of(text: str) -> str:
    """A short name for a position."""
    return f"{zlib.crc32(text.encode()):08x}"


def grade(attempts: Iterable[Attempt], game: str) -> int:
    """Up two for each clean solution until the first miss; then up a half, and down one for a miss.

    It takes two misses running to go back to the first grade.
    """
    halves, has_missed, was_missed = 0, False, False
    for attempt in sorted((a for a in attempts if a.game == game), key=lambda a: a.ended):
        now = 1 + halves // 2
        given = attempt.grade or now
        # An easy one solved says nothing, and nor does a hard one missed.
        is_idle = given < now if attempt.clean else given > now
        if is_idle or attempt.source in (Source.OWN, Source.LINK):
            continue
        if attempt.source is None:
            change = 1 if attempt.clean else -1
        else:
            change = (1 if has_missed else 4) if attempt.clean else -2
        least = 0 if was_missed or attempt.source is None else min(halves, 2)
        halves = min(max(halves + change, least), 2 * TOP_GRADE - 1)
        has_missed, was_missed = has_missed or not attempt.clean, not attempt.clean
    return 1 + halves // 2


def due(slips: Iterable[Slip], attempts: Iterable[Attempt], today: date) -> list[Slip]:
    """Oldest first. Until solved cleanly, each comes at once, and then after 1, 2, 4… days."""
    tries = defaultdict[str, list[Attempt]](list)
    for attempt in attempts:
        tries[attempt.puzzle].append(attempt)

    def is_due(made: list[Attempt]) -> bool:
        wait = timedelta(days=min(2 ** (len(made) - 1), _LONGEST_WAIT))
        return all(not attempt.clean and today - attempt.day >= wait for attempt in made)

    waiting = (slip for slip in slips if slip.link and is_due(tries[slip.id]))
    return sorted(waiting, key=lambda slip: (slip.day, slip.id))
