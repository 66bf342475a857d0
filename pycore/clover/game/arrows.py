"""Where an argument's arrows run, in pixels. They pass behind the rank and suit of a lit card."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from clover.analysis.telling.frames import Arrow
from clover.cards import Card
from clover.game.geometry import READABLE, STRIP
from clover.game.surface import Surface

Point = tuple[float, float]

BADGE = 0.15
"""The radius of an arrow's number, in card widths."""
_HEAD = 0.17
_INDEX = 0.56
_BOW = 0.16
"""Two arrows between the same fans bow to opposite sides, by this share of their length."""


class Curve(NamedTuple):
    arrow: Arrow
    start: Point
    bend: Point
    end: Point
    head: tuple[Point, Point, Point]


def curves(surface: Surface, arrows: Iterable[Arrow]) -> Iterator[Curve]:
    for arrow in arrows:
        start = _start(surface, arrow.card)
        tip = _tip(surface, arrow.to, start)
        bend = _bend(start, tip, surface)
        end = _towards(tip, bend, surface.unit * _HEAD)
        across = (tip[1] - end[1]) * 0.55, (end[0] - tip[0]) * 0.55
        corners = [(end[0] + side * across[0], end[1] + side * across[1]) for side in (1, -1)]
        yield Curve(arrow, start, bend, end, (tip, corners[0], corners[1]))


def indexes(surface: Surface, cards: Iterable[Card]) -> Iterator[list[Point]]:
    """The outlines of the corners that no arrow may cover."""
    width, height = surface.unit * _INDEX * surface.print, surface.unit * READABLE * surface.print
    for card in cards:
        if surface.position.fan_of(card) is not None:
            x, y, *_ = surface.rect_of(card)
            corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
            yield [surface.turned(card, *corner) for corner in corners]


def _start(surface: Surface, card: Card) -> Point:
    """Beside the rank and suit, or below them where more of the card shows."""
    rect, strip = surface.rect_of(card), STRIP * surface.print
    has_room = surface.position.is_free(card) and rect.height > rect.width * 3 * strip
    down = rect.width * strip * (2 if has_room else 0.5)
    return surface.turned(card, rect.x + rect.width * 0.84, rect.y + down)


def _tip(surface: Surface, place: Card | int, start: Point) -> Point:
    """On the nearer side of the card's top edge."""
    if isinstance(place, int):
        return surface.places[place].centre
    rect = surface.rect_of(place)
    across = 0.03 if start[0] < rect.x else 0.88
    down = rect.width * STRIP * surface.print / 2
    return surface.turned(place, rect.x + rect.width * across, rect.y + down)


def _bend(start: Point, end: Point, surface: Surface) -> Point:
    (x, y), (far_x, far_y) = start, end
    middle = (x + far_x) / 2, (y + far_y) / 2
    if abs(far_x - x) < surface.unit * 0.1:
        # Within a column it swings out to the right, clear of the ranks, if the table goes on.
        edge = max(rect.x + rect.width for rect in surface.places.values())
        swing = surface.unit * (0.55 if far_y < y else 0.35) + abs(far_y - y) * 0.25
        return min(x + swing, 2 * edge - x + surface.unit * 0.1), middle[1]
    return middle[0] + (far_y - y) * _BOW, max(middle[1] + (x - far_x) * _BOW, 0)


def _towards(point: Point, other: Point, distance: float) -> Point:
    share = distance / (math.dist(point, other) or 1)
    return point[0] + (other[0] - point[0]) * share, point[1] + (other[1] - point[1]) * share
