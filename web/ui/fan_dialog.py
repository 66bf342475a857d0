"""A fan, opened to be read or drawn from."""

from __future__ import annotations

from clover.activities.actions import Action
from clover.cards import Card
from clover.game.scene import CARD_IDS
from clover.position import Position
from clover.words.page import Panel
from ui import dialogs, dom
from ui.dom import Element


def show(position: Position, index: int, to_draw: bool) -> None:
    fan = position.fans[index]
    drawable = [card for card in fan[:-1] if to_draw and position.moves_of(card)]
    tiles = [_tile(card, card in drawable) for card in fan]
    order = Panel.FAN_DRAW() if drawable else Panel.FAN_NO_DRAW() if to_draw else Panel.FAN_ORDER()
    dom.write("fan-title", Panel.FAN(number=index + 1))
    dom.write("fan-text", order if fan else Panel.FAN_EMPTY())
    dom.by_id("fan-cards").replaceChildren(*tiles)
    dialogs.show("fan")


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
        **draw if drawable else {"role": "img"},
    )
