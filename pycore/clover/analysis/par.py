"""How many moves the solver takes over a whole game."""

from __future__ import annotations

from clover.errors import UndecidedError
from clover.position import Position
from clover.solver import search
from clover.tasks import Task
from clover.verdict import Verdict
from clover.words.reading import Unsaid


def par(position: Position) -> Task[int | None]:
    """The moves that the most cards home in each round takes to win; None if it does not win.

    Raises `UndecidedError` if that turns on the shuffles of an unknown deal.
    """
    length = 0
    while not position.is_won:
        result = yield from search(position)
        if result.verdict is Verdict.UNKNOWN:
            raise UndecidedError
        if not result.line:
            return None
        if result.verdict is Verdict.REDEAL and not position.is_foreseeable:
            raise UndecidedError(Unsaid.DEAL())
        length += len(result.line)
        for move in result.line:
            position = position.play(move)
    return length
