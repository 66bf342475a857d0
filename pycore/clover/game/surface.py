"""The table in pixels: what a finger touches, and where a dropped card lands.

It works from where the cards belong, not from where an animation has got them to.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from clover.cards import Card, Suit
from clover.game.geometry import FANNED_SIZE, SPLAY, SWING, Shape, arrange, grid_of, is_gone, lean
from clover.game.runs import run_targets
from clover.moves import HOME, Move
from clover.position import Position

_FAVOUR = 1.25
"""How much more a drop must lie on a place that refuses it than on one that takes it."""


class Leaf(NamedTuple):
    suit: Suit


Place = int | Leaf
"""A fan, by index, or a foundation."""


def destination(position: Position, move: Move) -> Place:
    if isinstance(move.to, int):
        return move.to
    if move.card is None:
        raise ValueError("the redeal has no destination")
    return Leaf(move.card.suit) if move.to == HOME else place_of(position, move.card)


def place_of(position: Position, card: Card) -> Place:
    fan = position.fan_of(card)
    return Leaf(card.suit) if fan is None else fan


def top_card(position: Position, place: Place) -> Card | None:
    if isinstance(place, Leaf):
        return next((card for card in position.home_tops() if card.suit == place.suit), None)
    return position.fans[place][-1] if position.fans[place] else None


def move_to(card: Card, place: Place) -> Move:
    """The move that puts a card on a place. Any leaf stands for the card's own."""
    return Move(card, HOME if isinstance(place, Leaf) else place)


def legal_places(position: Position, card: Card) -> list[Place]:
    """Where a free card may go, or a buried one with the run that lies on it."""
    moves = position.moves_of(card) if position.is_free(card) else run_targets(position, card)
    return [destination(position, move) for move in moves]


def lit_for_draw(position: Position) -> list[Card]:
    """The buried cards that can be drawn, unless any can."""
    draws = position.draws() if position.rules.draw_plays else []
    return [move.card for move in draws if move.card]


def related(position: Position, place: Place | None, card: Card | None) -> list[Card]:
    """What pointing shows: a card's neighbours in suit or its parents, or what a leaf wants."""
    if isinstance(place, Leaf):
        wanted = position.wanted(place.suit)
        return [wanted] if wanted else []
    if card is None:
        return []
    return list(
        position.rules.parents(card) if position.rules.builds_by_colour else card.neighbours
    )


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def overlap(self, other: Rect) -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def distance(self, x: float, y: float) -> float:
        return max(self.x - x, x - self.x - self.width, self.y - y, y - self.y - self.height, 0)


