"""The solver's answers, and the three ways to ask for one."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from clover.moves import Move
from clover.position import Position
from clover.solver import both_ways, one_way
from clover.solver.layout import Layout, card_of
from clover.solver.table import Table
from clover.solver.tidy import tidy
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
    try:
        table = yield from _win(Layout.of(position))
    except both_ways.OutOfRoomError:
        return Result(Verdict.UNKNOWN)
    if table is None:
        return Result(Verdict.LOST)
    yield
    line = tuple(Move(card_of(position.rules, card), target) for card, target in table.moves)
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
            win = yield from both_ways.find_lifts(both_ways.Chains(layout))
        else:
            win = yield from one_way.find_terms(one_way.Ghosts(layout))
    except both_ways.OutOfRoomError:
        return Verdict.UNKNOWN
    return Verdict.LOST if win is None else Verdict.WINNABLE


def _win(layout: Layout) -> Task[Table | None]:
    """The table after a win, which holds its moves; None when the layout is lost."""
    start = Table(layout)
    if layout.builds_both_ways:
        chains = both_ways.Chains(layout)
        if (plan := (yield from both_ways.find_lifts(chains))) is None:
            return None
        intents = yield from both_ways.build_line(start, chains, plan)
    else:
        ghosts = one_way.Ghosts(layout)
        if (terms := (yield from one_way.find_terms(ghosts))) is None:
            return None
        intents = yield from one_way.build_line(start, ghosts, terms)
    return (yield from tidy(start, intents))
