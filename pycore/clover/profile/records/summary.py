"""The figures that a list of results adds up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date

from clover.analysis.level import Level
from clover.profile.records.results import CHUNK, DealResult, Outcome, counting
from clover.tasks import Task

RECENT = 20


@dataclass(frozen=True, slots=True)
class Records:
    played: int
    won: int
    unaided: int
    clean: int
    """Wins with no help and no undo."""
    streak: int
    best_streak: int
    best_seconds: int | None
    fewest_moves: int | None
    recent: tuple[DealResult, ...]
    """Up to 20, oldest first."""
    unaided_streak: int = 0
    best_unaided_streak: int = 0
    levels: Mapping[Level | None, tuple[int, int]] = field(default_factory=dict)
    """The deals won and played at each level, and with none."""
    fastest: DealResult | None = None
    shortest: DealResult | None = None
    first: DealResult | None = None
    trend: tuple[int, int] | None = None
    """The wins among the 20 results before the recent ones, and among those."""
    dailies: Mapping[date, DealResult] = field(default_factory=dict)


def summarising(results: Iterable[DealResult]) -> Task[Records]:
    """Of one game's results."""
    ordered = yield from counting(results)
    won = unaided = clean = streak = best_streak = alone = best_alone = 0
    fastest = shortest = None
    played_at, won_at, dailies = Counter[Level | None](), Counter[Level | None](), {}
    for count, result in enumerate(ordered):
        if not count % CHUNK:
            yield
        is_win = result.outcome is Outcome.WON
        if result.day:
            dailies[result.day] = result
        played_at[result.level] += 1
        won_at[result.level] += is_win
        if result.outcome in (Outcome.LEFT, Outcome.LOST):
            streak = alone = 0
        elif is_win:
            won, streak, alone = won + 1, streak + 1, 0 if result.helped else alone + 1
            best_streak, best_alone = max(best_streak, streak), max(best_alone, alone)
        if is_win and not result.helped:
            unaided, clean = unaided + 1, clean + (result.undos == 0)
            fastest = fastest if fastest and fastest.seconds <= result.seconds else result
            shortest = shortest if shortest and shortest.moves <= result.moves else result
    earlier, recent = ordered[-2 * RECENT : -RECENT], ordered[-RECENT:]
    return Records(
        played=len(ordered),
        won=won,
        unaided=unaided,
        clean=clean,
        streak=streak,
        best_streak=best_streak,
        best_seconds=fastest.seconds if fastest else None,
        fewest_moves=shortest.moves if shortest else None,
        recent=tuple(recent),
        unaided_streak=alone,
        best_unaided_streak=best_alone,
        levels={level: (won_at[level], count) for level, count in played_at.items()},
        fastest=fastest,
        shortest=shortest,
        first=ordered[0] if ordered else None,
        trend=(wins(earlier), wins(recent)) if len(earlier) == RECENT else None,
        dailies=dailies,
    )


def wins(results: Iterable[DealResult]) -> int:
    return sum(result.outcome is Outcome.WON for result in results)
