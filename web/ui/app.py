"""The middle of the page: input goes to the desk, and whatever it says has changed is drawn."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager
from typing import Any

from pyscript import window

from clover.activities.actions import OF_THE_PAGE, Action, Offers
from clover.activities.house import House
from clover.activities.prompts import Prompt
from clover.activities.screen import controls, screen
from clover.game.game import Game
from clover.game.surface import Surface, lit_for_draw
from clover.messages import Message
from clover.position import Position
from clover.profile.changes import Change, Changed
from clover.profile.session import Session
from clover.words.saves import Storing
from ui import dialogs, dom, first_paint, progress
from ui.storage import LocalStorage
from ui.table import Table
from ui.voice import Voice
from ui.worker_link import WorkerLink

_DRAWN = Change.TABLE | Change.FIGURES | Change.SETTINGS | Change.RESULT


class App:
    """It is the `Page` that the activities know."""

    def __init__(self, session: Session, local: LocalStorage) -> None:
        self.session, self.local, self.worker = session, local, WorkerLink()
        self.house = House(session, self)
        self.desk = self.house.desk
        self.table, self.voice = Table(), Voice()
        self.is_keyed = False
        self.returns_to: str | None = None
        """The address of a game that is to keep its place in the history when the next comes."""
        self.unloaded: Iterator[None] = iter(())
        """Each step loads one more of the parts that a first move does not need."""
        self.handlers: Offers = {
            Action.MORE: lambda _: self._page_on(),
            Action.DISMISS: lambda _: self.voice.dismiss_notice(),
        }
        """For the actions that are the page's own."""

    def begin(self) -> None:
        """Nothing is drawn until now, so that no other deal flashes by."""
        self.desk.listeners.insert(0, self._changed)
        self.desk.tell(Changed(Change.ACTIVITY | Change.ADVICE))

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def position(self) -> Position:
        return self.desk.position

    def bind(self, handlers: Offers) -> None:
        self.handlers |= handlers

    def on(self, kinds: Change, listener: Callable[[Changed], object], early: bool = False) -> None:
        """An `early` listener hears of a change before it is drawn."""
        guarded, listeners = dom.guarded(listener), self.desk.listeners
        at = listeners.index(self._changed) if early else len(listeners)
        listeners.insert(at, lambda changed: guarded(changed) if changed.kind & kinds else None)

    def act(self, action: Action, value: str = "") -> None:
        dom.guarded(self._do if action in OF_THE_PAGE else self.desk.act)(action, value)

    def offers(self, action: Action) -> bool:
        return action in self.desk.offers()

    def surface(self) -> tuple[Surface, float, float]:
        large = self.session.profile.settings.large_print
        return self.table.surface(self.position, self.desk.top.is_drawing, large)

    def report_storage(self) -> None:
        vault = self.session.profile.vault
        dom.by_id("unsaved").hidden = vault.is_saving
        for notice in vault.take_notices():
            self.voice.notice(notice, Action.EXPORT if notice == Storing.NOT_SAVING() else None)

    # What the activities ask of the page

    @property
    def site(self) -> str:
        return str(window.location.origin + window.location.pathname)

    def spawn(self, work: Awaitable[Any]) -> asyncio.Future[Any]:
        return dom.spawn(work)

    async def send(self, question: str) -> str:
        return await self.worker.send(question)

    async def ask(self, prompt: Prompt) -> int:
        return await dialogs.ask(prompt)

    def working(self, label: Message) -> AbstractContextManager[None]:
        return progress.shown(label)

    def notice(self, message: Message) -> None:
        self.voice.notice(message)

    def share(self, message: Message) -> None:
        from ui.sending import share

        share(message, self.voice.flash)

    def copy(self, text: str) -> None:
        from ui.sending import copy_in_dialog

        copy_in_dialog(text)

    def open_fan(self, index: int, to_draw: bool) -> None:
        from ui.fan_dialog import show

        show(self.position, index, to_draw)

    def open_summary(self) -> None:
        from ui.summary_dialog import show

        show(self.desk)

    def _page_on(self) -> None:
        if self.offers(Action.STEP) and len(self.desk.advice.thoughts) < 2:
            self.act(Action.STEP)
        elif self.voice.turn_page():
            return
        elif self.offers(Action.DECLINE):
            self.act(Action.DECLINE)
        else:
            self.desk.hush()

    def _do(self, action: Action, value: str) -> object:
        if action not in self.handlers:
            next((None for _ in self.unloaded if action in self.handlers), None)
        return self.handlers[action](value)

    def _changed(self, changed: Changed) -> None:
        desk, kind = self.desk, changed.kind
        if kind & _DRAWN:
            cards = [move.card for move in changed.moves if move.card]
            self.table.draw(screen(desk), changed.moves)
            if kind & Change.TABLE:
                self.table.mark("last", cards[:1])
                dialogs.close("fan")
            self.table.mark("drawable", lit_for_draw(self.position) if desk.top.is_drawing else ())
            if not desk.top.is_drawing:
                first_paint.keep(self.house)
        elif kind & Change.ADVICE:
            self.table.paint(controls(desk))
        if kind & (_DRAWN | Change.SHELF):
            self.report_storage()
        if changed.said:
            self.voice.announce(changed.said)
        if kind & Change.ADVICE:
            self.voice.advise(desk.advice, is_lasting=not desk.is_game)
            self.table.show_advice(self.position, desk.advice)
