"""The middle of the page: input goes to the desk, and whatever it says has changed is drawn."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from clover.cards import Card
from clover.moves import REDEAL
from clover.play.actions import Action
from clover.play.changes import Change, Changed
from clover.play.desk import Desk
from clover.play.game import Game
from clover.play.jobs import Oracle
from clover.play.session import Session
from clover.play.table.scene import scene
from clover.play.table.surface import Surface
from clover.play.taps import tap_move
from clover.position import Position
from ui import dialogs, dom, first_paint
from ui.messages import Messages
from ui.table import Table
from ui.worker_link import WorkerLink

Handler = Callable[[str], object]
"""What a control with `data-action` does. It is given the control's `data-value`."""

_DRAWN = Change.TABLE | Change.FIGURES | Change.SETTINGS | Change.RESULT


class App:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.worker = WorkerLink()
        self.desk = Desk(session, Oracle(self.worker.send), dialogs.ask, dom.spawn)
        self.table, self.messages = Table(), Messages()
        self.choosing_draw = False
        self.unloaded: Iterator[None] = iter(())
        """Each step loads one more of the parts that a first move does not need."""
        self.handlers: dict[Action, Handler] = {
            Action.TAP: lambda card: self.tap(Card.parse(card)),
            Action.UNDO: lambda _: self.desk.undo(),
            Action.REDO: lambda _: self.desk.redo(),
            Action.RESTART: lambda _: self._restart(),
            Action.LEAVE: lambda _: self.desk.leave(),
            Action.DISMISS: lambda _: self.messages.dismiss(),
        }
        self.desk.listeners.append(self._changed)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def position(self) -> Position:
        return self.desk.position

    def bind(self, handlers: Mapping[Action, Handler]) -> None:
        self.handlers |= handlers

    def on(self, kinds: Change, listener: Callable[[Changed], object], early: bool = False) -> None:
        """An `early` listener hears of a change before it is drawn."""
        guarded, listeners = dom.guarded(listener), self.desk.listeners
        at = listeners.index(self._changed) if early else len(listeners)
        listeners.insert(at, lambda changed: guarded(changed) if changed.kind & kinds else None)

    def act(self, action: Action, value: str = "") -> None:
        def call() -> object:
            if action not in self.handlers:
                next((None for _ in self.unloaded if action in self.handlers), None)
            return self.handlers[action](value)

        dom.guarded(call)()

    def surface(self) -> tuple[Surface, float, float]:
        large = self.session.profile.settings.large_print
        return self.table.surface(self.position, self.choosing_draw, large)

    def tap(self, card: Card) -> None:
        self.desk.play(tap_move(self.position, card, self.desk.advice.hint))

    def render(self, changed: Changed) -> None:
        stage = self.desk.stage
        picture = scene(self.game, self.session.profile.settings, self.choosing_draw, stage)
        cards = [move.card for move in changed.moves if move.card]
        self.table.draw(picture, cards, gather=REDEAL in changed.moves)
        if changed.kind & Change.TABLE:
            self.table.mark("last", cards[:1])
        if not (self.choosing_draw or stage):
            first_paint.keep(self.session, picture)

    def report_storage(self) -> None:
        vault = self.session.profile.vault
        dom.by_id("unsaved").hidden = vault.saving
        for notice in vault.take_notices():
            self.messages.notice(notice)

    def _restart(self) -> None:
        self.desk.leave(altogether=True)
        self.session.restart()

    def _changed(self, changed: Changed) -> None:
        if changed.kind & Change.TABLE:
            self.choosing_draw = False
        if changed.kind & _DRAWN:
            self.render(changed)
            self.report_storage()
        if changed.said:
            self.messages.announce(changed.said)
        if changed.kind & (Change.ADVICE | Change.TABLE):
            self.messages.advise(self.desk.advice, is_staged=self.desk.stage is not None)
            self.table.show_advice(self.position, self.desk.advice)
