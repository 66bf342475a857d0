"""The arguments for a lost position, and for a round that gets fewer cards home than it could."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clover.analysis.arguments.board import Board
from clover.analysis.arguments.clauses import Cover
from clover.analysis.arguments.proofs import prove
from clover.analysis.arguments.tries import one_try
from clover.analysis.arguments.values import Argument, BeyondDraw, Dilemma, Proof, RoundLoss
from clover.cards import Card
from clover.moves import Move
from clover.position import Position
from clover.solver.rounds import most_home
from clover.solver.verdicts import line_to
from clover.tasks import Task


def argue(
    position: Position, move: Move | None = None, line: Sequence[Move] | None = None
) -> Task[Argument]:
    """Why a lost position cannot be won before a redeal. `move` is the one that led to it.

    A proof never rests on the verdict, but `OneTry` is no proof, and is given for any position.
    It is cut from `line`, if the best try is already known.
    """
    proof = yield from prove(position, move and move.card)
    return proof or (yield from one_try(position, line))


def argue_round(
    before: Position, move: Move, line: Sequence[Move] | None = None
) -> Task[RoundLoss | None]:
    """Which cards a move keeps from home in this round, and why; None if there is no short proof.

    They are among those that `line`, or else the solver, gets home from `before`. So the argument
    cannot have held before the move. A redeal has none.
    """
    if move.card is None:
        return None
    if line is None:
        line = (yield from line_to(before, (yield from most_home(before)))) or ()
    end = before.after([each for each in line if each.card])
    after = before.play(move)
    goal = {card for fan in after.fans for card in fan if end.fan_of(card) is None}
    if not (proof := (yield from prove(after, move.card, goal))):
        return None
    cases = [_doomed(after, stuck) & goal for stuck in _held_in_each_case(after, proof)]
    each = set.intersection(*cases)
    cards = sorted(each or set.union(*cases))
    return RoundLoss(tuple(cards), _lowest_held(after, proof, cards), proof, bool(each))


def _held_in_each_case(position: Position, proof: Proof) -> Iterator[set[Card]]:
    """The cards that stay in their fans if play stops at each part of the proof."""
    if isinstance(proof, BeyondDraw):
        for reason in proof.reasons:
            yield from _held_in_each_case(position, reason)
        return
    yield {cover.card for cover in _beneath(position, proof)}
    for branch in proof.branches if isinstance(proof, Dilemma) else ():
        if branch.then:
            yield from _held_in_each_case(branch.shown(position), branch.then)


def _beneath(position: Position, proof: Proof) -> list[Cover]:
    reasons = proof.reasons if isinstance(proof, BeyondDraw) else (proof,)
    return [
        Cover(card, clause.card)
        for reason in reasons
        for clause in reason.clauses
        for fan in position.fans
        if clause.card in fan
        for card in fan[: fan.index(clause.card)]
    ]


def _doomed(position: Position, held: set[Card]) -> set[Card]:
    board = Board.of(position)
    mask = board.mask(held)
    return held | {card for card, bit in board.bits.items() if board.earlier[bit] & mask}


def _lowest_held(position: Position, proof: Proof, cards: list[Card]) -> tuple[Cover, ...]:
    """For each suit that loses cards, the covered card that they are or that they wait for."""
    lowest = {}
    suits, ordinal = {card.suit for card in cards}, position.rules.ordinal
    for cover in sorted(_beneath(position, proof), key=lambda cover: -ordinal(cover.card)):
        if cover.card.suit in suits:
            lowest[cover.card.suit] = cover
    return tuple(sorted(lowest.values()))
