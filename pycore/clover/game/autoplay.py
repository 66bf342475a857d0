"""The moves that follow a player's move by themselves."""

from __future__ import annotations

from collections.abc import Container

from clover.analysis.options import ready_for_home
from clover.cards import Card
from clover.moves import HOME, Move
from clover.position import Position
from clover.safety import is_safe_at_home


def following_moves(position: Position, held: Container[Card], send_home: bool) -> list[Move]:
    """Home moves that finish the game; or, with `send_home`, those that cannot lose it.

    Held cards stay where they are.
    """
    moves, end = _homeward(position, held, only_safe=False)
    if end.is_won:
        return moves
    if send_home and position.rules.builds_by_colour:
        return _homeward(position, held, only_safe=True)[0]
    return moves if send_home else []


def _homeward(
    position: Position, held: Container[Card], only_safe: bool
) -> tuple[list[Move], Position]:
    moves = []
    while ready := [
        card
        for card in ready_for_home(position)
        if card not in held and (not only_safe or is_safe_at_home(position, card))
    ]:
        # The lowest ordinal first, so that the four leaves fill evenly.
        moves.append(Move(min(ready, key=position.rules.ordinal), HOME))
        position = position.play(moves[-1])
    return moves, position
