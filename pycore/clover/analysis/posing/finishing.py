"""When a puzzle that is played out has nothing more to ask."""

from __future__ import annotations

from clover.analysis.options import builds
from clover.moves import HOME, Move
from clover.position import Position
from clover.solver.judging import keeps
from clover.solver.layout import EVERY_CARD
from clover.solver.verdicts import line_to
from clover.tasks import Task


def plain_win(position: Position) -> Task[tuple[Move, ...] | None]:
    """The solver's win, if no build would lose wherever it needs a move other than home."""
    line = yield from line_to(position, EVERY_CARD)
    for move in line or ():
        if position.spends_draw(move):
            return None
        for other, _ in builds(position) if move.to != HOME else ():
            if other != move and not (yield from keeps(position, other, EVERY_CARD)):
                return None
        position = position.play(move)
    return line
