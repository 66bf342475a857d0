"""Carrying a run in one gesture. The rules know only single moves, so it is made of those."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from clover.cards import Card
from clover.errors import IllegalMoveError
from clover.messages import Message
from clover.moves import HOME, TOP, Move
from clover.position import Position
from clover.words.moves import Refusal

Run = tuple[Card, ...]
"""Cards at the top of a fan that are built on each other, the deepest first."""


def run_from(position: Position, card: Card) -> Run:
    """The run that begins at a buried card; empty if the cards on it are not built on it."""
    source = position.fan_of(card)
    run = () if source is None else position.fans[source][position.fans[source].index(card) :]
    return run if run[1:] and all(map(position.rules.builds_on, run[1:], run)) else ()


def run_moves(position: Position, move: Move) -> tuple[Move, ...]:
    """The moves that take a card and those on it to a place, or `IllegalMoveError` with why not."""
    if not (run := run_from(position, move.card) if move.card else ()) or move.to == TOP:
        raise IllegalMoveError(Refusal.NO_RUN())
    if move.to == position.fan_of(move.card):
        raise IllegalMoveError(Refusal.IS_THERE(card=run[0]))
    turned = tuple(Move(card, move.to) for card in reversed(run))
    if not (fault := _fault(position, turned)):
        return turned
    if not isinstance(move.to, int):
        raise IllegalMoveError(Refusal.RUN_TOP_FIRST(cause=fault))
    if move.to not in range(len(position.fans)):
        raise IllegalMoveError(fault)
    if not position.accepts(position.fans[move.to], run[0]):
        if position.objection(turned[0]) and position.rules.builds_both_ways:
            raise IllegalMoveError(Refusal.RUN_FITS_NOT(card=run[0], top=run[-1]))
        raise IllegalMoveError(Refusal.RUN_TOP_FIRST(cause=fault))
    if parked := _parking(position, run[:0:-1], {move.to, position.fan_of(move.card)}):
        return (*parked, *(Move(card, move.to) for card in run))
    raise IllegalMoveError(Refusal.RUN_NO_ROOM(card=run[0]))


def run_targets(position: Position, card: Card) -> list[Move]:
    """Each move of a buried card for which `run_moves` has an answer."""
    if not (run := run_from(position, card)):
        return []
    found, takes = [], position.accepts
    fans = [n for n, fan in enumerate(position.fans) if takes(fan, card) or takes(fan, run[-1])]
    for move in (Move(card, HOME), *(Move(card, fan) for fan in fans)):
        try:
            run_moves(position, move)
        except IllegalMoveError:
            continue
        found.append(move)
    return found


def movable_runs(position: Position, fan: int) -> list[Card]:
    """The cards of a fan from which a run can go somewhere, the longest run first."""
    return [card for card in position.fans[fan] if run_targets(position, card)]


def leading_run(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """The first moves of a line, if they turn a run over from one fan onto another."""
    source, target = position.fan_of(line[0].card), line[0].to
    if source is None or not isinstance(target, int):
        return ()
    pairs = zip(line, reversed(position.fans[source]), strict=False)
    moves = tuple(move for move, _ in takewhile(lambda pair: pair[0] == (pair[1], target), pairs))
    last = moves[-1].card if moves else None
    return moves if last and run_from(position, last) else ()


def _fault(position: Position, moves: Sequence[Move]) -> Message | None:
    for move in moves:
        if cause := position.objection(move):
            return cause
        position = position.play(move)
    return None


def _parking(position: Position, cards: Run, barred: set[int | None]) -> tuple[Move, ...] | None:
    """Moves that put these cards aside in turn. Coming back in the other order, each is free."""
    if not cards:
        return ()
    for move in position.moves_of(cards[0]):
        if isinstance(move.to, int) and move.to not in barred:
            rest = _parking(position.play(move), cards[1:], barred)
            if rest is not None:
                return (move, *rest)
    return None
