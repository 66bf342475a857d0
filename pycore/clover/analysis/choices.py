"""The moves of a position as a player would count them."""

from __future__ import annotations

from clover.moves import REDEAL, Move
from clover.position import Position


def idea_of(position: Position, move: Move) -> object:
    """The same for every empty fan, and for a move that stays on offer while others are made."""
    return move.card, position.fans[move.to][-1:] if isinstance(move.to, int) else move.to


def choices(position: Position) -> dict[object, Move]:
    """One move for each idea. Draws and the redeal aside."""
    return {
        idea_of(position, move): move
        for move in position.legal_moves()
        if not (move == REDEAL or position.spends_draw(move) or _changes_nothing(position, move))
    }


def _changes_nothing(position: Position, move: Move) -> bool:
    is_alone = (move.card,) in position.fans
    return is_alone and isinstance(move.to, int) and not position.fans[move.to]
