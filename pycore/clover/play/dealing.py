"""Choosing what to play: a new deal, a number, a day's deal, a link, or another game."""

from __future__ import annotations

import asyncio
import contextlib
from dataclasses import replace
from datetime import date, timedelta

from clover.deals import deal
from clover.errors import CloverError, UndecidedError
from clover.play import questions
from clover.play.desk import Desk
from clover.play.game import Game, Life, Origin
from clover.play.links import Link
from clover.play.settings import Deals
from clover.play.slices import in_slices
from clover.rules import Rules

_LONG_GAME = 1000


class Dealing:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._session = desk, desk.session
        self._ready: dict[tuple[Rules, Deals], tuple[int, Deals | None]] = {}
        self._busy = asyncio.Lock()

    async def new(self, number: int | None = None) -> None:
        """Pressed again while it is at work, it deals once."""
        if self._busy.locked():
            return
        async with self._busy:
            session, rules = self._session, self._session.game.rules
            if number and (found := session.find(f"{rules.id}/{number}")) and found.in_progress:
                session.show(found)
                return
            game, agreed = None, None
            # Until the deal is ready, this tab or another may begin one that was not asked about.
            while (begun := self._begun(rules)) != agreed or game is None:
                if begun != agreed and not await self._may_leave(rules):
                    return
                agreed = begun
                game = game or (Game.dealt(rules, number) if number else await self._next(rules))
            session.show(game)

    async def set_level(self, kind: Deals) -> None:
        """Keep the choice, and swap a deal that has not been begun for one of that kind."""
        session = self._session
        session.change_settings(replace(session.profile.settings, deals=kind))
        if session.game.life is Life.UNSTARTED and session.game.origin is Origin.OWN:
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
            number, level = await self._desk.oracle.daily(rules, day)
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

    def replay(self, rules: Rules, number: int) -> None:
        """Play a finished deal again, beside the player's own."""
        found = self._session.find(f"{rules.id}/{number}")
        fresh = Game.linked(Link(deal(rules, number), number))
        self._session.show(found if found and found.in_progress else fresh)

    def resume(self, game_id: str) -> None:
        game = next((game for game in self._session.others() if game.id == game_id), None)
        if game is None:
            raise CloverError("that game has been finished in another tab")
        self._session.show(game)

    async def move_on(self) -> None:
        """Leave a game that is over for the player's own deal, or a new one."""
        rules = self._session.game.rules
        own = self._session.slot_game(Origin.OWN, rules)
        if own is None or own.life is Life.WON:
            own = await self._after(own, rules)
        self._session.show(own)

    async def deal_ahead(self) -> None:
        """Have the next deal ready."""
        key = self._session.game.rules, self._session.profile.settings.deals
        if key not in self._ready:
            with contextlib.suppress(UndecidedError):
                self._ready[key] = await self._desk.oracle.rated(*key)

    async def _after(self, own: Game | None, rules: Rules, is_first: bool = False) -> Game:
        """The deal to follow the player's own: a new one, unless a tab deals it meanwhile."""
        fresh = await self._next(rules, is_first)
        latest = self._session.slot_game(Origin.OWN, rules)
        return fresh if latest is own or latest is None else latest

    async def _next(self, rules: Rules, is_first: bool = False) -> Game:
        profile = self._session.profile
        kind = profile.settings.deals
        kind = Deals.EASY if is_first and kind is Deals.WINNABLE else kind
        while True:
            found = self._ready.pop((rules, kind), None) or await self._desk.oracle.rated(
                rules, kind
            )
            if not profile.ledger.of_deal(rules.id, found[0]):
                return Game.dealt(rules, found[0], level=found[1])

    async def _is_daily(self, link: Link) -> bool:
        # A friend further east may be a day ahead.
        if link.day is None or link.day > self._session.now().date() + timedelta(days=1):
            return False
        return (await self._desk.oracle.daily(link.start.rules, link.day))[0] == link.number

    def _begun(self, rules: Rules) -> str:
        own = self._session.slot_game(Origin.OWN, rules)
        return own.id if own and own.in_progress else ""

    async def _may_leave(self, rules: Rules) -> bool:
        session = self._session
        own, here = session.slot_game(Origin.OWN, rules), session.game
        if own and own.in_progress:
            ends_streak = own.risks_streak and await has_streak(self._desk)
            question = questions.leave_own(own, own.id == here.id, ends_streak)
            choice = await self._desk.ask(question)
            if choice and choice < len(question.choices) - 1:
                # Another tab may have replaced it while the question was open.
                session.show(session.slot_game(Origin.OWN, rules) or own)
                return False
            return bool(choice)
        if here.in_progress:
            is_todays = here.day == session.now().date()
            return bool(await self._desk.ask(questions.leave_guest(is_todays)))
        return True


async def has_streak(desk: Desk) -> bool:
    session = desk.session
    records = session.profile.ledger.records(session.game.rules.id, session.now())
    return (await in_slices(records)).streak > 0
