"""What is remembered of puzzles, and of the player's mistakes and rounds. None is rewritten."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from clover.analysis.principles import Principle
from clover.analysis.themes import Theme


class Slip(NamedTuple):
    """A mistake from one of the player's games."""

    id: str
    game: str
    link: str
    """The position before it, as a link; empty where that was no win, and so makes no puzzle."""
    principle: Principle
    day: date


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


def grade(attempts: Iterable[Attempt], game: str, top: int) -> int:
    """Up one for two clean solutions, and down one for two misses."""
    halves = 0
    for attempt in sorted((a for a in attempts if a.game == game), key=lambda a: a.ended):
        halves = min(max(halves + (1 if attempt.clean else -1), 0), 2 * top - 1)
    return 1 + halves // 2


def due(slips: Iterable[Slip], attempts: Iterable[Attempt], today: date) -> list[Slip]:
    """A slip comes back on a later day, once a day, until it is solved cleanly. Oldest first."""
    done = {attempt.puzzle for attempt in attempts if attempt.clean or attempt.day >= today}
    waiting = (slip for slip in slips if slip.link and slip.day < today and slip.id not in done)
    return sorted(waiting, key=lambda slip: (slip.day, slip.id))


def most_missed(slips: Iterable[Slip]) -> tuple[Principle, int] | None:
    counts = Counter(sorted(slip.principle for slip in slips))
    return counts.most_common(1)[0] if counts else None
