"""Opening a fan to read it, and choosing the card to draw."""

from __future__ import annotations

from clover.cards import Card
from clover.errors import IllegalMoveError
from clover.play.coach import Advice
from clover.play.table.scene import CARD_IDS
from ui import dialogs, dom
from ui.app import App
from ui.dom import Element


class Fans:
    def __init__(self, app: App) -> None:
        self._app = app
        app.actions |= {
            "draw": lambda _: self._toggle_draw(),
            "open-fan": lambda fan: self._open(int(fan), to_draw=False),
            "draw-from": lambda fan: self._open(int(fan), to_draw=True),
            "draw-card": lambda card: app.draw_card(Card.parse(card)),
        }
        app.on_change.append(lambda: dom.by_id("fan-dialog").close())

    def _toggle_draw(self) -> None:
        app = self._app
        if app.choosing_draw:
            app.changed()
            return
        if app.position.is_won:
            return
        self._need_draw()
        app.choosing_draw = True
        app.render()
        hint = app.messages.advice.hint
        app.advise(Advice("Choose a buried card to bring to the top of its fan.", hint=hint))

    def _need_draw(self) -> None:
        rules = self._app.position.rules
        if not self._app.position.can_draw:
            spent = "the draw has been used" if rules.has_draw else f"{rules.name} has no draw"
            raise IllegalMoveError(spent)

    def _open(self, index: int, to_draw: bool) -> None:
        if to_draw:
            self._need_draw()
        fan = self._app.position.fans[index]
        tiles = [_tile(card, to_draw and card != fan[-1]) for card in fan]
        text = "Choose the card to draw. The top card" if to_draw else "The top card"
        dom.by_id("fan-title").textContent = f"Fan {index + 1}"
        dom.by_id("fan-text").textContent = f"{text} is last." if fan else "It is empty."
        dom.by_id("fan-cards").replaceChildren(*tiles)
        dialogs.show("fan")


def _tile(card: Card, drawable: bool) -> Element:
    face = (part.cloneNode(True) for part in dom.by_id(CARD_IDS[card]).children)
    kind = {"data_action": "draw-card", "data_value": str(card)} if drawable else {"role": "img"}
    tag = "button" if drawable else "div"
    return dom.make(
        tag, *face, class_="tile", data_suit=card.suit.letter, aria_label=card.name, **kind
    )
