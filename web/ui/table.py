"""Draws the table: applies the difference between two scenes, and lets CSS glide the cards."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Iterable, Sequence
from functools import partial

from pyscript import document, window

from clover.activities.advice import Advice
from clover.cards import Card
from clover.game.geometry import LARGE_SHAPES, SHAPES
from clover.game.scene import CARD_IDS, Attributes, Scene, place_id
from clover.game.surface import Place, Rect, Surface, destination
from clover.messages import Message
from clover.moves import REDEAL, Move
from clover.position import Position
from ui import dom, words

_GLIDE = 0.26
_BEAT = 0.085
"""Seconds between the moves of one step."""
_RUN_BEAT = 0.15
"""A run is slower, to be seen turning over."""
_GATHER = 0.36


class Table:
    def __init__(self) -> None:
        self.board = dom.by_id("board")
        self.settles_in = 0.0
        """Seconds from the last drawing until its cards are at rest."""
        self._scene: Scene = {}
        self._gathering: asyncio.TimerHandle | None = None
        self._marks: dict[str, set[str]] = {}
        self._flying: set[str] = set()
        self._parked: dict[str, asyncio.TimerHandle] = {}
        self._altitude = 100
        self._landing: asyncio.TimerHandle | None = None
        self._surface: tuple[object, Surface] | None = None

    def draw(self, scene: Scene, moves: Sequence[Move] = ()) -> None:
        """The cards of `moves` go one after another, and any others all together.

        A redeal brings the cards to the middle first, and deals them out from there.
        """
        moved, gather = [], REDEAL in moves
        self._unpark_all()
        for name in CARD_IDS.values():
            before, attributes = self._scene.get(name), scene[name]
            if before and before["style"] != attributes["style"]:
                moved += [name] if _spot(before) != _spot(attributes) else []
                if name in self._flying:
                    self._land(name)
                    if name not in moved:
                        self._land_beneath(name, scene)
        self.paint(scene)
        self.settles_in = 0
        if gather and not dom.is_motion_reduced():
            self._land_all()
            self.board.toggleAttribute("data-gathered", True)
            self._gathering = dom.later(_GATHER, self._deal_out)
        elif self._gathering and moved:
            self._deal_out()
        elif any(move.card for move in moves):
            self._play(moves)
        elif moved:
            # A card that lands under another must not pass over it, so those above fly too.
            lowest = dict(sorted((_spot(scene[name]) for name in moved), reverse=True))
            spots = {name: _spot(scene[name]) for name in CARD_IDS.values()}
            names = [
                n for n, (pile, depth) in spots.items() if depth >= lowest.get(pile, len(spots))
            ]
            names.sort(key=lambda name: spots[name][::-1])
            self._fly({name: count * 0.006 for count, name in enumerate(names)})

    def paint(self, scene: Scene) -> None:
        """Apply what differs, of a scene or a part of one."""
        changes = {}
        for name, attributes in scene.items():
            if attributes is not (before := self._scene.get(name, {})):
                self._scene[name] = attributes
                if changed := {
                    key: words.text(value) if isinstance(value, Message) else value
                    for key, value in attributes.items()
                    if key not in before or before[key] != value
                }:
                    changes[name] = changed
        if changes:
            # All in one call, since each crossing from Python to the page has its price.
            window.clover.paint(json.dumps(changes))

    def mark(self, name: str, cards: Iterable[Card] = (), places: Iterable[Place] = ()) -> None:
        """Put the attribute `data-NAME` on these cards and places, and on no others."""
        self._mark(name, {CARD_IDS[card] for card in cards} | set(map(place_id, places)))

    def show_advice(self, position: Position, advice: Advice) -> None:
        for name, move in (("hint", advice.hint), ("avoid", advice.avoid)):
            if move and move.card:
                run = advice.run if name == "hint" else ()
                cards = [each.card for each in run or [move] if each.card]
                self.mark(name, cards, [destination(position, move)])
            else:
                self._mark(name, {"redeal"} if move == REDEAL else set())
        self.mark("blamed", advice.blamed)
        self.mark("lit")

    def lift(self, cards: Sequence[Card]) -> None:
        self._unpark_all()
        self.mark("dragged", cards)

    def drag(self, card: Card, rect: Rect) -> None:
        dom.by_id(CARD_IDS[card]).style.translate = f"{rect.centre[0]:.1f}px {rect.y:.1f}px"

    def release(self, cards: Sequence[Card]) -> None:
        """Let dragged cards glide to where they belong."""
        self.mark("dragged")
        for card in cards:
            dom.by_id(CARD_IDS[card]).style.removeProperty("translate")
        if self._scene[CARD_IDS[cards[-1]]]["data-top"] is not None:
            self._fly({CARD_IDS[card]: 0 for card in cards})

    def settle(self) -> None:
        """End every glide now, as when the screen turns."""
        self._unpark_all()
        for animation in document.getAnimations():
            if animation.effect.getTiming().iterations < 2:
                animation.finish()

    def surface(
        self, position: Position, spread: bool, large: bool
    ) -> tuple[Surface, float, float]:
        """The table as it is laid out now, and its corner in the window."""
        box = self.board.getBoundingClientRect()
        key = position, spread, large, box.width, box.height
        if self._surface is None or self._surface[0] != key:
            style = window.getComputedStyle(self.board)
            name, fanned = (
                style.getPropertyValue(each).strip() for each in ("--layout", "--fanned")
            )
            shape = next(each for each in (LARGE_SHAPES if large else SHAPES) if each.name == name)
            self._surface = (
                key,
                Surface(shape, position, box.width, box.height, spread, fanned == "1"),
            )
        return self._surface[1], box.left, box.top

    def _mark(self, name: str, new: set[str]) -> None:
        for element in new ^ self._marks.get(name, set()):
            dom.by_id(element).toggleAttribute(f"data-{name}", element in new)
        self._marks[name] = new

    def _play(self, moves: Sequence[Move]) -> None:
        """A card that moves twice is held on the fan where it waits, until its second turn."""
        waits, clock = dict[str, float](), 0.0
        parked = dict[str, int]()
        for card, target in moves:
            if card is None:
                continue
            name = CARD_IDS[card]
            if name not in waits:
                waits[name] = clock
                parked |= {name: target} if isinstance(target, int) else {}
            elif name in parked and name not in self._parked and not dom.is_motion_reduced():
                clock = max(clock, waits[name] + _GLIDE + _BEAT)
                self._park(name, parked[name])
                self._parked[name] = dom.later(clock, partial(self._unpark, name))
            clock += _RUN_BEAT if isinstance(target, int) and moves[1:] else _BEAT
        self._fly(waits, until=clock if self._parked else 0)

    def _park(self, name: str, fan: int) -> None:
        board, box = (
            each.getBoundingClientRect() for each in (self.board, dom.by_id(place_id(fan)))
        )
        x, y = box.left + box.width / 2 - board.left, box.bottom - box.width * 0.9 - board.top
        dom.by_id(name).style.translate = f"{x:.1f}px {max(y, box.top - board.top):.1f}px"

    def _unpark(self, name: str) -> None:
        self._parked.pop(name).cancel()
        dom.by_id(name).style.removeProperty("translate")
        self._fly({name: 0}, until=len(self._parked) * _RUN_BEAT)

    def _unpark_all(self) -> None:
        for name in list(self._parked):
            self._unpark(name)

    def _deal_out(self) -> None:
        if self._gathering:
            self._gathering.cancel()
            self._gathering = None
        spots = {name: _spot(self._scene[name]) for name in CARD_IDS.values()}
        dealt = sorted((d, int(pile), name) for name, (pile, d) in spots.items() if pile != "home")
        if dealt:
            self._fly({name: count * 0.012 for count, (_, _, name) in enumerate(dealt)})
        self.board.removeAttribute("data-gathered")

    def _fly(self, waits: dict[str, float], until: float = 0) -> None:
        for name, wait in waits.items():
            self._altitude += 1
            element = dom.by_id(name)
            element.style.setProperty("--altitude", str(self._altitude))
            element.style.setProperty("--wait", f"{wait:.3f}s")
            element.toggleAttribute("data-flying", True)
        self._flying.update(waits)
        self.settles_in = settled = max(until, *waits.values()) + _GLIDE
        if self._scene["board"]["data-won"] is not None:
            self.board.style.setProperty("--settled", f"{settled:.2f}s")
        if self._landing:
            self._landing.cancel()
        self._landing = dom.later(settled + 0.05, self._land_all)

    def _land(self, name: str) -> None:
        self._flying.discard(name)
        dom.by_id(name).removeAttribute("data-flying")
        dom.by_id(name).style.removeProperty("--wait")

    def _land_beneath(self, name: str, scene: Scene) -> None:
        """Left in flight, they would be drawn over the card that has landed on them."""
        pile, depth = _spot(scene[name])
        for other in list(self._flying):
            other_pile, other_depth = _spot(scene[other])
            if other_pile == pile and other_depth < depth:
                self._land(other)

    def _land_all(self) -> None:
        for name in list(self._flying):
            self._land(name)
        self._altitude = 100


def _spot(card: Attributes) -> tuple[str, int]:
    return str(card["data-pile"]), int(str(card["data-depth"]))
