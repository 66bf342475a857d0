"""Finds the decisions of a game: the first moves that could not be taken back, and could lose."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence

from clover.analysis.choices import choices, idea_of
from clover.analysis.decision import Decision
from clover.analysis.sights import Sight, difficulty_of, shunned_by
from clover.errors import UndecidedError
from clover.moves import REDEAL, Move
from clover.position import Position
from clover.safety import is_harmless
from clover.solver.judging import fatal_moves, worth
from clover.tasks import Task, within

PATIENCE = 300
"""In pauses. A decision that takes the solver longer is left out, on every device alike."""

Step = tuple[int, tuple[Move, ...], bool]
"""The step before it, its moves, and whether the coach chose it. Step 0 is the start."""


def first_decisions(start: Position, steps: Sequence[Step]) -> Task[list[Decision]]:
    """In the order in which they were made, undone ones included."""
    positions, left, tried, found = [start], set[Position](), set[object](), []
    for parent, moves, is_coached in steps:
        position = after = positions[parent]
        for move in moves:
            after = after.play(move)
        positions.append(after)
        yield
        if is_harmless(position, move := moves[0]):
            continue
        # What has been tried is known, so making it again, or passing it by, shows nothing.
        idea = position.redeals, idea_of(position, move)
        if not (is_coached or position in left or idea in tried):
            with contextlib.suppress(UndecidedError, TimeoutError):
                found += yield from within(_weighed(position, move, tried), PATIENCE)
        left.add(position)
        tried.add(idea)
    return found


def commitments(position: Position) -> list[Move]:
    """The moves that cannot be seen to be harmless. Draws and the redeal aside."""
    return [move for move in choices(position).values() if not is_harmless(position, move)]


def _weighed(position: Position, move: Move, tried: set[object]) -> Task[list[Decision]]:
    """Nothing, if no choice here could lose."""
    if not (best := (yield from worth(position))):
        return []
    kin = position.draws() if position.spends_draw(move) else commitments(position)
    rivals = {idea_of(position, each): each for each in (*([] if move == REDEAL else kin), move)}
    moves = [each for idea, each in rivals.items() if (position.redeals, idea) not in tried]
    if not (fatal := (yield from fatal_moves(position, moves, best))):
        return []
    options: dict[Move | None, Sight | None] = {each: shunned_by(position, each) for each in moves}
    if len(fatal) == len(moves):
        # The right choice was to do something else first.
        options[None] = None
    return [Decision(difficulty_of(options, options.keys() - fatal), move not in fatal)]
