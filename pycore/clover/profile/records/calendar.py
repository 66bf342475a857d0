"""The daily deals of all the games: how each day went, the streak, and the days of a month."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from datetime import date, datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from clover.game.featured import FIRST_DAY, featured
from clover.messages import Message, Sentence
from clover.profile.records.results import DealResult, Outcome, zone_of
from clover.tasks import Task
from clover.words.records import Day

Results = Mapping[str, Mapping[date, DealResult]]
"""By game, then by day."""

_LONG_FLIGHT = 180
"""Minutes. A clock put forward this far can swallow most of a waking day."""


class Mark(StrEnum):
    """Of a day's several deals, the first in this order stands for the day."""

    WON = auto()
    LATE = auto()
    BEGUN = auto()
    NOT_WON = auto()
    WAITING = auto()
    UNPLAYED = auto()

    @property
    def said(self) -> Message:
        sentence: Sentence = getattr(Day, self.name)
        return sentence()

    @property
    def is_played(self) -> bool:
        return self not in (Mark.WAITING, Mark.UNPLAYED)


class Dailies(NamedTuple):
    today: date
    results: Results
    begun: Collection[tuple[str, date]]
    streak: int

    def mark(self, game: str, day: date) -> Mark:
        if result := self.results[game].get(day):
            won = Mark.LATE if result.late else Mark.WON
            return won if result.outcome is Outcome.WON else Mark.NOT_WON
        if (game, day) in self.begun:
            return Mark.BEGUN
        return Mark.WAITING if day == self.today and game == featured(day).id else Mark.UNPLAYED

    def stamp(self, day: date) -> Mark:
        marks = {self.mark(game, day) for game in self.results}
        return next(mark for mark in Mark if mark in marks)


def streak_of(results: Results, now: datetime) -> Task[int]:
    """The dates running on which any deal was won. A late win mends nothing.

    It counts dates, not hours, so daylight saving cannot touch it.
    """
    today = now.date()
    streak, later, later_zone = 0, today, zone_of(now)
    for day in sorted(set[date]().union(*results.values()), reverse=True):
        yield
        ended = filter(None, (days.get(day) for days in results.values()))
        wins = (each for each in ended if each.outcome is Outcome.WON and not each.late)
        # Tomorrow's deal, won from a link, counts when its day comes; after a flight west, it has.
        if zones := [win.zone for win in wins if day <= max(today, win.ended_on)]:
            if (later - day).days > (2 if later_zone - min(zones) >= _LONG_FLIGHT else 1):
                break
            later_zone = max(*zones, later_zone) if day >= today else max(zones)
            streak, later = streak + 1, min(day, today)
    return streak


def month_of(day: date, first_weekday: int) -> list[date | None]:
    """The days of its month, after a None for each place before the first. Monday is 0."""
    first = day.replace(day=1)
    days = (first + timedelta(count) for count in range(31))
    blanks = [None] * ((first.weekday() - first_weekday) % 7)
    return [*blanks, *(each for each in days if each.month == first.month)]


def week_of(day: date, first_weekday: int) -> list[date]:
    first = day - timedelta((day.weekday() - first_weekday) % 7)
    return [first + timedelta(count) for count in range(7)]


def neighbours(day: date, today: date) -> tuple[date | None, date | None]:
    """A day in the month before and one in the month after, where those have deals."""
    before = day.replace(day=1) - timedelta(1)
    after = (day.replace(day=28) + timedelta(4)).replace(day=1)
    if (after.year, after.month) == (today.year, today.month):
        after = today
    return before if before >= FIRST_DAY else None, after if after <= today else None
