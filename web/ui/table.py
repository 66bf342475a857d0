"""Draws the table: applies the difference between two scenes, and lets CSS glide the cards."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Sequence

from pyscript import document, window

from clover.cards import Card
from clover.play.table.geometry import LAYOUTS
from clover.play.table.scene import CARD_IDS, Attributes, Scene, place_id
from clover.play.table.surface import Place, Rect, Surface
from clover.position import Position
from ui import dom

_GLIDE = 0.26
_BEAT = 0.085
"""Seconds between the moves of one step."""


class Table:
    def __init__(self) -> None:
        self.board = dom.by_id("board")
        self._scene: Scene = {}
        self._marks: dict[str, set[str]] = {}
        self._flying: set[str] = set()
        self._altitude = 100
        self._landing: asyncio.TimerHandle | None = None
        self._surface: tuple[object, Surface] | None = None

    def draw(self, scene: Scene, order: Sequence[Card] = ()) -> None:
        """`order` lists the cards of a step, to go one after another. Others go all together."""
        old, self._scene = self._scene, scene
        moved = []
        for name, attributes in scene.items():
            before = old.get(name)
            if attributes is before:
                continue
            for key, value in attributes.items():
                if before is None or key not in before or before[key] != value:
                    dom.set_attribute(dom.by_id(name), key, value)
            if before and _spot(before) != _spot(attributes):
                moved.append(name)
            if name in self._flying and before and before["style"] != attributes["style"]:
                self._land(name)
        if order:
            self._fly({CARD_IDS[card]: count * _BEAT for count, card in enumerate(order)})
        elif moved:
            # A card that lands under another must not pass over it, so those above fly too.
            lowest = dict(sorted((_spot(scene[name]) for name in moved), reverse=True))
            spots = {name: _spot(scene[name]) for name in CARD_IDS.values()}
            names = [
                n for n, (pile, depth) in spots.items() if depth >= lowest.get(pile, len(spots))
            ]
            names.sort(key=lambda name: spots[name][::-1])
            self._fly({name: count * 0.006 for count, name in enumerate(names)})

    def mark(self, name: str, cards: Iterable[Card] = (), places: Iterable[Place] = ()) -> None:
        """Put the attribute `data-NAME` on these cards and places, and on no others."""
        new = {CARD_IDS[card] for card in cards} | set(map(place_id, places))
        for element in new ^ self._marks.get(name, set()):
            dom.by_id(element).toggleAttribute(f"data-{name}", element in new)
        self._marks[name] = new

    def drag(self, card: Card, rect: Rect) -> None:
        dom.by_id(CARD_IDS[card]).style.translate = f"{rect.centre[0]:.1f}px {rect.y:.1f}px"

    def release(self, card: Card) -> None:
        """Let a dragged card glide to where it belongs."""
        self.mark("dragged")
        dom.by_id(CARD_IDS[card]).style.removeProperty("translate")
        if self._scene[CARD_IDS[card]]["data-top"] is not None:
            self._fly({CARD_IDS[card]: 0})

    def settle(self) -> None:
        """End every glide now, as when the screen turns."""
        for animation in document.getAnimations():
            animation.finish()

    def surface(self, position: Position, spread: bool) -> tuple[Surface, float, float]:
        """The table as it is laid out now, and its corner in the window."""
        box = self.board.getBoundingClientRect()
        key = position, spread, box.width, box.height
        if self._surface is None or self._surface[0] != key:
            name = window.getComputedStyle(self.board).getPropertyValue("--layout").strip()
            layout = next(layout for layout in LAYOUTS if layout.name == name)
            self._surface = key, Surface(layout, position, box.width, box.height, spread)
        return self._surface[1], box.left, box.top

    def _fly(self, waits: dict[str, float]) -> None:
        for name, wait in waits.items():
            self._altitude += 1
            element = dom.by_id(name)
            element.style.setProperty("--altitude", str(self._altitude))
            element.style.setProperty("--wait", f"{wait:.3f}s")
            element.toggleAttribute("data-flying", True)
        self._flying.update(waits)
        settled = max(waits.values()) + _GLIDE
        if self._scene["board"]["data-won"] is not None:
            self.board.style.setProperty("--settled", f"{settled:.2f}s")
        if self._landing:
            self._landing.cancel()
        self._landing = dom.later(settled + 0.05, self._land_all)

    def _land(self, name: str) -> None:
        self._flying.discard(name)
        dom.by_id(name).removeAttribute("data-flying")
        dom.by_id(name).style.removeProperty("--wait")

    def _land_all(self) -> None:
        for name in list(self._flying):
            self._land(name)
        self._altitude = 100


def _spot(card: Attributes) -> tuple[str, int]:
    return card.get("data-pile") or "", int(card.get("data-depth") or 0)
