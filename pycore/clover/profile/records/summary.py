"""The figures that a list of results adds up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime

from clover.analysis.level import Level
from clover.profile.records.results import CHUNK, DealResult, Outcome, counting, zone_of
from clover.tasks import Task

RECENT = 20
_LONG_FLIGHT = 180
"""Minutes. A clock put forward this far can swallow most of a waking day."""


@dataclass(frozen=True, slots=True)
class Records:
    played: int
    won: int
    unaided: int
    streak: int
    best_streak: int
    daily_streak: int
    best_seconds: int | None
    fewest_moves: int | None
    recent: tuple[DealResult, ...]
    """Up to 20, oldest first."""
    unaided_streak: int = 0
    best_unaided_streak: int = 0
    levels: Mapping[Level, tuple[int, int]] = field(default_factory=dict)
    """The deals won and played at each level."""
    fastest: DealResult | None = None
    shortest: DealResult | None = None
    first: DealResult | None = None
    trend: tuple[int, int] | None = None
    """The wins among the 20 results before the recent ones, and among those."""
    dailies: Mapping[date, DealResult] = field(default_factory=dict)


def summarising(results: Iterable[DealResult], now: datetime) -> Task[Records]:
    """Of one game's results."""
    ordered = yield from counting(results)
    won = unaided = streak = best_streak = clean = best_clean = 0
    fastest = shortest = None
    played_at, won_at, dailies = Counter[Level](), Counter[Level](), {}
    for count, result in enumerate(ordered):
        if not count % CHUNK:
            yield
        is_win = result.outcome is Outcome.WON
        if result.day:
            dailies[result.day] = result
        if result.level:
            played_at[result.level] += 1
            won_at[result.level] += is_win
        if result.outcome in (Outcome.LEFT, Outcome.LOST):
            streak = clean = 0
        elif is_win:
            won, streak, clean = won + 1, streak + 1, 0 if result.helped else clean + 1
            best_streak, best_clean = max(best_streak, streak), max(best_clean, clean)
        if is_win and not result.helped:
            unaided += 1
            fastest = fastest if fastest and fastest.seconds <= result.seconds else result
            shortest = shortest if shortest and shortest.moves <= result.moves else result
    earlier, recent = ordered[-2 * RECENT : -RECENT], ordered[-RECENT:]
    return Records(
        played=len(ordered),
        won=won,
        unaided=unaided,
        streak=streak,
        best_streak=best_streak,
        daily_streak=_daily_streak(dailies, now),
        best_seconds=fastest.seconds if fastest else None,
        fewest_moves=shortest.moves if shortest else None,
        recent=tuple(recent),
        unaided_streak=clean,
        best_unaided_streak=best_clean,
        levels={level: (won_at[level], count) for level, count in played_at.items()},
        fastest=fastest,
        shortest=shortest,
        first=ordered[0] if ordered else None,
        trend=(wins(earlier), wins(recent)) if len(earlier) == RECENT else None,
        dailies=dailies,
    )


def wins(results: Iterable[DealResult]) -> int:
    return sum(result.outcome is Outcome.WON for result in results)


def _daily_streak(dailies: Mapping[date, DealResult], now: datetime) -> int:
    """Counts dates, not hours, so daylight saving cannot touch it. A late win mends nothing."""
    streak, later, later_zone = 0, now.date(), zone_of(now)
    for day, result in sorted(dailies.items(), reverse=True):
        # Tomorrow's deal, won from a link, counts when its day comes; after a flight west, it has.
        has_come = day <= max(now.date(), result.ended_on)
        if result.outcome is Outcome.WON and not result.late and has_come:
            allowed = 2 if later_zone - result.zone >= _LONG_FLIGHT else 1
            if (later - day).days > allowed:
                break
            streak, later, later_zone = streak + 1, day, result.zone
    return streak
