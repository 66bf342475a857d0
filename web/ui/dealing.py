"""Choosing what is on the table: another game, a new deal, a number, the daily deal."""

from __future__ import annotations

import asyncio
import contextlib

from clover.deals import parse_deal_number
from clover.errors import CloverError
from clover.play.dealer import Deals, choose, daily
from clover.play.game import Game, Origin
from clover.play.jobs import in_slices
from clover.play.phrases import sentence
from clover.rules import Rules, find_rules
from ui import dialogs, dom
from ui.app import App
from ui.solver import SolverDownError

_RATED = (Deals.EASY, Deals.MEDIUM, Deals.HARD)


class Dealing:
    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._ready: dict[tuple[Rules, Deals], int | None] = {}
        """Deals that the worker has rated ahead of time. None while it is at work."""
        self._busy = asyncio.Lock()
        self._listed = ""
        app.actions |= {
            "new": lambda _: self._deal(None),
            "replay": lambda number: self._deal(int(number)),
            "number": lambda _: self._ask_number(),
            "deal-number": lambda _: self._deal_typed(),
            "switch": lambda game: self._switch(find_rules(game)),
            "daily": lambda _: self._daily(),
            "resume": self._resume,
            "settle": lambda _: self._settle(),
            "list-others": lambda _: self._list_others(),
            "rate-ahead": lambda _: self._changed(),
        }
        app.on_change.append(self._changed)

    async def _switch(self, rules: Rules) -> None:
        async with self._busy:
            game = self._session.slot_game(Origin.OWN, rules)
            self._app.show(game or Game.dealt(rules, await self._next_number(rules)))

    async def _settle(self) -> None:
        # Whatever the worker cannot settle now stays marked, and is tried again next time.
        with contextlib.suppress(SolverDownError):
            await self._session.settle_left_deals(self._app.oracle)

    async def _deal(self, number: int | None) -> None:
        if self._busy.locked():
            return
        async with self._busy:
            dialogs.close_all()
            rules = self._app.game.rules
            game = Game.dealt(rules, number or await self._next_number(rules))
            if not await self._may_leave(rules):
                return
            self._app.show(game)
        await self._settle()

    async def _may_leave(self, rules: Rules) -> bool:
        own, here = self._session.slot_game(Origin.OWN, rules), self._app.game
        if own and own.in_progress:
            back = [] if own.id == here.id else [f"Back to deal {own.number}"]
            text = "Giving it up ends your streak, unless it could never have been won."
            title = f"Give up {'your ' if back else ''}deal {own.number}?"
            choice = await dialogs.ask(title, text, "Keep playing", *back, "Give up and deal")
            if back and choice == 1:
                self._app.show(own)
                return False
        elif here.in_progress:
            text = "It will wait for you in the menu, and your streak is safe."
            choice = await dialogs.ask("Leave this game?", text, "Keep playing", "Leave and deal")
        else:
            return True
        # While the question was open, another tab may have started a deal that it did not name.
        now = self._session.slot_game(Origin.OWN, rules)
        if (
            choice
            and now
            and now.in_progress
            and not (own and own.in_progress and own.id == now.id)
        ):
            return await self._may_leave(rules)
        return bool(choice)

    async def _next_number(self, rules: Rules) -> int:
        """With nothing rated ahead, the page finds a deal itself and never waits for the worker."""
        kind = self._session.profile.settings.deals
        if number := self._ready.get((rules, kind)):
            del self._ready[rules, kind]
            return number
        return await in_slices(choose(rules, kind))

    async def _rate_ahead(self, rules: Rules, kind: Deals) -> None:
        number = None
        with contextlib.suppress(SolverDownError):
            number = await self._app.oracle.choose(rules, kind)
        if number:
            self._ready[rules, kind] = number
        else:
            del self._ready[rules, kind]

    def _ask_number(self) -> None:
        dom.by_id("number").value = dom.by_id("number-fault").textContent = ""
        dialogs.show("number")

    async def _deal_typed(self) -> None:
        try:
            number = parse_deal_number(dom.by_id("number").value)
        except CloverError as error:
            dom.by_id("number-fault").textContent = sentence(str(error))
        else:
            await self._deal(number)

    async def _daily(self) -> None:
        async with self._busy:
            rules, today = self._app.game.rules, self._session.now().date()
            fresh = Game.dealt(rules, await in_slices(daily(rules, today)), today)
            old = self._session.slot_game(Origin.DAILY, rules)
            if old and old.day != today and old.in_progress:
                text = f"The daily deal of {old.day} is unfinished. Today's takes its place."
                choices = "Cancel", "Go on with it", "Play today's"
                if not (choice := await dialogs.ask("Leave that daily deal?", text, *choices)):
                    return
                self._app.show(old if choice == 1 else fresh)
            else:
                self._app.show(old if old and old.day == today else fresh)

    def _resume(self, game_id: str) -> None:
        for game in self._session.others():
            if game.id == game_id:
                self._app.show(game)

    def _changed(self) -> None:
        game, kind = self._app.game, self._session.profile.settings.deals
        if kind in _RATED and self._app.solver.is_ready and (game.rules, kind) not in self._ready:
            self._ready[game.rules, kind] = None
            dom.spawn(self._rate_ahead(game.rules, kind))
        if game.id != self._listed:
            self._listed = game.id
            dom.later(0, self._list_others)

    def _list_others(self) -> None:
        """Unfinished games from links and pastes wait in the menu."""
        buttons = (
            dom.make(
                "button",
                dom.make("span", game.title, dom.make("small", game.rules.name)),
                data_action="resume",
                data_value=game.id,
            )
            for game in self._session.others()
        )
        dom.by_id("others").replaceChildren(*buttons)
        self._app.report_storage()
