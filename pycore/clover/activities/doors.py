"""The actions that put something else on the table. They are open whatever is there now."""

from __future__ import annotations

from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from clover.activities.actions import Action, Offers
from clover.activities.advice import Advice
from clover.activities.dealer import Dealer
from clover.activities.desk import Desk
from clover.errors import CloverError, UndecidedError
from clover.game.game import Origin
from clover.game.links import Link, game_named, reading
from clover.profile.changes import Change, Changed
from clover.rules import GAMES
from clover.slices import in_slices
from clover.words.coach import Outlook, Review
from clover.words.games import Greeting
from clover.words.page import Notice

if TYPE_CHECKING:
    from clover.activities.school import School


class Doors:
    """The activities behind them load when first wanted: a first move needs none."""

    def __init__(self, desk: Desk, dealer: Dealer) -> None:
        self._desk, self._dealer = desk, dealer

    @cached_property
    def school(self) -> School:
        from clover.activities.school import School

        return School(self._desk)

    def offers(self) -> Offers:
        dealer = self._dealer
        return {
            Action.SWITCH: lambda game: dealer.switch(GAMES[game]),
            Action.DAILY: self._daily,
            Action.RESUME: dealer.resume,
            Action.OPEN: self.follow,
            Action.REPLAY: lambda address: dealer.replay(Link.parse(address)),
            Action.REVIEW_OLD: self._review,
            Action.PUZZLE: lambda plan: self._desk.think(self.school.puzzle(plan)),
            Action.PRACTISE: lambda value: self._desk.think(self._practise(value)),
            Action.LESSON: lambda _: self.school.lesson(),
            Action.COURSE: lambda chapter: self._desk.think(self.school.course(chapter)),
        }

    async def follow(self, text: str) -> None:
        """What follows the `#` of an address."""
        try:
            if text and not await self._follow_bookmark(text):
                await self.open(text)
        except CloverError as error:
            self._desk.page.notice(Greeting.BAD_LINK(cause=error.cause))
        except UndecidedError:
            self._desk.page.notice(Outlook.UNDECIDED())
        # The address bar goes back to what is on the table.
        self._desk.tell(Changed(Change.ADDRESS))

    async def open(self, text: str) -> None:
        with self._desk.page.working(Notice.OPENING()):
            if rules := game_named(text):
                await self._dealer.switch(rules)
            else:
                await self.go_to(await in_slices(reading(text)))

    async def go_to(self, link: Link) -> None:
        if link.is_puzzle:
            from clover.activities.school import linked

            if not (session := self._desk.session).is_shown:
                # A game that came to the table later would sweep the puzzle off it.
                session.show(session.game)
            self._desk.enter(await linked(self._desk, link))
        else:
            await self._dealer.open(link)

    async def _follow_bookmark(self, address: str) -> bool:
        """The address bar names the player's own deal, so a bookmark or Back may name an old one.

        That leads to the own deal now in play, with the replay a tap away.
        """
        profile, (game, _, number) = self._desk.session.profile, address.partition("/")
        own = profile.shelf.own(GAMES[game]) if game in GAMES else None
        found = profile.shelf.at(address)
        if not (own and own.in_progress and number.isdecimal() and len(number) < 22):
            return False
        if found and (found.is_kept or not found.closed):
            return False
        await profile.read_all()
        result = profile.ledger.of_deal(game, int(number))
        if result is None or result.day:
            return False
        # A result of version 1 has no moves to say whose deal it was.
        finished = await profile.shelf.find(result.id)
        if finished and finished.origin is not Origin.OWN:
            return False
        await self._dealer.resume(own.id)
        thought = Greeting.BOOKMARK(number=number)
        self._desk.advise(Advice((thought,), suggests=(Action.REPLAY,), subject=address))
        return True

    async def _daily(self, which: str) -> None:
        """Today's deal of the game on the table, or one named as `GAME/DATE`."""
        game, _, day = which.partition("/")
        rules = GAMES[game or self._desk.position.rules.id]
        await self._dealer.daily(rules, date.fromisoformat(day) if day else None)

    async def _review(self, game_id: str) -> None:
        from clover.activities.reviewing import Reviewing

        game = await self._desk.session.shelf.find(game_id)
        if game is None:
            raise CloverError(Review.NO_MOVES())
        self._desk.enter(await Reviewing.of(self._desk, self._dealer, game))

    async def _practise(self, value: str) -> None:
        """The value is `GAME/IDEA`: an id, which may be left out, and a `Principle`."""
        game, _, idea = value.partition("/")
        await self.school.puzzle(idea, GAMES.get(game))