class Surface:
    def __init__(
        self,
        shape: Shape,
        position: Position,
        width: float,
        height: float,
        spread: bool = False,
        fanned: bool = False,
    ) -> None:
        self._grid = grid = grid_of(shape, position)
        self.position, self.print = position, shape.print
        self.boxes = arrange(shape, position, spread)
        self._across, self._down = width / grid.width, height / grid.height
        self.unit = min(self._across * (FANNED_SIZE if fanned else 1), self._down)
        self._is_fanned = fanned and not spread
        self.places: dict[Place, Rect] = {}
        for index, box in enumerate(self.boxes):
            if not is_gone(position.rules, position.fans[index]):
                wide = self.unit * (1 + 2 * SWING * self._lean(index, len(box.tops) - 1))
                tall = (box.tops[-1] - box.tops[0]) * self._down + box.card_height * self.unit
                corner = box.x * self._across - wide / 2, box.tops[0] * self._down
                self.places[index] = Rect(*corner, wide, tall)
        side = shape.leaf * self.unit
        for suit, (x, y) in zip(Suit, grid.leaves, strict=True):
            corner = x * self._across - side / 2, y * self._down - side / 2
            self.places[Leaf(suit)] = Rect(*corner, side, side)

    def rect_of(self, card: Card) -> Rect:
        """Where the card lies at full size. A card at home is drawn smaller, about its centre."""
        place = place_of(self.position, card)
        if isinstance(place, int):
            return self._card_rect(place, self.position.fans[place].index(card))
        x, y = self.places[place].centre
        return Rect(x - self.unit / 2, y - self.unit * 0.7, self.unit, self.unit * 1.4)

    def turned(self, card: Card, x: float, y: float) -> tuple[float, float]:
        """Where a point of `rect_of` is seen, as a fanned card turns about its top edge."""
        fan = self.position.fan_of(card)
        return (x, y) if fan is None else self._turn(fan, self.position.fans[fan].index(card), x, y)

    def touch(self, x: float, y: float) -> tuple[Place | None, Card | None]:
        """The place and the card at a point. A near miss counts."""
        place = min(self.places, key=lambda place: self.places[place].distance(x, y))
        if self.places[place].distance(x, y) > self.unit * 0.12:
            return None, None
        if isinstance(place, Leaf) or not self.position.fans[place]:
            return place, top_card(self.position, place)
        depths = range(len(self.position.fans[place]))
        # Each card is asked in its own frame. Of those equally near, the uppermost is seen.
        away = {
            d: self._card_rect(place, d).distance(*self._turn(place, d, x, y, -1)) for d in depths
        }
        return place, self.position.fans[place][min(reversed(depths), key=away.__getitem__)]

    def landing(self, card: Card, rect: Rect, legal: Iterable[Place]) -> Place | None:
        """The place that a dropped card lies on most. Only a near tie goes to a legal one."""
        area, origin = rect.width * rect.height, place_of(self.position, card)
        shares = {place: rect.overlap(other) / area for place, other in self.places.items()}
        # A card that is still mostly on its own fan has been put back.
        if shares[origin] > 0.6:
            return None
        legal = set(legal)
        if Leaf(card.suit) in legal:
            # Nobody should have to aim for the right leaf.
            shares[Leaf(card.suit)] = max(shares[Leaf(suit)] for suit in Suit)
        del shares[origin]
        best = max(shares, key=lambda place: shares[place] * (_FAVOUR if place in legal else 1))
        return best if shares[best] > (0.06 if best in legal else 0.2) else None

    def beside(self, place: Place, right: int, down: int) -> Place:
        """The next place in a direction, for the arrow keys.

        It goes by the rows as dealt, wherever a long neighbour has pushed a fan.
        """
        here = self._seat(place)

        def cost(other: Place) -> tuple[bool, float]:
            x, y = (there - start for there, start in zip(self._seat(other), here, strict=True))
            ahead, aside = x * right + y * down, abs(x * down + y * right)
            return ahead < 0.4, ahead + 3 * aside

        best = min(self.places, key=cost)
        return place if cost(best)[0] else best

    def _seat(self, place: Place) -> tuple[float, float]:
        grid = self._grid
        if isinstance(place, Leaf):
            return grid.leaves[place.suit]
        column = next(n for n, fans in enumerate(grid.columns) if place in fans)
        return grid.column_x(column), grid.top + (
            grid.columns[column].index(place) + 0.5
        ) * grid.row_height

    def _card_rect(self, fan: int, depth: int) -> Rect:
        box = self.boxes[fan]
        leaning = self._lean(fan, depth)
        # It turns as if about its left corner, and so never over the rank and suit beneath it.
        x = box.x * self._across + self.unit * (leaning * SWING - 0.5)
        y = box.tops[depth] * self._down + self.unit * leaning * math.radians(SPLAY) / 2
        return Rect(x, y, self.unit, box.card_height * self.unit)

    def _lean(self, fan: int, depth: int) -> float:
        return lean(depth, len(self.boxes[fan].tops)) if self._is_fanned else 0

    def _turn(self, fan: int, depth: int, x: float, y: float, way: int = 1) -> tuple[float, float]:
        if not (angle := math.radians(way * SPLAY * self._lean(fan, depth))):
            return x, y
        rect = self._card_rect(fan, depth)
        pivot = complex(rect.centre[0], rect.y)
        point = pivot + (complex(x, y) - pivot) * complex(math.cos(angle), math.sin(angle))
        return point.real, point.imag
