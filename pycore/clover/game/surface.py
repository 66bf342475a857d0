"""The table in pixels: what a finger touches, and where a dropped card lands.

It works from where the cards belong, not from where an animation has got them to.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from clover.cards import Card, Suit
from clover.game.geometry import Shape, arrange, grid_of, is_gone
from clover.moves import HOME, Move
from clover.position import Position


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
    moves = position.moves_of(card) if position.is_free(card) else []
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
        self, shape: Shape, position: Position, width: float, height: float, spread: bool = False
    ) -> None:
        self._grid = grid = grid_of(shape, position)
        self.position, self.print = position, shape.print
        self.boxes = arrange(shape, position, spread)
        self._across, self._down = width / grid.width, height / grid.height
        self.unit = min(self._across, self._down)
        self.places: dict[Place, Rect] = {}
        for index, box in enumerate(self.boxes):
            if not is_gone(position.rules, position.fans[index]):
                first, last = self._card_rect(index, 0), self._card_rect(index, len(box.tops) - 1)
                self.places[index] = first._replace(height=last.y + last.height - first.y)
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

    def touch(self, x: float, y: float) -> tuple[Place | None, Card | None]:
        """The place and the card at a point. A near miss counts."""
        place = min(self.places, key=lambda place: self.places[place].distance(x, y))
        if self.places[place].distance(x, y) > self.unit * 0.12:
            return None, None
        if isinstance(place, Leaf) or not self.position.fans[place]:
            return place, top_card(self.position, place)
        depth = sum(top * self._down <= y for top in self.boxes[place].tops[1:])
        return place, self.position.fans[place][depth]

    def landing(self, card: Card, rect: Rect, legal: Iterable[Place]) -> Place | None:
        """The legal place that a dropped card overlaps most; else any other place it lies on."""
        area, origin = rect.width * rect.height, place_of(self.position, card)
        shares = {place: rect.overlap(other) / area for place, other in self.places.items()}
        # A card that is still mostly on its own fan has been put back.
        if shares[origin] > 0.6:
            return None
        legal = set(legal)
        if Leaf(card.suit) in legal:
            # Nobody should have to aim for the right leaf.
            shares[Leaf(card.suit)] = max(shares[Leaf(suit)] for suit in Suit)
        for candidates, least in ((legal, 0.06), (shares.keys() - {origin}, 0.3)):
            best = max(candidates, key=lambda place: shares[place], default=None)
            if best is not None and shares[best] > least:
                return best
        return None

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
        corner = box.x * self._across - self.unit / 2, box.tops[depth] * self._down
        return Rect(*corner, self.unit, box.card_height * self.unit)
