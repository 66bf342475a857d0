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
from clover.analysis.arguments.draws import remedies
from clover.analysis.arguments.lookahead import Lookahead
from clover.analysis.arguments.rings import plainest_ring
from clover.analysis.arguments.values import (
    BeyondDraw,
    Dilemma,
    Proof,
    Ring,
)
from clover.cards import DECK, Card, Suit
from clover.errors import UndecidedError
from clover.position import Position
from clover.rules import Rules
from clover.solver.layout import Layout
from clover.solver.methods import method_for
from clover.tasks import Task, within


class _Effort(NamedTuple):
    depth: int
    steps: int


_SHALLOW = _Effort(1, 100)
_DEEP = _Effort(5, 700)
_COUNTING = _Effort(3, 500)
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
    if position.may_draw:
        return (yield from _beyond_draw(board, piles, first, position.rules))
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
    counting = board.counting(len(piles)) if board.starters else board
    ring = yield from plainest_ring(counting, piles, first)
    return ring or (yield from _dilemma(board, piles, first, effort))


def _dilemma(board: Board, piles: Piles, first: int, effort: _Effort) -> Task[Dilemma | None]:
    search = Lookahead(board, effort.steps)
    with suppress(TimeoutError):
        for depth in range(1, effort.depth + 1):
            if left := (yield from search.standing(piles, depth)):
                search.steps = _STEPS_TO_SHORTEN
                return (yield from dilemma(search, left, depth, first))
    return None


def _beyond_draw(board: Board, piles: Piles, first: int, rules: Rules) -> Task[BeyondDraw | None]:
    """A reason, and then for each draw that might mend it another that does without that card."""
    reasons: dict[Ring | Dilemma, int] = {}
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
        reasons[found] = board.mask(remedies(found, rules))
        common &= reasons[found]
    for reason in [*reasons][::-1]:
        others = {other: cards for other, cards in reasons.items() if other != reason}
        if not reduce(and_, others.values(), ALL_CARDS):
            reasons = others
    return BeyondDraw(tuple(reasons))
