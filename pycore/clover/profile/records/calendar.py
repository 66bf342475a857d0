"""The daily deals of a month, for every game."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from enum import StrEnum, auto

from clover.messages import Message, Sentence
from clover.profile.records.results import DealResult, Outcome
from clover.words.records import Day

FIRST_DAY = date(2020, 1, 1)


class Mark(StrEnum):
    WAITING = auto()
    UNPLAYED = auto()
    BEGUN = auto()
    WON = auto()
    LATE = auto()
    NOT_WON = auto()

    @property
    def said(self) -> Message:
        sentence: Sentence = getattr(Day, self.name)
        return sentence()


def mark(
    day: date, today: date, results: Mapping[date, DealResult], begun: Collection[date]
) -> Mark:
    if (result := results.get(day)) is None:
        return Mark.BEGUN if day in begun else Mark.WAITING if day == today else Mark.UNPLAYED
    if result.outcome is not Outcome.WON:
        return Mark.NOT_WON
    return Mark.LATE if result.late else Mark.WON


def month_of(day: date) -> list[date | None]:
    """The days of its month, after a None for each place before the first in a week from Monday."""
    first = day.replace(day=1)
    days = (first + timedelta(count) for count in range(31))
    return [*[None] * first.weekday(), *(each for each in days if each.month == first.month)]


def neighbours(day: date, today: date) -> tuple[date | None, date | None]:
    """A day in the month before and one in the month after, where those have deals."""
    before = day.replace(day=1) - timedelta(1)
    after = (day.replace(day=28) + timedelta(4)).replace(day=1)
    return before if before >= FIRST_DAY else None, after if after <= today else None
