"""Finds the decisions of a game: the first choices made where some choice would lose."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence

from clover.analysis.choices import choices, idea_of
from clover.analysis.decision import Decision
from clover.analysis.sights import Sight, difficulty_of, shunned_by
from clover.errors import UndecidedError
from clover.moves import HOME, REDEAL, Move
from clover.position import Position
from clover.safety import is_harmless
from clover.solver.judging import fatal_moves, keeps, worth
from clover.tasks import Task, within

_PATIENCE = 1000
"""In pauses. A decision that takes the solver longer is left out, on every device alike."""

Step = tuple[int, tuple[Move, ...], bool]
"""The step before it, its moves, and whether the coach chose it. Step 0 is the start."""


def first_decisions(start: Position, steps: Sequence[Step]) -> Task[list[Decision]]:
    """In the order in which they were made, undone ones included."""
    positions, left, judge = [start], set[Position](), _Judge()
    for parent, moves, is_coached in steps:
        position = after = positions[parent]
        for move in moves:
            after = after.play(move)
        positions.append(after)
        yield
        if not (is_coached or position in left):
            with contextlib.suppress(UndecidedError, TimeoutError):
                yield from within(judge.weigh(position, moves[0]), _PATIENCE)
        if not is_harmless(position, moves[0]):
            left.add(position)
            judge.tried.add(_idea(position, moves[0]))
    return judge.found


def commitments(position: Position) -> list[Move]:
    """The moves that cannot be seen to be harmless. Draws and the redeal aside."""
    return [move for move in choices(position).values() if not is_harmless(position, move)]


def sights_of(
    position: Position, moves: list[Move], may_wait: bool
) -> dict[Move | None, Sight | None]:
    """The least sight that shuns each move. Where all are mistakes, None is to wait instead."""
    found: dict[Move | None, Sight | None] = {move: shunned_by(position, move) for move in moves}
    return found | {None: None} if may_wait else found


class _Judge:
    """What has been tried or passed by is known, and makes no later choice harder."""

    def __init__(self) -> None:
        self.found: list[Decision] = []
        self.tried: set[object] = set()
        self._passed: set[object] = set()
        self._offers: set[frozenset[object]] = set()

    def weigh(self, position: Position, move: Move) -> Task[None]:
        if not is_harmless(position, move):
            yield from self._committing(position, move)
        elif move.to != HOME:
            yield from self._waiting(position)

    def _committing(self, position: Position, move: Move) -> Task[None]:
        if _idea(position, move) in self.tried or not (best := (yield from worth(position))):
            return
        kin = position.draws() if position.spends_draw(move) else commitments(position)
        rivals = {} if move == REDEAL else self._fresh(position, kin)
        moves = list((rivals | {_idea(position, move): move}).values())
        if fatal := (yield from fatal_moves(position, moves, best)):
            self._note(position, moves, fatal, move not in fatal)

    def _waiting(self, position: Position) -> Task[None]:
        """A harmless move is a right decision where every other would lose."""
        fresh = self._fresh(position, commitments(position))
        if not fresh or frozenset(fresh) in self._offers:
            return
        self._offers.add(frozenset(fresh))
        moves, best = list(fresh.values()), (yield from worth(position))
        for move in moves:
            if not best or (yield from keeps(position, move, best)):
                return
        self._passed |= fresh.keys()
        self._note(position, moves, moves, True)

    def _fresh(self, position: Position, moves: list[Move]) -> dict[object, Move]:
        ideas, known = {_idea(position, move): move for move in moves}, self.tried | self._passed
        return {idea: move for idea, move in ideas.items() if idea not in known}

    def _note(
        self, position: Position, moves: list[Move], fatal: list[Move], is_right: bool
    ) -> None:
        options = sights_of(position, moves, may_wait=len(fatal) == len(moves))
        self.found.append(Decision(difficulty_of(options, options.keys() - fatal), is_right))


def _idea(position: Position, move: Move) -> object:
    return position.redeals, idea_of(position, move)
