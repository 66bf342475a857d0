"""Which moves a win could have done without."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from clover.analysis.intents import Intent, intents_of
from clover.moves import HOME, Move
from clover.position import Position
from clover.tasks import Task

LONGEST = 400
"""The work grows with the square of a game's length."""


def needless_moves(
    start: Position, moves: Sequence[Move], spared: Collection[int] = ()
) -> Task[list[int]]:
    """Indexes of moves of a win. With all of them left out, the others still win, in order.

    None of those that are `spared` is among them.
    """
    kept = intents_of(start, moves)
    last_moves = {intent.move.card: intent.number for intent in kept}
    count = 0
    while count != len(kept):
        count, position, rest, kept = len(kept), start, kept, []
        while rest:
            first = rest[0]
            is_final = first.move.to == HOME and last_moves[first.move.card] == first.number
            shorter = None if is_final else (yield from _replay(position, rest[1:]))
            if shorter is not None and _among(shorter, spared) == _among(rest, spared):
                rest = shorter
            else:
                position, rest = position.play(first.as_move(position)), rest[1:]
                kept.append(first)
    return sorted(set(range(len(moves))) - {intent.number for intent in kept})


def _among(intents: list[Intent], numbers: Collection[int]) -> int:
    return sum(intent.number in numbers for intent in intents)


def _replay(position: Position, intents: list[Intent]) -> Task[list[Intent] | None]:
    """Pass over any whose card is there already. Gives those made, if they win."""
    made = []
    for intent in intents:
        yield
        if (after := intent.attempt(position)) is None:
            return None
        made += [] if after is position else [intent]
        position = after
    return made if position.is_won else None
