"""The ways to ask the solver for a verdict."""

from __future__ import annotations

from clover.moves import REDEAL, Move
from clover.position import Position
from clover.solver.layout import EVERY_CARD, Layout, OutOfRoomError, card_of
from clover.solver.methods import Method, method_for
from clover.solver.rounds import most_of
from clover.tasks import Task, finish
from clover.verdict import Result, Verdict


def solve(position: Position, time_limit: float = 10) -> Result:
    """Whether the position can be won, and how. `unknown` after `time_limit` seconds."""
    try:
        return finish(search(position), time_limit)
    except TimeoutError:
        return Result(Verdict.UNKNOWN)


def search(position: Position) -> Task[Result]:
    """`solve` as a task that can pause. It reads no clock, and always gives the same line."""
    position = position.checked()
    try:
        goal = (yield from most_of(Layout.of(position))) if position.can_redeal else EVERY_CARD
        line = yield from line_to(position, goal)
    except OutOfRoomError:
        return Result(Verdict.UNKNOWN)
    if line is None:
        return Result(Verdict.LOST)
    if goal < EVERY_CARD:
        return Result(Verdict.REDEAL, (*line, REDEAL))
    return Result(Verdict.WINNABLE, line)


def line_to(position: Position, goal: int) -> Task[tuple[Move, ...] | None]:
    """Moves after which at least `goal` cards are home."""
    method = method_for(Layout.of(position)._replace(goal=goal))
    if (yield from method.find()) is None:
        return None
    return (yield from spell_out(position, method, goal))


def spell_out(position: Position, method: Method, goal: int) -> Task[tuple[Move, ...]]:
    """The line of a search that has got `goal` cards home, checked by the engine."""
    moves = yield from method.line(goal)
    yield
    line = tuple(Move(card_of(position.rules, card), target) for card, target in moves)
    for move in line:
        position = position.play(move)
    if sum(position.home) < goal:
        raise AssertionError("the solver's line falls short")
    return line


def decide(position: Position) -> Task[Verdict]:
    """The verdict alone, which is quicker than `search` when there is a line."""
    return (yield from verdict_by(method_for(Layout.of(position.checked())), position.can_redeal))


def verdict_by(method: Method, can_redeal: bool = False) -> Task[Verdict]:
    try:
        found = yield from method.find()
    except OutOfRoomError:
        return Verdict.UNKNOWN
    if found is None:
        return Verdict.REDEAL if can_redeal else Verdict.LOST
    return Verdict.WINNABLE
