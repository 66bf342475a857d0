"""Mouse, pen and finger: taps, drags, and looking at a card, which is always free."""

from __future__ import annotations

import math

from pyscript import document, window

from clover.activities.actions import Action
from clover.cards import Card
from clover.game.geometry import STRIP
from clover.game.runs import run_from
from clover.game.surface import Leaf, Place, Surface, legal_places, move_to, related
from clover.game.taps import is_look, why_covered
from clover.profile.changes import Change
from clover.words.moves import Refusal
from clover.words.page import Notice
from ui import dom
from ui.app import App
from ui.dom import Event

_DRAG_START = 5
_WOBBLE = 18
"""Pixels that a press may wander and still be a tap."""
_DOUBLE_TAP = 350


class _Press:
    # No dataclass: making one would add some milliseconds to every start.
    def __init__(
        self,
        event: Event,
        surface: Surface,
        place: Place,
        card: Card | None,
        carried: tuple[Card, ...],
    ) -> None:
        self.pointer: int = event.pointerId
        self.x, self.y, self.time = event.clientX, event.clientY, event.timeStamp
        self.surface, self.place, self.card = surface, place, card
        self.carried = carried
        """What a drag would take along: the card, a run from it, or nothing."""
        self.travel = 0.0
        self.legal: list[Place] | None = None
        """Where the card may go, once it is being dragged."""


