"""Where fans and leaves stand, in card widths, for each shape of screen.

Fans run downwards and share a column. Each keeps to its row for as long as it can be read there.
CSS picks the shape, makes the cards as large as fit, and
stretches the coordinates over what space is left, so a real screen only ever adds room.
"""

from __future__ import annotations

import math
from functools import cache, lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from clover.cards import DECK, Suit
from clover.position import Fan, Position
from clover.rules import Rules

STRIP = 0.32
"""How much of a covered card shows when there is room."""
READABLE = 0.285
"""The least that shows a whole rank and suit."""
FINGER = 0.64
"""The strip while a card is being picked for the draw."""
SLIVER = 0.01
"""The strip of a card that is folded away inside a run."""
STUB = 0.72
"""The height that a fan's top card is trimmed to before the fan pushes another."""
INDEX = 0.33
"""The least height that a fan's top card is trimmed to: its rank and suit alone."""
GAP = 0.12
"""Between the leaves and the fans."""
LARGE_PRINT = 1.3
MARGIN = 0.05
SPLAY = 5
"""Where there is room to fan the fans, the degrees by which their outer cards are turned."""
SWING = 0.12
"""How far to the side that takes them."""
FANNED_SIZE = 0.875
"""Cards give up some width for it."""


class Shape(NamedTuple):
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
    gap: float
    """The least space between two fans, however long they grow."""
    print: float = 1
    """How much larger than usual a card's rank and suit are."""


SHAPES = (
    Shape("tall", 4, None, True, leaf=1.16, pitch=1.2, card_height=1.3, slack=0.17, gap=0.16),
    Shape("short", 4, None, False, leaf=1.12, pitch=1.09, card_height=1.26, slack=0.15, gap=0.14),
    Shape("square", None, 3, True, leaf=1.3, pitch=1.14, card_height=1.4, slack=0.24, gap=0.22),
    Shape("wide", None, 2, True, leaf=1.36, pitch=1.16, card_height=1.4, slack=0.42, gap=0.24),
    Shape("low", None, 2, False, leaf=1.1, pitch=1.09, card_height=1.4, slack=0.4, gap=0.2),
)
LARGE_SHAPES = tuple(shape._replace(print=LARGE_PRINT) for shape in SHAPES)
_MOST_ROWS = 4
_DEEPEST = 4
_FEW_FANS = 10


class Grid(NamedTuple):
    """A shape of screen, worked out for a number of fans."""

    shape: Shape
    width: float
    height: float
    top: float
    row_height: float
    columns: tuple[tuple[int, ...], ...]
    """The fans of each column, from the top."""
    leaves: tuple[tuple[float, float], ...]
    """The centre of each suit's leaf."""

    def __hash__(self) -> int:
        # It keys a cache that every move looks in.
        return hash((self.width, self.height))

    def column_x(self, column: int) -> float:
        return MARGIN + (column + 0.5) * self.shape.pitch


class FanBox(NamedTuple):
    x: float
    """The middle of the fan."""
    tops: tuple[float, ...]
    """The top edge of each card. An empty fan has one, for its outline."""
    card_height: float
    squeezed: bool
    """Some card does not show its whole rank and suit."""
    folds: tuple[tuple[int, int], ...] = ()
    """For each folded run, the depth of the first card hidden, and how many are."""


def grid_of(shape: Shape, position: Position) -> Grid:
    return grid_for(shape, len(position.fans), position.rules.cards_dealt)


@cache
def grid_for(shape: Shape, fan_count: int, cards: int = len(DECK) - len(Suit)) -> Grid:
    """`cards` is how many are dealt."""
    # An upright phone takes one more column sooner than a fifth row.
    across = max(shape.columns or len(Suit), math.ceil(fan_count / (shape.rows or _MOST_ROWS)))
    if fan_count <= _FEW_FANS:
        # A puzzle's few fans would be lost beside a column of leaves.
        is_one_row = not shape.columns and fan_count <= _FEW_FANS // 2 + 1
        across = max(len(Suit), fan_count if is_one_row else math.ceil(fan_count / 2))
        shape = shape._replace(leaves_above=shape.leaves_above or is_one_row or bool(shape.columns))
    rows = math.ceil(fan_count / across)
    dealt = min(math.ceil(cards / fan_count), _DEEPEST)
    row_height = shape.card_height + (dealt - 1) * STRIP + shape.slack
    top = MARGIN + (shape.leaf + GAP if shape.leaves_above else 0)
    width, height = 2 * MARGIN + across * shape.pitch, top + rows * row_height
    if shape.leaves_above:
        pitch = min(shape.leaf * 1.25, (width - 2 * MARGIN) / len(Suit))
        leaves = [(width / 2 + (suit - 1.5) * pitch, MARGIN + shape.leaf / 2) for suit in Suit]
    else:
        width, height = width + shape.leaf, max(height, len(Suit) * shape.leaf + 2 * MARGIN)
        pitch = (height - 2 * MARGIN) / len(Suit)
        x = width - MARGIN / 2 - shape.leaf / 2
        leaves = [(x, MARGIN + (suit + 0.5) * pitch) for suit in Suit]
    columns: list[list[int]] = [[] for _ in range(across)]
    for fan in range(fan_count):
        # A short last row stands in the middle.
        indent = (rows * across - fan_count) // 2 if fan // across == rows - 1 else 0
        columns[fan % across + indent].append(fan)
    return Grid(shape, width, height, top, row_height, tuple(map(tuple, columns)), tuple(leaves))


