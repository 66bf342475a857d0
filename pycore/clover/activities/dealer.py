"""Brings a game to the table: a new deal, a day's deal, a link, or another game."""

from __future__ import annotations

import asyncio
import contextlib
from dataclasses import replace
from datetime import date, timedelta

from clover.activities import prompts
from clover.activities.desk import Desk
from clover.analysis.level import Level
from clover.analysis.lots import lots, may_be_daily
from clover.errors import CloverError, UndecidedError
from clover.game.game import Game, Life, Origin
from clover.game.links import Link
from clover.profile import scoring
from clover.profile.saves.formats import Spine
from clover.profile.settings import DealChoice
from clover.rules import Rules
from clover.slices import in_slices
from clover.words.page import Notice
from clover.words.saves import Storing

_DAYS_KNOWN_BY_NUMBER = 31


class Dealer:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._session = desk, desk.session
        self._profile, self._shelf = desk.session.profile, desk.session.shelf
        self._ready: dict[tuple[Rules, DealChoice], tuple[int, Level | None]] = {}
        self._busy = asyncio.Lock()

    # The player's own deals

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
                session.show(game, instead_of=await self._own(here.rules))

    async def set_level(self, choice: DealChoice) -> None:
        """Keep the choice, and swap the deal, which has not been begun, for one of that kind."""
        game = self._session.game.rules.id
        self._session.change_settings(self._profile.settings.with_deals(game, choice))
        async with self._busy:
            pass
        await self.new()

    async def switch(self, rules: Rules) -> None:
        """The player's own deal of a game. Their first is an easy one."""
        async with self._busy:
            own = await self._own(rules)
            await self._show_own(rules, own, own is None or self._session.is_old_win(own))

    async def move_on(self, over: Game | None = None) -> None:
        """Leave a game that is over for the player's own deal, or a new one."""
        over = over or self._session.game
        if over.id == self._session.game.id and over.is_retried:
            self._session.give_up()
        async with self._busy:
            own = await self._own(over.rules)
            is_over = own is None or own.life is Life.WON or own.id == over.id
            await self._show_own(over.rules, own, is_over)

    async def deal_ahead(self) -> None:
        """Have the next deal ready."""
        rules = self._session.game.rules
        key = rules, self._profile.settings.deals_of(rules.id)
        if key not in self._ready:
            with contextlib.suppress(UndecidedError):
                self._ready[key] = await self._pick(*key)

    # Deals by name

    async def daily(self, rules: Rules, day: date | None = None) -> None:
        day = day or self._today
        with self._desk.page.working(Notice.DEALING()):
            number, level = await self._desk.solver.ask.daily(rules, day)
        await self._show_deal(Game.dealt(rules, number, day, level))

    async def open(self, link: Link) -> None:
        """A link resumes a game that is here already. Any other opens beside the player's own."""
        fresh = await in_slices(Game.linking(link))
        if fresh.origin is Origin.LINK:
            known = self._shelf.at(fresh.address)
            fresh.day = known.day if known else None
            if fresh.day is None:
                # With no solver it opens by its number, and the calendar claims it later.
                with contextlib.suppress(UndecidedError):
                    await self._date(fresh, link.day)
            await self._show_deal(fresh)
            return
        # Storing and drawing a long game is work enough for one turn.
        await asyncio.sleep(0)
        self._session.show(await self._opened(self._shelf.at(fresh.address)) or fresh)

    async def replay(self, link: Link) -> None:
        """Play a finished deal again, beside the player's own."""
        found = self._shelf.at(str(link))
        begun = await self._opened(found if found and found.in_progress else None)
        self._session.show(begun or await in_slices(Game.linking(link)))

    async def resume(self, game_id: str) -> None:
        if (game := await in_slices(self._shelf.reading(game_id))) is None:
            raise CloverError(Storing.FINISHED_ELSEWHERE())
        self._session.show(game)

    async def take_up(self, finished: Game) -> None:
        """Have a finished game in hand again. It does not take the place of the player's own."""
        game = await in_slices(self._shelf.reading(finished.id))
        self._session.show(game or _as_guest(finished))

    async def _show_deal(self, fresh: Game) -> None:
        """What a deal is follows from its number and the date, however it was asked for."""
        async with self._busy:
            session, day = self._session, fresh.day
            game = await self._opened(self._shelf.at(fresh.address))
            if game is None or game.closed:
                await self._profile.read_all()
                result = scoring.claim_day(self._profile, fresh)
                if game and (session.is_old_win(game) or (day and not result)):
                    game = None
                if game is None and result and day == self._today:
                    game = await self._shelf.finished(result.id)
                    game = game and _as_guest(game)
            game = game or fresh
            game.day, game.level = game.day or day, game.level or fresh.level
            game.beat = fresh.beat or game.beat
            session.show(game)

    async def _date(self, game: Game, named: date | None) -> None:
        """Find the day whose deal this is. A friend further east may be a day ahead."""
        last = self._today + timedelta(days=1)
        recent = (last - timedelta(days) for days in range(_DAYS_KNOWN_BY_NUMBER + 1))
        for day in (*([named] if named and named <= last else []), *recent):
            if game.number and may_be_daily(game.rules, day, game.number):
                number, level = await self._desk.solver.ask.daily(game.rules, day)
                if number == game.number:
                    game.day, game.level = day, level
                    return

    @property
    def _today(self) -> date:
        return self._session.now().date()

    async def _opened(self, spine: Spine | None) -> Game | None:
        return spine and await in_slices(self._shelf.reading(spine.id))

    async def _own(self, rules: Rules) -> Game | None:
        return await self._opened(self._shelf.own(rules))

    async def _show_own(self, rules: Rules, own: Game | None, is_over: bool) -> None:
        fresh = await self._next(rules, is_first=own is None) if is_over else None
        # Another tab may have dealt meanwhile.
        latest = await self._own(rules)
        if fresh and (latest is None or (own and latest.id == own.id and not latest.in_progress)):
            self._session.show(fresh, instead_of=latest)
        elif game := latest or own:
            self._session.show(game)

    async def _next(self, rules: Rules, is_first: bool = False) -> Game:
        await self._profile.read_all()
        choice, ledger = self._profile.settings.deals_of(rules.id), self._profile.ledger
        if is_first and choice is DealChoice.WINNABLE and not ledger.all(rules.id):
            choice = DealChoice.EASY
        with self._desk.page.working(Notice.DEALING()):
            while True:
                found = self._ready.pop((rules, choice), None) or await self._pick(rules, choice)
                game = Game.dealt(rules, found[0], level=found[1])
                if not (ledger.of_deal(rules.id, found[0]) or self._shelf.at(game.address)):
                    return game

    async def _pick(self, rules: Rules, choice: DealChoice) -> tuple[int, Level | None]:
        if choice is DealChoice.ANY:
            # Its level would give it away.
            return next(lots()), None
        level = None if choice is DealChoice.WINNABLE else Level(choice)
        return await self._desk.solver.ask.winnable(rules, level)

    def _begun(self, rules: Rules) -> str:
        own = self._shelf.own(rules)
        return own.id if own and own.in_progress else ""

    async def _may_leave(self) -> bool:
        """Only a deal that is on the table can be given up."""
        session, ask, here = self._session, self._desk.page.ask, self._session.game
        own = self._shelf.own(here.rules)
        if own and own.in_progress and own.id != here.id:
            # Another tab may replace it while the prompt is open.
            if await ask(prompts.go_to_own(own)) and (game := await self._own(here.rules)):
                session.show(game)
            return False
        if not here.in_progress:
            return True
        if here.origin is Origin.OWN:
            return bool(await ask(prompts.leave_own(here, await session.would_end_streak())))
        return bool(await ask(prompts.leave_guest(here.day == self._today)))


def _as_guest(game: Game) -> Game:
    return replace(game, origin=Origin.LINK) if game.origin is Origin.OWN else game
