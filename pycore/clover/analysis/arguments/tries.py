"""Where there is no short proof: the best try, cut to the moves that lead to its ring."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from clover.analysis.arguments.board import Board
from clover.analysis.arguments.rings import ring_through, smallest_ring, stuck_cards
from clover.analysis.arguments.values import OneTry, Ring
from clover.cards import Card, Suit
from clover.moves import HOME, REDEAL, TOP, Move
from clover.position import Position
from clover.safety import is_reversible
from clover.solver.judging import best_try
from clover.tasks import Task

_MOST_LOOKS = 40


def one_try(position: Position, line: Sequence[Move] | None = None) -> Task[OneTry]:
    """`line` is the best try from the position, if that is already known."""
    if line is None:
        line = (yield from best_try(position)).line
    moves, end = _replay(position, line, line)
    more, end, ring = yield from _play_on(end)
    if ring is None:
        return OneTry(tuple(moves), None)
    moves, stuck = moves + more, {clause.card for clause in ring.clauses}
    turns = zip(accumulate(moves, Position.play, initial=position), moves, strict=False)
    draws = [move for at, move in turns if at.spends_draw(move)]
    gain = yield from _gain(position, moves, stuck, draws)
    gain = gain if end.fan_of(gain) is None else None
    start, kept = position, list[Move]()
    while moves:
        yield
        fewer, last = _replay(start, moves[1:], draws)
        if not last.may_draw and last.fan_of(gain) is None and stuck <= stuck_cards(last):
            moves = fewer
        else:
            start = start.play(moves[0])
            kept.append(moves.pop(0))
    return OneTry(tuple(kept), ring_through(start, ring.clauses[0].card))


def _gain(
    position: Position, moves: list[Move], stuck: set[Card], draws: Sequence[Move]
) -> Task[Card | None]:
    """The first card that gets home by the move which closes the ring. It gives the try a point."""
    for number, move in enumerate(moves):
        yield
        if stuck <= stuck_cards(after := position.play(move)):
            _, otherwise = _replay(position, later := moves[number + 1 :], draws)
            homeward = (each.card for each in later if each.to == HOME)
            return next((card for card in homeward if otherwise.fan_of(card) is not None), None)
        position = after
    return None


def _replay(
    position: Position, line: Sequence[Move], draws: Sequence[Move]
) -> tuple[list[Move], Position]:
    """Those of the moves that can be made in turn, and where they lead. Only `draws` may draw."""
    made = []
    for move in line:
        if not position.objection(move) and (move in draws or not position.spends_draw(move)):
            position = position.play(move)
            made.append(move)
    return made, position


def _play_on(start: Position) -> Task[tuple[list[Move], Position, Ring | None]]:
    """A try stops when no more cards will go home, which may be before its last moves run out."""
    stack, seen = [(list[Move](), start)], {start}
    for _ in range(_MOST_LOOKS):
        if not stack:
            break
        yield
        made, position = stack.pop()
        if not position.may_draw and (ring := (yield from _ring_in_the_way(position))):
            return made, position, ring
        moves = [m for m in position.legal_moves() if m != REDEAL and _is_onward(position, m)]
        for move in sorted(moves, key=lambda move: not is_reversible(position, move)):
            if (after := position.play(move)) not in seen:
                seen.add(after)
                stack.append(([*made, move], after))
    return [], start, None


def _is_onward(position: Position, move: Move) -> bool:
    if move.to in (HOME, TOP):
        return True
    source = position.fan_of(move.card)
    assert isinstance(move.to, int)
    return source is not None and bool(position.fans[move.to] or position.fans[source][1:])


def _ring_in_the_way(position: Position) -> Task[Ring | None]:
    """By choice, one that holds back a card which a foundation wants next."""
    board = Board.of(position).counting(len(position.fans))
    wanted = board.mask(card for suit in Suit if (card := position.wanted(suit)))
    piles = board.piles(position)
    ring = yield from smallest_ring(replace(board, goal=wanted), piles)
    return ring or (yield from smallest_ring(board, piles))
