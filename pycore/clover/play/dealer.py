"""Choosing deals: winnable ones, by difficulty, and one for each day."""

from __future__ import annotations

import random
from datetime import date
from enum import StrEnum

from clover.deals import deal
from clover.play.simple_player import play_out
from clover.position import Position
from clover.rules import Rules
from clover.solver import Verdict, decide
from clover.tasks import Task

PLAYS = 8
_POOL = 999_999
"""Chosen deals have numbers short enough to tell a friend."""


class Deals(StrEnum):
    """Which deals New deal may give."""

    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    ANY = "any"


def ease(position: Position) -> Task[float]:
    """The cards that the simple player gets home, on average over seeds 0 to `PLAYS` - 1."""
    total = 0
    for seed in range(PLAYS):
        total += sum(play_out(position, seed).home)
        yield
    return total / PLAYS


def level(position: Position) -> Task[Deals]:
    """Easy, medium or hard, for a deal that can be won."""
    score = yield from ease(position)
    medium, easy = position.rules.ease_bands
    return Deals.EASY if score >= easy else Deals.MEDIUM if score >= medium else Deals.HARD


def choose(rules: Rules, kind: Deals, seed: int | str | None = None) -> Task[int]:
    """The first deal of that kind in the sequence of numbers that the seed gives."""
    chance = random.Random(seed)
    while True:
        number = 1 + int(chance.random() * _POOL)
        if kind is Deals.ANY:
            return number
        position = deal(rules, number)
        if (yield from decide(position)) is Verdict.WINNABLE and (
            kind is Deals.WINNABLE or (yield from level(position)) is kind
        ):
            return number
        yield


def daily(rules: Rules, day: date) -> Task[int]:
    """The same winnable deal on every device: the search has no clock in it."""
    return choose(rules, Deals.WINNABLE, f"{rules.id} {day.isoformat()}")
