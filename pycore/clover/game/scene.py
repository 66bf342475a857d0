"""A position as attributes for the page's elements, by element id.

The page applies the difference between two scenes. The first paint, before Python has started,
replays a stored one. Each `style` holds coordinates for every shape, and CSS picks one set.
"""

from __future__ import annotations

from functools import cache, lru_cache

from clover.cards import DECK, Card, Suit
from clover.game.geometry import (
    LARGE_SHAPES,
    SHAPES,
    FanBox,
    Grid,
    arrange,
    grid_of,
    is_gone,
    lean,
    wreath,
)
from clover.game.surface import Leaf, Place
from clover.messages import Message
from clover.position import Fan, Position
from clover.rules import GAMES, Rules
from clover.words.games import Spoken

Attributes = dict[str, str | Message | None]
"""None removes an attribute. `text` stands for the element's text."""
Scene = dict[str, Attributes]

MOST_FANS = max(rules.fan_count for rules in GAMES.values())
CARD_IDS = {card: f"card-{card}" for card in DECK}
_UNUSED_FAN: Attributes = {"data-fan": None, "hidden": ""}


def place_id(place: Place) -> str:
    return f"home-{place.suit.letter}" if isinstance(place, Leaf) else f"fan-{place + 1}"


def table_scene(
    position: Position, large: bool = False, mark_wanted: bool = True, spread: bool = False
) -> Scene:
    rules, shapes = position.rules, LARGE_SHAPES if large else SHAPES
    grids = tuple([grid_of(shape, position) for shape in shapes])
    found: Scene = {
        "root": {
            "data-game": rules.id,
            "data-families": flag(rules.builds_by_colour),
            "data-draw": "none"
            if not rules.has_draw
            else "unused"
            if position.can_draw
            else "used",
            "data-redeals": str(position.redeals) if rules.redeals else None,
        },
        "board": {"style": _board_style(grids), "data-spread": flag(spread)},
    }
    boxes = zip(*(arrange(shape, position, spread) for shape in shapes), strict=True)
    wanted = {position.wanted(suit) for suit in Suit} if mark_wanted else set()
    for index, (fan, box) in enumerate(zip(position.fans, boxes, strict=True)):
        if is_gone(rules, fan):
            found[place_id(index)] = _UNUSED_FAN
        else:
            found |= _fan_scene(grids, index, fan, box, frozenset(wanted.intersection(fan)))
    for index in range(len(position.fans), MOST_FANS):
        found[place_id(index)] = _UNUSED_FAN
    for suit in Suit:
        found |= _leaf_scene(grids, rules, suit, position.home[suit])
    return found


@cache
def _depth_style(depth: int, count: int) -> str:
    return f"--lean:{lean(depth, count):.2f};--z:{depth + 1}"


@cache
def _wreath_style(card: Card) -> str:
    x, y, turn = wreath(DECK.index(card))
    return f"--ring-x:{x:.3f};--ring-y:{y:.3f};--ring-turn:{turn:.3f}"


def flag(on: bool) -> str | None:
    return "" if on else None


@cache
def _board_style(grids: tuple[Grid, ...]) -> str:
    return ";".join(
        f"--{name}-across:{grid.width:.3f};--{name}-down:{grid.height:.3f};"
        f"--{name}-leaf:{grid.shape.leaf}"
        for grid in grids
        for name in [grid.shape.name]
    )


def _point(grid: Grid, x: float, y: float) -> str:
    return f"--{grid.shape.name}:{100 * x / grid.width:.2f}cqw {100 * y / grid.height:.2f}cqh;"


@lru_cache(maxsize=128)
def _fan_scene(
    grids: tuple[Grid, ...],
    index: int,
    fan: Fan,
    boxes: tuple[FanBox, ...],
    wanted: frozenset[Card],
) -> Scene:
    named = [(grid.shape.name, box) for grid, box in zip(grids, boxes, strict=True)]
    heights = "".join(f"--{name}-h:{box.card_height:.2f};" for name, box in named)
    styles = [
        "".join(
            _point(grid, box.x, box.tops[depth]) for grid, box in zip(grids, boxes, strict=True)
        )
        + heights
        for depth in range(len(boxes[0].tops))
    ]
    spans = "".join(
        f"--{name}-span:{box.tops[-1] - box.tops[0]:.2f};"
        + (f"--{name}-squeezed:visible;" if box.squeezed else "")
        for name, box in named
    )
    cards = tuple([card.aloud for card in reversed(fan)])
    spoken = (
        Spoken.FAN(number=index + 1, cards=cards) if fan else Spoken.EMPTY_FAN(number=index + 1)
    )
    found: Scene = {
        place_id(index): {
            "data-fan": str(index + 1),
            "hidden": None,
            "style": styles[0] + spans,
            "aria-label": spoken,
            "data-empty": flag(not fan),
        }
    }
    for name, box in named:
        for depth, count in box.folds:
            styles[depth] += f'--{name}-fold:"+{count} ▾";'
    for depth, card in enumerate(fan):
        found[CARD_IDS[card]] = {
            "style": styles[depth] + _depth_style(depth, len(fan)),
            "data-pile": str(index + 1),
            "data-depth": str(depth),
            "data-top": flag(depth == len(fan) - 1),
            "data-wanted": flag(card in wanted),
        }
    return found


@lru_cache(maxsize=16)
def _leaf_scene(grids: tuple[Grid, ...], rules: Rules, suit: Suit, count: int) -> Scene:
    style = "".join(_point(grid, *grid.leaves[suit]) for grid in grids)
    cards = [rules.card_at(suit, ordinal) for ordinal in range(13)]
    way = "down" if suit in rules.descending else "up"
    if count == len(cards):
        spoken = Spoken.FULL_LEAF(card=cards[-1].aloud)
    elif count:
        spoken = Spoken.LEAF(card=cards[count - 1].aloud, wanted=cards[count].aloud)
    else:
        spoken = Spoken.EMPTY_LEAF(wanted=cards[0].aloud)
    found: Scene = {
        place_id(Leaf(suit)): {
            "style": f"{style}--grown:{count / len(cards):.2f}",
            "data-full": flag(count == len(cards)),
            "data-way": way,
            "aria-label": spoken,
        }
    }
    for depth, card in enumerate(cards[:count]):
        found[CARD_IDS[card]] = {
            "style": f"{style}--z:{depth + 1};{_wreath_style(card)}",
            "data-pile": "home",
            "data-depth": str(depth),
            "data-top": flag(depth == count - 1),
            "data-wanted": None,
        }
    return found
