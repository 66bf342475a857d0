"""The solver's answers, and the three ways to ask for one."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from clover.moves import Move
from clover.position import Position
from clover.solver import draw, slides
from clover.solver.chains import Chains
from clover.solver.downward import Downward
from clover.solver.layout import Layout, card_of
from clover.solver.lifts import OutOfRoomError, find_lifts, trim
from clover.solver.table import Step
from clover.tasks import Task, finish


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Result:
    verdict: Verdict
    line: tuple[Move, ...] = ()
    """The moves of a win; empty for any other verdict."""


def solve(position: Position, time_limit: float = 10) -> Result:
    """Whether the position can be won, and how. `unknown` after `time_limit` seconds."""
    try:
        return finish(search(position), time_limit)
    except TimeoutError:
        return Result(Verdict.UNKNOWN)


def search(position: Position) -> Task[Result]:
    """`solve` as a task that can pause. It reads no clock, and always gives the same line."""
    if position.is_won:
        return Result(Verdict.WINNABLE)
    try:
        steps = yield from _winning_steps(Layout.of(position))
    except OutOfRoomError:
        return Result(Verdict.UNKNOWN)
    if steps is None:
        return Result(Verdict.LOST)
    yield
    line = tuple(Move(card_of(position.rules, card), target) for card, target in steps)
    for move in line:
        position = position.play(move)
    if not position.is_won:
        raise AssertionError("the solver's line does not win")
    return Result(Verdict.WINNABLE, line)


def decide(position: Position) -> Task[Verdict]:
    """The verdict alone, which is quicker than `search` when the position is winnable."""
    return decide_layout(Layout.of(position))


def decide_layout(layout: Layout) -> Task[Verdict]:
    win: object
    try:
        if layout.builds_both_ways:
            win = yield from find_lifts(Chains(layout))
        else:
            win = yield from draw.find_win(Downward(layout))
    except OutOfRoomError:
        return Verdict.UNKNOWN
    return Verdict.LOST if win is None else Verdict.WINNABLE


def _winning_steps(layout: Layout) -> Task[list[Step] | None]:
    if layout.builds_both_ways:
        chains = Chains(layout)
        plan = yield from find_lifts(chains)
        if plan is None:
            return None
        plan = yield from trim(chains, plan)
        return (yield from slides.spell_out(layout, chains, plan))
    game = Downward(layout)
    terms = yield from draw.find_win(game)
    if terms is None:
        return None
    return draw.spell_out(layout, terms, (yield from game.trim(terms)))
