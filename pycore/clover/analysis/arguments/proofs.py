"""The search for a proof: a ring, a dilemma, or one that counts empty fans, in that order."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import and_
from typing import NamedTuple

from clover.analysis.arguments.board import ALL_CARDS, Board, Piles
from clover.analysis.arguments.dilemmas import dilemma
from clover.analysis.arguments.lookahead import Lookahead
from clover.analysis.arguments.rings import plainest_ring
from clover.analysis.arguments.values import (
    BeyondDraw,
    Dilemma,
    Proof,
    Ring,
    all_clauses,
    parts,
)
from clover.cards import DECK, Card, Suit
from clover.errors import UndecidedError
from clover.position import Position
from clover.solver.layout import Layout
from clover.solver.methods import method_for
from clover.tasks import Task, within


class _Effort(NamedTuple):
    depth: int
    steps: int


_SHALLOW = _Effort(1, 100)
_DEEP = _Effort(5, 600)
_COUNTING = _Effort(3, 300)
_PER_DRAW = _Effort(2, 120)
_STEPS_TO_SHORTEN = 300
_SOLVER_PAUSES = 100
_MOST_REASONS = 4


def prove(
    position: Position, moved: Card | None = None, goal: Collection[Card] = DECK
) -> Task[Proof | None]:
    """That some card of the goal cannot get home before a redeal; None if no proof is found."""
    board = Board.of(position)
    board, piles = replace(board, goal=board.mask(goal)), board.piles(position)
    first = board.bits[moved] if moved else 0
    if position.can_draw and not position.redeals:
        return (yield from _beyond_draw(board, piles, first))
    if found := (yield from _ring_or_dilemma(board, piles, first, _SHALLOW)):
        return found
    is_hopeful = board.goal != ALL_CARDS or (yield from _may_be_lost_with_room(position))
    if is_hopeful and (deep := (yield from _dilemma(board, piles, first, _DEEP))):
        return deep
    if not board.starters:
        return None
    return (yield from _dilemma(board.counting(len(piles)), piles, first, _COUNTING))


def _may_be_lost_with_room(position: Position) -> Task[bool]:
    """False if spare empty fans would win it. The solver finds that far sooner than a lookahead."""
    layout = Layout.of(replace(position, can_draw=False))
    layout = layout._replace(fans=layout.fans + ((),) * len(Suit))
    try:
        return (yield from within(method_for(layout).find(), _SOLVER_PAUSES)) is None
    except (TimeoutError, UndecidedError):
        return True


def _ring_or_dilemma(
    board: Board, piles: Piles, first: int, effort: _Effort
) -> Task[Ring | Dilemma | None]:
    yield
    ring = plainest_ring(board.counting(len(piles)) if board.starters else board, piles, first)
    return ring or (yield from _dilemma(board, piles, first, effort))


def _dilemma(board: Board, piles: Piles, first: int, effort: _Effort) -> Task[Dilemma | None]:
    search = Lookahead(board, effort.steps)
    with suppress(TimeoutError):
        for depth in range(1, effort.depth + 1):
            if left := (yield from search.standing(piles, depth)):
                search.steps = _STEPS_TO_SHORTEN
                return (yield from dilemma(search, left, depth, first))
    return None


def _beyond_draw(board: Board, piles: Piles, first: int) -> Task[BeyondDraw | None]:
    """A reason, and then for each card that it names another that does without that card."""
    reasons: list[Ring | Dilemma] = []
    common = ALL_CARDS
    while common:
        if len(reasons) == _MOST_REASONS:
            return None
        # One that shares no card settles it. Failing that, one card is dealt with.
        for drawn in dict.fromkeys((common, common & -common)) if reasons else (0,):
            terms = replace(board, ghosts=board.ghosts | drawn)
            if found := (yield from _ring_or_dilemma(terms, piles, first, _PER_DRAW)):
                break
        else:
            return None
        reasons.append(found)
        common &= _named(board, found)
    for reason in reasons[::-1]:
        others = [other for other in reasons if other is not reason]
        if not reduce(and_, (_named(board, other) for other in others)):
            reasons = others
    return BeyondDraw(tuple(reasons))


def _named(board: Board, reason: Ring | Dilemma) -> int:
    clauses = [clause for part in parts(reason) for clause in all_clauses(part)]
    return board.mask(card for clause in clauses for card in (*clause.cards, *clause.exits))
