"""What a move is called. Each function takes the position before it."""

from __future__ import annotations

from collections.abc import Sequence

from clover.messages import Message
from clover.moves import HOME, Move
from clover.position import Position
from clover.words.moves import Label, Narration


def label(position: Position, move: Move) -> Message:
    """`7♣ onto 8♣`."""
    card, target = move
    if card is None:
        return Label.REDEAL()
    if target == HOME:
        return (Label.DRAWN_HOME if position.spends_draw(move) else Label.HOME)(card=card)
    if not isinstance(target, int):
        return Label.DRAWN(card=card)
    if position.spends_draw(move):
        return Label.DRAWN_ONTO(card=card, parent=position.fans[target][-1])
    is_back = position.fan_of(card) is None
    if fan := position.fans[target]:
        return (Label.BACK_ONTO if is_back else Label.ONTO)(card=card, parent=fan[-1])
    return (Label.BACK_TO_EMPTY if is_back else Label.TO_EMPTY)(card=card)


def narrate_run(position: Position, moves: Sequence[Move]) -> Message:
    labels = []
    for move in moves:
        labels.append(label(position, move))
        position = position.play(move)
    return Narration.RUN(count=len(moves), first=labels[0], last=labels[-1])


def narrate(position: Position, moves: Sequence[Move]) -> Message:
    """One step: the player's move, and those that followed by themselves."""
    first = label(position, moves[0])
    if moves[1:]:
        return Narration.MOVE_AND_MORE(move=first, count=len(moves) - 1)
    return Narration.MOVE(move=first)
