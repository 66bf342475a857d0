"""Measures how hard a winnable deal is."""

from __future__ import annotations

from clover.analysis.level import Level
from clover.analysis.simple_player import play_out
from clover.errors import UndecidedError
from clover.position import Position
from clover.solver import both_ways
from clover.solver.both_ways.traps import count_traps
from clover.solver.layout import Layout
from clover.tasks import Task
from clover.words.reading import Unsaid

PLAYS = 8


def ease(position: Position) -> Task[float]:
    """The cards that the simple player gets home, on average over seeds 0 to `PLAYS` - 1."""
    total = 0
    for seed in range(PLAYS):
        total += sum(play_out(position, seed).home)
        yield
    return total / PLAYS


def traps(position: Position) -> Task[int]:
    """How many cards offer a plainly losing move along one win, where building is both ways."""
    return count_traps(both_ways.Chains(Layout.of(position)))


def level_of(position: Position) -> Task[Level]:
    """Raises `UndecidedError` for an unknown deal with a redeal left, which the measure uses."""
    if not position.is_foreseeable:
        raise UndecidedError(Unsaid.DEAL())
    rules = position.rules
    score = yield from ease(position)
    medium, easy = rules.ease_bands
    if score >= easy:
        return Level.EASY
    if rules.hard_traps:
        return Level.HARD if (yield from traps(position)) >= rules.hard_traps else Level.MEDIUM
    return Level.MEDIUM if score >= medium else Level.HARD
