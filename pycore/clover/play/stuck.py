"""Whether anything is left but shuffling cards back and forth. No solver is needed for that."""

from __future__ import annotations

from collections.abc import Iterator

from clover.cards import Suit
from clover.play.options import builds, ready_for_home
from clover.position import Position


def is_stuck(position: Position) -> bool:
    """True when no shuffling leads to a move that gets anywhere. The draw is not counted."""
    if position.is_won or _can_progress(position):
        return False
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
                move.card.suit == suit
                and frozenset((after := position.play(move)).fans) not in seen
            ):
                seen.add(frozenset(after.fans))
                stack.append(after)
                yield after
