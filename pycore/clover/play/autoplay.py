"""The moves that follow a player's move by themselves."""

from __future__ import annotations

from collections.abc import Container

from clover.cards import Card
from clover.moves import HOME, Move
from clover.play.options import ready_for_home
from clover.position import Position


def following_moves(position: Position, held: Container[Card], send_home: bool) -> list[Move]:
    """Home moves, if they finish the game or `send_home` is on. Held cards stay where they are."""
    moves = []
    while ready := [card for card in ready_for_home(position) if card not in held]:
        # The lowest step first, so that the four leaves fill evenly.
        moves.append(Move(min(ready, key=position.rules.step), HOME))
        position = position.play(moves[-1])
    return moves if send_home or position.is_won else []
