"""Which cards can move at all, each with a line that shows it."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection

from clover.analysis.options import builds, ready_for_home
from clover.cards import Card
from clover.moves import HOME, Move
from clover.position import Position
from clover.tasks import Task

_MOST_TABLES = 150


def first_moves(
    position: Position, cards: Collection[Card], deep: bool = False
) -> Task[dict[Card, tuple[Move, ...]]]:
    """For those that a short search can move, a line that ends with that move.

    `deep` finds them sooner, by longer lines. It looks at the same moves.
    """
    found: dict[Card, tuple[Move, ...]] = {}
    waiting, seen = deque([(position, tuple[Move, ...]())]), {frozenset(position.fans)}
    while waiting and len(found) < len(cards) and not (deep and len(seen) > _MOST_TABLES):
        yield
        here, line = waiting.pop() if deep else waiting.popleft()
        homeward = [Move(card, HOME) for card in ready_for_home(here)]
        moves = homeward + [move for move, _ in builds(here)]
        for move in moves:
            if move.card and move.card in cards:
                found.setdefault(move.card, (*line, move))
        for move in homeward[:1] or moves:
            if (key := frozenset((after := here.play(move)).fans)) not in seen:
                seen.add(key)
                waiting.append((after, (*line, move)))
    return found
