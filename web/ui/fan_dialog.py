"""A fan, opened to be read or drawn from."""

from __future__ import annotations

from functools import cache

from clover.activities.actions import Action
from clover.cards import Card
from clover.game.scene import CARD_IDS
from clover.position import Position
from clover.words.page import Panel
from ui import dialogs, dom
from ui.dom import Element, Event

_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


def show(position: Position, index: int, to_draw: bool) -> None:
    fan = position.fans[index]
    drawable = [card for card in fan[:-1] if to_draw and position.moves_of(card)]
    tiles = [_tile(card, card in drawable) for card in fan]
    order = Panel.FAN_DRAW() if drawable else Panel.FAN_NO_DRAW() if to_draw else Panel.FAN_ORDER()
    dom.write("fan-title", Panel.FAN(number=index + 1))
    dom.write("fan-text", order if fan else Panel.FAN_EMPTY())
    dom.by_id("fan-cards").replaceChildren(*tiles)
    _listen()
    dialogs.show("fan")
    if drawable:
        tiles[fan.index(drawable[-1])].focus()


@cache
def _listen() -> None:
    dom.listen(dom.by_id("fan-dialog"), "keydown", _key)


def _key(event: Event) -> None:
    """The arrows go round the cards that can be drawn or, where none can, round them all."""
    if step := _STEPS.get(event.key):
        event.preventDefault()
        holder = dom.by_id("fan-cards")
        tiles = list(holder.querySelectorAll("button")) or list(holder.children)
        at = next((n for n, tile in enumerate(tiles) if tile.isSameNode(event.target)), None)
        if tiles:
            tiles[min(step, 0) if at is None else (at + step) % len(tiles)].focus()


def _tile(card: Card, drawable: bool) -> Element:
    face = (part.cloneNode(True) for part in dom.by_id(CARD_IDS[card]).children)
    draw = {"data_action": Action.DRAW_CARD, "data_value": str(card)}
    return dom.make(
        "button" if drawable else "div",
        *face,
        class_="tile",
        data_tile=str(card),
        data_suit=card.suit.letter,
        aria_label=card.aloud,
        **draw if drawable else {"role": "img", "tabindex": "-1"},
    )
