"""Puts the desk, the dealer and the game together, and does what is done unasked."""

from __future__ import annotations

import asyncio
from typing import Any

from clover.activities import welcome
from clover.activities.dealer import Dealer
from clover.activities.desk import Desk, Page
from clover.activities.doors import Doors
from clover.activities.playing import Playing
from clover.errors import UndecidedError
from clover.profile import scoring
from clover.profile.changes import Change, Changed
from clover.profile.records.results import DealResult
from clover.profile.saves.notes import UNSTUDIED
from clover.profile.session import Session
from clover.rules import GAMES
from clover.words.games import Leaving
from clover.words.saves import Storing


class House:
    def __init__(self, session: Session, page: Page) -> None:
        self.session, self.desk = session, Desk(session, page)
        self.dealer = Dealer(self.desk)
        self.doors = Doors(self.desk, self.dealer)
        self.desk.doors = self.doors.offers()
        self.desk.stack.append(Playing(self.desk, self.dealer))
        self.is_first_visit = not session.profile.last_game
        self.is_importing = False
        self._owes_greeting = False
        self._is_watched = session.profile.settings.watch
        self._settling = asyncio.Lock()
        self._too_hard: set[str] = set()
        """Games that the solver could not go over. The next visit tries again."""
        session.listeners.append(self._heard)

    @property
    def key(self) -> str:
        """Equal for two pages that show the same table."""
        top = self.desk.top
        return f"{self.desk.address[:300]} {top.name} {top.place} {top.history.cursor}"

    def saved(self) -> dict[str, Any]:
        """What is on the table, for `arrival` to bring back."""
        layers = [{"name": each.name} | each.saved() for each in self.desk.stack[1:]]
        return {"game": self.session.game.id, "layers": layers}

    async def settle(self) -> None:
        """See to the games that have ended, here or in a page that was closed too soon."""
        desk, profile = self.desk, self.session.profile
        async with self._settling:
            for result in await scoring.settle_left(profile, desk.solver.ask.comes_out):
                rules = GAMES[result.game]
                spared = Leaving.SPARED_IN_ROUNDS if rules.redeals else Leaving.SPARED
                desk.page.notice(spared(game=rules, number=str(result.number)))
            desk.tell(Changed(Change.SHELF))
            for game_id in profile.notes.all(UNSTUDIED):
                if game_id not in self._too_hard and (ended := profile.ledger.get(game_id)):
                    await self._study(ended)
            await scoring.file_finished(profile, self.session.game.id, self.session.now())

    async def _study(self, result: DealResult) -> None:
        from clover.activities.findings import note_slips
        from clover.activities.rating import rate_daily
        from clover.activities.rounds import note_tally

        profile = self.session.profile
        try:
            if game := await profile.shelf.find(result.id):
                await rate_daily(self.desk.solver, profile, game, result)
                await note_slips(self.desk.solver, profile, game, result.ended_on)
                await note_tally(self.desk.solver, profile, game, result)
        except UndecidedError:
            self._too_hard.add(result.id)
        else:
            profile.notes.remove(UNSTUDIED, result.id)

    def _greet(self) -> None:
        """Until their results have been read, nobody who returns is taken for a newcomer."""
        desk, is_known = self.desk, self.is_first_visit or self.session.profile.is_read
        advice = welcome.greeting(self.session, may_be_new=is_known)
        if advice and (advice.thoughts or not desk.advice.thoughts):
            desk.advise(advice)
        self._owes_greeting = not is_known

    def _heard(self, changed: Changed) -> None:
        desk, session, kind = self.desk, self.session, changed.kind
        if kind & Change.ELSEWHERE and kind & Change.TABLE:
            if not (desk.top.covers_game or self.is_importing):
                desk.page.notice(Storing.FOLLOWED())
        elif kind & Change.GAME:
            self._greet()
        elif self._owes_greeting and session.profile.is_read:
            self._owes_greeting = False
            if desk.is_game and desk.is_untouched:
                self._greet()
        if changed.ended:
            desk.page.spawn(self.settle())
        if kind & Change.SETTINGS and self._is_watched != session.profile.settings.watch:
            self._is_watched = not self._is_watched
            if desk.is_game:
                desk.hush()
                desk.top.resume()