def arrange(shape: Shape, position: Position, spread: bool = False) -> list[FanBox]:
    """A box for each fan. `spread` trades the top cards' height for strips a finger can hit."""
    grid, boxes = grid_of(shape, position), dict[int, FanBox]()
    for column, indexes in enumerate(grid.columns):
        fans = tuple([position.fans[index] for index in indexes])
        boxes.update(zip(indexes, _column(grid, position.rules, column, fans, spread), strict=True))
    return [boxes[index] for index in range(len(position.fans))]


def is_gone(rules: Rules, fan: Fan) -> bool:
    """An empty fan that can take no card is no longer a place on the table."""
    return not fan and not rules.fan_starters


def lean(depth: int, count: int) -> float:
    """A card's share of `SPLAY`, from -1 at the bottom of a fan to 1 at its top."""
    return (2 * depth - count + 1) / max(count - 1, 2)


def wreath(index: int) -> tuple[float, float, float]:
    """Where a card of the deck stands in a win's ring: x and y from -1 to 1, and its turn."""
    turn = (index + 0.5) / len(DECK)
    return math.sin(turn * math.tau), -math.cos(turn * math.tau), turn


def inside_run(fan: Fan, rules: Rules | None = None) -> list[bool]:
    """For each covered card, whether it lies between its two neighbours in a run."""
    if rules and rules.builds_by_colour:
        links = [False, *map(rules.builds_on, fan[1:], fan)]
        return [links[depth] and links[depth + 1] for depth in range(len(fan) - 1)]
    return [
        depth > 0 and {fan[depth - 1], fan[depth + 1]} == set(fan[depth].neighbours)
        for depth in range(len(fan) - 1)
    ]


@lru_cache(maxsize=256)
def _column(
    grid: Grid, rules: Rules, column: int, fans: tuple[Fan, ...], spread: bool
) -> list[FanBox]:
    """Fans are placed at their tightest, and each then loosens into the room before the next."""
    shape, bottom = grid.shape, grid.height - MARGIN
    readable, index = READABLE * shape.print, INDEX * shape.print
    rows = [row for row, fan in enumerate(fans) if not is_gone(rules, fan)]
    room = bottom - grid.top - (len(rows) - 1) * shape.gap
    strips = [max(len(fan) - 1, 0) for fan in fans]
    slivers, folds = [0.0] * len(fans), [list[tuple[int, int]]() for _ in fans]
    if sum(strips) * readable + len(rows) * index > room:
        for length, row, depth in _runs(rules, fans):
            # The first hidden card keeps its strip, to show the fold on.
            folds[row].append((depth, length))
            strips[row] -= length - 1
            slivers[row] += (length - 1) * SLIVER
            if sum(strips) * readable + sum(slivers) + len(rows) * index <= room:
                break

    # A top card cannot be drawn, so it gives way to the strips that can.
    least = (FINGER, index) if spread else (readable, STUB)
    strip, height = _fit(shape, *least, sum(strips), len(rows), room - sum(slivers))
    lengths = [strips[row] * strip + slivers[row] + height for row in rows]
    seats = [grid.top + row * grid.row_height for row in rows]
    starts = _lend(seats, lengths, bottom, shape.gap)
    ends = [start - shape.gap for start in starts[1:]] + [bottom]

    boxes = [FanBox(grid.column_x(column), (grid.top,), 0, False)] * len(fans)
    for row, start, end in zip(rows, starts, ends, strict=False):
        own = end - start - slivers[row]
        if spread:
            step, top = strip, min(STUB, own - strips[row] * strip)
        else:
            step, top = _fit(shape, STRIP * shape.print, shape.card_height, strips[row], 1, own)
        steps = [step] * (len(fans[row]) - 1)
        for depth, length in folds[row]:
            steps[depth + 1 : depth + length] = [SLIVER] * (length - 1)
        squeezed = bool(folds[row]) or (bool(steps) and step < readable - 1e-9)
        tops = tuple(accumulate(steps, initial=start))
        boxes[row] = FanBox(grid.column_x(column), tops, top, squeezed, tuple(folds[row]))
    return boxes


def _fit(
    shape: Shape, strip: float, height: float, strips: int, tops: int, room: float
) -> tuple[float, float]:
    """A strip and a top card's height that fit. Strips tighten first, and hide a rank last."""
    if strips:
        strip = min(strip, max((room - tops * height) / strips, READABLE * shape.print))
    if tops:
        height = min(height, max((room - strips * strip) / tops, INDEX * shape.print))
    return min(strip, (room - tops * height) / strips) if strips else strip, height


def _runs(rules: Rules, fans: tuple[Fan, ...]) -> list[tuple[int, int, int]]:
    """The insides of runs that are worth folding, longest first: length, row and first depth."""
    found = []
    for row, fan in enumerate(fans):
        for is_inside, stretch in groupby(enumerate(inside_run(fan, rules)), lambda pair: pair[1]):
            depths = [depth for depth, _ in stretch]
            found += [(len(depths), row, depths[0])] if is_inside and depths[1:] else []
    return sorted(found, reverse=True)


def _lend(starts: list[float], lengths: list[float], bottom: float, gap: float) -> list[float]:
    """Move fans off their rows only as far as a long neighbour needs."""
    for row in range(1, len(starts)):
        starts[row] = max(starts[row], starts[row - 1] + lengths[row - 1] + gap)
    for row in reversed(range(len(starts))):
        starts[row] = min(starts[row], bottom - lengths[row])
        bottom = starts[row] - gap
    return starts
