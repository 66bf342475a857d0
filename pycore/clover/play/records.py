"""Finished games, and the records that follow from them. No total is ever stored."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

_LONG_FLIGHT = 180
"""Minutes. A clock put forward this far can swallow most of a waking day."""


class Outcome(StrEnum):
    WON = "won"
    LEFT = "left"
    """Given up, and not yet known to have been winnable."""
    LOST = "lost"
    """Given up or shown, though it could have been won."""
    UNWINNABLE = "unwinnable"
    PASSED = "passed"
    """Not won, with no streak at stake."""


class Finish(NamedTuple):
    """How one game ended. Its id is the game's, so it can be stored only once."""

    id: str
    game: str
    number: int
    outcome: Outcome
    ended: int
    """Milliseconds since 1970."""
    zone: int
    """Minutes east of UTC at the end."""
    seconds: int
    moves: int
    helped: bool
    day: date | None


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
    recent: tuple[Finish, ...]
    """Up to 20, oldest first."""


def zone_of(moment: datetime) -> int:
    return (moment.utcoffset() or timedelta()) // timedelta(minutes=1)


def summarise(finishes: Iterable[Finish], game: str, now: datetime) -> Records:
    ordered = sorted((f for f in finishes if f.game == game), key=lambda f: (f.ended, f.id))
    wins = [finish for finish in ordered if finish.outcome is Outcome.WON]
    unaided = [win for win in wins if not win.helped]
    streak = best_streak = 0
    for finish in ordered:
        if finish.outcome is Outcome.WON:
            streak += 1
            best_streak = max(best_streak, streak)
        elif finish.outcome in (Outcome.LEFT, Outcome.LOST):
            streak = 0
    return Records(
        played=len(ordered),
        won=len(wins),
        unaided=len(unaided),
        streak=streak,
        best_streak=best_streak,
        daily_streak=_daily_streak({win.day: win.zone for win in wins if win.day}, now),
        best_seconds=min((win.seconds for win in unaided), default=None),
        fewest_moves=min((win.moves for win in unaided), default=None),
        recent=tuple(ordered[-20:]),
    )


def _daily_streak(zones: dict[date, int], now: datetime) -> int:
    """Counts dates, not hours, so daylight saving cannot touch it."""
    streak, later, later_zone = 0, now.date(), zone_of(now)
    for day, zone in sorted(zones.items(), reverse=True):
        allowed = 2 if later_zone - zone >= _LONG_FLIGHT else 1
        if (later - day).days > allowed:
            break
        streak, later, later_zone = streak + 1, day, zone
    return streak
