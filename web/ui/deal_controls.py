"""The controls that choose what to play, and what is said when a game arrives."""

from __future__ import annotations

import asyncio
import contextlib
import gc
from collections.abc import AsyncIterator
from datetime import date
from functools import cache

from pyscript import document

from clover.deals import parse_deal_number
from clover.errors import CloverError
from clover.play import questions, welcome
from clover.play.actions import Action
from clover.play.changes import Change, Changed
from clover.play.dealing import Dealing
from clover.play.game import Origin
from clover.play.links import Link, game_named, reading
from clover.play.phrases import sentence
from clover.play.saves.vault import StorageError
from clover.play.settings import Deals
from clover.play.slices import in_slices
from clover.rules import GAMES, Rules
from ui import dialogs, dom, progress
from ui.app import App

_REMINDED = "reminded"
_MANY_OBJECTS = 50_000


@cache
def deal_controls(app: App) -> DealControls:
    return DealControls(app)


def install(app: App) -> None:
    deal_controls(app)


@contextlib.asynccontextmanager
async def _link_work(label: str) -> AsyncIterator[None]:
    """A very long game holds no cycles, and one look through it would hold the page."""
    gc.disable()
    try:
        with progress.shown(label):
            yield
            if gc.get_count()[0] > _MANY_OBJECTS:
                await asyncio.sleep(0)
                gc.freeze()
    finally:
        gc.enable()


class DealControls:
    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self.dealing = dealing = Dealing(app.desk)
        app.bind(
            {
                Action.NEW: lambda _: self._new(),
                Action.LEVEL: lambda kind: dealing.set_level(Deals(kind)),
                Action.NUMBER: lambda _: self._ask_number(),
                Action.DEAL_NUMBER: lambda _: self._deal_typed(),
                Action.REPLAY: self._replay,
                Action.SWITCH: lambda game: dealing.switch(GAMES[game]),
                Action.DAILY: self._daily,
                Action.RESUME: dealing.resume,
                Action.OPEN: self.open,
            }
        )
        app.on(Change.GAME, self._arrived)
        app.on(Change.RESULT, lambda _: self._settle())
        app.on(Change.MOVE, lambda _: welcome.note_first_move(self._session))
        app.on(Change.GAME | Change.SETTINGS, lambda _: self._prepare())
        dom.listen(document, "visibilitychange", lambda _: self._came_back())
        dom.by_id("level").value = self._session.profile.settings.deals

    async def open(self, text: str) -> None:
        """What follows the `#` of an address."""
        try:
            if text:
                await self.go_to(await self.read(text))
        except CloverError as error:
            self._app.messages.notice(sentence(f"That link does not open: {error}"))
        # The address bar goes back to what is on the table.
        self._app.desk.tell(Changed(Change.ADDRESS))

    async def read(self, text: str) -> Link | Rules:
        async with _link_work("Reading the link…"):
            return game_named(text) or await in_slices(reading(text))

    async def go_to(self, link: Link | Rules) -> None:
        if isinstance(link, Rules):
            await self.dealing.switch(link)
        elif link.is_puzzle:
            from clover.play.stages.puzzle import Puzzle
            from ui.coach_controls import tutor_of

            self._app.desk.enter(Puzzle(self._app.desk, tutor_of(self._app).coach, link.start))
        else:
            async with _link_work("Opening the game…"):
                await self.dealing.open(link)

    async def catch_up(self) -> None:
        """What waits on every result having been read."""
        desk, storage = self._app.desk, self._session.profile.vault.storage
        advice = welcome.daily_reminder(self._session, storage.get(_REMINDED))
        if advice and not (desk.advice.text or desk.stage):
            with contextlib.suppress(StorageError):
                storage.set(_REMINDED, str(self._session.now().date()))
                desk.advise(advice)
        await self._settle()

    async def _new(self, number: int | None = None) -> None:
        dialogs.close_all()
        with progress.shown("Dealing…"):
            await self.dealing.new(number)

    def _ask_number(self) -> None:
        dom.by_id("number").value = dom.by_id("number-fault").textContent = ""
        dialogs.show("number")

    async def _deal_typed(self) -> None:
        try:
            number = parse_deal_number(dom.by_id("number").value)
        except CloverError as error:
            dom.by_id("number-fault").textContent = sentence(str(error))
        else:
            await self._new(number)

    def _replay(self, address: str) -> None:
        game, _, number = address.partition("/")
        self.dealing.replay(GAMES[game], int(number))

    async def _daily(self, which: str) -> None:
        """Today's deal of the game in hand, or one named as `GAME/DATE`."""
        game, _, day = which.partition("/")
        rules = GAMES[game] if game else self._app.game.rules
        with progress.shown("Dealing…"):
            await self.dealing.daily(rules, date.fromisoformat(day) if day else None)

    def _arrived(self, changed: Changed) -> None:
        by_link = self._app.game.origin is not Origin.OWN
        if not self._app.desk.stage and (advice := welcome.greeting(self._session, by_link)):
            self._app.desk.advise(advice)

    async def _prepare(self) -> None:
        dom.by_id("level").value = self._session.profile.settings.deals
        if self._app.worker.is_ready:
            await self.dealing.deal_ahead()

    async def _settle(self) -> None:
        for result in await self._session.settle_left_deals(self._app.desk.oracle):
            self._app.messages.notice(questions.spared(result))
        self._session.profile.archive.trim()
        self._app.desk.tell(Changed(Change.SHELF))

    async def _came_back(self) -> None:
        """A page may stay open overnight."""
        if not document.hidden and not self._app.desk.stage:
            if self._session.is_old_win(self._app.game):
                await self.dealing.move_on()
            await self.catch_up()
