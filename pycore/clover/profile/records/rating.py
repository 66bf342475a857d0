"""A game's rating. It follows from the stored trials, and is never stored itself.

The scale is that of the simulated players: one who chooses as well as the blind player settles at
800, and so on up to the perfect one. Each decision moves the rating by how far its outcome was from
what a player of that rating would be expected to do.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from clover.analysis.decision import Decision, Difficulty
from clover.tasks import Task

FLOOR, BLIND, ONE_FAN, RINGS, PERFECT = RUNGS = range(400, 2001, 400)
START = 1000
SETTLED = 50
"""With fewer decisions than this, a rating is a first guess."""
_FIRST_STEP, _LEAST_STEP, _HALVED_AFTER = 120, 20, 60
_DECISIONS = r"(?a)([-+](100|\d\d?)(/(100|\d\d?)){2}( |\Z))*"


class Trial(NamedTuple):
    """A daily deal or a made puzzle, as the rating sees it."""

    id: str
    """The same on every device, so that one met twice counts once."""
    game: str
    day: date
    ended: int
    decisions: str
    """As `written` gives them. Years of them are read at every visit, and few are looked at."""


class Rating(NamedTuple):
    days: dict[date, int]
    """The rating at the end of each day with a trial, oldest first."""
    decisions: int = 0
    value: int | None = None
    latest: str = ""
    """The id of the last trial."""
    change: int = 0
    """What that did."""

    @property
    def is_settled(self) -> bool:
        return self.decisions >= SETTLED


def daily_id(day: date) -> str:
    return f"d{day.isoformat().replace('-', '')}"


def written(decisions: Iterable[Decision]) -> str:
    return " ".join(
        f"{'-+'[is_right]}{'/'.join(map(str, difficulty))}" for difficulty, is_right in decisions
    )


def checked_decisions(text: str) -> str:
    if not re.fullmatch(_DECISIONS, text):
        raise ValueError
    return text


def read(text: str) -> Iterator[Decision]:
    for word in text.split():
        blind, one_fan, rings = map(int, word[1:].split("/"))
        yield Decision((blind, one_fan, rings), word[0] == "+")


def expected(rating: float, difficulty: Difficulty) -> float:
    """How often a player of this rating chooses well: between the simulated players beside them."""
    rung, part = divmod(rating - FLOOR, RUNGS.step)
    below, above = (0, *difficulty, 100, 100)[int(rung) : int(rung) + 2]
    return (below + (above - below) * part / RUNGS.step) / 100


def rating_of(trials: Iterable[Trial]) -> Task[Rating]:
    """Of one game's trials, in whatever order they were stored."""
    value, count, before, latest, days = float(START), 0, START, "", dict[date, int]()
    by_id = sorted(trials, key=attrgetter("id"))
    yield
    for trial in filter(attrgetter("decisions"), sorted(by_id, key=attrgetter("ended"))):
        yield
        before, latest = round(value), trial.id
        for difficulty, is_right in read(trial.decisions):
            step = max(_FIRST_STEP / (1 + count / _HALVED_AFTER), _LEAST_STEP)
            value = min(
                max(value + step * (is_right - expected(value, difficulty)), FLOOR), PERFECT
            )
            count += 1
        # Two devices may disagree about the date.
        days[max(trial.day, next(reversed(days), trial.day))] = round(value)
    return Rating(days, count, round(value) if count else None, latest, round(value) - before)
