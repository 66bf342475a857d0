"""How a win went, as a row of squares. It names no card and no move."""

from __future__ import annotations

from enum import StrEnum

from clover.game.history import History

COUNT = 8


class Square(StrEnum):
    """Of several in one stretch, the last in this order shows."""

    STRAIGHT = "🟩"
    UNDONE = "🟨"
    COACHED = "🟦"


def squares(history: History) -> list[Square]:
    """One for each eighth of the moves that the player made on the way to the cursor."""
    path, steps, order = history.path(history.cursor), history.steps, list(Square)
    row = [Square.STRAIGHT] * COUNT
    # A step that was undone belongs to the place where its branch left the path.
    place = {
        step: min(count * COUNT // max(len(path) - 1, 1), COUNT - 1)
        for count, step in enumerate(path)
    }
    kept = set(path)
    for number, step in enumerate(steps[1:], 1):
        place.setdefault(number, at := place[step.parent])
        if step.is_coached or number not in kept:
            found = Square.COACHED if step.is_coached else Square.UNDONE
            row[at] = max(row[at], found, key=order.index)
    return row
