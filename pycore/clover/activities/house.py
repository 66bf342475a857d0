"""Puts the desk, the dealer and the game together, and does what is done unasked."""

from __future__ import annotations

from typing import Any

from clover.activities import welcome
from clover.activities.dealer import Dealer
from clover.activities.desk import Desk, Page
from clover.activities.doors import Doors
from clover.activities.playing import Playing
from clover.game.game import Game, Origin
from clover.profile import scoring
from clover.profile.changes import Change, Changed
from clover.profile.session import Session
from clover.rules import GAMES
from clover.words.games import Leaving


class House:
    def __init__(self, session: Session, page: Page) -> None:
        self.session, self.desk = session, Desk(session, page)
        self.dealer = Dealer(self.desk)
        self.doors = Doors(self.desk, self.dealer)
        self.desk.doors = self.doors.offers()
        self.desk.stack.append(Playing(self.desk, self.dealer))
        self._is_watched = session.profile.settings.watch
        session.listeners.append(self._heard)

    @property
    def key(self) -> str:
        """Equal for two pages that show the same table."""
        top = self.desk.top
        return f"{self.desk.address[:300]} {top.name} {top.history.cursor}"

    def saved(self) -> dict[str, Any] | None:
        """What lies over the game, if anything does."""
        layers = [{"name": each.name} | each.saved() for each in self.desk.stack[1:]]
        return {"game": self.session.game.address, "layers": layers} if layers else None

    async def restore(self, saved: dict[str, Any]) -> None:
        from clover.activities.restoring import restore

        await restore(self.desk, self.dealer, saved.get("layers", []))

    def greet(self, by_link: bool) -> None:
        if self.desk.is_game and (advice := welcome.greeting(self.session, by_link)):
            self.desk.advise(advice)

    async def settle(self) -> None:
        """Give the streak back for each deal that was left and could not have been won."""
        desk, profile = self.desk, self.session.profile
        for result in await scoring.settle_left(profile, lambda at: desk.solver.ask.comes_out(at)):
            rules = GAMES[result.game]
            spared = Leaving.SPARED_IN_ROUNDS if rules.redeals else Leaving.SPARED
            desk.page.notice(spared(game=rules, number=str(result.number)))
        profile.archive.trim()
        desk.tell(Changed(Change.SHELF))

    def _heard(self, changed: Changed) -> None:
        desk, session, kind = self.desk, self.session, changed.kind
        if kind & Change.GAME:
            self.greet(by_link=session.game.origin is not Origin.OWN)
        if kind & Change.MOVE:
            welcome.note_first_move(session)
        if changed.ended:
            desk.page.spawn(self._study(changed.ended))
        if kind & Change.SETTINGS and self._is_watched != session.profile.settings.watch:
            self._is_watched = not self._is_watched
            if desk.is_game:
                desk.hush()
                desk.top.resume()

    async def _study(self, game: Game) -> None:
        from clover.activities.findings import note_slips

        await self.settle()
        if game.counts:
            await note_slips(self.desk.solver, self.session, game)
