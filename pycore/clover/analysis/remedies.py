"""The move that a line of best play should be begun with, to get on with one of its later moves."""

from __future__ import annotations

from collections.abc import Sequence

from clover.moves import HOME, Move
from clover.position import Position

Turn = tuple[Position, Move]
"""A move of a line, and the position that it is made from."""


def openings(turns: Sequence[Turn], number: int) -> list[Move]:
    """The moves that lead up to a turn, and could as well come first. The nearest to it first.

    Moves that share no fan and no leaf can be made in either order. So the line is still a line
    when one that shares none with any before it is brought to the front.
    """
    distances = dict.fromkeys(_places(*turns[number]), 0)
    leading = {number: 0}
    for earlier in reversed(range(number)):
        places = _places(*turns[earlier])
        if shared := [distances[place] for place in places if place in distances]:
            leading[earlier] = min(shared) + 1
            distances |= dict.fromkeys(places, leading[earlier])
    used, found = set[object](), []
    for each in sorted(leading):
        places, move = _places(*turns[each]), turns[each][1]
        if used.isdisjoint(places):
            found.append((leading[each], move.to == HOME, each))
        used |= places
    return [turns[each][1] for *_, each in sorted(found)]


def _places(position: Position, move: Move) -> set[object]:
    assert move.card
    source, leaf = position.fan_of(move.card), move.card.suit.name
    target = move.to if isinstance(move.to, int) else leaf if move.to == HOME else source
    return {leaf if source is None else source, target}
