"""A position as attributes for the page's elements, by element id.

The page applies the difference between two scenes. The first paint, before Python has started,
replays a stored one. Each `style` holds coordinates for every layout, and CSS picks one set.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TypedDict

from clover.cards import DECK, Card, Suit
from clover.play.game import Game
from clover.play.phrases import clock, counted
from clover.play.settings import Settings
from clover.play.table.geometry import LAYOUTS, FanBox, arrange, grid_for, wreath
from clover.play.table.surface import Leaf, Place
from clover.position import Fan, Position
from clover.rules import GAMES, Rules

Attributes = dict[str, str | None]
"""None removes an attribute. `text` stands for the element's text."""
Scene = dict[str, Attributes]


class Snapshot(TypedDict):
    address: str
    key: str
    scene: Scene


MOST_FANS = max(rules.fan_count for rules in GAMES.values())
CARD_IDS = {card: f"card-{card}" for card in DECK}
_UNUSED_FAN: Attributes = {"data-fan": None, "hidden": ""}


def place_id(place: Place) -> str:
    return f"home-{place.suit.letter}" if isinstance(place, Leaf) else f"fan-{place + 1}"


def scene(game: Game, settings: Settings, spread: bool = False) -> Scene:
    position = game.position
    found: Scene = {
        "root": {
            "data-game": game.rules.id,
            "data-theme": settings.theme,
            "data-colours": "4" if settings.four_colours else "2",
            "data-draw": _draw_state(position),
        },
        "board": {"style": _board_style(len(position.fans)), "data-won": _flag(position.is_won)},
        "game-name": {"text": game.rules.name},
        "deal-name": {"text": game.title},
        "move-count": {"text": counted(game.history.move_count, "move")},
        "clock": {"text": clock(game.seconds)},
    }
    found |= _controls(game, spread)
    for rules in GAMES.values():
        found[f"game-{rules.id}"] = {"aria-current": "true" if rules is game.rules else None}
    boxes = zip(*(arrange(layout, position, spread) for layout in LAYOUTS), strict=True)
    wanted = {position.wanted(suit) for suit in Suit} if settings.mark_wanted else set()
    for index, (fan, box) in enumerate(zip(position.fans, boxes, strict=True)):
        marked = frozenset(wanted.intersection(fan))
        found |= _fan_scene(len(position.fans), index, fan, box, marked)
    for index in range(len(position.fans), MOST_FANS):
        found[place_id(index)] = _UNUSED_FAN
    for suit in Suit:
        found |= _leaf_scene(position.rules, suit, position.home[suit])
    return found


def snapshot(game: Game, settings: Settings, spread: bool = False) -> Snapshot:
    """A scene, with what the first paint needs to know whose it is."""
    return Snapshot(address=game.address, key=table_key(game), scene=scene(game, settings, spread))


def table_key(game: Game) -> str:
    """Equal for a snapshot and a game when they show the same table."""
    return f"{game.address} {game.history.cursor}"


def _controls(game: Game, spread: bool) -> Scene:
    history, position = game.history, game.position
    usable = {
        "undo": history.cursor > 0,
        "left-undo": history.cursor > 0,
        "redo": history.tip != history.cursor,
        "hint": not position.is_won,
        "draw": position.can_draw and not position.is_won,
    }
    found: Scene = {name: {"aria-disabled": None if on else "true"} for name, on in usable.items()}
    found["draw"]["aria-pressed"] = "true" if spread else "false"
    found["draw"]["aria-description"] = "unused" if position.can_draw else "used"
    found["resign-label"] = {"text": "Review" if game.closed else "Give up"}
    return found


def _wreath_style(card: Card) -> str:
    x, y, turn = wreath(DECK.index(card))
    return f"--ring-x:{x:.3f};--ring-y:{y:.3f};--ring-turn:{turn:.3f}"


def _flag(on: bool) -> str | None:
    return "" if on else None


def _draw_state(position: Position) -> str:
    return "none" if not position.rules.has_draw else "unused" if position.can_draw else "used"


@cache
def _board_style(fan_count: int) -> str:
    grids = (grid_for(layout, fan_count) for layout in LAYOUTS)
    return ";".join(
        f"--{name}-across:{grid.width:.3f};--{name}-down:{grid.height:.3f};"
        f"--{name}-leaf:{grid.layout.leaf}"
        for grid in grids
        for name in [grid.layout.name]
    )


def _point(fan_count: int, layout: int, x: float, y: float) -> str:
    grid = grid_for(LAYOUTS[layout], fan_count)
    return f"--{grid.layout.name}:{100 * x / grid.width:.2f}cqw {100 * y / grid.height:.2f}cqh;"


@lru_cache(maxsize=128)
def _fan_scene(
    fan_count: int, index: int, fan: Fan, boxes: tuple[FanBox, ...], wanted: frozenset[Card]
) -> Scene:
    names = [layout.name for layout in LAYOUTS]
    heights = "".join(f"--{n}-h:{b.card_height:.2f};" for n, b in zip(names, boxes, strict=True))
    styles = [
        "".join(_point(fan_count, i, box.x, box.tops[depth]) for i, box in enumerate(boxes))
        + heights
        for depth in range(len(boxes[0].tops))
    ]
    spans = "".join(
        f"--{name}-span:{box.tops[-1] - box.tops[0]:.2f};"
        + (f"--{name}-squeezed:visible;" if box.squeezed else "")
        for name, box in zip(names, boxes, strict=True)
    )
    cards = ", under it ".join(card.name for card in reversed(fan))
    found: Scene = {
        place_id(index): {
            "data-fan": str(index + 1),
            "hidden": None,
            "style": styles[0] + spans,
            "aria-label": f"Fan {index + 1}: {cards or 'empty'}",
            "data-empty": _flag(not fan),
        }
    }
    for depth, card in enumerate(fan):
        found[CARD_IDS[card]] = {
            "style": f"{styles[depth]}z-index:{depth + 1}",
            "data-pile": str(index + 1),
            "data-depth": str(depth),
            "data-top": _flag(depth == len(fan) - 1),
            "data-wanted": _flag(card in wanted),
        }
    return found


@lru_cache(maxsize=16)
def _leaf_scene(rules: Rules, suit: Suit, count: int) -> Scene:
    centres = (grid_for(layout, rules.fan_count).leaves[suit] for layout in LAYOUTS)
    style = "".join(_point(rules.fan_count, i, x, y) for i, (x, y) in enumerate(centres))
    cards = [rules.card_at(suit, step) for step in range(13)]
    way = "down" if suit in rules.descending else "up"
    holds = cards[count - 1].name if count else "empty"
    wants = f"wants {cards[count].name}" if count < len(cards) else "complete"
    found: Scene = {
        place_id(Leaf(suit)): {
            "style": style,
            "data-way": way,
            "aria-label": f"{suit.name.title()} leaf, running {way}: {holds}, {wants}",
        }
    }
    for depth, card in enumerate(cards[:count]):
        found[CARD_IDS[card]] = {
            "style": f"{style}z-index:{depth + 1};{_wreath_style(card)}",
            "data-pile": "home",
            "data-depth": str(depth),
            "data-top": _flag(depth == count - 1),
            "data-wanted": None,
        }
    return found
