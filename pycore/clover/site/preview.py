"""What the page's own script needs to show a link's cards before Python has started."""

from __future__ import annotations

from clover.cards import Suit
from clover.deals import deal
from clover.game import geometry
from clover.game.scene import MOST_FANS, place_id, table_scene
from clover.game.surface import Leaf
from clover.rules import GAMES, Rules
from clover.words.games import Title


def facts() -> dict[str, object]:
    return {
        "games": {rules.id: _game(rules) for rules in GAMES.values()},
        "sizes": {"usual": _sizes(1), "large": _sizes(geometry.LARGE_PRINT)},
        "coming": {"deal": Title.DEAL(number="#"), "note": Title.COMING()},
    }


def _sizes(size: float) -> dict[str, float]:
    strips = {"strip": geometry.STRIP, "readable": geometry.READABLE, "index": geometry.INDEX}
    return {name: value * size for name, value in strips.items()} | {"stub": geometry.STUB}


def _game(rules: Rules) -> dict[str, object]:
    start = deal(rules, 1)
    table = table_scene(start)
    scene = {"root": table["root"], "board": table["board"], "game-name": {"text": rules.name}}
    scene |= {place_id(fan): {"data-fan": None, "hidden": ""} for fan in range(MOST_FANS)}
    for name in (place_id(Leaf(suit)) for suit in Suit):
        style = str(table[name]["style"]).partition("--grown")[0]
        scene[name] = {"style": style, "data-way": table[name]["data-way"]}
    return {
        "fans": rules.fan_count,
        "depth": rules.depth,
        "startsHome": int(rules.starts_home),
        "descending": "".join(sorted(suit.letter for suit in rules.descending)),
        "refills": bool(rules.fan_starters),
        "hasDraw": rules.has_draw,
        "redeals": rules.redeals,
        "grids": [_grid(geometry.grid_of(shape, start)) for shape in geometry.SHAPES],
        "scene": scene,
    }


def _grid(grid: geometry.Grid) -> dict[str, object]:
    return {
        "name": grid.shape.name,
        "width": grid.width,
        "height": grid.height,
        "top": grid.top,
        "bottom": grid.height - geometry.MARGIN,
        "rowHeight": grid.row_height,
        "cardHeight": grid.shape.card_height,
        "gap": grid.shape.gap,
        "columns": [(round(grid.column_x(n), 4), fans) for n, fans in enumerate(grid.columns)],
    }