class Pointer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._press: _Press | None = None
        self._last_tap = -math.inf, 0.0, 0.0
        self._by_mouse = True
        self._looked_at: Card | None = None
        stage = dom.by_id("stage")
        dom.listen(stage, "pointerdown", self._down)
        dom.listen(stage, "contextmenu", self._context_menu)
        dom.listen(stage, "touchend", _suppress_click)
        dom.listen(document, "pointerover", self._over)
        dom.listen(stage, "pointerleave", self._left)
        dom.listen(window, "pointermove", self._move)
        dom.listen(window, "pointerup", self._up)
        dom.listen(window, "pointercancel", self._cancelled)
        dom.listen(window, "blur", lambda _: self._end())
        dom.listen(window, "resize", lambda _: self._resized())
        app.on(Change.TABLE, lambda _: self._table_changed())

    def _down(self, event: Event) -> None:
        if self._press and not event.isPrimary:
            return
        self._end()
        self._by_mouse = event.pointerType == "mouse"
        if event.button or event.ctrlKey or self._is_double(event):
            return
        surface, left, top = self._app.surface()
        place, card = surface.touch(event.clientX - left, event.clientY - top)
        if place is None or self._app.position.is_won:
            return
        carried = self._carried(card) if card else ()
        self._press = _Press(event, surface, place, card, carried)
        self._point_at(place, card)
        if card and self._app.desk.top.is_drawing and self._is_drawable(card):
            self._app.table.mark("picked", [card])

    def _move(self, event: Event) -> None:
        press, table = self._press, self._app.table
        if press is None:
            if event.pointerType == "mouse" and table.board.contains(event.target):
                self._point_at(*self._touched(event))
            return
        if event.pointerId != press.pointer:
            return
        right, down = event.clientX - press.x, event.clientY - press.y
        press.travel = max(press.travel, math.hypot(right, down))
        if self._app.desk.top.is_drawing:
            # The finger may slide to the right card; only lifting it chooses.
            card = self._touched(event)[1]
            table.mark("picked", [card] if card and self._is_drawable(card) else [])
        elif press.card and press.carried and press.travel > _DRAG_START:
            self._drag(press, press.card, right, down)

    def _drag(self, press: _Press, card: Card, right: float, down: float) -> Place | None:
        """Carry the card. Returns the place that it would land on."""
        table = self._app.table
        if press.legal is None:
            press.legal = legal_places(self._app.position, card)
            table.lift(press.carried)
            table.mark("legal", places=press.legal)
        rect = press.surface.rect_of(card)
        rect = rect._replace(x=rect.x + right, y=rect.y + down)
        strip = STRIP * press.surface.print * press.surface.unit
        for count, each in enumerate(press.carried):
            table.drag(each, rect._replace(y=rect.y + count * strip))
        landing = press.surface.landing(card, rect, press.legal)
        table.mark("over", places=[place for place in press.legal if place == landing])
        return landing

    def _up(self, event: Event) -> None:
        press = self._press
        if press is None or event.pointerId != press.pointer:
            return
        x, y, landing = event.clientX, event.clientY, None
        if press.card and press.legal is not None:
            landing = self._drag(press, press.card, x - press.x, y - press.y)
        self._end()
        before = self._app.position
        if self._app.desk.top.is_drawing:
            self._choose(*self._touched(event), press.surface)
        elif press.travel <= _WOBBLE:
            self._let_go(press, (event.timeStamp - press.time) / 1000)
        elif press.card and landing is not None:
            action = Action.RUN if press.carried[1:] else Action.PLAY
            self._app.act(action, str(move_to(press.card, landing)))
        elif press.card and not (press.carried or before.is_free(press.card)):
            self._app.voice.flash(Notice.FAULT(cause=why_covered(before, press.card)))
        if press.travel <= _WOBBLE and self._app.position is not before:
            self._last_tap = event.timeStamp, x, y

    def _let_go(self, press: _Press, seconds: float) -> None:
        """A long look at a card that a tap would play says how to play it."""
        card, position = press.card, self._app.position
        if not is_look(seconds, card, self._looked_at):
            self._tap(press)
        elif card and press.carried == (card,) and not isinstance(press.place, Leaf):
            self._looked_at = card
            if position.moves_of(card):
                self._app.voice.flash(Notice.ONLY_LOOKED(card=card))
            else:
                self._tap(press)

    def _carried(self, card: Card) -> tuple[Card, ...]:
        app = self._app
        if app.position.is_free(card):
            return (card,) if app.offers(Action.PLAY) else ()
        return run_from(app.position, card) if app.offers(Action.RUN) else ()

    def _table_changed(self) -> None:
        self._looked_at = None
        self._end()

    def _tap(self, press: _Press) -> None:
        app, place, card = self._app, press.place, press.card
        lit = frame.lit if (frame := app.desk.advice.frame) else ()
        if isinstance(place, Leaf):
            self._point_at(place, card)
        elif (
            card
            and press.surface.boxes[place].squeezed
            and not (app.position.is_free(card) or card in lit)
        ):
            app.act(Action.OPEN_FAN, str(place))
            return
        if card:
            app.act(Action.TAP, str(card))
        elif isinstance(place, Leaf) and (wanted := app.position.wanted(place.suit)):
            app.voice.flash(Notice.FAULT(cause=Refusal.LEAF_WANTS(card=wanted)))

    def _choose(self, place: Place | None, card: Card | None, surface: Surface) -> None:
        """Draw the card, or open its fan where a finger could not be sure of it."""
        if not isinstance(place, int) or len(self._app.position.fans[place]) < 2:
            return
        if self._app.position.is_buried(card) and not surface.boxes[place].squeezed:
            self._app.act(Action.DRAW_CARD, str(card))
        else:
            self._app.act(Action.DRAW_FROM, str(place))

    def _context_menu(self, event: Event) -> None:
        """A right click draws. Android sends the same event for a held finger, which only looks."""
        event.preventDefault()
        if self._by_mouse and not self._press:
            card = self._touched(event)[1]
            if card:
                self._app.act(Action.DRAW_CARD, str(card))

    def _cancelled(self, event: Event) -> None:
        if self._press and event.pointerId == self._press.pointer:
            self._end()

    def _left(self, event: Event) -> None:
        if event.pointerType == "mouse":
            self._point_at(None, None)

    def _over(self, event: Event) -> None:
        """A card named in the coach's words lights up on the table."""
        chip = event.target.closest("[data-chip]")
        self._app.table.mark("lit", [Card.parse(chip.getAttribute("data-chip"))] if chip else [])

    def _resized(self) -> None:
        self._end()
        self._app.table.settle()

    def _end(self) -> None:
        """Forget the press, whatever became of it, and let its card go back."""
        press, self._press = self._press, None
        table = self._app.table
        if press and press.card and press.legal is not None:
            table.release(press.carried)
            table.mark("legal")
        for name in ("over", "picked", "near"):
            table.mark(name)

    def _touched(self, event: Event) -> tuple[Place | None, Card | None]:
        surface, left, top = self._app.surface()
        return surface.touch(event.clientX - left, event.clientY - top)

    def _point_at(self, place: Place | None, card: Card | None) -> None:
        # An argument has its own lit cards.
        if not self._app.desk.advice.frame:
            self._app.table.mark("near", related(self._app.position, place, card))

    def _is_double(self, event: Event) -> bool:
        """The second half of a double tap, which would hit the card that the first uncovered."""
        time, x, y = self._last_tap
        near = math.hypot(event.clientX - x, event.clientY - y) < (6 if self._by_mouse else _WOBBLE)
        return bool(near and event.timeStamp - time < _DOUBLE_TAP)

    def _is_drawable(self, card: Card | None) -> bool:
        position = self._app.position
        return bool(card and position.is_buried(card) and position.moves_of(card))


def _suppress_click(event: Event) -> None:
    """The click that follows a tap would land on any dialog that the tap has just opened."""
    if event.cancelable and not event.target.closest("[data-action]"):
        event.preventDefault()
