"""Which of a day's deals is the one that everybody plays. It follows from the date alone."""

from __future__ import annotations

from datetime import date

from clover.rules import GAMES, Rules

FIRST_DAY = date(2020, 1, 1)
WEEK = (
    *("clover-leaf", "midnight-clover", "trefoil", "fan"),
    *("la-belle-lucie", "box-fan", "alexander-the-great"),
)
"""From Monday, easiest first. Like the deals themselves, it must never change."""


def featured(day: date) -> Rules:
    return GAMES[WEEK[day.weekday()]]


def edition(day: date) -> int:
    """The featured deal's number, counted from the first day."""
    return (day - FIRST_DAY).days + 1


def is_featured(game: str, day: date) -> bool:
    return day >= FIRST_DAY and WEEK[day.weekday()] == game
