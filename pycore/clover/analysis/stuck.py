"""Whether anything is left but shuffling cards back and forth."""

from __future__ import annotations

from collections.abc import Iterator

from clover.analysis.options import builds, ready_for_home
from clover.cards import Suit
from clover.position import Position


def is_stuck(position: Position) -> bool:
    """True when no shuffling leads to a move that gets anywhere. Draws and redeals aside."""
    if position.is_won or _can_progress(position):
        return False
    if position.rules.builds_by_colour:
        # Here the suits meet everywhere, and a card taken back may help.
        from clover.solver.by_colour.stuck import only_shuffles
        from clover.solver.layout import Layout

        return only_shuffles(Layout.of(position))
    # Suits meet only over empty fans, so each is shuffled alone, from the roomiest table found.
    for suit in Suit:
        for shuffled in _shuffles(position, suit):
            if _can_progress(shuffled):
                return False
            if shuffled.fans.count(()) > position.fans.count(()):
                return is_stuck(shuffled)
    return True


def _can_progress(position: Position) -> bool:
    return bool(ready_for_home(position)) or not all(back for _, back in builds(position))


def _shuffles(start: Position, suit: Suit) -> Iterator[Position]:
    seen, stack = {frozenset(start.fans)}, [start]
    while stack:
        position = stack.pop()
        for move, _ in builds(position):
            if (
                move.card
                and move.card.suit == suit
                and frozenset((after := position.play(move)).fans) not in seen
            ):
                seen.add(frozenset(after.fans))
                stack.append(after)
                yield after
