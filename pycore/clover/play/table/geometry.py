"""Where fans and leaves stand, in card widths, for each shape of screen.

Fans run downwards and share a column. CSS picks a layout, makes the cards as large as fit, and
stretches the coordinates over what space is left, so a real screen only ever adds room.
"""

from __future__ import annotations

import math
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from clover.cards import DECK, Suit
from clover.position import Fan, Position

STRIP = 0.32
"""How much of a covered card shows when there is room."""
READABLE = 0.285
"""The least that shows a whole rank and suit."""
FINGER = 0.64
"""The strip while a card is being picked for the draw."""
SLIVER = 0.075
STUB = 0.72
"""The least height that a fan's top card is trimmed to."""
GAP = 0.12
MARGIN = 0.05


class Layout(NamedTuple):
    name: str
    columns: int | None
    rows: int | None
    """One of the two is fixed; the number of fans decides the other."""
    leaves_above: bool
    leaf: float
    pitch: float
    card_height: float
    slack: float
    """The space under each dealt fan."""


LAYOUTS = (
    Layout("tall", 4, None, True, leaf=1.16, pitch=1.2, card_height=1.3, slack=0.17),
    Layout("short", 4, None, False, leaf=1.12, pitch=1.09, card_height=1.26, slack=0.15),
    Layout("square", None, 3, True, leaf=1.3, pitch=1.14, card_height=1.4, slack=0.24),
    Layout("wide", None, 2, True, leaf=1.36, pitch=1.16, card_height=1.4, slack=0.42),
    Layout("low", None, 2, False, leaf=1.1, pitch=1.09, card_height=1.4, slack=0.24),
)


class Grid(NamedTuple):
    """A layout, worked out for a number of fans."""

    layout: Layout
    width: float
    height: float
    top: float
    row_height: float
    columns: tuple[tuple[int, ...], ...]
    """The fans of each column, from the top."""
    leaves: tuple[tuple[float, float], ...]
    """The centre of each suit's leaf."""

    def column_x(self, column: int) -> float:
        return MARGIN + (column + 0.5) * self.layout.pitch


class FanBox(NamedTuple):
    x: float
    """The middle of the fan."""
    tops: tuple[float, ...]
    """The top edge of each card. An empty fan has one, for its outline."""
    card_height: float
    squeezed: bool
    """Some card does not show its whole rank and suit."""


@cache
def grid_for(layout: Layout, fan_count: int) -> Grid:
    across = layout.columns or math.ceil(fan_count / (layout.rows or 1))
    rows = math.ceil(fan_count / across)
    dealt = math.ceil((len(DECK) - len(Suit)) / fan_count)
    row_height = layout.card_height + (dealt - 1) * STRIP + layout.slack
    top = MARGIN + (layout.leaf + GAP if layout.leaves_above else 0)
    width, height = 2 * MARGIN + across * layout.pitch, top + rows * row_height
    if layout.leaves_above:
        pitch = min(layout.leaf * 1.25, (width - 2 * MARGIN) / len(Suit))
        leaves = [(width / 2 + (suit - 1.5) * pitch, MARGIN + layout.leaf / 2) for suit in Suit]
    else:
        width, height = width + layout.leaf, max(height, len(Suit) * layout.leaf + 2 * MARGIN)
        pitch = (height - 2 * MARGIN) / len(Suit)
        x = width - MARGIN / 2 - layout.leaf / 2
        leaves = [(x, MARGIN + (suit + 0.5) * pitch) for suit in Suit]
    columns: list[list[int]] = [[] for _ in range(across)]
    for fan in range(fan_count):
        # A short last row stands in the middle.
        indent = (rows * across - fan_count) // 2 if fan // across == rows - 1 else 0
        columns[fan % across + indent].append(fan)
    return Grid(layout, width, height, top, row_height, tuple(map(tuple, columns)), tuple(leaves))


def arrange(layout: Layout, position: Position, spread: bool = False) -> list[FanBox]:
    """A box for each fan. `spread` trades the top cards' height for strips a finger can hit."""
    count = len(position.fans)
    boxes: dict[int, FanBox] = {}
    for column, indexes in enumerate(grid_for(layout, count).columns):
        fans = tuple([position.fans[index] for index in indexes])
        boxes.update(zip(indexes, _column(layout, count, column, fans, spread), strict=True))
    return [boxes[index] for index in range(count)]


def wreath(index: int) -> tuple[float, float, float]:
    """Where a card of the deck stands in a win's ring: x and y from -1 to 1, and its turn."""
    turn = (index + 0.5) / len(DECK)
    return math.sin(turn * math.tau), -math.cos(turn * math.tau), turn


def inside_run(fan: Fan) -> list[bool]:
    """For each covered card, whether it lies between its two neighbours in suit."""
    return [
        depth > 0 and {fan[depth - 1], fan[depth + 1]} == set(fan[depth].neighbours)
        for depth in range(len(fan) - 1)
    ]


@lru_cache(maxsize=256)
def _column(
    layout: Layout, fan_count: int, column: int, fans: tuple[Fan, ...], spread: bool
) -> list[FanBox]:
    grid = grid_for(layout, fan_count)
    bottom = grid.height - MARGIN
    insides = [inside_run(fan) for fan in fans]
    inner = sum(map(sum, insides))
    counts = {"inner": inner, "strip": sum(map(len, insides)) - inner, "card": len(fans)}
    if spread:
        sizes = {"inner": FINGER, "strip": FINGER, "card": STUB}
    else:
        sizes = {"inner": STRIP, "strip": STRIP, "card": layout.card_height}
    _squeeze(sizes, counts, room=bottom - grid.top - GAP * (len(fans) - 1))

    strips = [[sizes["inner" if inside else "strip"] for inside in fan] for fan in insides]
    lengths = [sum(fan) + sizes["card"] for fan in strips]
    starts = _lend([grid.top + row * grid.row_height for row in range(len(fans))], lengths, bottom)
    return [
        FanBox(
            grid.column_x(column),
            tuple(accumulate(fan, initial=start)),
            sizes["card"],
            squeezed=any(strip < READABLE - 1e-9 for strip in fan),
        )
        for fan, start in zip(strips, starts, strict=True)
    ]


# What gives way in a crowded column, in order. The ends of a run tell what lies between them.
_SQUEEZES = (
    ("inner", READABLE),
    ("strip", READABLE),
    ("card", 1.1),
    ("inner", SLIVER),
    ("card", STUB),
    ("inner", SLIVER / 3),
    ("strip", 0.0),
)


def _squeeze(sizes: dict[str, float], counts: dict[str, int], room: float) -> None:
    for part, least in _SQUEEZES:
        excess = sum(sizes[name] * counts[name] for name in sizes) - room
        if excess > 0 and counts[part]:
            sizes[part] -= max(0, min(sizes[part] - least, excess / counts[part]))


def _lend(starts: list[float], lengths: list[float], bottom: float) -> list[float]:
    """Move fans off their rows only as far as a long neighbour needs."""
    for row in range(1, len(starts)):
        starts[row] = max(starts[row], starts[row - 1] + lengths[row - 1] + GAP)
    for row in reversed(range(len(starts))):
        starts[row] = min(starts[row], bottom - lengths[row])
        bottom = starts[row] - GAP
    return starts
