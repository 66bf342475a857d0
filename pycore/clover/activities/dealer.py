"""Brings a game to the table: a new deal, a day's deal, a link, or another game."""

from __future__ import annotations

import asyncio
import contextlib
from dataclasses import replace
from datetime import date, timedelta

from clover.activities import prompts
from clover.activities.desk import Desk
from clover.analysis.level import Level
from clover.analysis.lots import lots
from clover.errors import CloverError, UndecidedError
from clover.game.game import Game, Life, Origin
from clover.game.links import Link
from clover.profile.settings import DealChoice
from clover.rules import Rules
from clover.slices import in_slices
from clover.words.page import Notice
from clover.words.saves import Storing

_LONG_GAME = 1000


class Dealer:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._session = desk, desk.session
        self._ready: dict[tuple[Rules, DealChoice], tuple[int, Level | None]] = {}
        self._busy = asyncio.Lock()

    async def new(self) -> None:
        """Pressed again while it is at work, it deals once."""
        if self._busy.locked():
            return
        async with self._busy:
            session, here = self._session, self._session.game
            if not await self._may_leave():
                return
            agreed = self._begun(here.rules)
            game = await self._next(here.rules)
            # Meanwhile this tab or another may have begun a deal that was not asked about.
            is_here = self._desk.is_game and session.game.id == here.id
            if is_here and (self._begun(here.rules) == agreed or await self._may_leave()):
                session.show(game)

    async def set_level(self, choice: DealChoice) -> None:
        """Keep the choice, and swap the deal, which has not been begun, for one of that kind."""
        session = self._session
        session.change_settings(replace(session.profile.settings, deals=choice))
        async with self._busy:
            pass
        await self.new()

    async def switch(self, rules: Rules) -> None:
        """The player's own deal of a game. Their first is an easy one."""
        async with self._busy:
            own = self._session.slot_game(Origin.OWN, rules)
            if own is None or self._session.is_old_win(own):
                own = await self._after(own, rules, is_first=own is None)
            self._session.show(own)

    async def daily(self, rules: Rules, day: date | None = None, beat: int | None = None) -> None:
        async with self._busy:
            session, today = self._session, self._session.now().date()
            day = day or today
            with self._desk.page.working(Notice.DEALING()):
                number, level = await self._desk.solver.ask.daily(rules, day)
            await in_slices(session.profile.ledger.reading())
            if (game := session.shelf.daily(rules, day)) is None:
                game = Game.dealt(rules, number, day, level)
                game.origin, game.late = Origin.DAILY if day == today else Origin.LINK, day < today
            game.beat = beat or game.beat
            session.show(game)

    async def open(self, link: Link) -> None:
        """A link resumes a game that is here already. Any other opens beside the player's own."""
        if await self._is_daily(link):
            await self.daily(link.start.rules, link.day, link.beat)
            return
        fresh = await in_slices(Game.linking(link))
        if len(link.moves) > _LONG_GAME:
            # Storing and drawing a long game is work enough for one turn.
            await asyncio.sleep(0)
        game = self._session.find(fresh.address) or fresh
        game.beat = link.beat or game.beat
        self._session.show(game)

    def replay(self, link: Link) -> None:
        """Play a finished deal again, beside the player's own."""
        found = self._session.find(str(link))
        self._session.show(found if found and found.in_progress else Game.linked(link))

    def resume(self, game_id: str) -> None:
        game = next((game for game in self._session.others() if game.id == game_id), None)
        if game is None:
            raise CloverError(Storing.FINISHED_ELSEWHERE())
        self._session.show(game)

    async def move_on(self, over: Game | None = None) -> None:
        """Leave a game that is over for the player's own deal, or a new one."""
        over = over or self._session.game
        async with self._busy:
            own = self._session.slot_game(Origin.OWN, over.rules)
            if own is None or own.life is Life.WON or own.id == over.id:
                own = await self._after(own, over.rules)
            self._session.show(own)

    async def deal_ahead(self) -> None:
        """Have the next deal ready."""
        key = self._session.game.rules, self._session.profile.settings.deals
        if key not in self._ready:
            with contextlib.suppress(UndecidedError):
                self._ready[key] = await self._pick(*key)

    async def _pick(self, rules: Rules, choice: DealChoice) -> tuple[int, Level | None]:
        if choice is DealChoice.ANY:
            # Its level would give it away.
            return next(lots()), None
        level = None if choice is DealChoice.WINNABLE else Level(choice)
        return await self._desk.solver.ask.winnable(rules, level)

    async def _after(self, own: Game | None, rules: Rules, is_first: bool = False) -> Game:
        """The deal to follow the player's own: a new one, unless a tab deals it meanwhile."""
        fresh = await self._next(rules, is_first)
        latest = self._session.slot_game(Origin.OWN, rules)
        return fresh if latest is own or latest is None else latest

    async def _next(self, rules: Rules, is_first: bool = False) -> Game:
        profile = self._session.profile
        choice = profile.settings.deals
        choice = DealChoice.EASY if is_first and choice is DealChoice.WINNABLE else choice
        with self._desk.page.working(Notice.DEALING()):
            while True:
                found = self._ready.pop((rules, choice), None) or await self._pick(rules, choice)
                if not profile.ledger.of_deal(rules.id, found[0]):
                    return Game.dealt(rules, found[0], level=found[1])

    async def _is_daily(self, link: Link) -> bool:
        # A friend further east may be a day ahead.
        if link.day is None or link.day > self._session.now().date() + timedelta(days=1):
            return False
        return (await self._desk.solver.ask.daily(link.start.rules, link.day))[0] == link.number

    def _begun(self, rules: Rules) -> str:
        own = self._session.slot_game(Origin.OWN, rules)
        return own.id if own and own.in_progress else ""

    async def _may_leave(self) -> bool:
        """Only a deal that is on the table can be given up."""
        session, ask, here = self._session, self._desk.page.ask, self._session.game
        own = session.slot_game(Origin.OWN, here.rules)
        if own and own.in_progress and own.id != here.id:
            if await ask(prompts.go_to_own(own)):
                # Another tab may have replaced it while the prompt was open.
                session.show(session.slot_game(Origin.OWN, here.rules) or own)
            return False
        if not here.in_progress:
            return True
        if here.origin is Origin.OWN:
            return bool(await ask(prompts.leave_own(here, await session.would_end_streak())))
        return bool(await ask(prompts.leave_guest(here.day == session.now().date())))
